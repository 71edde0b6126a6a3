//! How much work a puzzle is.

use super::technique::{Grade, Technique};

/// The most steps of a what-if that a player can still hold in mind.
pub(crate) const SHORT_CHAIN: usize = 10;

/// A puzzle that takes more what-ifs than this, or a longer one, is no pleasure.
const MOST_WHAT_IFS: usize = 3;

/// The effort for each choice that is still open where fair reasoning ends.
const EFFORT_PER_OPEN_CHOICE: u32 = 12;

/// A tally of all the steps that a player takes, whether they prove useful or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rating {
    pub grade: Grade,
    /// Whether the puzzle takes at most a few short what-ifs, none of them nested.
    pub is_fair: bool,
    /// The technique of each step, outside the chains of what-ifs.
    pub steps: Vec<Technique>,
    effort: u32,
    /// The effort that puts a puzzle in the middle of its grade's scores.
    middling: u32,
}

impl Rating {
    /// `placements` is how many heights or queens a solution has.
    pub(super) fn new(placements: usize) -> Self {
        Self { grade: Grade::Easy, is_fair: true, steps: Vec::new(), effort: 0, middling: 6 * placements as u32 }
    }

    pub(super) fn has_room_for_a_what_if(&self) -> bool {
        self.steps.iter().filter(|&&step| step == Technique::WhatIf).count() < MOST_WHAT_IFS
    }

    /// `chain` has the steps of a what-if.
    pub(super) fn add(&mut self, technique: Technique, chain: impl Iterator<Item = Technique>) {
        self.grade = self.grade.max(technique.grade());
        self.steps.push(technique);
        self.effort += effort(technique) + chain.map(effort).sum::<u32>();
    }

    /// Following every what-if of such a puzzle would take far longer than making it, so the rest is estimated.
    pub(super) fn unfair(mut self, open_choices: usize) -> Self {
        self.steps.push(Technique::WhatIf);
        let effort = self.effort + effort(Technique::WhatIf) + EFFORT_PER_OPEN_CHOICE * open_choices as u32;
        Self { grade: Grade::Expert, is_fair: false, effort, ..self }
    }

    /// The thousands are the grade, from 1, and the rest grows with the effort.
    pub fn score(&self) -> u32 {
        1000 * (self.grade as u32 + 1) + 1000 * self.effort / (self.effort + self.middling)
    }
}

/// Roughly how many singles a player could find in the same time. These are estimates, not timings.
fn effort(technique: Technique) -> u32 {
    use Technique::*;
    match technique {
        Contradiction | ClueAtAGlance | NakedSingle | HiddenSingle | LastCell => 1,
        SeenSoFar | Confined => 2,
        TooManySeen | TooFewSeen | Intersection | WipeOut => 4,
        NakedSet | HiddenSet | ConfinedPair => 5,
        OneClue | XWing | ConfinedSet => 10,
        Fish | Chain | BothClues | LinePair => 15,
        WhatIf | Suggestion => 30,
    }
}
