//! The result of minimizing, as text.

use super::envelope::{Finding, headed};
use super::explain::improper;
use crate::format::Record;
use crate::generate::Minimized;
use crate::support::status::Status;

impl Finding for Minimized {
    fn status(&self) -> Status {
        self.status
    }

    fn summary(&self, _: &Record) -> String {
        match (&self.error, self.status) {
            (Some(error), _) => error.clone(),
            (None, Status::Unique) => "no clue or given can go without losing uniqueness".into(),
            (None, status) => improper(status),
        }
    }

    fn text(&self, record: &Record) -> String {
        headed(self, record)
    }
}
