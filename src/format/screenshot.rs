//! A screenshot as a record.

use std::time::Duration;

use super::input::Input;
use super::options::ReadOptions;
use super::record::Record;
use crate::picture::screenshot::{self, Sighting};
use crate::solve::Solver;
use crate::support::error::Result;
use crate::support::note::{Code, Note, Remedy};

/// The note on uniqueness is only a courtesy, so it must not hold up the answer.
const TIME_FOR_A_CHECK: Duration = Duration::from_secs(1);

impl Record {
    /// Fails if a picture has over 50 million pixels. Ask before decoding it.
    pub fn ensure_screenshot_size(width: usize, height: usize) -> Result<()> {
        screenshot::ensure_size(width, height)
    }

    /// Finds a board of queens with regions in a screenshot. `rgba` has four bytes for each pixel, row by row, as a
    /// browser's canvas gives them.
    ///
    /// Crowns and crosses become [`entries`](Self::entries). A picture that leaves doubt about the regions is refused,
    /// and the [`notes`](Self::notes) say if the board does not have exactly one solution.
    pub fn from_screenshot(width: usize, height: usize, rgba: &[u8], options: ReadOptions) -> Result<Self> {
        let Sighting { board, pieces, notes } = screenshot::find_board(width, height, rgba)?;
        options.ensure_is_for_a_picture(board.size())?;
        let mut record = Self::new(board).noting(notes);
        record.entries = Some(pieces.to_grid(record.puzzle.size())).filter(|entries| !entries.is_empty());
        let finding = match Solver::new().timeout(TIME_FOR_A_CHECK).first(2, &record.puzzle).as_deref() {
            Ok([_]) => return Ok(record),
            Ok([]) => "has no solution",
            Ok(_) => "has more than one solution, and so is not unique",
            Err(_) => "could not be shown to be unique",
        };
        let doubt = Note::new(Code::Improper, format!("the board as read from the picture {finding}"));
        Ok(record.noting([doubt.settled_by([Remedy::ShowReading])]))
    }
}

/// The record of an input that is a picture. Any other input is left as it was.
#[cfg(feature = "pictures")]
pub(super) fn read_if_picture(input: &mut Input, options: ReadOptions) -> Option<Result<Record>> {
    use crate::picture::decode;
    let pixels = decode::pixels(input.take_if(decode::is_picture)?);
    Some(pixels.and_then(|rgba| Record::from_screenshot(rgba.width() as usize, rgba.height() as usize, &rgba, options)))
}

#[cfg(not(feature = "pictures"))]
pub(super) fn read_if_picture(_: &mut Input, _: ReadOptions) -> Option<Result<Record>> {
    None
}
