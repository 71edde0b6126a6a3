//! Following a search, and going through its solutions.
//!
//! A search cannot be paused from outside. It always takes the same way, so each batch runs it again from the start.

use std::ops::ControlFlow;

use serde::Serialize;
use skyqueen::jobs::{self, Control, Event, Solve};
use skyqueen::parts::{Position, Worksheet};
use skyqueen::{Engine, Result};
use ts_rs::TS;

use crate::game::Game;
use crate::picture::Picture;

const BATCH: usize = 400;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    text: String,
    picture: Picture,
    /// What the latest open choice filled in.
    chosen: Vec<Position>,
    choices: usize,
    solutions: usize,
    is_solution: bool,
}

#[derive(Serialize, TS)]
pub struct Batch<T> {
    items: Vec<T>,
    /// That of the whole list, if its end was reached.
    length: Option<usize>,
}

pub fn scenes(game: &Game, engine: Engine, skip: usize) -> Result<Batch<Scene>> {
    let (record, mut solve) = (game.bare()?, Solve::default());
    (solve.all, solve.trace, solve.search.engine) = (true, true, engine);
    // The puzzle, and then the board after each open choice.
    let mut boards: Vec<Worksheet> = vec![jobs::look(&record)?.sheet];
    let (mut items, mut passed, mut choices, mut solutions) = (Vec::new(), 0, 0, 0);
    let mut shoot = |event: Option<Event>| {
        let (text, solution) = match event {
            Some(Event::Solution(solution)) => {
                solutions += 1;
                (format!("this is solution {solutions}"), Picture::solved(&record, solution).ok())
            }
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
        if passed > skip {
            let (latest, before) = (&boards[boards.len() - 1], boards[boards.len().saturating_sub(2)].entries());
            let (entries, is_solution) = (latest.entries(), solution.is_some());
            let chosen = entries.filled().filter(|&(at, cell)| before[at] != cell && !is_solution).map(|(at, _)| at);
            let picture = solution.unwrap_or_else(|| Picture::of(latest));
            items.push(Scene { text, picture, chosen: chosen.collect(), choices, solutions, is_solution });
        }
        if items.len() < BATCH { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    let is_last = solve.stream(&record, &Control::default(), |event| shoot(Some(event)))?.found.complete;
    if is_last {
        let _ = shoot(None);
    }
    Ok(Batch { length: is_last.then_some(passed), items })
}

pub fn solutions(game: &Game, skip: usize) -> Result<Batch<Picture>> {
    let (record, mut solve) = (game.bare()?, Solve::default());
    // One more than is sent shows whether this batch is the last.
    (solve.limit, solve.search.engine) = (Some((skip + BATCH + 1) as u64), Engine::Backtrack);
    let (mut items, mut passed) = (Vec::new(), 0);
    let reply = solve.stream(&record, &Control::default(), |event| {
        if let (Event::Solution(solution), true) = (event, (skip..skip + BATCH).contains(&passed)) {
            items.push(Picture::solved(&record, solution));
        }
        passed += 1;
        ControlFlow::Continue(())
    })?;
    Ok(Batch { items: items.into_iter().collect::<Result<_>>()?, length: reply.found.complete.then_some(passed) })
}

#[derive(Serialize, TS)]
pub struct Count {
    /// As text, since it may be more than JavaScript's numbers hold.
    count: String,
    seconds: f64,
}

pub fn count(game: &Game, engine: Engine) -> Result<Count> {
    let mut count = jobs::Count::default();
    (count.stats, count.search.engine) = (true, engine);
    let found = count.run(&game.bare()?, &Control::default())?.found;
    Ok(Count { count: found.count.to_string(), seconds: found.stats.unwrap_or_default().elapsed.as_secs_f64() })
}
