//! The result of a differential test, as text.

use super::envelope::Finding;
use crate::difftest::DiffSummary;
use crate::format::Record;
use crate::support::status::Status;

impl Finding for DiffSummary {
    fn status(&self) -> Status {
        self.status
    }

    fn summary(&self, _: &Record) -> String {
        self.to_string()
    }
}
