//! What goes to standard error.

use std::io::Write;

use skyqueen::Error;
use skyqueen::report::Report;

/// Colour is dropped unless standard error is a terminal that wants it.
pub fn print(text: &str) {
    // With standard error gone there is nobody left to tell.
    let _ = anstream::stderr().write_all(text.as_bytes());
}

/// The error's one line, and under it any text that it points at.
pub fn of_error(error: &Error) -> String {
    let mut text = format!("\x1b[1;31merror:\x1b[0m {}\n", Report::failure(None, error));
    if let Error::Parse(fault) = error {
        text += &format!("  | {}\n  | {:2$}^\n", fault.excerpt, "", fault.excerpt_offset);
    }
    text
}
