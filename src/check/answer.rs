//! Is this answer right, or can it still become so?

use itertools::Itertools;

use super::reasons;
use crate::explain::skyscrapers::broken_clues;
use crate::explain::{Step, Worksheet};
use crate::puzzle::{Answer, Cell, Fact, Family, Grid, Marks, Pieces, Position, Puzzle, Solution};
use crate::search::Scene;
use crate::solve::Solver;
use crate::support::error::{Error, Result};
use crate::verify::{Violation, verify_so_far};

/// How an answer stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// It is full, and a solution.
    Correct,
    /// It is not full, and can still be finished.
    OnTrack,
    /// It breaks a rule, or cannot be finished.
    Wrong,
    /// It is not full, and the puzzle has no solution whatever the player does.
    Unsolvable,
}

/// The judgement of an answer. It never shows what belongs in a cell.
///
/// ```
/// use skyqueen::{Position, Solver, Verdict};
///
/// let puzzle = "3:1/2/2/3/2/1/1/2/3/2/2/1".parse()?;
/// let judgement = Solver::new().judge(&puzzle, &"3 2 .\n. . .\n. . .".parse()?)?;
/// assert_eq!((judgement.verdict, judgement.wrong), (Verdict::Wrong, vec![Position::new(0, 1)]));
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Judgement {
    /// How the answer stands.
    pub verdict: Verdict,
    /// The answer, together with the puzzle's givens or placed queens.
    pub board: Answer,
    /// How many cells, or queens, are still to come.
    pub remaining: usize,
    /// The rules that it breaks as it stands.
    pub violations: Vec<Violation>,
    /// The entries that are in no solution. For a full answer, only where the puzzle is soon shown to have exactly one.
    pub wrong: Vec<Position>,
    /// If each entry is in some solution but the answer cannot be finished: entries that cannot all be right.
    pub conflicting: Vec<Position>,
    /// False if time ran out while `conflicting` was being shrunk, so that some of them may play no part.
    pub is_minimal: bool,
    /// For `wrong` entries of a proper puzzle that break no rule yet: a what-if each, where there is a short one. From
    /// [`Solver::judge`], its chain is a single step, since a longer one may give cells away.
    pub reasons: Vec<Step>,
    /// The board that the reasons start from.
    pub without_mistakes: Option<Worksheet>,
}

impl Solver {
    /// Judges an answer, full or partial. The time limit is for the whole call.
    #[doc(hidden)]
    pub fn judge(&self, puzzle: &Puzzle, answer: &Answer) -> Result<Judgement> {
        self.judge_with_reasons(puzzle, answer, 1)
    }

    /// `longest` is the most steps that the reason for a wrong entry may have.
    pub(crate) fn judge_with_reasons(&self, puzzle: &Puzzle, answer: &Answer, longest: usize) -> Result<Judgement> {
        let (board, entries, remaining) = merge(puzzle, answer)?;
        let violations = verify_so_far(puzzle, &board);
        let verdict = if violations.is_empty() { Verdict::Correct } else { Verdict::Wrong };
        let mut judgement = Judgement {
            verdict,
            board,
            remaining,
            violations,
            wrong: Vec::new(),
            conflicting: Vec::new(),
            is_minimal: true,
            reasons: Vec::new(),
            without_mistakes: None,
        };
        let solver = self.for_one_task();
        if remaining == 0 {
            // The verdict needs no search, so the wrong cells must not make it wait.
            if verdict == Verdict::Wrong
                && let Some(only) = solver.only_solution_soon(puzzle)?
            {
                judgement.wrong =
                    entries.iter().filter(|&&entry| !has(&only, entry)).filter_map(|entry| entry.position()).collect();
            }
            return Ok(judgement);
        }
        let contradicts_given = |fact: &Fact| match (fact, puzzle) {
            (&Fact::Given(at, _), Puzzle::Skyscrapers(puzzle)) => puzzle.givens()[at] != Cell::Unknown,
            _ => false,
        };
        let finish = |entries: &[Fact]| match entries.iter().any(contradicts_given) {
            true => Ok(None),
            false => solver.solve(&puzzle.clone().with(entries.iter().copied())),
        };
        if judgement.violations.is_empty() && finish(&entries)?.is_some() {
            return Ok(Judgement { verdict: Verdict::OnTrack, ..judgement });
        }
        let mut solutions = solver.first(2, puzzle)?;
        if solutions.is_empty() {
            return Ok(Judgement { verdict: Verdict::Unsolvable, ..judgement });
        }
        let is_unique = solutions.len() == 1;
        for &entry in &entries {
            if !solutions.iter().any(|solution| has(solution, entry)) {
                match if is_unique { None } else { finish(&[entry])? } {
                    Some(witness) => solutions.push(witness),
                    None => judgement.wrong.extend(entry.position()),
                }
            }
        }
        if is_unique && puzzle.can_be_explained() {
            let (right, wrong): (Vec<_>, Vec<_>) = entries.iter().partition(|&&entry| has(&solutions[0], entry));
            let board = puzzle.clone().with(right);
            judgement.reasons = reasons::against(&board, &wrong, longest, &solver.deadline())?;
            judgement.without_mistakes = Some(Worksheet::new(board, None));
        }
        if judgement.wrong.is_empty() && judgement.violations.is_empty() {
            let conflict = solver.conflict(puzzle, entries)?;
            judgement.conflicting = conflict.facts.into_iter().filter_map(Fact::position).collect();
            judgement.is_minimal = conflict.is_minimal;
        }
        Ok(Judgement { verdict: Verdict::Wrong, ..judgement })
    }
}

