//! All the puzzles of a request, without repeats.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Mutex, PoisonError};

use super::closest::Closest;
use super::order::{NewPuzzle, Order};
use super::request::Generate;
use super::seen::Seen;
use super::{queens, skyscrapers};
use crate::explain::{Grade, Technique};
use crate::puzzle::Kind;
use crate::search::{Deadline, most_threads, share_out};
use crate::support::error::{Error, Result};
use crate::support::note::{Code, Note};

/// Enough that threads seldom wait for each other. The first batches are smaller, so that a slow puzzle shows soon.
const MOST_AT_ONCE_PER_THREAD: u64 = 32;

pub(crate) struct NewPuzzles {
    request: Generate,
    deadline: Deadline,
    /// The index of the next puzzle. It runs on from one part to the next.
    index: u64,
    parts: VecDeque<Part>,
    /// The first part's next puzzles, made without regard to each other.
    drafts: VecDeque<Result<NewPuzzle>>,
    seen: Seen,
}

/// The puzzles of one grade and size.
struct Part {
    grade: Option<Grade>,
    size: usize,
    left: u64,
}

impl NewPuzzles {
    /// Fails if the request makes no sense.
    pub fn new(request: &Generate, deadline: Deadline) -> Result<Self> {
        match request.sizes()[..] {
            [] => return Err(Error::Invalid("a new puzzle needs a size".into())),
            [one, other, ..] if request.theme.is_some() || request.pattern.is_some() => {
                return Err(Error::Invalid(format!(
                    "a theme or a pattern has one size, and these have {one} and {other}"
                )));
            }
            _ => {}
        }
        let mut parts = VecDeque::new();
        for (grade, size) in request.combinations() {
            ensure_technique_fits(request, grade)?;
            match request.kind {
                Kind::Skyscrapers => skyscrapers::ensure_sound(request, size)?,
                Kind::Queens => queens::ensure_sound(request, size)?,
            }
            parts.push_back(Part { grade, size, left: request.count });
        }
        let mut request = request.clone();
        let mut seen = Seen::default();
        request.exclude.drain(..).for_each(|puzzle| seen.exclude(&puzzle));
        Ok(Self { request, deadline, index: 0, parts, drafts: VecDeque::new(), seen })
    }

    /// The first part's puzzle of this index, which may be the same as another.
    pub fn draft_of(&self, index: u64) -> Result<NewPuzzle> {
        self.make(index, &Seen::default())
    }

    fn make(&self, index: u64, seen: &Seen) -> Result<NewPuzzle> {
        let Part { grade, size, .. } = self.parts[0];
        let deadline = self.deadline.within(self.request.timeout);
        let order = Order { request: &self.request, size, grade, index, seen, deadline, closest: Closest::default() };
        match self.request.kind {
            Kind::Skyscrapers => skyscrapers::make(&order),
            Kind::Queens => queens::make(&order),
        }
    }

    /// The first part's next few puzzles. The threads end with the call, so a process may fork after it.
    fn draft(&self) -> VecDeque<Result<NewPuzzle>> {
        let part = &self.parts[0];
        let threads = most_threads() as u64;
        let per_thread = if threads == 1 { 1 } else { (self.index / threads).clamp(1, MOST_AT_ONCE_PER_THREAD) };
        let drafts = Mutex::new(BTreeMap::new());
        let _never_halted = share_out(self.index..self.index + part.left.min(threads * per_thread), |indices| {
            let made = Vec::from_iter(indices.map(|index| (index, self.draft_of(index))));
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
        match self.make(self.index, &self.seen) {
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

fn ensure_technique_fits(request: &Generate, grade: Option<Grade>) -> Result<()> {
    let Some(technique) = request.technique else { return Ok(()) };
    let is_explained = request.kind == Kind::Skyscrapers || request.regions;
    let cause = match (technique.kind(), grade) {
        _ if !Technique::STEPS.contains(&technique) => "is no step of an explanation".into(),
        (Some(Kind::Skyscrapers), _) if request.kind != Kind::Skyscrapers => "is for Skyscrapers".into(),
        (Some(Kind::Queens), _) if !request.regions => "is for queens with `regions`".into(),
        _ if !is_explained => "needs a puzzle that can be explained: Skyscrapers, or queens with `regions`".into(),
        (_, Some(grade)) if grade < technique.grade() => format!("makes a puzzle {}, not {grade}", technique.grade()),
        _ => return Ok(()),
    };
    Err(Error::Invalid(format!("the technique `{technique}` {cause}")))
}

impl Iterator for NewPuzzles {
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
        self.index += 1;
        self.parts[0].left -= 1;
        match &made {
            Ok(NewPuzzle { record, solution: Some(solution), .. }) => self.seen.add(&record.puzzle, Some(solution)),
            Ok(NewPuzzle { record, .. }) if self.request.solvable => self.seen.add(&record.puzzle, None),
            Ok(_) => {}
            // What fails once is hopeless.
            Err(_) => self.parts.clear(),
        }
        Some(made)
    }
}
