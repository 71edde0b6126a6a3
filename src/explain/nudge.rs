//! Pointing at a step without telling it.

use super::step::Step;
use super::technique::Technique;
use crate::puzzle::Cell;
use crate::support::prose::listed;

impl Step {
    /// Where to look for this step and what to ask there, without its reason or its conclusion.
    pub fn nudge(&self) -> Self {
        let clues = match self.clues.len() {
            0 => String::new(),
            1 => format!(" and its {} clue", self.clues[0].0),
            _ => format!(" and its {} clues", listed(self.clues.iter().map(|(side, _)| side), "and")),
        };
        let question = match (self.technique, &self.placed[..]) {
            (Technique::HiddenSingle, [(_, Cell::Park)]) => "Are there only just enough places left for its parks?",
            (technique, _) => question(technique),
        };
        let caveat = match (&self.placed[..], &self.removed[..]) {
            ([], [(_, Cell::Unknown), ..]) => " This is about crosses.",
            ([], [_, ..]) => " This is about pencil marks.",
            _ => "",
        };
        let text = format!("Look at {}{clues}. {question}{caveat}", self.area.name);
        Self { clues: self.clues.clone(), ..Self::new(self.technique, text, self.area.clone()) }
    }
}

fn question(technique: Technique) -> &'static str {
    match technique {
        Technique::Contradiction => "Which rule can no longer be met?",
        Technique::ClueAtAGlance => "What does the clue say by itself about where the tall buildings stand?",
        Technique::NakedSingle => "How many heights can it still have?",
        Technique::HiddenSingle => "Is there a height that has only one place left?",
        Technique::SeenSoFar => "Given the buildings that are there, which heights would make the count wrong?",
        Technique::TooManySeen => "Pencil its candidates in. With which of them would the clue see too much?",
        Technique::TooFewSeen => "Pencil its candidates in. With which of them would the clue see too little?",
        Technique::Intersection => "Do the places left for some height all share a line or a box with another cell?",
        Technique::NakedSet => "Do a few cells have only as many candidates between them as they are cells?",
        Technique::HiddenSet => "Do a few heights have only as many places between them as they are heights?",
        Technique::OneClue | Technique::BothClues => "Go through the ways to fill it. What do they all have in common?",
        Technique::XWing | Technique::Fish => "Does some height fit there only in as many crossing lines?",
        Technique::Chain => "Each has two candidates. What does a choice in one force in the next?",
        Technique::LastCell => "How many free cells does it have left?",
        Technique::Confined => "Do its free cells all lie in one other row, column or region?",
        Technique::WipeOut => "Where would a queen attack all of its free cells?",
        Technique::ConfinedPair | Technique::ConfinedSet => {
            "Do their free cells lie in only as many other rows, columns or regions?"
        }
        Technique::LinePair => "Go through the ways to place their two queens. Which cell is always attacked?",
        Technique::Suggestion => "Which choice there still lets the board be finished?",
        Technique::WhatIf => "No direct step helps. Try each choice there, and look for one that reaches a dead end.",
    }
}
