//! Skyscrapers line by line, after Mathieu Eveillard's "The Trials and Tribulations of Optimization".
//!
//! A *candidate* is one way to fill a whole row or column. List the candidates for each clue once. Then take the most
//! constrained line, which is the one with the fewest candidates that fit the board, and try each of those in turn.

use std::collections::HashMap;
use std::fmt;
use std::iter::zip;

use itertools::Itertools;

use super::narrator::Narrator;
use crate::puzzle::{Answer, Cell, Grid, Position, Side, Skyscrapers, Solution};
use crate::search::{Emit, Flow};

/// The heights along a line, with 0 for an empty cell.
type Heights = Vec<u8>;

/// The clues that look at a line's first cell and at its last.
type Clues = [Option<usize>; 2];

/// A row from left to right, or a column from top to bottom.
struct Line {
    is_row: bool,
    index: usize,
    clues: Clues,
}

/// A line, and the ways to fill it that are still in the running.
struct Options<'a> {
    line: &'a Line,
    candidates: Vec<&'a Heights>,
}

pub(super) fn solve(puzzle: &Skyscrapers, narrator: &mut Narrator, emit: Emit) -> Flow {
    let size = puzzle.size();
    let givens = puzzle.givens();
    let mut lines = Vec::new();
    for (is_row, sides) in [(true, [Side::Left, Side::Right]), (false, [Side::Top, Side::Bottom])] {
        lines.extend((0..size).map(|index| Line { is_row, index, clues: sides.map(|side| puzzle.clue(side, index)) }));
    }
    if let Some(objection) = lines.iter().find_map(|line| line.objection(&line.heights(givens))) {
        return narrator.say(|| format!("dead end: with the givens, {objection}"));
    }

    // Lines with the same clues have the same candidates, so each list is made only once.
    let mut memo: HashMap<Clues, Vec<Heights>> = HashMap::new();
    for line in &lines {
        narrator.check_time()?;
        let fitting = (1..=size as u8).permutations(size).filter(|heights| line.broken_clue(heights).is_none());
        memo.entry(line.clues).or_insert_with(|| fitting.collect());
    }
    let options = lines.iter().map(|line| Options { line, candidates: memo[&line.clues].iter().collect() });
    fill_next_line(&lines, &options.collect_vec(), givens, narrator, emit)
}

/// `before` has the candidates as they were before the latest choice.
fn fill_next_line(lines: &[Line], before: &[Options], board: &Grid, narrator: &mut Narrator, emit: Emit) -> Flow {
    let mut unfinished = Vec::new();
    for &Options { line, ref candidates } in before.iter().filter(|options| options.line.heights(board).contains(&0)) {
        narrator.check_time()?;
        let objection = |candidate: &Heights| objection(lines, line, candidate, board);
        let fitting = candidates.iter().copied().filter(|candidate| objection(candidate).is_none()).collect_vec();
        if fitting.is_empty() {
            return narrator.say(|| describe_dead_end(line, candidates, objection));
        }
        unfinished.push(Options { line, candidates: fitting });
    }
    let Some(Options { line, candidates }) = unfinished.iter().min_by_key(|options| options.candidates.len()) else {
        narrator.say(|| "solved".into())?;
        return emit(Solution::Skyscrapers(board.clone()));
    };
    narrator.say(|| describe_choice(line, candidates))?;

    for candidate in candidates {
        let mut next = board.clone();
        for (step, &height) in candidate.iter().enumerate() {
            next[line.cell(step)] = Cell::Height(height);
        }
        narrator.choose(|| (format!("try {} in {line}", spaced(candidate)), Answer::Skyscrapers(next.clone())))?;
        fill_next_line(lines, &unfinished, &next, narrator, emit)?;
        narrator.undo(|| format!("undo {} in {line}", spaced(candidate)))?;
    }
    Ok(())
}

