//! What a game draws.

use serde::Serialize;
use skyqueen::parts::{Grid, Marks, Position, Violation, Worksheet};
use skyqueen::{Puzzle, Record, Result, jobs};
use ts_rs::TS;

/// A board at one moment.
#[derive(Serialize, TS)]
pub struct Board {
    /// The heights, givens included, with -1 for a park; or 1 for a queen and -1 for a cross. An empty cell is 0.
    entries: Grid,
    /// For Skyscrapers, what each cell has or may still have.
    candidates: Option<Marks>,
    /// The empty cells that some queen attacks.
    attacked: Vec<Position>,
}

impl From<&Worksheet> for Board {
    fn from(sheet: &Worksheet) -> Self {
        Self { entries: sheet.entries(), candidates: sheet.candidates(), attacked: sheet.attacked() }
    }
}

/// All that can be said of a player's board without a search.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Look {
    /// The rules that it breaks, and the clues that its unfinished lines can no longer meet.
    clashes: Vec<Violation>,
    /// Whether it is full, but perhaps for its parks, and breaks none.
    is_solved: bool,
    board: Board,
    /// The greatest height, or 0 for queens.
    tallest: usize,
    regions: Vec<Region>,
}

/// How the sentences speak of a region.
#[derive(Serialize, TS)]
struct Region {
    label: String,
    /// Red, green and blue.
    colour: [u8; 3],
}

impl Look {
    pub fn at(record: &Record) -> Result<Self> {
        let jobs::Look { clashes, is_solved, sheet, .. } = jobs::look(record)?;
        let (tallest, regions) = match &record.puzzle {
            Puzzle::Skyscrapers(puzzle) => (puzzle.tallest(), Vec::new()),
            Puzzle::Queens(board) => {
                let region =
                    |index| Some(Region { label: board.region_label(index)?, colour: board.region_colour(index)? });
                (0, (0..board.size()).filter_map(region).collect())
            }
        };
        Ok(Self { clashes, is_solved, board: Board::from(&sheet), tallest, regions })
    }
}
