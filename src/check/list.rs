//! Are these all the solutions, and nothing else?

use std::collections::HashMap;

use itertools::Itertools;
use serde::Serialize;

use crate::puzzle::{Answer, Puzzle, Solution};
use crate::solve::Solver;
use crate::support::error::Result;
use crate::support::status::Status;
use crate::verify::{Violation, verify, verify_so_far};

/// One mistake in a program spoils boards by the thousand.
const MOST_REPORTED: usize = 10;

/// A wider queens board is named by its columns.
const WIDEST_SPELT_OUT: usize = 16;
const MOST_COLUMNS: usize = 100;

/// The judgement of a claim about all the solutions.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct ListChecked {
    /// `correct` or `wrong`.
    pub status: Status,
    /// How many boards it lists.
    pub listed: usize,
    /// Boards that are wrong or repeated, and a solution that is missing.
    pub violations: Vec<Violation>,
}

/// Judges the claim that `boards` are all the solutions, each once and in any order. An empty list claims that there is
/// no solution. Unlike the check of one answer, this gives a solution away.
pub(crate) fn list(solver: &Solver, puzzle: &Puzzle, boards: &[Answer]) -> Result<ListChecked> {
    let (mut violations, mut listed) = faults_in_list(puzzle, boards);
    // Of one solution more than the list has, one at least is not on it.
    let solutions = solver.for_one_task().first(listed.len() as u64 + 1, puzzle)?;
    if let Some(missing) = solutions.iter().find(|&solution| listed.remove(solution).is_none()) {
        let fault = if boards.is_empty() { "it overlooks" } else { "the list lacks" };
        violations.push(Violation::new(format!("{fault} the solution {}", in_one_line(missing)), []));
    }
    let status = if violations.is_empty() { Status::Correct } else { Status::Wrong };
    Ok(ListChecked { status, listed: boards.len(), violations })
}

/// The boards that are no solution or a repeat, and the solutions with their places in the list.
pub(crate) fn faults_in_list(puzzle: &Puzzle, boards: &[Answer]) -> (Vec<Violation>, HashMap<Solution, usize>) {
    let mut faults = Vec::new();
    let mut listed = HashMap::new();
    for (number, board) in (1..).zip(boards) {
        let fault = match as_solution(puzzle, board) {
            Err(broken) => Violation::new(format!("in board {number}, {broken}"), broken.cells),
            Ok(solution) => match *listed.entry(solution.clone()).or_insert(number) {
                first if first == number => continue,
                first => {
                    Violation::new(format!("board {number} repeats board {first}, {}", in_one_line(&solution)), [])
                }
            },
        };
        faults.extend((faults.len() < MOST_REPORTED).then_some(fault));
    }
    (faults, listed)
}

/// The solution that a finished answer is, or the first rule that it breaks.
pub(crate) fn as_solution(puzzle: &Puzzle, answer: &Answer) -> std::result::Result<Solution, Violation> {
    let solution = match answer {
        Answer::Skyscrapers(grid) => Solution::Skyscrapers(grid.clone()),
        Answer::Queens(queens) => {
            verify_so_far(puzzle, answer).into_iter().next().map_or(Ok(()), Err)?;
            let from_the_top = queens.iter().sorted().enumerate().take_while(|(row, at)| at.row == *row);
            let columns = from_the_top.map(|(_, at)| at.column).collect_vec();
            if columns.len() < puzzle.size() {
                return Err(Violation::new(format!("row {} has no queen", columns.len() + 1), []));
            }
            Solution::Queens(columns)
        }
    };
    verify(puzzle, &solution).into_iter().next().map_or(Ok(solution), Err)
}

fn in_one_line(solution: &Solution) -> String {
    match solution {
        Solution::Skyscrapers(grid) => grid.to_string().replace('\n', " / "),
        Solution::Queens(columns) if columns.len() <= WIDEST_SPELT_OUT => Solution::queens_as_strings(columns),
        Solution::Queens(columns) => {
            let shown = columns.iter().take(MOST_COLUMNS).map(|column| column + 1).join(" ");
            format!("with its queens in columns {shown}{}", if columns.len() > MOST_COLUMNS { " …" } else { "" })
        }
    }
}
