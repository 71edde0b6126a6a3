//! Making new puzzles.

use std::time::Duration;

use itertools::Itertools;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

use super::control::{Control, seconds};
use crate::explain::Grade;
use crate::format::{Format, Record};
use crate::generate::{Generator, NewPuzzle, QueensGenerator, Series};
use crate::picture::render::Gallery;
use crate::puzzle::{Kind, Puzzle, Queens, Rules, Skyscrapers};
use crate::support::error::{Error, Result};
use crate::support::setters::setters;

/// Makes puzzles that have exactly one solution, or random queens boards.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Generate {
    /// The kind of puzzle; Skyscrapers by default.
    pub kind: Kind,
    /// One size, or several.
    #[serde(deserialize_with = "one_or_more")]
    pub size: Vec<usize>,
    /// Exactly this grade, or each of several. With none, a puzzle has nothing left that could be dropped.
    #[serde(deserialize_with = "one_or_more")]
    pub difficulty: Vec<Grade>,
    /// How many puzzles of each size and grade; 1 by default.
    pub count: u64,
    /// The same seed gives the same puzzles.
    pub seed: u64,
    /// Skyscrapers: clues only.
    pub no_givens: bool,
    /// Skyscrapers: how many clues to keep.
    pub clues: Option<Clues>,
    /// Skyscrapers: the places of the clues and givens survive a half turn.
    pub symmetric: bool,
    /// Skyscrapers: the rules, whose keys stand beside these.
    #[serde(flatten)]
    pub rules: Rules,
    /// Queens: coloured regions.
    pub regions: bool,
    /// Queens: this many on random cells, at peace with each other.
    pub placed: Option<usize>,
    /// Queens: this many random cells blocked.
    pub blocked: Option<usize>,
    /// Makes none of these, nor a rotation or mirror image of one.
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub exclude: Vec<Puzzle>,
    /// The format that the puzzles are for, which must be able to hold them.
    pub to: Option<Format>,
    /// The time allowed for each puzzle. It deserialises from seconds.
    #[serde(deserialize_with = "seconds")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<f64>"))]
    pub timeout: Option<Duration>,
}

/// How many clues to keep. It parses and deserialises from a number or `all`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "number | \"all\""))]
pub enum Clues {
    /// Every one.
    All,
    /// At least this many.
    AtLeast(usize),
}

impl Default for Generate {
    fn default() -> Self {
        Self {
            kind: Kind::Skyscrapers,
            size: Vec::new(),
            difficulty: Vec::new(),
            count: 1,
            seed: 0,
            no_givens: false,
            clues: None,
            symmetric: false,
            rules: Rules::default(),
            regions: false,
            placed: None,
            blocked: None,
            exclude: Vec::new(),
            to: None,
            timeout: None,
        }
    }
}

setters!(Generate { kind: Kind, size: impl Into<Vec<usize>>, difficulty: impl Into<Vec<Grade>>, count: u64, seed: u64, no_givens: bool, clues: impl Into<Option<Clues>>, symmetric: bool, rules: Rules, regions: bool, placed: impl Into<Option<usize>>, blocked: impl Into<Option<usize>>, exclude: impl Into<Vec<Puzzle>>, to: impl Into<Option<Format>>, timeout: impl Into<Option<Duration>> });

impl Generate {
    /// The puzzles, easiest and then smallest first, each made when it is needed. An error ends them.
    ///
    /// No two are the same, unless they are random queens boards, and no two have the same solution while others are to
    /// be had. They are made on all cores, and do not depend on how many there are.
    pub fn run(&self, control: &Control) -> Result<impl Iterator<Item = Result<NewPuzzle>> + use<>> {
        if self.size.is_empty() {
            return Err(Error::Invalid("a new puzzle needs a size".into()));
        }
        let mut series = Series::new(self.seed).without(&self.exclude);
        for (grade, size) in self.combinations() {
            series = match self.kind {
                Kind::Skyscrapers => {
                    let generator = self.skyscrapers(size, grade)?.timeout(self.timeout);
                    series.skyscrapers(control.cancel.iter().fold(generator, Generator::cancel_with), self.count)
                }
                Kind::Queens => {
                    let generator = self.queens(size, grade)?.timeout(self.timeout);
                    series.queens(control.cancel.iter().fold(generator, QueensGenerator::cancel_with), self.count)
                }
            };
        }
        if matches!(self.to, Some(Format::Svg | Format::Html)) && self.total() > Gallery::MAX_BOARDS as u64 {
            let limit = Gallery::MAX_BOARDS;
            return Err(Error::Refused(format!("the count is over the limit of {limit} for a picture or book")));
        }
        Ok(series)
    }

