//! Puzzles that come in, and go out.

use serde::Serialize;
use skyqueen::jobs::{self, Control, Encode, Solve};
use skyqueen::parts::{Note, ReadOptions};
use skyqueen::{Format, Reader, Record, Result};
use ts_rs::TS;

use crate::game::Game;

/// No list to choose from is of use past this.
const MOST_RECORDS: usize = 500;

#[derive(Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Found {
    games: Vec<Game>,
    has_more: bool,
    /// The game on the board, if the text can be an answer to it.
    answered: Option<(Game, Vec<Note>)>,
    /// Each bad record's fault, and what the reader assumed of the others.
    errors: Vec<Note>,
    notes: Vec<Note>,
}

impl Found {
    fn add(mut self, record: Result<Record>) -> Self {
        match record.and_then(|record| Ok((Game::new(&record, None)?, record))) {
            Ok((game, record)) => {
                self.games.push(game);
                self.notes
                    .extend(Vec::from_iter(record.notes().iter().filter(|note| !self.notes.contains(note)).cloned()));
            }
            Err(error) => self.errors.push(error.to_note()),
        }
        self
    }
}

/// The likely reasons, such as what the reader guessed. Opening a puzzle must not wait long for them.
fn if_unsolvable(record: &Record) -> Vec<Note> {
    let mut solve = Solve::default();
    solve.search.timeout = Some(std::time::Duration::from_secs(1));
    solve.run(record, &Control::default()).map(|reply| reply.notes).unwrap_or_default()
}

pub fn read(bytes: &[u8], insisted: ReadOptions, on_board: Option<Game>) -> Result<Found> {
    let mut records = Reader::new(bytes, insisted);
    let records_read = Vec::from_iter(records.by_ref().take(MOST_RECORDS));
    let doubts = if let [Ok(only)] = &records_read[..] { if_unsolvable(only) } else { Vec::new() };
    let mut found = records_read.into_iter().fold(Found::default(), Found::add);
    found.notes.extend(doubts);
    // A copy of the same puzzle brings its own work along.
    let on_board = on_board.filter(|game| found.games.iter().all(|other| other.puzzle != game.puzzle));
    let answered = on_board.and_then(|game| {
        let record = game.bare().ok()?.with_entries(bytes).ok().filter(|record| record.entries.is_some())?;
        Some((game.worked_as(&record).ok()?, record.notes().to_vec()))
    });
    Ok(Found { answered, has_more: records.next().is_some(), ..found })
}

pub fn screenshot(width: usize, height: usize, rgba: &[u8]) -> Result<Found> {
    Ok(Found::default().add(Record::from_screenshot(width, height, rgba, ReadOptions::default())))
}

/// `format` is the name of one, or `dimacs`. Only JSON has the player's work.
pub fn write(game: &Game, format: &str) -> Result<String> {
    let mut record = game.with_work()?;
    record.entries.take_if(|entries| entries.filled().next().is_none());
    if format != "dimacs" {
        return Ok(jobs::convert(&record, format.parse()?)?.0 + "\n");
    }
    let mut bytes = Vec::new();
    Encode::default().run(&record, &Control::default())?.write_dimacs(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}

/// The shortest line that holds the whole puzzle and its name.
pub fn one_line(game: &Game) -> Result<String> {
    let record = game.bare()?;
    let towers = record.id.is_none().then(|| Format::Towers.write_puzzle(&record).ok()).flatten();
    towers.map_or_else(|| Format::Json.write_puzzle(&record), Ok)
}
