//! Faults and notes as data, for each front end to word and act on in its own way.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

use super::id::inert;

/// Something to tell the user.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Note {
    /// What kind of thing it is.
    pub code: Code,
    /// A sentence that is true in any front end, and safe to show.
    pub text: String,
    /// What would settle it; any one of these may.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub remedies: Vec<Remedy>,
}

impl Note {
    pub(crate) fn new(code: Code, text: impl AsRef<str>) -> Self {
        Self { code, text: inert(text.as_ref()), remedies: Vec::new() }
    }

    pub(crate) fn settled_by(self, remedies: impl IntoIterator<Item = Remedy>) -> Self {
        Self { remedies: remedies.into_iter().collect(), ..self }
    }
}

/// The kind of a fault or a note. It serialises as a word that later releases keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Code {
    /// A value or a request makes no sense.
    Invalid,
    /// A text cannot be read.
    Unreadable,
    /// A text can be read in several ways, or may have been misread; or a part of a picture is not clear.
    Doubtful,
    /// A sound request is past a limit, or the engine or format cannot serve it.
    Refused,
    /// Time or attempts ran out, or the call was cancelled.
    Undecided,
    /// The engines disagree, or the verifier rejected a solution.
    Mismatch,
    /// Reading or writing failed.
    Io,
    /// The reader took one of several readings.
    Assumed,
    /// Another reading has a solution too, or has some where the one that was taken has none.
    OtherReading,
    /// A part of the input was not read, or is not written.
    LeftOut,
    /// The puzzle does not have exactly one solution, or was not shown to.
    Improper,
    /// A series has begun to repeat its solutions.
    Repeats,
    /// The result rests on another program's word.
    Unproven,
    /// An answer or a formula was understood, and is not in the form that it should have.
    Form,
}

/// What the user could do about a fault or a note.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", content = "value", rename_all = "kebab-case")]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Remedy {
    /// Read it again in the [format](crate::Format) of this name.
    Format(#[serde(deserialize_with = "known_name")] Name),
    /// Read it again as the [kind](crate::parts::Kind) of this name.
    Kind(#[serde(deserialize_with = "known_name")] Name),
    /// Read it again with this size, or with one that only the user knows.
    Size(Option<usize>),
    /// Read it again with the [rule](crate::parts::Rules) of this name.
    Rule(#[serde(deserialize_with = "known_name")] Name),
    /// Read it again with the sides in this [order](crate::parts::SideOrder). It serialises with commas between them.
    Sides(
        #[serde(serialize_with = "with_commas", deserialize_with = "known_sides")]
        #[cfg_attr(feature = "typescript", ts(type = "string"))]
        [Name; 4],
    ),
    /// Give the player's entries apart from the puzzle.
    SeparateWork,
    /// Take the last of the answer's boards.
    Last,
    /// Check it as a formula.
    Formula,
    /// Look at the puzzle as it was read.
    ShowReading,
    /// Test the program strictly.
    Strict,
    /// Prove it by weights.
    Weights,
}

fn with_commas<S: serde::Serializer>(names: &[&str; 4], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&names.join(","))
}

/// Under an alias, so that serde does not try to borrow it from the input.
type Name = &'static str;

/// A remedy does not own its names, so one that is deserialised gets them from here.
const NAMES: [&[Name]; 4] = [
    &["text", "json", "towers", "puzzlink", "rush01", "codewars", "puzzlekit", "essence"],
    &["skyscrapers", "queens"],
    &["parks", "sums", "diagonals", "boxes"],
    &["top", "bottom", "left", "right"],
];

fn known<E: serde::de::Error>(name: &str) -> Result<Name, E> {
    let found = NAMES.into_iter().flatten().find(|&&known| known == name);
    found.copied().ok_or_else(|| E::custom("no remedy has this name"))
}

fn known_name<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Name, D::Error> {
    known(&String::deserialize(deserializer)?)
}

fn known_sides<'de, D: Deserializer<'de>>(deserializer: D) -> Result<[Name; 4], D::Error> {
    let names: Vec<Name> = String::deserialize(deserializer)?.split(',').map(known).collect::<Result<_, _>>()?;
    names.try_into().map_err(|_| D::Error::custom("expected four sides"))
}
