//! What goes to standard error, with the library's remedies in the command line's terms.

use std::io::Write;

use itertools::Itertools;
use skyqueen::Error;
use skyqueen::parts::{Code, Note, Remedy};

/// Colour is dropped unless standard error is a terminal that wants it.
pub fn print(text: &str) {
    // With standard error gone there is nobody left to tell.
    let _ = anstream::stderr().write_all(text.as_bytes());
}

/// The error's one line, and under it any text that it points at.
pub fn of_error(error: &Error) -> String {
    let mut text = format!("\x1b[1;31merror:\x1b[0m {}\n", worded(&error.to_note()));
    if let Error::Parse(fault) = error {
        text += &format!("  | {}\n  | {:2$}^\n", fault.excerpt, "", fault.excerpt_offset);
    }
    text
}

pub fn of_note(note: &Note) -> String {
    of_note_on(None, note)
}

/// `label` names the record. It may be a file's name, and so is made safe to show as an error's place is.
pub fn of_note_on(label: Option<&str>, note: &Note) -> String {
    format!("note: {}\n", label.into_iter().fold(Error::Invalid(worded(note)), Error::at))
}

/// The sentence, and then what to type.
pub fn worded(Note { code, text, remedies, .. }: &Note) -> String {
    let options = remedies.iter().filter_map(option).join(" or ");
    let advice = match (code, remedies.first()) {
        (Code::Unproven, _) => "`skyqueen prove` makes a checkable proof".into(),
        (_, Some(Remedy::Weights)) => "`skyqueen prove --weights` writes one at once".into(),
        (_, Some(Remedy::Strict)) => "--strict makes that a mismatch".into(),
        (_, Some(Remedy::ShowReading)) => "`skyqueen convert` shows how it was read".into(),
        (_, Some(Remedy::SeparateWork)) => {
            "give them as in `skyqueen check PUZZLE WORK`, or the same with `hint`".into()
        }
        _ if options.is_empty() => return text.clone(),
        (Code::Doubtful, _) => format!("say what is meant with {options}"),
        (Code::OtherReading, _) => format!("if that is meant, use {options}"),
        _ => format!("if that is wrong, use {options}"),
    };
    format!("{text}; {advice}")
}

fn option(remedy: &Remedy) -> Option<String> {
    Some(match remedy {
        Remedy::Format(format) => format!("--from {format}"),
        Remedy::Kind(kind) => format!("--kind {kind}"),
        Remedy::Size(Some(size)) => format!("--size {size}"),
        Remedy::Sides(sides) => format!("--sides {}", sides.join(",")),
        Remedy::Last => "--last".into(),
        Remedy::Formula => "`check --formula`".into(),
        Remedy::Size(None) => "--size N".into(),
        Remedy::Rule("parks") => "--parks K".into(),
        Remedy::Rule("boxes") => "--boxes RxC".into(),
        Remedy::Rule(rule) => format!("--{rule}"),
        _ => return None,
    })
}
