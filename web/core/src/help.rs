//! Getting a player unstuck.

use serde::Serialize;
use skyqueen::report::Report;
use skyqueen::{Cell, Error, Judgement, Position, Reasoning, Record, Result, Solver, Verdict, Worksheet};

use crate::game::{Game, sheet_of};
use crate::picture::{Frame, Picture, frames, frames_apart};

const NO_SOLUTION: &str = "this puzzle has no solution; Set shows why";

#[derive(Default, Serialize)]
pub struct Help {
    message: String,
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
    fn saying(message: impl Into<String>) -> Self {
        Self { message: message.into(), ..Self::default() }
    }

    fn of_judgement(record: &Record, judgement: Judgement) -> Self {
        if judgement.verdict == Verdict::Unsolvable {
            return Self::saying(NO_SOLUTION);
        }
        let wrong = [&judgement.wrong[..], &judgement.conflicting].concat();
        let frames = judgement.without_mistakes.as_ref().map(|start| frames_apart(start, &judgement.reasons));
        Self {
            wrong,
            frames: frames.unwrap_or_default(),
            ..Self::saying(summary(&Report::judgement(record, judgement)))
        }
    }
}

/// A report's first paragraph, without the name of its status.
pub fn summary(report: &Report) -> String {
    let (text, status) = (report.to_string(), format!("{}: ", report.status()));
    let first = text.split("\n\n").next().unwrap_or_default();
    first.split_once(&status).map_or(first, |(_, rest)| rest).replace("\n  ", "\n")
}

pub fn hint(game: &Game) -> Result<Help> {
    let record = game.with_work()?;
    let answer = game.answer(&record.puzzle);
    let hint = match Solver::new().hint_with_marks(&record.puzzle, Some(&answer), record.marks.as_ref()) {
        Ok(Reasoning::Explained(hint)) => hint,
        Ok(Reasoning::Mistaken(judgement)) => return Ok(Help::of_judgement(&record, judgement)),
        Ok(_) | Err(Error::Refused(_)) => return suggestion(game, &record),
        Err(error) => return Err(error),
    };
    let Some(first) = hint.steps.first() else { return mistake(game) };
    let doubt = "the pencil marks of the outlined cells leave out the true height, so this hint ignores them";
    Ok(Help {
        nudge: Some(Frame::new(String::new(), first.nudge(), &hint.start, &[])),
        frames: frames(&hint.start, &hint.steps),
        after: Some(Picture::of(&hint.steps.iter().fold(hint.start.clone(), Worksheet::after))),
        message: if hint.doubtful.is_empty() { String::new() } else { doubt.into() },
        wrong: hint.doubtful,
        picture: None,
    })
}

/// Where no step is forced, the next cell of some solution that keeps the player's entries.
fn suggestion(game: &Game, record: &Record) -> Result<Help> {
    let answer = game.answer(&record.puzzle);
    let judgement = Solver::new().judge(&record.puzzle, &answer)?;
    let sheet = Worksheet::of(&record.puzzle, &answer, None)?;
    let solution = if judgement.verdict == Verdict::OnTrack { Solver::new().solve(sheet.board())? } else { None };
    let Some(solution) = solution else { return Ok(Help::of_judgement(record, judgement)) };
    let (solved, mut entries) = (Worksheet::of(&record.puzzle, &solution.into(), None)?.entries(), sheet.entries());
    if let Some((at, cell)) = solved.filled().find(|&(at, _)| entries[at] == Cell::Unknown) {
        entries[at] = cell;
    }
    let after = Some(Picture::of(&sheet_of(&record.puzzle, entries)?));
    Ok(Help {
        after,
        ..Help::saying(
            "there are no steps to offer on this board, but it can still be finished, and a move that leads to a \
             solution is ready",
        )
    })
}

pub fn mistake(game: &Game) -> Result<Help> {
    let record = game.bare()?;
    let answer = game.answer(&record.puzzle);
    let mut judgement = Solver::new().judge(&record.puzzle, &answer)?;
    // Of a full board, a judgement gives only the rules that are broken.
    if judgement.remaining == 0 {
        if let [only] = &Solver::new().limit(2).solutions(&record.puzzle)?[..] {
            let right = Worksheet::of(&record.puzzle, &only.clone().into(), None)?.entries();
            let entered = Worksheet::of(&record.puzzle, &answer, None)?.entries();
            let is_harmless_cross = |at, cell| cell == Cell::CROSS && right[at] == Cell::Unknown;
            let wrong = entered.filled().filter(|&(at, cell)| right[at] != cell && !is_harmless_cross(at, cell));
            judgement.wrong = wrong.map(|(at, _)| at).collect();
        }
        return Ok(Help::of_judgement(&record, judgement));
    }
    // A hint has longer reasons than a check, where the puzzle has hints at all.
    match (judgement.verdict == Verdict::Wrong).then(|| Solver::new().hint(&record.puzzle, Some(&answer))) {
        Some(Ok(Reasoning::Mistaken(reasoned))) => Ok(Help::of_judgement(&record, reasoned)),
        _ => Ok(Help::of_judgement(&record, judgement)),
    }
}

pub fn explanation(game: &Game) -> Result<Help> {
    let record = game.bare()?;
    Ok(match Solver::new().explain(&record.puzzle)? {
        Reasoning::Explained(found) if found.steps.is_empty() => Help::saying("the puzzle is solved as it stands"),
        Reasoning::Explained(found) => Help { frames: frames(&found.start, &found.steps), ..Help::default() },
        Reasoning::Ambiguous => Help::saying("this puzzle has more than one solution, so finishing it takes a guess"),
        _ => Help::saying(NO_SOLUTION),
    })
}

pub fn solution(game: &Game) -> Result<Help> {
    let puzzle = game.bare()?.puzzle;
    let mut solutions = Solver::new().limit(2).solutions(&puzzle)?.into_iter();
    let Some(first) = solutions.next() else { return Ok(Help::saying(NO_SOLUTION)) };
    let message = if solutions.next().is_some() { "this is one of several solutions" } else { "this is the solution" };
    Ok(Help { picture: Some(Picture::of(&Worksheet::of(&puzzle, &first.into(), None)?)), ..Help::saying(message) })
}
