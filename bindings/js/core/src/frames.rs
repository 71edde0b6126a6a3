//! Steps, each with the board that it is about.

use serde::Serialize;
use skyqueen::jobs::{AnswerChecked, Check, Checked, Control, Explain, Finding, Hint, Hinted, NextSteps, Reply};
use skyqueen::parts::{Cell, Grade, Grid, Passage, Position, Step, Worksheet};
use skyqueen::{Record, Result};
use skyqueen_common::{Told, options, to_json};
use ts_rs::TS;

use crate::boards::Board;

/// A step, a run of like steps as one, or the start or the end of a what-if, with the board as it is before that.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    /// Those of its steps, as the steps cite each other: `7`, or `7.2` in the chain of step 7.
    numbers: Vec<String>,
    /// For a run, the text has a line for each step after their reason. The start of a what-if places what it supposes.
    step: Step,
    board: Board,
    /// The cells that are filled only under the what-ifs that it is inside.
    supposed: Vec<Position>,
    /// Whether it takes the candidates of the whole board to follow.
    is_wide: bool,
}

/// What the option `frames` adds to a result.
#[derive(Default, Serialize, TS)]
pub struct Frames {
    /// Each step in turn, with the chain of a what-if between its start and its end.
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
            Hinted::Steps(next) => Frames::of_hint(next).unwrap_or_default(),
            _ => Frames::default(),
        }),
        _ => told(options::<Explain>(asked)?.run(record, control)?, record, |found| {
            let mut frames = Frames::default();
            found.start.iter().for_each(|start| frames.add(start.clone(), &found.steps, ("", 1), None));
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
    /// `real` is what the board had before any what-if that the step is inside.
    fn new(numbers: &[String], step: Step, sheet: &Worksheet, real: Option<&Grid>) -> Self {
        let is_wide = step.technique.grade() >= Grade::Hard && step.clues.is_empty();
        let entries = sheet.entries();
        let filled = entries.filled().map(|(at, _)| at).chain(step.placed.iter().map(|&(at, _)| at));
        let supposed = filled.filter(|&at| real.is_some_and(|real| real[at] == Cell::Unknown)).collect();
        Self { numbers: numbers.into(), step, board: sheet.into(), supposed, is_wide }
    }
}

/// One step that does what all of a passage's do, and has no chain.
fn merged(Passage { steps, text, .. }: &Passage) -> Step {
    let mut merged = steps[0].clone();
    merged.text = text.clone();
    merged.chain = Vec::new();
    for step in &steps[1..] {
        merged.placed.extend(&step.placed);
        merged.removed.extend(&step.removed);
        merged.focus.extend(&step.focus);
        merged.clues.extend(&step.clues);
    }
    merged
}

impl Frames {
    fn of_hint(next: &NextSteps) -> Option<Self> {
        let start = next.start.as_ref()?;
        let after = Board::from(&next.steps.iter().fold(start.clone(), Worksheet::after));
        let nudge = Frame::new(&[], next.nudge()?, start, None);
        let mut frames = Self { frames: Vec::new(), nudge: Some(nudge), after: Some(after) };
        frames.add(start.clone(), &next.steps, ("", 1), None);
        Some(frames)
    }

    /// The reasons each begin from the same board.
    fn of_mistakes(checked: &AnswerChecked) -> Self {
        let mut frames = Self::default();
        if let Some(start) = &checked.without_mistakes {
            checked
                .reasons
                .chunks(1)
                .zip(1..)
                .for_each(|(step, first)| frames.add(start.clone(), step, ("", first), None));
        }
        frames
    }

    /// `within` is the number of the what-if that these steps are the chain of, if any, with its full stop.
    fn add(&mut self, mut sheet: Worksheet, steps: &[Step], (within, first): (&str, usize), real: Option<&Grid>) {
        let mut numbering = (first..).map(|place| format!("{within}{place}"));
        for passage in Passage::all(steps) {
            let numbers = Vec::from_iter(numbering.by_ref().take(passage.steps.len()));
            let mut step = merged(&passage);
            if let Some(ending) = passage.ending {
                let mut start = step.clone();
                let entries = sheet.entries();
                let real = real.or(Some(&entries));
                std::mem::swap(&mut start.placed, &mut start.removed);
                self.frames.push(Frame::new(&numbers, start, &sheet, real));
                self.add(sheet.supposing(&step), &passage.steps[0].chain, (&format!("{}.", numbers[0]), 1), real);
                step.text = ending.into();
            }
            self.frames.push(Frame::new(&numbers, step, &sheet, real));
            sheet = passage.steps.iter().fold(sheet, Worksheet::after);
        }
    }
}