/// Why a candidate does not fit the board: it changes a building, or breaks a rule of a line that crosses it.
fn objection<'a>(lines: &'a [Line], line: &Line, candidate: &Heights, board: &Grid) -> Option<Objection<'a>> {
    for (step, &height) in candidate.iter().enumerate() {
        let at = line.cell(step);
        if ![Cell::Unknown, Cell::Height(height)].contains(&board[at]) {
            return Some(Objection::Changes { at, standing: board[at] });
        }
    }
    let crossing = lines.iter().filter(|other| other.is_row != line.is_row);
    crossing.filter(|other| board[line.cell(other.index)] == Cell::Unknown).find_map(|other| {
        let mut heights = other.heights(board);
        heights[line.index] = candidate[other.index];
        other.objection(&heights)
    })
}

/// How many buildings are taller than all before them.
fn seen<'h>(heights: impl Iterator<Item = &'h u8>) -> usize {
    let mut count = 0;
    let mut tallest = 0;
    for &height in heights {
        if height > tallest {
            count += 1;
            tallest = height;
        }
    }
    count
}

enum Objection<'a> {
    Changes { at: Position, standing: Cell },
    Repeats { line: &'a Line, height: u8 },
    Shows { line: &'a Line, seen: usize, clue: usize },
}

impl Line {
    fn cell(&self, step: usize) -> Position {
        if self.is_row { Position::new(self.index, step) } else { Position::new(step, self.index) }
    }

    fn heights(&self, board: &Grid) -> Heights {
        (0..board.size()).map(|step| board[self.cell(step)].number() as u8).collect()
    }

    /// A clue is only judged once its line is full.
    fn objection(&self, heights: &Heights) -> Option<Objection<'_>> {
        let repeated = (0..heights.len()).find(|&at| heights[at] != 0 && heights[..at].contains(&heights[at]));
        match repeated {
            Some(at) => Some(Objection::Repeats { line: self, height: heights[at] }),
            None if heights.contains(&0) => None,
            None => self.broken_clue(heights),
        }
    }

    fn broken_clue(&self, heights: &Heights) -> Option<Objection<'_>> {
        let views = [seen(heights.iter()), seen(heights.iter().rev())];
        let broken = |(clue, seen): (Option<usize>, usize)| {
            clue.filter(|&clue| clue != seen).map(|clue| Objection::Shows { line: self, seen, clue })
        };
        zip(self.clues, views).find_map(broken)
    }
}

// The rest is the wording of the trace.

fn describe_choice(line: &Line, candidates: &[&Heights]) -> String {
    let heading = match candidates.len() {
        1 => format!("{line} has only one candidate"),
        count => format!("{line} has the fewest candidates, {count}"),
    };
    listed(heading, candidates, spaced)
}

fn describe_dead_end<'a>(
    line: &Line,
    last: &[&Heights],
    objection: impl Fn(&Heights) -> Option<Objection<'a>>,
) -> String {
    let heading = match last {
        [] => format!("dead end: no order of the heights fits the clues of {line}"),
        _ => format!("dead end: {line} has no candidate left"),
    };
    listed(heading, last, |heights| format!("with {}, {}", spaced(heights), objection(heights).iter().format("")))
}

fn listed(heading: String, candidates: &[&Heights], describe: impl Fn(&Heights) -> String) -> String {
    const MOST_SHOWN: usize = 8;
    let more = (candidates.len() > MOST_SHOWN).then(|| format!("and {} more", candidates.len() - MOST_SHOWN));
    [heading].into_iter().chain(candidates.iter().copied().take(MOST_SHOWN).map(describe)).chain(more).join("\n")
}

fn spaced(heights: &Heights) -> String {
    heights.iter().join(" ")
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", if self.is_row { "row" } else { "column" }, self.index + 1)
    }
}

impl fmt::Display for Objection<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Changes { at, standing } => write!(f, "the {standing} at {} would change", at.short_name()),
            Self::Repeats { line, height } => write!(f, "{line} would have {height} twice"),
            Self::Shows { line, seen, clue } => write!(f, "{line} would show {seen} where its clue is {clue}"),
        }
    }
}
