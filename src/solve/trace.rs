//! Following a backtracker step by step.

use std::ops::ControlFlow;

use super::Solver;
use super::engine::Engine;
use super::outcome::{Method, Outcome};
use super::pass::Pass;
use crate::backtrack::Backtracker;
use crate::puzzle::{Puzzle, Solution};
use crate::search::{Emit, Halt, Move, Scene, Work};
use crate::support::error::{Error, Result};
use crate::textbook::Textbook;

impl Solver {
    /// As [`for_each`](Self::for_each) with a backtracker, telling `watch` each step. [`Engine::Textbook`] says the
    /// most: the options at each step, the board after each choice, and the reason for each dead end.
    ///
    /// ```
    /// use std::ops::ControlFlow::Continue;
    /// use skyqueen::{Engine, Scene, Solver};
    ///
    /// let mut story = Vec::new();
    /// let listen = |scene: &Scene| Continue(story.push(scene.text.clone()));
    /// Solver::new().engine(Engine::Textbook).narrate(&"queens:4".parse()?, listen, |_| Continue(()))?;
    /// assert_eq!(story[..2], ["row 1 is safe in columns 1, 2, 3, 4", "try a queen at row 1, column 1"]);
    /// # Ok::<(), skyqueen::Error>(())
    /// ```
    pub fn narrate(
        &self,
        puzzle: &Puzzle,
        mut watch: impl FnMut(&Scene) -> ControlFlow<()>,
        mut visit: impl FnMut(&Solution) -> ControlFlow<()>,
    ) -> Result<Outcome> {
        let method = match self.engine_in_force() {
            Engine::Auto | Engine::Backtrack => Method::Backtrack,
            Engine::Textbook => Method::Textbook,
            Engine::Sat | Engine::Both => {
                return Err(Error::Refused("a trace is made by the `backtrack` or `textbook` engine alone".into()));
            }
        };
        let (started, deadline) = self.start(puzzle)?;
        let run = self.run(self.limit, &deadline);
        let mut audience = |scene: &Scene| if watch(scene).is_break() { Err(Halt::Enough) } else { Ok(()) };
        let list = |emit: Emit| {
            if method == Method::Textbook {
                return Textbook::narrate(puzzle, &run, Some(&mut audience), emit);
            }
            let mut tracer = |step: Move| audience(&Scene::of(step));
            Backtracker::default().listing(puzzle, &run)?.resume(Work::MAX, Some(&mut tracer), emit)
        };
        Ok(Pass::list(puzzle, &run, false, &mut visit, list)?.outcome(method, started))
    }
}
