//! Command lines that show a mismatch again.

use skyqueen::{Error, Format, Puzzle, Record};

/// A command line that runs `arguments` on this puzzle.
pub fn command(arguments: &str, puzzle: &Puzzle) -> String {
    // A puzzle's JSON has no single quote in it.
    let json = Format::Json.write_puzzle(&Record::new(puzzle.clone())).unwrap_or_default();
    format!("skyqueen {arguments} '{json}'")
}

/// An option and its value as a shell needs them, with a space before.
pub fn option(name: &str, value: &str) -> String {
    // Only a NUL cannot be quoted, and no argument has one.
    format!(" {name} {}", shlex::try_quote(value).unwrap_or_default())
}

/// Adds that command line to the message of a mismatch.
pub fn added_to(error: Error, arguments: &str, puzzle: &Puzzle) -> Error {
    match error {
        Error::Mismatch(cause) => Error::Mismatch(format!("{cause}; to replay: {}", command(arguments, puzzle))),
        other => other,
    }
}
