//! A puzzle's formula, and how its models map back to boards.

use super::groups::ClauseGroup;
use super::layout::{Choice, Layout};
use crate::sat::cnf::{Cnf, Lit, MAX_CLAUSES};
use crate::search::{Flow, Pace, Stats, Work};
use crate::support::error::Error;

/// The [`Work`] of making a clause.
const WORK_PER_CLAUSE: Work = 30;

/// What a formula is made for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// It may leave out whatever the encoder can rule out by itself.
    Solving,
    /// It leaves out only what is plain on sight, so that a proof about it rests on little else.
    Export(Style),
}

/// What other programs may want of a formula.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Style {
    /// Each at-most-one has only its paper's clauses.
    pub is_loose: bool,
    /// Every variable has its meaning.
    pub is_named: bool,
    /// One solution of an empty queens board stands for its rotations and reflections.
    pub is_fundamental: bool,
}

/// How one Skyscrapers line was encoded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineEncoding {
    NoClues,
    Candidates { rows: usize },
    Compact,
}

/// A formula in which what the puzzle settles on sight has no variable.
pub(crate) struct Encoded {
    pub cnf: Cnf,
    pub layout: Layout,
    /// The choice behind each of the first variables, ascending.
    pub open: Vec<Choice>,
    /// The choices that every solution makes, ascending. Those in neither list are never made.
    pub settled: Vec<Choice>,
    /// For Skyscrapers, the rows and then the columns.
    pub lines: Vec<LineEncoding>,
    /// What the clauses stand for, if the formula is for export. Each group's `clauses` has only its start so far.
    pub groups: Option<Vec<ClauseGroup>>,
    clauses_reported: usize,
}

impl Encoded {
    pub(super) fn new(layout: Layout, purpose: Purpose) -> Self {
        Self {
            cnf: match purpose {
                Purpose::Solving => Cnf::default(),
                Purpose::Export(style) => Cnf::new(style.is_loose, style.is_named),
            },
            layout,
            open: Vec::new(),
            settled: Vec::new(),
            lines: Vec::new(),
            groups: (purpose != Purpose::Solving).then(Vec::new),
            clauses_reported: 0,
        }
    }

    /// The literal of a choice that is possible. Call this in ascending order, before making any helper variable.
    pub(super) fn admit(&mut self, choice: Choice, settled: bool) -> Lit {
        if settled {
            self.settled.push(choice);
            return Lit::TRUE;
        }
        self.open.push(choice);
        self.cnf.fresh()
    }

    /// Says what the clauses from here on stand for. It is only put into words if that is kept.
    pub(super) fn begin(&mut self, group: impl FnOnce() -> ClauseGroup) {
        if let Some(groups) = &mut self.groups {
            let start = self.cnf.clause_count();
            groups.push(ClauseGroup { clauses: start..start, ..group() });
        }
    }

    /// Reports the work of the clauses that are new since the last call.
    pub(super) fn report(&mut self, pace: Pace) -> Flow {
        let before = std::mem::replace(&mut self.clauses_reported, self.cnf.clause_count());
        pace.spend(WORK_PER_CLAUSE * (self.clauses_reported - before) as Work)
    }

    pub fn literal(&self, choice: Choice) -> Lit {
        match self.open.binary_search(&choice) {
            Ok(variable) => Lit::positive(variable),
            Err(_) => Lit::constant(self.settled.binary_search(&choice).is_ok()),
        }
    }

    pub fn describe(&self, stats: &mut Stats) {
        stats.variables = self.cnf.variables();
        stats.clauses = self.cnf.clause_count();
        stats.compact_lines = self.lines.iter().filter(|&&line| line == LineEncoding::Compact).count();
        stats.candidate_lines =
            self.lines.iter().filter(|line| matches!(line, LineEncoding::Candidates { .. })).count();
    }
}

pub(crate) fn too_many_clauses(advice: &str) -> Error {
    Error::Refused(format!("the formula would pass the limit of {} million clauses; {advice}", MAX_CLAUSES / 1_000_000))
}
