//! New puzzles, one for the board or many for a book.

use serde::Serialize;
use serde_json::{Value, json};
use skyqueen::jobs::{Book, Control, Generate, Minimize, NewPuzzle};
use skyqueen::parts::Note;
use skyqueen::{Error, Result};
use ts_rs::TS;

use crate::game::Game;

#[derive(Serialize, TS)]
pub struct Printed {
    html: String,
    notes: Vec<Note>,
}

pub fn game(recipe: &Generate) -> Result<Game> {
    let made = recipe.run(&Control::default())?.next();
    let NewPuzzle { mut record, grade, .. } =
        made.ok_or_else(|| Error::Invalid("no puzzle was asked for".into()))??;
    // Its serial number means nothing to a player.
    record.id = None;
    Game::new(&record, grade)
}

/// `tell` gets the number of puzzles that are done.
pub fn book(recipe: &Generate, book: &Book, tell: &dyn Fn(Value)) -> Result<Printed> {
    let (mut gallery, mut notes) = (book.gallery(), Vec::new());
    for (made, done) in recipe.run(&Control::default())?.zip(1..) {
        let NewPuzzle { record, solution, grade, .. } = made?;
        gallery.add_graded(&record.puzzle, None, grade, Vec::from_iter(solution))?;
        notes.extend_from_slice(record.notes());
        tell(json!(done));
    }
    Ok(Printed { html: gallery.to_html(), notes })
}

pub fn minimized(game: &Game) -> Result<Game> {
    let record = game.bare()?;
    let reply = Minimize::default().run(&record, &Control::default())?;
    Game::new(reply.found.puzzle.as_ref().ok_or_else(|| Error::Invalid(reply.summary(&record)))?, None)
}