    /// How many puzzles there will be.
    pub fn total(&self) -> u64 {
        self.count.saturating_mul(self.combinations().count() as u64)
    }

    fn combinations(&self) -> impl Iterator<Item = (Option<Grade>, usize)> {
        let grades = self.difficulty.iter().copied().sorted().dedup().map(Some).pad_using(1, |_| None);
        grades.cartesian_product(self.size.iter().copied().sorted().dedup())
    }

    fn skyscrapers(&self, size: usize, grade: Option<Grade>) -> Result<Generator> {
        if self.regions || self.placed.or(self.blocked).is_some() {
            return Err(Error::Invalid("`regions`, `placed` and `blocked` need the `kind` queens".into()));
        }
        // A bare list of clues has no place for givens.
        let givens = !self.no_givens && !matches!(self.to, Some(Format::Rush01 | Format::Codewars));
        let generator = Generator::new(size, self.rules)?.grade(grade).givens(givens).symmetric(self.symmetric);
        self.ensure_writable(Record::new(Skyscrapers::new(size, self.rules)?))?;
        generator.clues(match self.clues {
            None => 0,
            Some(Clues::All) => 4 * size,
            Some(Clues::AtLeast(least)) => least,
        })
    }

    fn queens(&self, size: usize, grade: Option<Grade>) -> Result<QueensGenerator> {
        let refuse = |cause: &str| Err(Error::Invalid(cause.into()));
        let generator = match (self.regions, self.placed.or(self.blocked)) {
            _ if self.no_givens || self.clues.is_some() || self.symmetric || self.rules != Rules::default() => {
                refuse("only Skyscrapers has givens, `clues`, `symmetric` places and other rules")
            }
            (true, None) => QueensGenerator::regions(size, grade),
            (false, None) | (true, Some(_)) => {
                refuse("a queens board needs either `regions`, or a number `placed` or `blocked`")
            }
            _ if grade.is_some() => refuse("only a queens board with `regions` has a `difficulty`"),
            _ => QueensGenerator::restricted(size, self.placed.unwrap_or(0), self.blocked.unwrap_or(0)),
        }?;
        self.ensure_writable(Record::new(if self.regions { Queens::with_regions([[0]]) } else { Queens::new(1) }?))?;
        Ok(generator)
    }

    /// A format that refuses the plainest such puzzle will refuse them all, so none need be made.
    fn ensure_writable(&self, plainest: Record) -> Result<()> {
        self.to.map_or(Ok(()), |format| format.write_puzzle(&plainest).map(drop))
    }
}

impl std::str::FromStr for Clues {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let number =
            || text.parse().map(Self::AtLeast).map_err(|_| Error::Invalid("expected a number or `all`".into()));
        if text == "all" { Ok(Self::All) } else { number() }
    }
}

impl<'de> Deserialize<'de> for Clues {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        serde_json::Value::deserialize(deserializer)?.to_string().trim_matches('"').parse().map_err(D::Error::custom)
    }
}

fn one_or_more<'de, D: Deserializer<'de>, T: serde::de::DeserializeOwned>(
    deserializer: D,
) -> std::result::Result<Vec<T>, D::Error> {
    let values = match serde_json::Value::deserialize(deserializer)? {
        serde_json::Value::Array(values) => values,
        serde_json::Value::Null => Vec::new(),
        one => vec![one],
    };
    values.into_iter().map(T::deserialize).try_collect().map_err(D::Error::custom)
}