/// The rules that an answer breaks as it stands, and the clues that its unfinished lines can no longer meet. This takes
/// no search, and so can follow each move of a player.
pub fn clashes(puzzle: &Puzzle, answer: &Answer) -> Result<Vec<Violation>> {
    let (board, entries, _) = merge(puzzle, answer)?;
    let mut broken = verify_so_far(puzzle, &board);
    if let Puzzle::Skyscrapers(puzzle) = puzzle {
        let steps = broken_clues(&puzzle.clone().with(entries)).into_iter();
        broken.extend(steps.map(|step| Violation {
            text: step.text,
            cells: step.focus,
            clue: step.clues.first().copied(),
        }));
    }
    Ok(broken)
}

impl Worksheet {
    /// A puzzle with a player's work on it. Fails if they are for different boards, or one larger than 32×32.
    pub fn of(puzzle: &Puzzle, answer: &Answer, marks: Option<&Marks>) -> Result<Self> {
        if Grid::new(puzzle.size()).is_err() {
            return Err(Error::Refused(format!("size {} is over the limit for a worksheet", puzzle.size())));
        }
        Self::with_answer(puzzle, answer, marks)
    }

    /// The board once a [traced](crate::jobs::Solve::trace) search has made the choice of this scene, if it makes one.
    /// `self` is the board before it.
    pub fn following(&self, scene: &Scene) -> Option<Self> {
        let facts = match &scene.board {
            Some(board) => entries_of(self.board(), board).ok()?,
            None => vec![scene.choice?],
        };
        Some(Self::new(self.board().clone().with(facts), None))
    }

    pub(crate) fn with_answer(puzzle: &Puzzle, answer: &Answer, marks: Option<&Marks>) -> Result<Self> {
        marks.map_or(Ok(()), |marks| marks.ensure_fit(puzzle))?;
        Ok(Self::new(puzzle.clone().with(entries_of(puzzle, answer)?), marks.cloned()))
    }
}

/// What the player has added to the puzzle.
pub(crate) fn entries_of(puzzle: &Puzzle, answer: &Answer) -> Result<Vec<Fact>> {
    merge(puzzle, answer).map(|(_, entries, _)| entries)
}

/// The answer with what the puzzle fixes, the player's own entries, and how much is still to come.
fn merge(puzzle: &Puzzle, answer: &Answer) -> Result<(Answer, Vec<Fact>, usize)> {
    let size = puzzle.size();
    match (puzzle.family(), answer) {
        (Family::Skyscrapers(puzzle), Answer::Skyscrapers(grid)) if grid.size() == size => {
            let entries = grid.filled().filter(|&(at, cell)| cell != puzzle.givens()[at]).collect_vec();
            let mut played = puzzle.clone();
            entries.iter().try_for_each(|&(at, cell)| played.set_given(at, cell))?;
            let board = played.givens().clone();
            let entries = entries.into_iter().map(|(at, cell)| Fact::Given(at, cell)).collect();
            let remaining = size * size - board.filled().count();
            Ok((Answer::Skyscrapers(board), entries, remaining))
        }
        (Family::Queens(board), Answer::Queens(_)) | (Family::Regions(board, _), _) => {
            let Pieces { queens, crosses } = Pieces::in_answer(answer, size)?;
            let all = board.placed().chain(queens).sorted().dedup().collect_vec();
            let remaining = size.saturating_sub(all.len());
            if let Some(&at) = all.first().filter(|_| remaining > 0) {
                // A partial answer is judged as a restricted board, which has a lower limit.
                board.cleared().place(at)?;
            }
            let placed = all.iter().copied().filter(|&at| !board.is_placed(at)).map(Fact::Placed);
            let crossed = crosses.iter().copied().filter(|&at| !board.is_blocked(at)).map(Fact::Blocked);
            let entries = placed.chain(crossed).collect();
            Ok((Pieces { queens: all, crosses }.into_answer(size), entries, remaining))
        }
        _ => Err(Error::other_board()),
    }
}

fn has(solution: &Solution, entry: Fact) -> bool {
    match (solution, entry) {
        (Solution::Skyscrapers(grid), Fact::Given(at, cell)) => grid[at] == cell,
        (Solution::Queens(columns), Fact::Placed(at)) => columns[at.row] == at.column,
        (Solution::Queens(columns), Fact::Blocked(at)) => columns[at.row] != at.column,
        _ => false,
    }
}
