//! Replies as pages of help for a player, and as a verdict for a setter.

use std::time::Duration;

use serde::Serialize;
use serde_json::{Value, json};
use skyqueen::jobs::{AnswerChecked, Check, Checked, Control, Explain, Finding, Hint, Hinted, Reply, Solve, Status};
use skyqueen::parts::{Fact, Grade, Note, Position, Side, Worksheet};
use skyqueen::{Record, Result};
use ts_rs::TS;

use crate::game::Game;
use crate::picture::{Frame, Picture, frames, frames_apart};

/// After this, a conflict is shown as far as it has been narrowed down.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Serialize, TS)]
pub struct Help {
    status: Status,
    message: String,
    notes: Vec<Note>,
    wrong: Vec<Position>,
    /// Where to look, before the `frames` say why.
    nudge: Option<Frame>,
    frames: Vec<Frame>,
    /// A board to show with the message.
    picture: Option<Picture>,
    /// The player's board once the hint is followed.
    after: Option<Picture>,
}

impl Help {
    fn of(reply: &Reply<impl Finding>, record: &Record) -> Self {
        let (status, message, notes) = (reply.status(), reply.summary(record), reply.notes.clone());
        Self { status, message, notes, wrong: Vec::new(), nudge: None, frames: Vec::new(), picture: None, after: None }
    }

    fn showing_mistakes(self, checked: &AnswerChecked) -> Self {
        let frames = checked.without_mistakes.iter().flat_map(|start| frames_apart(start, &checked.reasons)).collect();
        Self { wrong: [&checked.wrong[..], &checked.conflicting].concat(), frames, ..self }
    }
}

pub fn hint(game: &Game) -> Result<Help> {
    let record = game.with_work()?;
    let reply = Hint::default().run(&record, &Control::default())?;
    let help = Help::of(&reply, &record);
    Ok(match reply.found {
        Hinted::Mistake(checked) => help.showing_mistakes(&checked),
        Hinted::Steps(next) => match next.start.zip(next.steps.first()) {
            Some((start, first)) => Help {
                nudge: Some(Frame::new(String::new(), first.nudge(), &start, &[])),
                frames: frames(&start, &next.steps),
                after: Some(Picture::of(&next.steps.iter().fold(start, Worksheet::after))),
                wrong: next.doubtful,
                ..help
            },
            None => help,
        },
        _ => help,
    })
}

pub fn mistake(game: &Game) -> Result<Help> {
    let (record, mut check) = (game.with_work()?, Check::default());
    check.thorough = true;
    let reply = check.run(&record, &Control::default())?;
    let help = Help::of(&reply, &record);
    Ok(if let Checked::Answer(checked) = &reply.found { help.showing_mistakes(checked) } else { help })
}

pub fn explanation(game: &Game) -> Result<Help> {
    let record = game.bare()?;
    let reply = Explain::default().run(&record, &Control::default())?;
    let frames: Vec<_> = reply.found.start.iter().flat_map(|start| frames(start, &reply.found.steps)).collect();
    let help = Help::of(&reply, &record);
    Ok(if frames.is_empty() { help } else { Help { message: String::new(), frames, ..help } })
}

pub fn solution(game: &Game) -> Result<Help> {
    let (record, mut solve) = (game.bare()?, Solve::default());
    solve.unique = true;
    let reply = solve.run(&record, &Control::default())?;
    let picture = reply.found.solutions.iter().flatten().next().map(|first| Picture::solved(&record, first));
    let message = if reply.found.complete { "this is the solution" } else { "this is one of several solutions" };
    Ok(Help { picture: picture.transpose()?, message: message.into(), ..Help::of(&reply, &record) })
}

#[derive(Serialize, TS)]
pub struct Verdict {
    status: Status,
    grade: Option<Grade>,
    message: String,
    /// Those in the conflict, or those that are not yet fixed.
    cells: Vec<Position>,
    clues: Vec<(Side, usize)>,
}

/// The grade and the full list of cells take longer than the rest, which `tell` gets first.
pub fn verdict(game: &Game, tell: &dyn Fn(Value)) -> Result<Verdict> {
    let (record, mut check) = (game.bare()?, Check::default());
    check.search.timeout = Some(PATIENCE);
    let first = Verdict::of(check.run(&record, &Control::default())?, &record);
    if first.status == Status::Unsolvable {
        return Ok(first);
    }
    tell(json!(first));
    (check.thorough, check.search.timeout) = (true, None);
    Ok(Verdict::of(check.run(&record, &Control::default())?, &record))
}

impl Verdict {
    fn of(reply: Reply<Checked>, record: &Record) -> Self {
        let (status, message) = (reply.status(), reply.summary(record));
        let mut verdict = Self { status, grade: None, message, cells: Vec::new(), clues: Vec::new() };
        let Checked::Puzzle(checked) = reply.found else { return verdict };
        verdict.cells = checked.unfixed.or(checked.crowding.map(|crowding| crowding.cells)).unwrap_or_default();
        for fact in checked.conflict.into_iter().flatten() {
            match fact {
                Fact::Clue { side, index, .. } => verdict.clues.push((side, index)),
                Fact::Given(at, _) | Fact::Placed(at) | Fact::Blocked(at) => verdict.cells.push(at),
                _ => {}
            }
        }
        Self { grade: checked.grade, ..verdict }
    }
}
