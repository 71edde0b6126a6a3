//! What the board shows in place of the player's own work, while something is being explained.

use serde::Serialize;
use skyqueen::parts::{Grade, Grid, Marks, Position, Step, Technique, Worksheet};
use skyqueen::{Record, Result, Solution};
use ts_rs::TS;

#[derive(Serialize, TS)]
pub struct Picture {
    entries: Grid,
    candidates: Option<Marks>,
    attacked: Vec<Position>,
}

impl Picture {
    pub fn solved(record: &Record, solution: &Solution) -> Result<Self> {
        Worksheet::of(&record.puzzle, &solution.clone().into(), None).map(|sheet| Self::of(&sheet))
    }

    pub fn of(sheet: &Worksheet) -> Self {
        Self { entries: sheet.entries(), candidates: sheet.candidates(), attacked: sheet.attacked() }
    }
}

/// A step, with the board as it is before the step.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    /// As the steps cite each other: `7`, or `7.2` in the chain of step 7.
    number: String,
    step: Step,
    picture: Picture,
    /// The cells of the what-ifs that it is inside.
    supposed: Vec<Position>,
    /// Whether it takes the candidates of the whole board to follow.
    is_wide: bool,
}

impl Frame {
    pub fn new(number: String, mut step: Step, sheet: &Worksheet, supposed: &[Position]) -> Self {
        step.chain.clear();
        let is_wide = step.technique.grade() >= Grade::Hard && step.clues.is_empty();
        Self { number, step, picture: Picture::of(sheet), supposed: supposed.into(), is_wide }
    }
}

/// Each step in turn, with the chain of a what-if after it.
pub fn frames(start: &Worksheet, steps: &[Step]) -> Vec<Frame> {
    let mut frames = Vec::new();
    add_each(&mut frames, start.clone(), steps, "", &[]);
    frames
}

/// The same for steps that each begin from `start`.
pub fn frames_apart(start: &Worksheet, steps: &[Step]) -> Vec<Frame> {
    let mut frames = Vec::new();
    steps.iter().zip(1..).for_each(|(step, number)| add(&mut frames, start, step, number.to_string(), &[]));
    frames
}

fn add(frames: &mut Vec<Frame>, sheet: &Worksheet, step: &Step, number: String, supposed: &[Position]) {
    frames.push(Frame::new(number.clone(), step.clone(), sheet, supposed));
    if step.technique == Technique::WhatIf {
        let supposed = [supposed, &step.focus].concat();
        add_each(frames, sheet.supposing(step), &step.chain, &format!("{number}."), &supposed);
    }
}

/// `within` is the number of the what-if that these steps are the chain of, if any, with its full stop.
fn add_each(frames: &mut Vec<Frame>, mut sheet: Worksheet, steps: &[Step], within: &str, supposed: &[Position]) {
    for (step, place) in steps.iter().zip(1..) {
        add(frames, &sheet, step, format!("{within}{place}"), supposed);
        sheet = sheet.after(step);
    }
}
