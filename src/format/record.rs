//! A puzzle with what a file says about it.

use serde::{Deserialize, Serialize};

use super::clue_order::AssumedOrder;
use super::json_text;
use super::name::Format;
use super::options::ReadOptions;
use crate::puzzle::{Grid, Marks, Puzzle};
use crate::support::error::{Error, Result};
use crate::support::id::Id;
use crate::support::note::Note;
use crate::support::source::Source;

/// A puzzle as it is stored, with its name and any work done on it.
///
/// ```
/// use skyqueen::{Format, Id, Queens, Record};
///
/// let mut record = Record::new(Queens::new(8)?);
/// record.id = Some(Id::Text("monday".into()));
/// assert_eq!(Format::Json.write_puzzle(&record)?, r#"{"id":"monday","kind":"queens","size":8}"#);
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Debug, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The user's name for it.
    pub id: Option<Id>,
    /// A player's work so far, kept apart from the givens. On a queens board, its cells are
    /// [`Cell::QUEEN`](crate::Cell::QUEEN) and [`Cell::CROSS`](crate::Cell::CROSS).
    pub entries: Option<Grid>,
    /// The player's pencil marks on a Skyscrapers puzzle.
    pub marks: Option<Marks>,
    /// Whether regions that are drawn as text get a terminal's colour codes. Such text is not read back.
    pub in_colour: bool,
    pub(crate) meta: Option<String>,
    pub(crate) notes: Vec<Note>,
    pub(crate) doubt: Option<Box<Note>>,
    /// Why the player's work cannot be judged: a picture showed more of it than was read.
    pub(crate) unread_work: Option<Box<Note>>,
    pub(crate) answer: Option<Box<WrittenAnswer>>,
    /// Whether the text did not say what kind and size of puzzle it is.
    pub(crate) is_guess: bool,
    /// The format of the text that it was read from.
    pub(crate) read_as: Format,
    pub(crate) assumed_order: Option<AssumedOrder>,
    /// Whether the input said more than the record holds, as a picture or a game's save file does.
    pub(crate) is_abridged: bool,
}

/// An answer as it was written. Only the jobs that judge one read it, so a bad one troubles no others.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct WrittenAnswer {
    pub source: Source,
    /// What to call it in an error.
    pub name: String,
    /// Whether the text is a JSON value of its own, rather than what a string holds.
    pub is_json: bool,
    /// The notes on the picture that it came from.
    pub notes: Vec<Note>,
}

/// Records are compared by what they hold, whatever format they came in.
impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        self.puzzle == other.puzzle
            && self.id == other.id
            && self.entries == other.entries
            && self.marks == other.marks
            && self.meta == other.meta
            && self.answer == other.answer
            && self.notes == other.notes
    }
}

impl Record {
    /// A record of nothing but the puzzle.
    pub fn new(puzzle: impl Into<Puzzle>) -> Self {
        Self {
            puzzle: puzzle.into(),
            id: None,
            entries: None,
            marks: None,
            notes: Vec::new(),
            in_colour: false,
            meta: None,
            answer: None,
            is_guess: false,
            doubt: None,
            unread_work: None,
            read_as: Format::Text,
            assumed_order: None,
            is_abridged: false,
        }
    }

    /// What the reader assumed or passed over, to be shown to the user.
    pub fn notes(&self) -> &[Note] {
        &self.notes
    }

    /// Why this may not be the puzzle in the picture that it was read from. Such a record can be written and drawn, for
    /// the user to correct, and every job that would answer for it fails with this as [`Error::Doubtful`].
    pub fn doubt(&self) -> Option<&Note> {
        self.doubt.as_deref()
    }

    pub(crate) fn ensure_certain(&self) -> Result<()> {
        self.doubt.clone().map_or(Ok(()), |doubt| Err(Error::Doubtful(doubt)))
    }

    pub(crate) fn ensure_work_is_read(&self) -> Result<()> {
        self.unread_work.clone().map_or(Ok(()), |doubt| Err(Error::Doubtful(doubt)))
    }

    pub(crate) fn noting(mut self, notes: impl IntoIterator<Item = Note>) -> Self {
        self.notes.extend(notes);
        self
    }

    pub(crate) fn guessed_under(mut self, options: &ReadOptions) -> Self {
        self.is_guess = !options.leave_no_doubt();
        self
    }

    /// The user's own data, as JSON text.
    pub fn meta(&self) -> Option<&str> {
        self.meta.as_deref()
    }

    /// Sets the user's own data. Fails if it is not JSON.
    pub fn set_meta(&mut self, json: &str) -> Result<()> {
        let value: &serde_json::value::RawValue =
            serde_json::from_str(json).map_err(|error| Error::Invalid(format!("`meta` is not JSON: {error}")))?;
        self.meta = Some(json_text::compact(value.get()));
        Ok(())
    }
}
