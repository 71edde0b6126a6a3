//! Storing a record and getting it back as it was.

use serde::{Deserialize, Serialize};

use super::clue_order::AssumedOrder;
use super::notation::json;
use super::options::ReadOptions;
use super::record::{Record, WrittenAnswer};
use crate::puzzle::{Family, Puzzle, Regions, colour::Colour};
use crate::support::error::Result;
use crate::support::note::Note;
use crate::support::source::Source;

/// What a [`Record`] knows and its JSON has no place for, such as notes, a doubt and the colours of regions.
///
/// It is there to be stored through serde, and later releases take what this one writes.
///
/// ```
/// use skyqueen::{Format, ReadOptions, Reader, Record};
///
/// let record = Reader::new("4 3 2 1 1 2 2 2 4 3 2 1 1 2 2 2".as_bytes(), ReadOptions::default()).only()?;
/// let copy = Record::restore(&Format::Json.write_puzzle(&record)?, record.extras())?;
/// assert!(copy.notes()[0].text.contains("top, bottom, left, right"));
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Extras {
    notes: Vec<Note>,
    doubt: Option<Box<Note>>,
    unread_work: Option<Box<Note>>,
    /// The JSON has only its text.
    answer: Option<Box<WrittenAnswer>>,
    is_guess: bool,
    assumed_order: Option<AssumedOrder>,
    labels: Vec<String>,
    colours: Vec<Colour>,
}

impl Record {
    /// What [`restore`](Self::restore) needs besides the record's JSON.
    pub fn extras(&self) -> Extras {
        let Self {
            puzzle,
            notes,
            doubt,
            unread_work,
            answer,
            is_guess,
            assumed_order,
            // These are in the JSON.
            id: _,
            entries: _,
            marks: _,
            meta: _,
            // These matter only while it is being read or printed.
            read_as: _,
            is_abridged: _,
            in_colour: _,
        } = self;
        let regions = match puzzle.family() {
            Family::Regions(_, regions) => Some(regions),
            Family::Skyscrapers(_) | Family::Queens(_) => None,
        };
        Extras {
            notes: notes.clone(),
            doubt: doubt.clone(),
            unread_work: unread_work.clone(),
            answer: answer.clone(),
            is_guess: *is_guess,
            assumed_order: *assumed_order,
            labels: regions.map(Regions::own_labels).unwrap_or_default().to_vec(),
            colours: regions.map(Regions::own_colours).unwrap_or_default().to_vec(),
        }
    }

    /// The record that had this JSON and these [`extras`](Self::extras). Unlike a [`Reader`](crate::Reader), it takes
    /// JSON of any length.
    pub fn restore(json: &str, extras: Extras) -> Result<Self> {
        let Extras { notes, doubt, unread_work, answer, is_guess, assumed_order, labels, colours } = extras;
        let source = Source::new(json.into(), 1);
        let parsed = json::parse(&source.text, &ReadOptions::default(), &mut None);
        let mut record = parsed.map_err(|fault| source.error(fault))?;
        if let Puzzle::Queens(board) = &mut record.puzzle {
            board.change_regions(|regions| regions.labelled(labels).coloured(colours));
        }
        Ok(Self { notes, doubt, unread_work, answer: answer.or(record.answer), is_guess, assumed_order, ..record })
    }
}
