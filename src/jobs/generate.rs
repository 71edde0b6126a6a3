//! Making new puzzles.

use super::check::Check;
use super::control::Control;
use crate::format::{Format, Record};
use crate::generate::{Generate, NewPuzzle, NewPuzzles};
use crate::picture::render::Gallery;
use crate::puzzle::{Kind, Puzzle, Queens};
use crate::support::error::{Error, Result};
use crate::support::status::Status;

impl Generate {
    /// The puzzles, easiest and then smallest first, each made when it is needed. An error ends them.
    ///
    /// No two are the same, unless they are queens boards that need not be solvable, and no two have the same solution
    /// while others are to be had. They are made on all cores, and do not depend on how many there are. A request that
    /// no attempt meets, such as an expert 3×3, is [`Error::Undecided`], and says what came closest. A theme with no
    /// solution is [`Error::Invalid`], with its conflict.
    pub fn run(&self, control: &Control) -> Result<impl Iterator<Item = Result<NewPuzzle>> + use<>> {
        let puzzles = NewPuzzles::new(self, control.deadline())?;
        if self.theme.is_some() {
            self.ensure_theme_is_solvable(control)?;
        }
        if let Some(format) = self.to {
            self.ensure_fits(format)?;
        }
        Ok(puzzles)
    }

    fn ensure_theme_is_solvable(&self, control: &Control) -> Result<()> {
        let theme = Record::new(self.start(self.sizes()[0])?);
        let checked = Check::default().timeout(self.timeout).run(&theme, control)?;
        if checked.status() != Status::Unsolvable {
            return Ok(());
        }
        let summary = checked.summary(&theme).replacen('\n', ": ", 1).replace('\n', "; ");
        Err(Error::Invalid(format!("the theme has no solution; {summary}")))
    }

    /// A format that refuses the plainest such puzzle will refuse them all, so none need be made.
    fn ensure_fits(&self, format: Format) -> Result<()> {
        let plainest: Puzzle = match self.kind {
            Kind::Skyscrapers => self.start(self.sizes()[0])?.cleared().into(),
            Kind::Queens if self.regions => Queens::with_regions([[0]])?.into(),
            Kind::Queens => Queens::new(1)?.into(),
        };
        format.write_puzzle(&Record::new(plainest))?;
        if format.is_picture() && self.total() > Gallery::MAX_BOARDS as u64 {
            let limit = Gallery::MAX_BOARDS;
            return Err(Error::Refused(format!("the count is over the limit of {limit} for a picture or book")));
        }
        Ok(())
    }
}
