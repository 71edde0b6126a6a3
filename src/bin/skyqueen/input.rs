//! From arguments to records: a file, standard input, or the puzzle itself.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use skyqueen::parts::ReadOptions;
use skyqueen::{Error, Puzzle, Reader, Record};

use crate::args::{OnePuzzle, Puzzles};
use crate::diagnostics;
use crate::exit::Fallible;

/// An argument, opened.
pub struct Opened {
    pub name: String,
    pub reader: Box<dyn BufRead + Send>,
    length: Option<u64>,
}

const STANDARD_INPUT: &str = "standard input";
const ARGUMENT: &str = "argument";

pub fn is_standard_input(argument: &Path) -> bool {
    argument == Path::new("-")
}

/// The arguments, or standard input if there are none.
pub fn or_standard_input(arguments: &[PathBuf]) -> Vec<PathBuf> {
    if arguments.is_empty() { vec!["-".into()] } else { arguments.to_vec() }
}

/// An argument that names no file is the text itself, if it `is_text`.
pub fn open(argument: &Path, is_text: impl FnOnce(&str) -> bool) -> Fallible<Opened> {
    if is_standard_input(argument) {
        if io::stdin().is_terminal() {
            diagnostics::print("note: reading standard input; end it with Ctrl-D\n");
        }
        return Ok(Opened { name: STANDARD_INPUT.into(), reader: Box::new(BufReader::new(io::stdin())), length: None });
    }
    let name = argument.display().to_string();
    match File::open(argument) {
        Ok(file) => {
            let length = file.metadata().ok().filter(|metadata| metadata.is_file()).map(|metadata| metadata.len());
            Ok(Opened { name, reader: Box::new(BufReader::new(file)), length })
        }
        Err(_) if is_text(&name) => {
            Ok(Opened { name: ARGUMENT.into(), length: Some(name.len() as u64), reader: Box::new(Cursor::new(name)) })
        }
        Err(error) if error.kind() == io::ErrorKind::NotFound => Err(Error::Invalid("no such file".into()).at(name)),
        Err(error) => Err(Error::from(error).at(name)),
    }
}

impl OnePuzzle {
    pub fn record(&self) -> Fallible<Sourced> {
        let opened = open(&self.puzzle, Reader::recognises)?;
        let record = Reader::new(opened.reader, self.read.options()).only().map_err(|error| error.at(&opened.name))?;
        Ok(Sourced { record, source: opened.name.into(), number: 1 })
    }

    /// Fails if a second argument is to be read from standard input as well.
    pub fn ensure_apart_from(&self, other: &Path) -> Fallible<()> {
        if is_standard_input(&self.puzzle) && is_standard_input(other) {
            return Err(Error::Invalid("only one of the two arguments can be standard input".into()));
        }
        Ok(())
    }
}

/// The record with an answer that is given as an argument.
pub fn answered(record: &Record, argument: &Path) -> Fallible<Record> {
    let opened = open(argument, |text| record.recognises_answer(text))?;
    record.clone().with_answer(&opened.name, opened.reader)
}

/// The records of several arguments, each with how much of the whole input has been read, where that is known.
pub struct Records {
    arguments: Vec<PathBuf>,
    options: ReadOptions,
    next_argument: usize,
    current: Option<Current>,
}

/// The argument that is being read.
struct Current {
    name: Arc<str>,
    reader: Reader<'static>,
    length: Option<u64>,
    records_read: u64,
}

/// A record, and where it came from.
pub struct Sourced {
    pub record: Record,
    source: Arc<str>,
    /// Its place in the source, from 1.
    number: u64,
}

impl Sourced {
    /// For a record that was made, and not read.
    pub fn made(record: Record) -> Self {
        Self { record, source: ARGUMENT.into(), number: 1 }
    }

    /// The file, unless the puzzle was typed as the argument.
    pub fn file(&self) -> Option<&str> {
        Some(&*self.source).filter(|&name| name != ARGUMENT)
    }

    /// Its name, or else its file and its place there. The first puzzle of an argument needs none.
    pub fn label(&self) -> Option<String> {
        match (&self.record.id, self.number) {
            (Some(id), _) => Some(id.to_string()),
            (None, 1) => self.file().map(String::from),
            (None, number) => Some(format!("{}, puzzle {number}", self.source)),
        }
    }
}

impl Puzzles {
    pub fn records(&self) -> Records {
        Records {
            arguments: or_standard_input(&self.puzzles),
            options: self.read.options(),
            next_argument: 0,
            current: None,
        }
    }
}

/// Every puzzle of some files, or the first fault.
pub fn puzzles_in(arguments: &[PathBuf]) -> Fallible<Vec<Puzzle>> {
    let records =
        Records { arguments: arguments.to_vec(), options: ReadOptions::default(), next_argument: 0, current: None };
    records.map(|(record, _)| Ok(record?.record.puzzle)).collect()
}

impl Iterator for Records {
    type Item = (Fallible<Sourced>, Option<f64>);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(Current { name, reader, length, records_read }) = &mut self.current
                && let Some(record) = reader.next()
            {
                let of_this = length.map(|length| (reader.bytes_read() as f64 / length.max(1) as f64).min(1.0));
                let of_all =
                    of_this.map(|share| (self.next_argument as f64 - 1.0 + share) / self.arguments.len() as f64);
                *records_read += 1;
                let sourced = record.map(|record| Sourced { record, source: name.clone(), number: *records_read });
                return Some((sourced.map_err(|error| error.at(name)), of_all));
            }
            self.current = None;
            let opened = open(self.arguments.get(self.next_argument)?, Reader::recognises);
            self.next_argument += 1;
            let opened = match opened {
                Ok(opened) => opened,
                Err(failure) => return Some((Err(failure), None)),
            };
            let reader = Reader::new(opened.reader, self.options);
            self.current = Some(Current { name: opened.name.into(), reader, length: opened.length, records_read: 0 });
        }
    }
}
