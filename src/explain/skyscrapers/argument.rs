//! The ways to argue from the clues of one line that some candidates are wrong, or that the line cannot be filled.

use std::cmp::Reverse;

use itertools::Itertools;

use super::arrangements::Arrangements;
use super::board::{Board, Candidate};
use super::bounds::{Breach, Fault, breach, is_met};
use super::geometry::{Levels, View};
use super::line::{Choice, Line, Supposition};
use crate::support::bits;
use crate::support::prose::MOST_LISTED;

/// A player can hold this many singles in mind, on top of what is supposed.
const MOST_FORCED: usize = 2;

/// Easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Method {
    /// Too many or too few would be seen, whatever else is in the line.
    FromClue,
    /// The same, given its filled cells.
    FromFilledCells,
    /// The same, given its candidates.
    FromCandidates,
    /// The same, after a single or two.
    AfterSingles,
    /// The ways to fill the line are few enough to list.
    Ways,
    /// Too many or too few would be seen in each of a few cases.
    Cases,
    /// Nothing but going through all the ways shows it.
    Search,
}

pub(super) enum Argument {
    Breach(Breach),
    /// Each way's levels, nearest first.
    Ways(Vec<Vec<usize>>),
    /// Each place for one height, or each level of one cell, and how that ends.
    Cases(Vec<(Choice, Ending)>),
    /// How many ways there are.
    Search(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Ending {
    /// The view with this index sees too many or too few.
    Breach(usize, Fault),
    /// The other heights do not fit, whatever the clues.
    NoRoom,
}

/// A line with the clue at its near end, or with both, and a way to argue from them.
#[derive(Clone, Copy)]
pub(super) struct Study<'a> {
    pub views: &'a [View],
    pub method: Method,
    pub line: Line,
}

impl<'a> Study<'a> {
    pub fn new(board: &Board, views: &'a [View], method: Method) -> Self {
        let line = match method {
            Method::FromClue => Line::blank(board, &views[0]),
            Method::FromFilledCells => Line::of_filled_cells(board, &views[0]),
            _ => Line::of_candidates(board, &views[0]),
        };
        Self { views, method, line }
    }

    pub fn candidate(&self, Choice { place, level }: Choice) -> Candidate {
        Candidate { cell: self.views[0].cells[place], level }
    }

    pub fn choices(&self, candidates: &[Candidate]) -> Vec<Choice> {
        let place_of = |cell| self.views[0].cells.iter().position(|&other| other == cell);
        candidates
            .iter()
            .filter_map(|&Candidate { cell, level }| Some(Choice { place: place_of(cell)?, level }))
            .collect()
    }

    pub fn clues(&self) -> (usize, Option<usize>) {
        (self.views[0].clue, self.views.get(1).map(|far| far.clue))
    }

    /// Why each of these choices is wrong; or, if there are none, why the line cannot be filled.
    pub fn argue(&self, wrong: &[Choice]) -> Option<Argument> {
        let supposed = || Supposition::of(wrong.iter().copied());
        let ways = || {
            let is_unused = |found: &Arrangements| match wrong {
                [] => found.count == 0,
                _ => wrong.iter().all(|choice| found.used[choice.place] >> choice.level & 1 == 0),
            };
            Arrangements::of(&self.line, self.clues()).filter(is_unused)
        };
        match self.method {
            Method::Ways => {
                let few = ways().filter(|found| (1..=MOST_LISTED as u64).contains(&found.count));
                few.map(|mut found| Argument::Ways(found.list()))
            }
            Method::Cases => self.cases(&self.line.supposing(supposed())).map(Argument::Cases),
            Method::Search => ways().map(|found| Argument::Search(found.count)),
            _ => self.breach(supposed()).map(Argument::Breach),
        }
    }

    pub fn breach(&self, supposed: Supposition) -> Option<Breach> {
        let most_forced = if self.method == Method::AfterSingles { MOST_FORCED } else { 0 };
        breach(&self.line.supposing(supposed), self.views[0].clue, most_forced)
    }

    /// The fewest cases that all end badly. Of equally few, the places of a tall building are the easiest to picture.
    fn cases(&self, line: &Line) -> Option<Vec<(Choice, Ending)>> {
        let by_height =
            (1..=line.tallest).rev().map(|level| Supposition { places: line.places(level), levels: 1 << level });
        let by_cell = line.iter().enumerate().map(|(place, &levels)| Supposition { places: 1 << place, levels });
        let splits = by_height.chain(by_cell).map(|split| (split.choices().count(), split));
        let few = splits.filter(|(cases, _)| (2..=MOST_LISTED).contains(cases)).sorted_by_key(|&(cases, _)| cases);
        few.into_iter()
            .find_map(|(_, split)| split.choices().map(|case| Some((case, self.ending(line.with(case))?))).collect())
    }

    fn ending(&self, line: Line) -> Option<Ending> {
        let lines = [line, line.reversed()];
        let mut tries = itertools::iproduct!(0..=MOST_FORCED, 0..self.views.len());
        let seen = tries.find_map(|(forced, end)| {
            breach(&lines[end], self.views[end].clue, forced).map(|found| Ending::Breach(end, found.fault))
        });
        let has_no_room = || line.is_broken() || line.singles().any(|single| line.with(single).is_broken());
        seen.or_else(|| has_no_room().then_some(Ending::NoRoom))
    }

    /// The line's candidates that are wrong by this method, tallest first, since those have the most consequences. For
    /// the methods with cases, that is all that a search rules out.
    pub fn wrong_choices(&self, board: &Board) -> Vec<Choice> {
        let open =
            || self.views[0].cells.iter().map(|&cell| if board.is_open(cell) { board.candidates[cell] } else { 0 });
        let recall = |method: Method, work_out: &dyn Fn() -> Vec<Levels>| {
            board.geometry.remembered_lines.recall((self.line.to_vec(), self.clues(), method as u8), |_| work_out())
        };
        let wrong = match self.method {
            Method::FromClue | Method::FromFilledCells => self.breaching(open()),
            Method::FromCandidates | Method::AfterSingles => recall(self.method, &|| {
                self.breaching(self.line.iter().map(|&levels| if levels.is_power_of_two() { 0 } else { levels }))
            }),
            Method::Ways | Method::Cases | Method::Search => recall(Method::Search, &|| {
                let used = Arrangements::of(&self.line, self.clues()).map(|found| found.used);
                used.into_iter().flatten().map(|used| !used).collect()
            }),
        };
        let each = |(place, (wrong, open)): (usize, (Levels, Levels))| {
            bits::ones(wrong & open).map(move |level| Choice { place, level })
        };
        wrong.into_iter().zip(open()).enumerate().flat_map(each).sorted_by_key(|choice| Reverse(choice.level)).collect()
    }

    /// For each cell, those of its `suspects` that lead to a breach.
    fn breaching(&self, suspects: impl Iterator<Item = Levels>) -> Vec<Levels> {
        if is_met(&self.line, self.views[0].clue) {
            return Vec::new();
        }
        let breaches = |place, level| self.breach(Supposition::of([Choice { place, level }])).is_some();
        let of_cell = |(place, levels): (usize, Levels)| {
            bits::ones(levels).filter(|&level| breaches(place, level)).map(|level| 1u64 << level).sum()
        };
        suspects.enumerate().map(of_cell).collect()
    }
}
