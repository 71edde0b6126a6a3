//! Following a search, and going through its solutions.
//!
//! A search cannot be paused from outside. It always takes the same way, so each batch runs it again from the start.

use std::cell::RefCell;
use std::ops::ControlFlow;

use serde::Serialize;
use skyqueen::{Answer, Cell, Engine, Grid, Move, Position, Puzzle, Result, Solution, Solver, Worksheet};

use crate::game::{Game, sheet_of};
use crate::picture::Picture;

const BATCH: usize = 400;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    text: String,
    picture: Picture,
    /// What the latest open choice filled in.
    chosen: Vec<Position>,
    choices: u64,
    solutions: u64,
    is_solution: bool,
}

#[derive(Serialize)]
pub struct Batch<T> {
    items: Vec<T>,
    /// That of the whole list, if its end was reached.
    length: Option<usize>,
}

struct Camera<'a> {
    puzzle: &'a Puzzle,
    /// The puzzle, and then the board after each open choice.
    boards: Vec<Worksheet>,
    to_skip: usize,
    choices: u64,
    solutions: u64,
    scenes: Vec<Scene>,
}

impl Camera<'_> {
    fn scene(&mut self, depth: usize, text: &str, after_a_choice: Option<Worksheet>) -> ControlFlow<()> {
        self.boards.truncate(depth + 1);
        self.choices += u64::from(after_a_choice.is_some());
        self.boards.extend(after_a_choice);
        self.shoot(text, None)
    }

    fn native_move(&mut self, step: Move) -> ControlFlow<()> {
        let skyqueen::Scene { depth, text, .. } = step.into();
        let Move::Choose { at, cell, .. } = step else { return self.scene(depth, &text, None) };
        let mut entries = self.boards[depth.min(self.boards.len() - 1)].entries();
        entries[at] = cell.unwrap_or(Cell::QUEEN);
        self.scene(depth, &text, sheet_of(self.puzzle, entries).ok())
    }

    fn sheet(&self, answer: &Answer) -> Option<Worksheet> {
        Worksheet::of(self.puzzle, answer, None).ok()
    }

    fn solution(&mut self, solution: &Solution) -> ControlFlow<()> {
        self.solutions += 1;
        self.shoot(&format!("this is solution {}", self.solutions), self.sheet(&solution.clone().into()))
    }

    fn shoot(&mut self, text: &str, solution: Option<Worksheet>) -> ControlFlow<()> {
        if self.to_skip > 0 {
            self.to_skip -= 1;
            return ControlFlow::Continue(());
        }
        let latest = &self.boards[self.boards.len() - 1];
        let before = self.boards[self.boards.len().saturating_sub(2)].entries();
        let chosen = latest
            .entries()
            .filled()
            .filter(|&(at, cell)| before[at] != cell && solution.is_none())
            .map(|(at, _)| at)
            .collect();
        let (picture, is_solution) = (Picture::of(solution.as_ref().unwrap_or(latest)), solution.is_some());
        self.scenes.push(Scene {
            text: text.into(),
            picture,
            chosen,
            choices: self.choices,
            solutions: self.solutions,
            is_solution,
        });
        if self.scenes.len() < BATCH { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

pub fn scenes(game: &Game, engine: Engine, skip: usize) -> Result<Batch<Scene>> {
    let (puzzle, solver) = (&game.bare()?.puzzle, Solver::new().engine(engine));
    let boards = vec![sheet_of(puzzle, Grid::new(puzzle.size())?)?];
    let camera = RefCell::new(Camera { puzzle, boards, to_skip: skip, choices: 0, solutions: 0, scenes: Vec::new() });
    let on_solution = |solution: &Solution| camera.borrow_mut().solution(solution);
    if engine == Engine::Textbook {
        let on_scene = |scene: &skyqueen::Scene| {
            let board = scene.board.as_ref().and_then(|board| camera.borrow().sheet(board));
            camera.borrow_mut().scene(scene.depth, &scene.text, board)
        };
        solver.narrate(puzzle, on_scene, on_solution)?
    } else {
        solver.trace(puzzle, |step| camera.borrow_mut().native_move(step), on_solution)?
    };
    let mut camera = camera.into_inner();
    let is_last = camera.scenes.len() < BATCH;
    if is_last {
        let _ = camera.scene(0, "the search is over", None);
    }
    Ok(Batch { length: is_last.then_some(skip + camera.scenes.len()), items: camera.scenes })
}

pub fn solutions(game: &Game, skip: usize) -> Result<Batch<Picture>> {
    let (puzzle, mut found, mut passed) = (game.bare()?.puzzle, Vec::new(), 0);
    // One more than is sent shows whether this batch is the last.
    Solver::new().engine(Engine::Backtrack).limit((skip + BATCH + 1) as u64).for_each(&puzzle, |solution| {
        found.extend((passed >= skip).then(|| Answer::from(solution.clone())));
        passed += 1;
        ControlFlow::Continue(())
    })?;
    let items = found.iter().take(BATCH).map(|answer| Ok(Picture::of(&Worksheet::of(&puzzle, answer, None)?)));
    Ok(Batch { items: items.collect::<Result<_>>()?, length: (found.len() <= BATCH).then_some(passed) })
}

#[derive(Serialize)]
pub struct Count {
    /// As text, since it may be more than JavaScript's numbers hold.
    count: String,
    seconds: f64,
}

pub fn count(game: &Game, engine: Engine) -> Result<Count> {
    let outcome = Solver::new().engine(engine).count(&game.bare()?.puzzle)?;
    Ok(Count { count: outcome.count.to_string(), seconds: outcome.stats.elapsed.as_secs_f64() })
}
