//! Many new puzzles from one seed, without repeats.

use std::collections::{HashSet, VecDeque};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use rayon::prelude::*;

use super::queens::QueensGenerator;
use super::skyscrapers::Generator;
use crate::explain::Grade;
use crate::format::Record;
use crate::puzzle::Solution;
use crate::support::error::{Error, Result};
use crate::support::note::{Code, Note};

/// Enough that threads seldom wait for each other. The first batches are smaller, so that a slow puzzle shows soon.
const MOST_AT_ONCE_PER_THREAD: u64 = 32;

/// New puzzles from one or more generators. An error ends it.
///
/// No two have the same solution while others are to be had. Where that ends, the record has a note. The puzzles are
/// made on all cores, and do not depend on how many there are.
///
/// ```
/// use skyqueen::{Generator, Grade, QueensGenerator, Rules, Series};
///
/// let series = Series::new(2026)
///     .skyscrapers(Generator::new(4, Rules::default())?.grade(Grade::Easy), 3)
///     .queens(QueensGenerator::regions(7, Grade::Medium)?, 2);
/// assert_eq!(series.collect::<Result<Vec<_>, _>>()?.len(), 5);
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Debug)]
#[must_use]
pub struct Series {
    seed: u64,
    /// The index of the next puzzle. It runs on from one part to the next.
    index: u64,
    parts: VecDeque<Part>,
    /// The first part's next puzzles, made without regard to each other.
    drafts: VecDeque<Result<NewPuzzle>>,
    /// A hash of each solution so far.
    taken: HashSet<u64>,
}

/// One puzzle of a [`Series`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NewPuzzle {
    /// The puzzle, named by its grade, seed and number.
    pub record: Record,
    /// Its only solution. A queens board without regions need not have one.
    pub solution: Option<Solution>,
    /// Its grade, if it has a solution.
    pub grade: Option<Grade>,
}

#[derive(Debug)]
struct Part {
    maker: Maker,
    left: u64,
    has_run_out: bool,
}

#[derive(Debug)]
enum Maker {
    Skyscrapers(Generator),
    Queens(QueensGenerator),
}

impl Maker {
    fn make(&self, seed: u64, index: u64, taken: &dyn Fn(&Solution) -> bool) -> Result<NewPuzzle> {
        match self {
            Self::Skyscrapers(generator) => {
                let made = generator.generate_unless(seed, index, taken)?;
                let (record, solution) = (Record::from(&made), Some(Solution::Skyscrapers(made.solution)));
                Ok(NewPuzzle { record, solution, grade: Some(made.grade) })
            }
            Self::Queens(generator) => {
                let made = generator.generate_unless(seed, index, taken)?;
                Ok(NewPuzzle { record: Record::from(&made), solution: made.solution, grade: made.grade })
            }
        }
    }
}

impl Series {
    /// No puzzles yet.
    pub fn new(seed: u64) -> Self {
        Self { seed, index: 0, parts: VecDeque::new(), drafts: VecDeque::new(), taken: HashSet::new() }
    }

    /// Goes on with this many Skyscrapers puzzles.
    pub fn skyscrapers(self, generator: Generator, count: u64) -> Self {
        self.then(Maker::Skyscrapers(generator), count)
    }

    /// Goes on with this many queens boards.
    pub fn queens(self, generator: QueensGenerator, count: u64) -> Self {
        self.then(Maker::Queens(generator), count)
    }

    fn then(mut self, maker: Maker, left: u64) -> Self {
        self.parts.push_back(Part { maker, left, has_run_out: false });
        self
    }

    /// The draft, or if its solution is taken, another puzzle in its place.
    fn without_repeat(&mut self, mut draft: NewPuzzle) -> Result<NewPuzzle> {
        let (part, is_taken) = (&mut self.parts[0], |solution: &Solution| self.taken.contains(&hash(solution)));
        if !part.has_run_out && draft.solution.as_ref().is_some_and(is_taken) {
            match part.maker.make(self.seed, self.index, &is_taken) {
                Ok(other) => draft = other,
                Err(Error::Undecided(_)) => {
                    part.has_run_out = true;
                    let number = u128::from(self.index) + 1;
                    let text = format!("from puzzle {number} on, solutions may repeat: no new one turned up");
                    draft.record = draft.record.noting([Note::new(Code::Repeats, text)]);
                }
                Err(error) => return Err(error),
            }
        }
        self.taken.extend(draft.solution.as_ref().map(hash));
        Ok(draft)
    }
}

fn hash(solution: &Solution) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(solution)
}

impl Iterator for Series {
    type Item = Result<NewPuzzle>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.parts.front()?.left == 0 {
            self.parts.pop_front();
        }
        if self.drafts.is_empty() {
            let (part, threads) = (&self.parts[0], rayon::current_num_threads() as u64);
            let per_thread = if threads == 1 { 1 } else { (self.index / threads).clamp(1, MOST_AT_ONCE_PER_THREAD) };
            let indices = (self.index..self.index + part.left.min(threads * per_thread)).into_par_iter();
            self.drafts = indices.map(|index| part.maker.make(self.seed, index, &|_| false)).collect();
        }
        let made = self.drafts.pop_front()?.and_then(|draft| self.without_repeat(draft));
        (self.index, self.parts[0].left) = (self.index + 1, self.parts[0].left - 1);
        if made.is_err() {
            // What fails once is hopeless.
            self.parts.clear();
        }
        Some(made)
    }
}
