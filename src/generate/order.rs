//! One puzzle of a request: what is wanted of it, and what it is called once it is made.

use itertools::Itertools;
use serde::Serialize;

use super::closest::{Closest, Miss};
use super::request::Generate;
use super::seen::Seen;
use crate::explain::{self, Grade, Rating, Until};
use crate::format::{Record, to_json};
use crate::puzzle::{Kind, Puzzle, Solution};
use crate::search::{Deadline, Flow};
use crate::support::VERSION;
use crate::support::id::Id;

/// One puzzle that [`Generate`] made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NewPuzzle {
    /// The puzzle, named by its grade, size, seed and number. Its `meta` has those but the size, with its score and the
    /// version that made it.
    pub record: Record,
    /// Its only solution. A queens board without regions need not have one.
    pub solution: Option<Solution>,
    /// Its grade, if it has a solution.
    pub grade: Option<Grade>,
}

/// The puzzle that is made depends on nothing but this.
pub(super) struct Order<'a> {
    pub request: &'a Generate,
    pub size: usize,
    pub grade: Option<Grade>,
    /// Its place among all the request's puzzles, from 0.
    pub index: u64,
    pub seen: &'a Seen,
    pub deadline: Deadline,
    pub closest: Closest,
}

#[derive(Serialize)]
struct Meta {
    version: &'static str,
    seed: u64,
    index: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    grade: Option<Grade>,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<u32>,
}

impl Order<'_> {
    pub fn filled_by(&self, puzzle: Puzzle, solution: Option<Solution>, rating: Option<&Rating>) -> NewPuzzle {
        let seed = self.request.seed;
        let grade = rating.map(|rating| rating.grade);
        let kind = (puzzle.kind() == Kind::Queens).then_some("queens");
        let sort = grade.map(Grade::name).into_iter().chain(kind).join("-");
        let size = self.size;
        let mut record = Record::new(puzzle);
        record.id = Some(Id::Text(format!("{sort}-{size}x{size}-{seed}-{}", u128::from(self.index) + 1)));
        record.meta =
            Some(to_json(&Meta { version: VERSION, seed, index: self.index, grade, score: rating.map(Rating::score) }));
        NewPuzzle { record, solution, grade }
    }

    /// Whether a unique puzzle has the grade and uses the technique.
    pub fn is_met_by(&self, puzzle: &Puzzle, solution: &Solution, rating: &Rating) -> Flow<bool> {
        // A rating also has steps that lead nowhere, which an explanation leaves out.
        let is_explained_by = |technique| -> Flow<bool> {
            let (steps, _) = explain::steps(puzzle, None, solution, Until::Full, &self.deadline)?;
            Ok(steps.iter().any(|step| step.technique == technique))
        };
        let miss = match (self.miss_of_grade(rating), self.request.technique) {
            (Some(miss), _) => miss,
            (_, Some(technique)) if !rating.steps.contains(&technique) || !is_explained_by(technique)? => {
                Miss::Lacks(technique)
            }
            _ => return Ok(true),
        };
        self.closest.consider(miss, || puzzle.clone());
        Ok(false)
    }

    pub fn miss_of_grade(&self, rating: &Rating) -> Option<Miss> {
        match (self.grade? as u8).abs_diff(rating.grade as u8) {
            0 => (!rating.is_fair).then_some(Miss::Unfair),
            apart => Some(Miss::Grade(apart, rating.grade)),
        }
    }

    /// What is sought, in words, given what sort of puzzle it is.
    pub fn sought(&self, sort: String) -> String {
        let using = self.request.technique.map(|technique| format!(" using `{technique}`")).unwrap_or_default();
        self.seen.besides(sort + &using)
    }

    /// The grade as a byte of the seed.
    pub fn grade_setting(&self) -> u8 {
        self.grade.map_or(0, |grade| grade as u8 + 1)
    }
}
