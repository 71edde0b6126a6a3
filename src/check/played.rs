//! A puzzle with a player's answer on it, and what can be said of that without a search.

use itertools::Itertools;

use crate::explain::Worksheet;
use crate::explain::skyscrapers::broken_clues;
use crate::puzzle::{Answer, Cell, Fact, Family, Grid, Marks, Pieces, Position, Puzzle, Solution};
use crate::search::Scene;
use crate::support::error::{Error, Result};
use crate::verify::{Violation, verify, verify_so_far};

pub(super) struct Merged {
    /// The answer, together with what the puzzle fixes.
    pub board: Answer,
    /// The player's own.
    pub entries: Vec<Fact>,
    /// How many cells, or queens, are still to come.
    pub remaining: usize,
}

impl Merged {
    pub fn new(puzzle: &Puzzle, answer: &Answer) -> Result<Self> {
        let size = puzzle.size();
        match (puzzle.family(), answer) {
            (Family::Skyscrapers(puzzle), Answer::Skyscrapers(grid)) if grid.size() == size => {
                let entries = grid.filled().filter(|&(at, cell)| cell != puzzle.givens()[at]).collect_vec();
                let mut played = puzzle.clone();
                entries.iter().try_for_each(|&(at, cell)| played.set_given(at, cell))?;
                let board = played.givens().clone();
                let entries = entries.into_iter().map(|(at, cell)| Fact::Given(at, cell)).collect();
                let remaining = size * size - board.filled().count();
                Ok(Self { board: Answer::Skyscrapers(board), entries, remaining })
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
                Ok(Self { board: Pieces { queens: all, crosses }.into_answer(size), entries, remaining })
            }
            _ => Err(Error::other_board()),
        }
    }
}

/// What the player has added to the puzzle.
pub(crate) fn entries_of(puzzle: &Puzzle, answer: &Answer) -> Result<Vec<Fact>> {
    Ok(Merged::new(puzzle, answer)?.entries)
}

/// All that can be said of a player's board without a search.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Look {
    /// The rules that it breaks, and the clues that its unfinished lines can no longer meet.
    pub clashes: Vec<Violation>,
    /// Whether it is full, but perhaps for its parks, and breaks none.
    pub is_solved: bool,
    /// The puzzle with the player's work on it.
    pub sheet: Worksheet,
}

pub(crate) fn look(puzzle: &Puzzle, answer: &Answer, marks: Option<&Marks>) -> Result<Look> {
    let sheet = Worksheet::of(puzzle, answer, marks)?;
    let clashes = clashes(puzzle, answer)?;
    let is_solved = sheet.is_full() && clashes.is_empty() || lacks_only_parks(puzzle, &sheet);
    Ok(Look { clashes, is_solved, sheet })
}

/// A park is an empty cell, so a player may well leave it empty.
fn lacks_only_parks(puzzle: &Puzzle, sheet: &Worksheet) -> bool {
    let mut grid = sheet.entries();
    for at in Position::all(grid.size()) {
        if grid[at] == Cell::Unknown {
            grid[at] = Cell::Park;
        }
    }
    matches!(puzzle, Puzzle::Skyscrapers(board) if board.rules().parks > 0)
        && verify(puzzle, &Solution::Skyscrapers(grid)).is_empty()
}

fn clashes(puzzle: &Puzzle, answer: &Answer) -> Result<Vec<Violation>> {
    let Merged { board, entries, .. } = Merged::new(puzzle, answer)?;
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
            return Err(Error::Refused(format!(
                "size {} is over the limit of {} for a worksheet",
                puzzle.size(),
                Grid::MAX_SIZE
            )));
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
