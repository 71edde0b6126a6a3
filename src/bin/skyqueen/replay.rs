//! Command lines that show a mismatch again.

use skyqueen::{Error, Format, Puzzle, Record};

/// A command line that runs `arguments` on this puzzle.
pub fn command(arguments: &str, puzzle: &Puzzle) -> String {
    // A puzzle's JSON has no single quote in it.
    let json = Format::Json.write_puzzle(&Record::new(puzzle.clone())).unwrap_or_default();
    format!("skyqueen {arguments} '{json}'")
}

/// Adds that command line to the message of a mismatch.
pub fn added_to(error: Error, arguments: &str, puzzle: &Puzzle) -> Error {
    match error {
        Error::Mismatch(cause) => Error::Mismatch(format!("{cause}; to replay: {}", command(arguments, puzzle))),
        other => other,
    }
}
