//! The names of the techniques, and the grades that they earn.

use crate::puzzle::Kind;
use crate::support::names::known_by_name;

/// How hard a puzzle is, by the hardest [`Technique`] that it needs.
///
/// ```
/// use skyqueen::Grade;
///
/// assert!("hard".parse::<Grade>()? > Grade::Medium);
/// assert_eq!(Grade::Expert.to_string(), "expert");
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "lowercase"))]
pub enum Grade {
    /// Singles, and what a clue shows directly; or a region that is confined to a line.
    Easy,
    /// What a clue says given the candidates, intersections, and sets; or wipe-outs and confined pairs.
    Medium,
    /// Going through the cases of a line, fish and chains; or confined sets and pairs of lines.
    Hard,
    /// A what-if.
    Expert,
}

impl Grade {
    /// Easiest first.
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    /// The name used in JSON and on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
        }
    }
}

known_by_name!(Grade, Grade::ALL);

/// A kind of reasoning. Those for each puzzle are ordered easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "kebab-case"))]
pub enum Technique {
    /// The end of a what-if's chain: a rule can no longer be met.
    Contradiction,
    /// What a clue says by itself.
    ClueAtAGlance,
    /// A cell has one candidate left.
    NakedSingle,
    /// A height has one place left in a line.
    HiddenSingle,
    /// What a clue says, given the buildings already in its line.
    SeenSoFar,
    /// Given the candidates of its line, a clue would see too many buildings with one of them.
    TooManySeen,
    /// The same with too few.
    TooFewSeen,
    /// Every place for a height in one line, diagonal or box shares another with some cell.
    Intersection,
    /// Some cells of a line have only as many candidates as they are cells.
    NakedSet,
    /// Some heights have only as many places in a line as they are heights.
    HiddenSet,
    /// What all the cases that fit one clue have in common.
    OneClue,
    /// A height's places in two rows lie in two columns, or the other way round.
    XWing,
    /// The same with three or four.
    Fish,
    /// A chain through cells with two candidates each.
    Chain,
    /// What all the cases that fit both clues of a line have in common.
    BothClues,
    /// With regions: a row, column or region has one free cell left.
    LastCell,
    /// A region's free cells lie in one line, or a line's in one region.
    Confined,
    /// A queen on some cell would attack every free cell of a row, column or region.
    WipeOut,
    /// The free cells of two regions lie in two rows or two columns, or the other way round.
    ConfinedPair,
    /// The same with three or more.
    ConfinedSet,
    /// However the queens of two rows or two columns stand, one of them attacks some cell.
    LinePair,
    /// An assumption that leads to a contradiction.
    WhatIf,
    /// No deduction: a move of some solution, where a hint has nothing better.
    Suggestion,
}

impl Technique {
    /// Those that are a step of an explanation, and so not `Contradiction` or `Suggestion`.
    pub const STEPS: &[Self] = &[
        Self::ClueAtAGlance,
        Self::NakedSingle,
        Self::HiddenSingle,
        Self::SeenSoFar,
        Self::TooManySeen,
        Self::TooFewSeen,
        Self::Intersection,
        Self::NakedSet,
        Self::HiddenSet,
        Self::OneClue,
        Self::XWing,
        Self::Fish,
        Self::Chain,
        Self::BothClues,
        Self::LastCell,
        Self::Confined,
        Self::WipeOut,
        Self::ConfinedPair,
        Self::ConfinedSet,
        Self::LinePair,
        Self::WhatIf,
    ];

    /// The kind of puzzle that it is for, unless that is either.
    pub(crate) fn kind(self) -> Option<Kind> {
        match self {
            _ if (Self::ClueAtAGlance..=Self::BothClues).contains(&self) => Some(Kind::Skyscrapers),
            _ if (Self::LastCell..=Self::LinePair).contains(&self) => Some(Kind::Queens),
            _ => None,
        }
    }

    /// The name used in JSON and in explanations.
    pub fn name(self) -> &'static str {
        match self {
            Self::Contradiction => "contradiction",
            Self::ClueAtAGlance => "clue-at-a-glance",
            Self::NakedSingle => "naked-single",
            Self::HiddenSingle => "hidden-single",
            Self::SeenSoFar => "seen-so-far",
            Self::TooManySeen => "too-many-seen",
            Self::TooFewSeen => "too-few-seen",
            Self::Intersection => "intersection",
            Self::NakedSet => "naked-set",
            Self::HiddenSet => "hidden-set",
            Self::OneClue => "one-clue",
            Self::XWing => "x-wing",
            Self::Fish => "fish",
            Self::Chain => "chain",
            Self::BothClues => "both-clues",
            Self::LastCell => "last-cell",
            Self::Confined => "confined",
            Self::WipeOut => "wipe-out",
            Self::ConfinedPair => "confined-pair",
            Self::ConfinedSet => "confined-set",
            Self::LinePair => "line-pair",
            Self::WhatIf => "what-if",
            Self::Suggestion => "suggestion",
        }
    }

    /// The grade of a puzzle that needs this and nothing harder.
    pub fn grade(self) -> Grade {
        match self {
            Self::Contradiction | Self::ClueAtAGlance | Self::NakedSingle | Self::HiddenSingle | Self::SeenSoFar => {
                Grade::Easy
            }
            Self::TooManySeen | Self::TooFewSeen | Self::Intersection | Self::NakedSet | Self::HiddenSet => {
                Grade::Medium
            }
            Self::OneClue | Self::XWing | Self::Fish | Self::Chain | Self::BothClues => Grade::Hard,
            Self::LastCell | Self::Confined => Grade::Easy,
            Self::WipeOut | Self::ConfinedPair => Grade::Medium,
            Self::ConfinedSet | Self::LinePair => Grade::Hard,
            Self::WhatIf | Self::Suggestion => Grade::Expert,
        }
    }
}

known_by_name!(Technique, Technique::STEPS);
