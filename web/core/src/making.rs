//! New puzzles, one for the board or many for a book.

use serde::{Deserialize, Serialize};
use skyqueen::{Error, Gallery, Generator, Grade, NewPuzzle, Paper, QueensGenerator, Result, Rules, Series};

use crate::game::Game;

#[derive(Deserialize)]
pub struct Recipe {
    seed: u64,
    /// Skyscrapers under these rules, or else queens with regions.
    rules: Option<RuleKeys>,
    sizes: Vec<usize>,
    grades: Vec<Grade>,
    /// Of each size and grade.
    count: u64,
}

#[derive(Deserialize, Default)]
#[serde(default)]
struct RuleKeys {
    parks: usize,
    sums: bool,
    diagonals: bool,
    boxes: Option<(usize, usize)>,
}

#[derive(Deserialize)]
pub struct Book {
    recipe: Recipe,
    title: String,
    paper: Paper,
}

#[derive(Serialize)]
pub struct Printed {
    html: String,
    notes: Vec<String>,
}

impl Recipe {
    fn series(&self) -> Result<Series> {
        let mut series = Series::new(self.seed);
        for (grade, size) in self.grades.iter().flat_map(|&grade| self.sizes.iter().map(move |&size| (grade, size))) {
            series = match &self.rules {
                Some(keys) => {
                    let mut rules = Rules::default();
                    (rules.parks, rules.sums, rules.diagonals, rules.boxes) =
                        (keys.parks, keys.sums, keys.diagonals, keys.boxes);
                    series.skyscrapers(Generator::new(size, rules)?.grade(grade), self.count)
                }
                None => series.queens(QueensGenerator::regions(size, grade)?, self.count),
            };
        }
        Ok(series)
    }
}

fn nothing_asked() -> Error {
    Error::Invalid("choose at least one size and one grade".into())
}

pub fn game(recipe: &Recipe) -> Result<Game> {
    let NewPuzzle { mut record, grade, .. } = recipe.series()?.next().ok_or_else(nothing_asked)??;
    // Its serial number means nothing to a player.
    record.id = None;
    Game::new(&record, grade)
}

/// `tell` gets the number of puzzles that are done.
pub fn book(Book { recipe, title, paper }: &Book, tell: &dyn Fn(usize)) -> Result<Printed> {
    let (mut gallery, mut notes) = (Gallery::new().paper(*paper), Vec::new());
    if !title.trim().is_empty() {
        gallery = gallery.title(title);
    }
    for (made, done) in recipe.series()?.zip(1..) {
        let NewPuzzle { record, solution, grade, .. } = made?;
        gallery.add_graded(&record.puzzle, None, grade, Vec::from_iter(solution))?;
        notes.extend(record.notes);
        tell(done);
    }
    if gallery.is_empty() { Err(nothing_asked()) } else { Ok(Printed { html: gallery.to_html(), notes }) }
}
