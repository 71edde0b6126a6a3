//! Many new puzzles from one seed, without repeats.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Mutex, PoisonError};

use super::queens::QueensGenerator;
use super::seen::Seen;
use super::skyscrapers::Generator;
use crate::explain::Grade;
use crate::format::Record;
use crate::puzzle::{Puzzle, Solution};
use crate::search::share_out;
use crate::support::error::{Error, Result};
use crate::support::note::{Code, Note};

/// Enough that threads seldom wait for each other. The first batches are smaller, so that a slow puzzle shows soon.
const MOST_AT_ONCE_PER_THREAD: u64 = 32;

/// New puzzles from one or more generators. An error ends it.
///
/// No two are the same, unless they are random queens boards. No two have the same solution while others are to be had;
/// where that ends, the record has a note. The puzzles are made on all cores, and do not depend on how many there are.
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
    seen: Seen,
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
}

#[derive(Debug)]
enum Maker {
    Skyscrapers(Generator),
    Queens(QueensGenerator),
}

impl Maker {
    fn make(&self, seed: u64, index: u64, seen: &Seen) -> Result<NewPuzzle> {
        match self {
            Self::Skyscrapers(generator) => {
                let made = generator.generate_unless(seed, index, seen)?;
                let record = Record::from(&made);
                let solution = Some(Solution::Skyscrapers(made.solution));
                Ok(NewPuzzle { record, solution, grade: Some(made.grade) })
            }
            Self::Queens(generator) => {
                let made = generator.generate_unless(seed, index, seen)?;
                Ok(NewPuzzle { record: Record::from(&made), solution: made.solution, grade: made.grade })
            }
        }
    }
}

impl Series {
    /// No puzzles yet.
    pub fn new(seed: u64) -> Self {
        Self { seed, index: 0, parts: VecDeque::new(), drafts: VecDeque::new(), seen: Seen::default() }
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
        self.parts.push_back(Part { maker, left });
        self
    }

    /// Makes none of these, however it is turned or mirrored.
    pub(crate) fn without<'a>(mut self, puzzles: impl IntoIterator<Item = &'a Puzzle>) -> Self {
        puzzles.into_iter().for_each(|puzzle| self.seen.exclude(puzzle));
        self
    }

    /// The first part's next few puzzles. The threads end with the call, so a process may fork after it.
    fn draft(&self) -> VecDeque<Result<NewPuzzle>> {
        let part = &self.parts[0];
        let threads = rayon::current_num_threads() as u64;
        let per_thread = if threads == 1 { 1 } else { (self.index / threads).clamp(1, MOST_AT_ONCE_PER_THREAD) };
        let drafts = Mutex::new(BTreeMap::new());
        let _never_halted = share_out(self.index..self.index + part.left.min(threads * per_thread), |indices| {
            let made =
                Vec::from_iter(indices.map(|index| (index, part.maker.make(self.seed, index, &Seen::default()))));
            drafts.lock().unwrap_or_else(PoisonError::into_inner).extend(made);
            Ok(())
        });
        drafts.into_inner().unwrap_or_else(PoisonError::into_inner).into_values().collect()
    }

    /// The draft, or if it or its solution has been seen, another puzzle in its place.
    fn without_repeat(&mut self, draft: NewPuzzle) -> Result<NewPuzzle> {
        let repeats_a_solution = draft.solution.as_ref().is_some_and(|solution| self.seen.has_solution(solution));
        if !repeats_a_solution && !self.seen.has_puzzle(&draft.record.puzzle) {
            return Ok(draft);
        }
        match self.parts[0].maker.make(self.seed, self.index, &self.seen) {
            Err(Error::Undecided(_)) if !self.seen.solutions_may_repeat => {
                self.seen.solutions_may_repeat = true;
                let made = self.without_repeat(draft)?;
                let number = u128::from(self.index) + 1;
                let text = format!("from puzzle {number} on, solutions may repeat: no new one turned up");
                Ok(NewPuzzle { record: made.record.noting([Note::new(Code::Repeats, text)]), ..made })
            }
            other => other,
        }
    }
}

impl Iterator for Series {
    type Item = Result<NewPuzzle>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.parts.front()?.left == 0 {
            self.parts.pop_front();
            self.seen.solutions_may_repeat = false;
        }
        if self.drafts.is_empty() {
            self.drafts = self.draft();
        }
        let made = self.drafts.pop_front()?.and_then(|draft| self.without_repeat(draft));
        self.index = self.index + 1;
        self.parts[0].left = self.parts[0].left - 1;
        match &made {
            Ok(NewPuzzle { record, solution: Some(solution), .. }) => self.seen.add(&record.puzzle, solution),
            Ok(_) => {}
            // What fails once is hopeless.
            Err(_) => self.parts.clear(),
        }
        Some(made)
    }
}
