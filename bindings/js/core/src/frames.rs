//! Steps, each with the board that it is about.

use serde::Serialize;
use skyqueen::jobs::{AnswerChecked, Check, Checked, Control, Explain, Finding, Hint, Hinted, Reply};
use skyqueen::parts::{Grade, Position, Step, Technique, Worksheet};
use skyqueen::{Record, Result};
use skyqueen_common::{Told, options, to_json};
use ts_rs::TS;

use crate::boards::Board;

/// A step, with the board as it is before the step.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    /// As the steps cite each other: `7`, or `7.2` in the chain of step 7.
    number: String,
    step: Step,
    board: Board,
    /// The cells of the what-ifs that it is inside.
    supposed: Vec<Position>,
    /// Whether it takes the candidates of the whole board to follow.
    is_wide: bool,
}

/// What the option `frames` adds to a result.
#[derive(Default, Serialize, TS)]
pub struct Frames {
    /// Each step in turn, with the chain of a what-if after it.
    frames: Vec<Frame>,
    /// For a hint, where to look.
    nudge: Option<Frame>,
    /// For a hint, the board once it is followed.
    after: Option<Board>,
}

pub fn ask(record: &Record, job: &str, asked: &str) -> Result<String> {
    let control = &Control::default();
    match job {
        "check" => told(options::<Check>(asked)?.run(record, control)?, record, |found| match found {
            Checked::Answer(checked) => Frames::of_mistakes(checked),
            _ => Frames::default(),
        }),
        "hint" => told(options::<Hint>(asked)?.run(record, control)?, record, |found| match found {
            Hinted::Mistake(checked) => Frames::of_mistakes(checked),
            Hinted::Steps(next) => Frames::of_hint(next.start.as_ref(), &next.steps).unwrap_or_default(),
            _ => Frames::default(),
        }),
        _ => told(options::<Explain>(asked)?.run(record, control)?, record, |found| {
            let mut frames = Frames::default();
            found.start.iter().for_each(|start| frames.add_each(start.clone(), &found.steps, "", &[]));
            frames
        }),
    }
}

fn told<T: Finding>(reply: Reply<T>, record: &Record, frames: impl FnOnce(&T) -> Frames) -> Result<String> {
    #[derive(Serialize)]
    struct Framed<T> {
        frames: Frames,
        #[serde(flatten)]
        told: Told<T>,
    }
    to_json(Framed { frames: frames(&reply.found), told: Told::in_words(reply, record) })
}

impl Frame {
    fn new(number: String, mut step: Step, sheet: &Worksheet, supposed: &[Position]) -> Self {
        step.chain.clear();
        let is_wide = step.technique.grade() >= Grade::Hard && step.clues.is_empty();
        Self { number, step, board: sheet.into(), supposed: supposed.into(), is_wide }
    }
}

impl Frames {
    fn of_hint(start: Option<&Worksheet>, steps: &[Step]) -> Option<Self> {
        let (start, first) = start.zip(steps.first())?;
        let after = Board::from(&steps.iter().fold(start.clone(), Worksheet::after));
        let nudge = Frame::new(String::new(), first.nudge(), start, &[]);
        let mut frames = Self { frames: Vec::new(), nudge: Some(nudge), after: Some(after) };
        frames.add_each(start.clone(), steps, "", &[]);
        Some(frames)
    }

    /// The reasons each begin from the same board.
    fn of_mistakes(checked: &AnswerChecked) -> Self {
        let mut frames = Self::default();
        if let Some(start) = &checked.without_mistakes {
            checked.reasons.iter().zip(1..).for_each(|(step, number)| frames.add(start, step, number.to_string(), &[]));
        }
        frames
    }

    fn add(&mut self, sheet: &Worksheet, step: &Step, number: String, supposed: &[Position]) {
        self.frames.push(Frame::new(number.clone(), step.clone(), sheet, supposed));
        if step.technique == Technique::WhatIf {
            let supposed = [supposed, &step.focus].concat();
            self.add_each(sheet.supposing(step), &step.chain, &format!("{number}."), &supposed);
        }
    }

    /// `within` is the number of the what-if that these steps are the chain of, if any, with its full stop.
    fn add_each(&mut self, mut sheet: Worksheet, steps: &[Step], within: &str, supposed: &[Position]) {
        for (step, place) in steps.iter().zip(1..) {
            self.add(&sheet, step, format!("{within}{place}"), supposed);
            sheet = sheet.after(step);
        }
    }
}
