//! A step of reasoning as data, before it is put into words.

use super::board::{Board, Candidate};
use super::geometry::{Group, Levels, View};
use crate::logic::technique::Technique;

/// Deductions in order, each with the board that it was made on.
pub(super) type Path<'a> = Vec<(Board<'a>, Deduction<'a>)>;

pub(super) struct Deduction<'a> {
    pub reason: Reason<'a>,
    pub placed: Option<Candidate>,
    pub removed: Vec<Candidate>,
}

pub(super) enum Reason<'a> {
    /// The clue sees the tallest building and nothing else.
    OnlyTheTallest(&'a View),
    /// The clue sees every building.
    AllSeen(&'a View),
    /// A building this tall this near would leave too little to see. Each of `hidden` is a filled cell, and the taller
    /// one in front of it.
    TooTall {
        view: &'a View,
        hidden: Vec<[usize; 2]>,
    },
    /// The nearest cells are filled, and what they show limits the next one.
    NextInLine {
        view: &'a View,
        filled: usize,
    },
    /// The `tallest` buildings stand, and the clue needs just one more in front of them, which is in the nearest cell.
    OneMore {
        view: &'a View,
        tallest: Vec<usize>,
    },
    NakedSingle,
    HiddenSingle(&'a Group),
    /// No arrangement that fits these clues of one line has the candidates; or, with none removed, no arrangement fits.
    Arrangements(&'a [View]),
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
    /// Assuming the candidate that is removed leads along this path to a contradiction.
    WhatIf(Path<'a>),
    NoCandidate(usize),
    NoPlace {
        group: &'a Group,
        level: usize,
    },
}

impl<'a> Reason<'a> {
    pub fn places(self, candidate: Candidate) -> Deduction<'a> {
        Deduction { reason: self, placed: Some(candidate), removed: Vec::new() }
    }

    pub fn contradicts(self) -> Deduction<'a> {
        Deduction { reason: self, placed: None, removed: Vec::new() }
    }
}

impl<'a> Deduction<'a> {
    /// `None` if there is nothing to remove.
    pub fn removing(removed: impl IntoIterator<Item = Candidate>, reason: impl FnOnce() -> Reason<'a>) -> Option<Self> {
        let removed: Vec<Candidate> = removed.into_iter().collect();
        (!removed.is_empty()).then(|| Self { reason: reason(), placed: None, removed })
    }

    pub fn apply_to(&self, board: &mut Board) {
        self.removed.iter().for_each(|&candidate| board.remove(candidate));
        self.placed.into_iter().for_each(|candidate| board.place(candidate));
    }

    pub fn is_contradiction(&self) -> bool {
        self.placed.is_none() && self.removed.is_empty()
    }

    pub fn technique(&self) -> Technique {
        match &self.reason {
            Reason::NoCandidate(_) | Reason::NoPlace { .. } => Technique::Contradiction,
            Reason::Arrangements(_) if self.is_contradiction() => Technique::Contradiction,
            Reason::OnlyTheTallest(_) | Reason::AllSeen(_) | Reason::NextInLine { filled: 0, .. } => {
                Technique::ClueAtAGlance
            }
            Reason::TooTall { hidden, .. } if hidden.is_empty() => Technique::ClueAtAGlance,
            Reason::TooTall { .. } | Reason::NextInLine { .. } | Reason::OneMore { .. } => Technique::SeenSoFar,
            Reason::NakedSingle => Technique::NakedSingle,
            Reason::HiddenSingle(_) => Technique::HiddenSingle,
            Reason::Arrangements([_]) => Technique::OneClue,
            Reason::Arrangements(_) => Technique::BothClues,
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
