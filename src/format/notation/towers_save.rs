//! Save files of Simon Tatham's Towers: lines of `KEY:length:value`. Moves are the player's entries and pencil
//! marks, never givens.

use itertools::Itertools;

use super::towers;
use crate::format::options::ReadOptions;
use crate::format::record::Record;
use crate::format::tokens;
use crate::puzzle::{Cell, Grid, Marks, Position, Skyscrapers};
use crate::support::bits;
use crate::support::source::{Fault, Parsed};

pub(crate) fn opens(line: &str) -> bool {
    tokens::strip_prefix_ignoring_case(line, "SAVEFILE:").is_some()
}

pub(crate) fn continues(line: &str) -> bool {
    !opens(line) && fields(line).is_some()
}

fn fields(line: &str) -> Option<(&str, &str, &str)> {
    let (key, length, value) = line.trim().splitn(3, ':').collect_tuple()?;
    (key.trim().bytes().all(|byte| byte.is_ascii_alphabetic()) && tokens::is_number(length))
        .then(|| (key.trim(), length, value))
}

pub(crate) fn parse(text: &str, options: &ReadOptions) -> Parsed<Record> {
    let values_of = |keys: &'static [&str]| {
        let wanted =
            text.lines().filter_map(fields).filter(|field| keys.iter().any(|key| key.eq_ignore_ascii_case(field.0)));
        wanted.map(|(key, length, value)| match length.parse() == Ok(value.len()) {
            true => Ok((key, value)),
            false => {
                Err(Fault::new(value, format!("this value should be {length} characters long; is the file damaged?")))
            }
        })
    };
    let value_of = |key: &'static [&str]| match values_of(key).next() {
        Some(field) => Ok(field?.1),
        None => Err(Fault::after(text.trim_end(), format!("the save file has no {} line", key[0]))),
    };
    let game = value_of(&["GAME"])?;
    if !game.eq_ignore_ascii_case("Towers") {
        return Err(Fault::new(game, format!("this is a saved game of {}, not of Towers", tokens::shorten(game))));
    }
    let puzzle = towers::parse_description(value_of(&["CPARAMS"])?, value_of(&["DESC"])?, options)?;

    // The moves after the saved position were undone.
    let position = value_of(&["STATEPOS"])?;
    let mut game = Game::new(&puzzle);
    let mut moves = values_of(&["MOVE", "SOLVE", "RESTART"]);
    for _ in 1..tokens::number(position, "a position in the game")? {
        match moves
            .next()
            .ok_or_else(|| Fault::new(position, "the file has fewer moves than this; is it cut short?"))??
        {
            (key, _) if key.eq_ignore_ascii_case("RESTART") => game = Game::new(&puzzle),
            (_, text) => game.play(text)?,
        }
    }
    let (entries, marks) = game.work();
    Ok(Record { entries, marks, ..Record::new(puzzle) })
}

struct Game<'a> {
    puzzle: &'a Skyscrapers,
    entries: Grid,
    /// For each cell, a bit for each height.
    pencilled: Vec<u64>,
}

impl<'a> Game<'a> {
    fn new(puzzle: &'a Skyscrapers) -> Self {
        Self { puzzle, entries: Grid::empty(puzzle.size()), pencilled: vec![0; puzzle.size().pow(2)] }
    }

    fn play(&mut self, text: &str) -> Parsed<()> {
        let size = self.puzzle.size();
        let unknown = || Fault::new(text, "this is not a move of Towers");
        let (kind, rest) = text.split_at_checked(1).ok_or_else(unknown)?;
        match kind.to_ascii_uppercase().as_str() {
            // Ticking off a clue.
            "D" => {}
            "M" => self.pencilled.fill(bits::below(self.puzzle.tallest()) << 1),
            "S" if rest.is_ascii() && rest.len() == size * size => {
                for (index, at) in Position::all(size).enumerate() {
                    self.enter(at, tokens::cell(self.puzzle, &rest[index..=index])?);
                }
            }
            kind @ ("R" | "P") => {
                let (column, row, height) = rest.split(',').collect_tuple().ok_or_else(unknown)?;
                let at = Position::new(tokens::number(row, "a row")?, tokens::number(column, "a column")?);
                at.ensure_within(size).map_err(|error| Fault::new(rest, error))?;
                match (kind, tokens::cell(self.puzzle, height)?) {
                    ("P", Cell::Height(height)) => self.pencilled[at.index(size)] ^= 1 << height,
                    // A pencilled 0 clears the cell, as an entered one does.
                    (_, cell) => self.enter(at, cell),
                }
            }
            _ => return Err(unknown()),
        }
        Ok(())
    }

    fn enter(&mut self, at: Position, cell: Cell) {
        self.entries[at] = cell;
        self.pencilled[at.index(self.puzzle.size())] = 0;
    }

    /// The entries and the marks that the game shows.
    fn work(self) -> (Option<Grid>, Option<Marks>) {
        let size = self.puzzle.size();
        let givens = self.puzzle.givens();
        let is_open = |at| givens[at] == Cell::Unknown && self.entries[at] == Cell::Unknown;
        let marks = Marks::from_levels(size, |at| if is_open(at) { self.pencilled[at.index(size)] } else { 0 });
        let entries = self.entries.with(givens.filled().map(|(at, _)| (at, Cell::Unknown)));
        ((!entries.is_empty()).then_some(entries), marks.unless_empty())
    }
}
