//! What new puzzles are asked to be like.

use std::time::Duration;

use itertools::Itertools;
use serde::de::Error as _;
use serde::{Deserialize, Deserializer};

use crate::explain::{Grade, Technique};
use crate::format::{Format, ReadOptions};
use crate::puzzle::{Fact, Kind, Puzzle, Rules, Skyscrapers};
use crate::support::error::{Error, Result};
use crate::support::seconds::seconds;
use crate::support::setters::setters;

/// Makes puzzles that have exactly one solution, or random queens boards.
///
/// ```
/// use skyqueen::Grade;
/// use skyqueen::jobs::{Control, Generate};
///
/// let request = Generate::default().size([5, 6]).difficulty([Grade::Hard]).seed(2026);
/// for made in request.run(&Control::default())? {
///     let made = made?;
///     assert_eq!(made.grade, Some(Grade::Hard));
///     println!("{}", made.record.puzzle);
/// }
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Generate {
    /// The kind of puzzle; Skyscrapers by default.
    pub kind: Kind,
    /// One size, or several: from 3 to 16 for Skyscrapers, and from 5 to 14 with regions. A theme or a pattern brings
    /// its own.
    #[serde(deserialize_with = "one_or_more")]
    pub size: Vec<usize>,
    /// Exactly this grade, or each of several. With none, a puzzle has nothing left that could be dropped.
    ///
    /// An easy one keeps all its clues. An expert one takes at most three what-ifs of at most ten steps, none nested.
    #[serde(deserialize_with = "one_or_more")]
    pub difficulty: Vec<Grade>,
    /// How many puzzles of each size and grade; 1 by default.
    pub count: u64,
    /// The same seed gives the same puzzles.
    pub seed: u64,
    /// Its explanation uses this. Without a `difficulty`, the puzzle has the technique's own grade.
    pub technique: Option<Technique>,
    /// Skyscrapers: keeps every clue, given and rule of this one, and adds what uniqueness and the grade need.
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub theme: Option<Puzzle>,
    /// Skyscrapers: has this one's rules, and clues and givens in just its places, with any values.
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub pattern: Option<Puzzle>,
    /// Skyscrapers: clues only. That is dependable up to 9×9.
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
    /// Queens: only boards that can be completed. The queens are a part of a random solution, and no blocked cell is.
    pub solvable: bool,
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
            technique: None,
            theme: None,
            pattern: None,
            no_givens: false,
            clues: None,
            symmetric: false,
            rules: Rules::default(),
            regions: false,
            placed: None,
            blocked: None,
            solvable: false,
            exclude: Vec::new(),
            to: None,
            timeout: None,
        }
    }
}

setters!(Generate {
    kind: Kind,
    size: impl Into<Vec<usize>>,
    difficulty: impl Into<Vec<Grade>>,
    count: u64,
    seed: u64,
    technique: impl Into<Option<Technique>>,
    theme: impl Into<Option<Puzzle>>,
    pattern: impl Into<Option<Puzzle>>,
    no_givens: bool,
    clues: impl Into<Option<Clues>>,
    symmetric: bool,
    rules: Rules,
    regions: bool,
    placed: impl Into<Option<usize>>,
    blocked: impl Into<Option<usize>>,
    solvable: bool,
    exclude: impl Into<Vec<Puzzle>>,
    to: impl Into<Option<Format>>,
    timeout: impl Into<Option<Duration>>,
});

impl Generate {
    /// How many puzzles there will be.
    pub fn total(&self) -> u64 {
        self.count.saturating_mul(self.combinations().count() as u64)
    }

    /// Each grade with each size, easiest and then smallest first.
    pub(super) fn combinations(&self) -> impl Iterator<Item = (Option<Grade>, usize)> {
        let grades = self.difficulty.iter().copied().sorted().dedup().map(Some);
        grades.pad_using(1, |_| self.technique.map(Technique::grade)).cartesian_product(self.sizes())
    }

    /// In ascending order.
    pub(crate) fn sizes(&self) -> Vec<usize> {
        let brought = self.theme.iter().chain(&self.pattern).map(Puzzle::size);
        self.size.iter().copied().chain(brought).sorted().dedup().collect()
    }

    /// A board with the theme's clues and givens, and the rules of the request, the theme and the pattern together.
    pub(crate) fn start(&self, size: usize) -> Result<Skyscrapers> {
        let mut options = ReadOptions { rules: self.rules, ..ReadOptions::default() };
        for brought in self.theme.iter().chain(&self.pattern) {
            options.rules = options.rules_with(brought.skyscrapers("a theme or a pattern")?.rules())?;
        }
        let mut start = Skyscrapers::new(size, options.rules)?;
        for fact in self.theme.iter().flat_map(Puzzle::facts) {
            match fact {
                Fact::Clue { side, index, value } => start.set_clue(side, index, value),
                Fact::Given(at, cell) => start.set_given(at, cell),
                Fact::Placed(_) | Fact::Blocked(_) => Ok(()),
            }
            .map_err(|error| error.at("the theme"))?;
        }
        Ok(start)
    }

    /// A bare list of clues has no place for givens.
    pub(super) fn allows_givens(&self) -> bool {
        !self.no_givens && !matches!(self.to, Some(Format::Rush01 | Format::Codewars))
    }

    pub(super) fn least_clues(&self, size: usize) -> usize {
        match self.clues {
            None => 0,
            Some(Clues::All) => 4 * size,
            Some(Clues::AtLeast(least)) => least,
        }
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
