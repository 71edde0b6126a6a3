//! Guesses at a text's shape, such as the size of a sparse frame. One stands only if it gives exactly one solution.

use crate::format::Record;
use crate::intake::evidence::Solutions;
use crate::support::error::{Error, Result};
use crate::support::note::{Code, Remedy};

/// Until it is settled here, a guess is a note with the code `Doubtful`.
pub(super) fn settle(mut record: Record, as_read: Remedy) -> Result<Record> {
    let mut guesses = record.notes.iter_mut().filter(|note| note.code == Code::Doubtful).peekable();
    if let Some(guess) = guesses.peek().filter(|_| record.is_guess) {
        let solutions = Solutions::of(&record.puzzle);
        if !solutions.is_one() {
            let cause = format!("{}; read that way, the puzzle {}", guess.text, solutions.in_words());
            let others = guess.remedies.iter().copied().filter(|&remedy| remedy != Remedy::ShowReading);
            return Err(Error::doubt(cause, others.chain([as_read])));
        }
    }
    guesses.for_each(|guess| guess.code = Code::Assumed);
    Ok(record)
}
