//! Whether a record is surely the puzzle that its text means. Where another reading would give another answer, and
//! nothing in the text decides, the record is an error that says how to choose.

mod guess;
mod order;
mod rules;

pub(super) use rules::ensure_heeded;

use crate::format::Record;
use crate::support::error::Result;
use crate::support::note::Remedy;

/// `as_read` is what has the text read again in the same way, with no doubt.
pub(super) fn settle(record: Record, as_read: Remedy) -> Result<Record> {
    guess::settle(order::settle(record)?, as_read)
}
