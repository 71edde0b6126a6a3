//! Following a search.

use std::ops::ControlFlow;

use serde::Serialize;
use skyqueen::jobs::{self, Control, Event, Solve};
use skyqueen::parts::{Note, Position, Worksheet};
use skyqueen::{Record, Result};
use skyqueen_common::{decided, ensure_certain};
use ts_rs::TS;

use crate::boards::Board;

/// One move of a backtracker.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    text: String,
    board: Board,
    /// What the latest open choice filled in.
    chosen: Vec<Position>,
    /// How many choices and solutions there have been.
    choices: usize,
    solutions: usize,
    is_solution: bool,
}

/// Hands over every scene but the first `skip`, until `visit` breaks.
pub fn follow(
    record: &Record,
    mut solve: Solve,
    skip: usize,
    mut visit: impl FnMut(Scene) -> ControlFlow<()>,
) -> Result<Vec<Note>> {
    ensure_certain(record)?;
    let record = Record::new(record.puzzle.clone());
    solve.all = true;
    solve.trace = true;
    // The puzzle, and then the board after each open choice.
    let mut boards: Vec<Worksheet> = vec![jobs::look(&record)?.sheet];
    let mut passed = 0;
    let mut choices = 0;
    let mut solutions = 0;
    let mut shoot = |event: Option<Event>| {
        let (text, solved) = match event {
            Some(Event::Solution(solution)) => {
                solutions += 1;
                (
                    format!("this is solution {solutions}"),
                    Worksheet::of(&record.puzzle, &solution.clone().into(), None).ok(),
                )
            }
            // The solution that follows shows the full board.
            Some(Event::Scene(scene)) if scene.is_solved => return ControlFlow::Continue(()),
            Some(Event::Scene(scene)) => {
                boards.truncate(scene.depth + 1);
                let chosen = boards[boards.len() - 1].following(scene);
                choices += usize::from(chosen.is_some());
                boards.extend(chosen);
                (scene.text.clone(), None)
            }
            _ => {
                boards.truncate(1);
                ("the search is over".into(), None)
            }
        };
        passed += 1;
        if passed <= skip {
            return ControlFlow::Continue(());
        }
        let latest = &boards[boards.len() - 1];
        let before = boards[boards.len().saturating_sub(2)].entries();
        let entries = latest.entries();
        let is_solution = solved.is_some();
        let chosen = entries.filled().filter(|&(at, cell)| before[at] != cell && !is_solution).map(|(at, _)| at);
        let board = solved.as_ref().unwrap_or(latest).into();
        visit(Scene { text, board, chosen: chosen.collect(), choices, solutions, is_solution })
    };
    let reply = decided(solve.stream(&record, &Control::default(), |event| shoot(Some(event)))?)?;
    if reply.found.complete {
        let _ = shoot(None);
    }
    Ok(reply.notes)
}
