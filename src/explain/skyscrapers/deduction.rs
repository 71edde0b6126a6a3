//! A step of reasoning as data, before it is put into words.

use std::collections::BTreeSet;

use super::argument::{Method, Study};
use super::board::{Board, Candidate};
use super::bounds::Fault;
use super::geometry::{Group, Levels, View};
use super::line::Choice;
use crate::explain::reasoner::Deduced;
use crate::explain::technique::Technique;
use crate::support::bits;

/// Deductions in order, each with the board that it was made on.
pub(super) type Path<'a> = Vec<(Board<'a>, Deduction<'a>)>;

pub(super) struct Deduction<'a> {
    pub reason: Reason<'a>,
    pub placed: Option<Candidate>,
    /// All that the reason rules out, even if it is gone already: the reader may be spared the step that removed it.
    pub removed: Vec<Candidate>,
    /// Empty until the deduction is known to be needed.
    pub premises: BTreeSet<Premise>,
}

/// Something that an earlier step may have shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Premise {
    Filled(usize),
    Removed(Candidate),
}

pub(super) enum Reason<'a> {
    /// The clue sees the tallest building and nothing else.
    OnlyTheTallest(&'a View),
    /// The clue sees every building.
    AllSeen(&'a View),
    /// A building this tall this near would leave too few taller ones to see.
    TooTall(&'a View),
    /// The line could not meet its clues with a candidate that is removed, or with none removed, as it stands. The
    /// fault is known unless it takes cases to show.
    Clues(Box<Study<'a>>, Option<Fault>),
    NakedSingle,
    HiddenSingle(&'a Group),
    Intersection {
        group: &'a Group,
        level: usize,
    },
    NakedSet {
        group: &'a Group,
        cells: Vec<usize>,
        levels: Levels,
    },
    HiddenSet {
        group: &'a Group,
        cells: Vec<usize>,
        levels: Levels,
    },
    /// In the `lines`, the level fits only where they meet the `crossing` ones.
    Fish {
        level: usize,
        lines: Vec<&'a Group>,
        crossing: Vec<&'a Group>,
    },
    /// If the first cell does not have the level that is removed, each cell has the level given here in turn.
    Chain(Vec<Candidate>),
    /// Assuming the candidate that is removed leads by these steps to a contradiction.
    WhatIf(Vec<Deduction<'a>>),
    NoCandidate(usize),
    NoPlace {
        group: &'a Group,
        level: usize,
    },
}

impl<'a> Reason<'a> {
    pub fn places(self, candidate: Candidate) -> Deduction<'a> {
        Deduction { placed: Some(candidate), ..self.contradicts() }
    }

    pub fn removes(self, removed: Vec<Candidate>) -> Deduction<'a> {
        Deduction { reason: self, placed: None, removed, premises: BTreeSet::new() }
    }

    pub fn contradicts(self) -> Deduction<'a> {
        self.removes(Vec::new())
    }
}

impl<'a> Deduction<'a> {
    /// Rules these levels out of these cells. `None` if no open cell has any of them.
    pub fn removing(
        board: &Board,
        victims: impl Iterator<Item = (usize, Levels)> + Clone,
        reason: impl FnOnce() -> Reason<'a>,
    ) -> Option<Self> {
        let open = victims.filter(|&(cell, _)| board.is_open(cell));
        let each = |(cell, levels): (usize, Levels)| {
            bits::ones(levels & board.geometry.all_levels).map(move |level| Candidate { cell, level })
        };
        let is_news = open.clone().any(|(cell, levels)| board.candidates[cell] & levels != 0);
        is_news.then(|| reason().removes(open.flat_map(each).collect()))
    }

    pub fn from_clues(study: Study<'a>, fault: Option<Fault>, wrong: impl IntoIterator<Item = Choice>) -> Self {
        let removed = wrong.into_iter().map(|choice| study.candidate(choice)).collect();
        Reason::Clues(Box::new(study), fault).removes(removed)
    }

    /// All that a method rules out in a line, which may take several reasons to tell.
    pub fn all_from_clues(board: &Board, views: &'a [View], method: Method) -> Option<Self> {
        let study = Study::new(board, views, method);
        let wrong = study.wrong_choices(board);
        (!wrong.is_empty()).then(|| Self::from_clues(study, None, wrong))
    }

    pub fn apply_to(&self, board: &mut Board) {
        self.removed.iter().for_each(|&candidate| board.remove(candidate));
        self.placed.into_iter().for_each(|candidate| board.place(candidate));
    }

    /// What later steps may rely on.
    pub fn conclusions(&self) -> impl Iterator<Item = Premise> {
        let filled = self.placed.map(|placed| Premise::Filled(placed.cell));
        filled.into_iter().chain(self.removed.iter().copied().map(Premise::Removed))
    }
}

impl Deduced for Deduction<'_> {
    fn fills_a_cell(&self) -> bool {
        self.placed.is_some()
    }

    fn chain(&self) -> impl ExactSizeIterator<Item = Technique> {
        let chain = if let Reason::WhatIf(chain) = &self.reason { &chain[..] } else { &[] };
        chain.iter().map(Self::technique)
    }

    fn is_contradiction(&self) -> bool {
        self.placed.is_none() && self.removed.is_empty()
    }

    fn technique(&self) -> Technique {
        match &self.reason {
            Reason::NoCandidate(_) | Reason::NoPlace { .. } => Technique::Contradiction,
            Reason::Clues(..) if self.is_contradiction() => Technique::Contradiction,
            Reason::OnlyTheTallest(_) | Reason::AllSeen(_) | Reason::TooTall(_) => Technique::ClueAtAGlance,
            Reason::Clues(study, fault) => match (study.method, fault, study.views) {
                (Method::FromClue, ..) => Technique::ClueAtAGlance,
                (Method::FromFilledCells, ..) => Technique::SeenSoFar,
                (_, Some(Fault::TooMany), _) => Technique::TooManySeen,
                (_, Some(Fault::TooFew), _) => Technique::TooFewSeen,
                (_, None, [_]) => Technique::OneClue,
                (_, None, _) => Technique::BothClues,
            },
            Reason::NakedSingle => Technique::NakedSingle,
            Reason::HiddenSingle(_) => Technique::HiddenSingle,
            Reason::Intersection { .. } => Technique::Intersection,
            Reason::NakedSet { .. } => Technique::NakedSet,
            Reason::HiddenSet { .. } => Technique::HiddenSet,
            Reason::Fish { lines, .. } if lines.len() == 2 => Technique::XWing,
            Reason::Fish { .. } => Technique::Fish,
            Reason::Chain(_) => Technique::Chain,
            Reason::WhatIf(_) => Technique::WhatIf,
        }
    }
}
