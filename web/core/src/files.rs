//! Puzzles that come in, and go out.

use serde::{Deserialize, Serialize};
use skyqueen::{Error, Format, Gallery, Kind, ReadOptions, Reader, Record, Result, Solver};

use crate::game::Game;

/// No list to choose from is of use past this.
const MOST_RECORDS: usize = 500;

/// What the command line takes as `--from`, `--kind` and `--size`.
#[derive(Deserialize)]
pub struct Insisted {
    format: Option<Format>,
    kind: Option<Kind>,
    size: Option<usize>,
}

#[derive(Default, Serialize)]
pub struct Found {
    games: Vec<Game>,
    /// The game on the board, if the text can be an answer to it.
    answered: Option<(Game, Vec<String>)>,
    /// Each bad record's error, and what the reader assumed of the others.
    errors: Vec<String>,
    notes: Vec<String>,
}

impl Found {
    fn add(&mut self, record: Result<Record>) {
        match record.and_then(|record| Ok((Game::new(&record, None)?, record.notes))) {
            Ok((game, notes)) => {
                self.games.push(game);
                self.notes.extend(notes.into_iter().filter(|note| !self.notes.contains(note)).collect::<Vec<_>>());
            }
            Err(error) => self.errors.push(error.to_string()),
        }
    }
}

pub fn read(bytes: &[u8], Insisted { format, kind, size }: Insisted, on_board: Option<Game>) -> Result<Found> {
    let (mut options, mut found) = (ReadOptions::default(), Found::default());
    (options.format, options.kind, options.size) = (format, kind, size);
    let mut records = Reader::new(bytes, options);
    records.by_ref().take(MOST_RECORDS).for_each(|record| found.add(record));
    found.notes.extend(records.next().map(|_| format!("only the first {MOST_RECORDS} puzzles were read")));
    if found.games.is_empty() && found.errors.is_empty() {
        return Err(Error::Invalid("there is no puzzle in the input".into()));
    }
    // A copy of the same puzzle brings its own work along.
    let is_copy = |game: &Game| found.games.iter().any(|other| other.puzzle == game.puzzle);
    found.answered = on_board.filter(|game| !is_copy(game)).and_then(|game| game.answered(bytes));
    Ok(found)
}

pub fn screenshot(width: usize, height: usize, rgba: &[u8]) -> Result<Found> {
    let mut found = Found::default();
    found.add(Record::from_screenshot(width, height, rgba, ReadOptions::default()));
    Ok(found)
}

/// `format` is the name of one, or `dimacs`. Only JSON has the player's work.
pub fn write(game: &Game, format: &str) -> Result<String> {
    let record = game.with_work()?;
    if format == "dimacs" {
        let mut bytes = Vec::new();
        Solver::new().formula(&record.puzzle)?.id(record.id).write_dimacs(&mut bytes)?;
        return Ok(String::from_utf8_lossy(&bytes).into());
    }
    match format.parse()? {
        Format::Html => {
            let mut gallery = Gallery::new();
            gallery.add_graded(&record.puzzle, record.id.as_ref(), game.grade, Vec::new())?;
            Ok(gallery.to_html())
        }
        format => Ok(format.write_puzzle(&record)? + "\n"),
    }
}

/// The shortest line that holds the whole puzzle and its name.
pub fn one_line(game: &Game) -> Result<String> {
    let record = game.bare()?;
    let towers = record.id.is_none().then(|| Format::Towers.write_puzzle(&record).ok()).flatten();
    towers.map_or_else(|| Format::Json.write_puzzle(&record), Ok)
}
