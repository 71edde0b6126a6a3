//! A step of reasoning as the caller gets it.

use itertools::Itertools;
use serde::{Serialize, Serializer};

use super::technique::Technique;
use crate::puzzle::{Cell, Position, Side};
use crate::support::prose::{listed, word_count};

/// Each sentence is written to leave room within this for a tight list of citations.
const MOST_WORDS: usize = 60;

/// One deduction.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Step {
    /// The kind of reasoning.
    pub technique: Technique,
    /// The reasoning in words, in which `r2c3` is row 2, column 3, counted from 1.
    pub text: String,
    /// What it fills in. That also rules the height out of the cell's lines and box, which is not listed.
    /// For a queen, the [`Cell`] is [`Cell::Unknown`], here and in `removed`, and JSON has only the row and the column.
    #[serde(serialize_with = "as_lists")]
    #[cfg_attr(feature = "typescript", ts(type = "Array<readonly [row: number, column: number, height?: number]>"))]
    pub placed: Vec<(Position, Cell)>,
    /// The candidates that it rules out, or the cells that it crosses out.
    #[serde(serialize_with = "as_lists")]
    #[cfg_attr(feature = "typescript", ts(type = "Array<readonly [row: number, column: number, height?: number]>"))]
    pub removed: Vec<(Position, Cell)>,
    /// The cells that its reason speaks of.
    pub focus: Vec<Position>,
    /// The clues that its reason speaks of, each as its side and its place along that side.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub clues: Vec<(Side, usize)>,
    /// The earlier steps of the same list that it relies on, counted from 1. A what-if has those that its chain needs.
    pub because: Vec<usize>,
    /// For a what-if, the steps from the assumption to the contradiction. They hold only under that assumption.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<_>", optional))]
    pub chain: Vec<Step>,
    #[serde(skip)]
    pub(crate) area: Area,
    #[serde(skip)]
    pub(crate) gist: Option<Gist>,
}

/// What like steps have in common, and the little that is one step's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Gist {
    pub shared: &'static str,
    pub own: String,
}

/// Where a player should look to find a step.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    pub name: String,
    pub cells: Vec<Position>,
}

impl Area {
    pub fn cell(at: Position) -> Self {
        Self { name: at.short_name(), cells: vec![at] }
    }
}

impl Step {
    /// A step that speaks of its area alone, and concludes nothing.
    pub(super) fn new(technique: Technique, text: String, area: Area) -> Self {
        Self {
            technique,
            text,
            placed: Vec::new(),
            removed: Vec::new(),
            focus: area.cells.iter().copied().sorted().collect(),
            clues: Vec::new(),
            because: Vec::new(),
            chain: Vec::new(),
            area,
            gist: None,
        }
    }

    /// `within` is what the numbers of this list start with: `7.` in the chain of step 7.
    pub(super) fn citing(mut self, steps: impl Iterator<Item = usize>, within: &str) -> Self {
        self.because = steps.sorted().dedup().collect();
        let mut numbers = self.because.iter().map(|number| format!("{within}{number}"));
        let spaced = format!(" (From steps {}.)", listed(numbers.clone(), "and"));
        self.text += &match self.because[..] {
            [] => String::new(),
            [only] => format!(" (From step {within}{only}.)"),
            _ if word_count(&self.text) + word_count(&spaced) <= MOST_WORDS => spaced,
            _ => format!(" (From steps {}.)", numbers.join(",")),
        };
        self
    }
}

fn as_lists<S: Serializer>(cells: &[(Position, Cell)], serializer: S) -> Result<S::Ok, S::Error> {
    let list = |&(at, cell): &(Position, Cell)| {
        let height = (cell != Cell::Unknown).then(|| cell.number().into());
        [at.row as i64, at.column as i64].into_iter().chain(height).collect::<Vec<_>>()
    };
    serializer.collect_seq(cells.iter().map(list))
}
