//! Writing puzzles and solutions in each format but the pictures.

pub(crate) mod json;
mod regions;
pub(crate) mod task;
pub(crate) mod text;

use self::text::draw;
use super::clue_order;
use super::json_text::to_json;
use super::name::Format;
use super::notation::{puzzlink, star_battle, towers};
use super::record::Record;
use crate::puzzle::{Answer, Family, Puzzle, Queens, Skyscrapers, Solution};
use crate::support::error::{Error, Result};
use crate::support::note::{Code, Note};

impl Format {
    /// [`write_puzzle`](Self::write_puzzle), for any format but a picture.
    pub(crate) fn puzzle_as_text(self, record: &Record) -> Result<String> {
        match self {
            Self::Text => text::write(record),
            Self::Json => Ok(to_json(record)),
            Self::Towers => self.classic(&record.puzzle).map(towers::write),
            Self::PuzzLink => match record.puzzle.family() {
                Family::Regions(board, regions) => star_battle::write(board, regions),
                _ => self.classic(&record.puzzle).map(puzzlink::write),
            },
            Self::Rush01 | Self::Codewars => clue_order::write(self.classic(&record.puzzle)?, self),
            Self::Svg | Self::Html => Err(self.not_text()),
            Self::LeetCode => Err(self.cannot_hold("a puzzle, only the solutions of a queens board")),
            Self::PuzzleKit | Self::Essence => Err(self.read_only()),
        }
    }

    /// A note for each part of the player's work that [`write_puzzle`](Self::write_puzzle) leaves out.
    pub(crate) fn left_out(self, record: &Record) -> Vec<Note> {
        let parts = [
            ("entries are", record.entries.is_some()),
            ("pencil marks are", record.marks.is_some()),
            ("answer is", record.answer.is_some()),
        ];
        let lost = parts.into_iter().filter(|&(_, is_there)| is_there && self != Self::Json);
        lost.map(|(part, _)| {
            Note::new(Code::LeftOut, format!("the player's {part} left out; only json keeps a player's work"))
        })
        .collect()
    }

    pub(crate) fn ensure_solutions_fit_text(self, puzzle: &Puzzle) -> Result<()> {
        match (self, puzzle) {
            (Self::Text | Self::Json, _) | (Self::Rush01 | Self::Codewars, Puzzle::Skyscrapers(_)) => Ok(()),
            (Self::Towers | Self::PuzzLink | Self::Rush01 | Self::Codewars, _) => self.classic(puzzle).map(drop),
            (Self::Svg | Self::Html, _) => Err(self.not_text()),
            (Self::LeetCode, Puzzle::Queens(board)) if board.size() <= Queens::MAX_RESTRICTED_SIZE => Ok(()),
            (Self::LeetCode, Puzzle::Queens(_)) => Err(self.cannot_hold("a board past the limit of 5000")),
            (Self::LeetCode, Puzzle::Skyscrapers(_)) => Err(self.cannot_hold("a Skyscrapers grid")),
            (Self::PuzzleKit | Self::Essence, _) => Err(self.read_only()),
        }
    }

    /// [`write_solution`](Self::write_solution), for any format but a picture.
    pub(crate) fn solution_as_text(self, record: &Record, solution: &Solution) -> Result<String> {
        self.ensure_solutions_fit_text(&record.puzzle)?;
        match (self, solution) {
            (Self::Json | Self::Codewars, _) => Ok(to_json(solution)),
            (Self::Text, _) => draw(record, &Answer::from(solution.clone()), &[]),
            (Self::Rush01, Solution::Skyscrapers(grid)) => Ok(grid.to_string()),
            (Self::LeetCode, Solution::Queens(columns)) => Ok(Solution::queens_as_strings(columns)),
            (_, Solution::Skyscrapers(grid)) => {
                let mut filled = self.classic(&record.puzzle)?.clone();
                grid.filled().try_for_each(|(at, cell)| filled.set_given(at, cell))?;
                self.puzzle_as_text(&Record::new(filled))
            }
            (_, Solution::Queens(_)) => Err(self.cannot_hold("a queens board")),
        }
    }

    fn not_text(self) -> Error {
        Error::Refused(format!("the {self} format is not written piece by piece"))
    }

    fn classic(self, puzzle: &Puzzle) -> Result<&Skyscrapers> {
        match puzzle {
            Puzzle::Queens(_) => Err(self.cannot_hold("a queens board")),
            Puzzle::Skyscrapers(puzzle) if puzzle.rules().words().is_empty() => Ok(puzzle),
            Puzzle::Skyscrapers(puzzle) => Err(self.cannot_hold(&format!("rules: `{}` would be lost", puzzle.rules()))),
        }
    }
}
