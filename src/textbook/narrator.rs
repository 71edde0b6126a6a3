//! What would clutter the two recursions: the clock, the count of choices, and the trace.

use crate::puzzle::Answer;
use crate::search::{Audience, Flow, Run, Scene};

pub(super) struct Narrator<'r, 'a> {
    run: &'r Run,
    audience: Option<Audience<'a>>,
    depth: usize,
    choices: u64,
}

impl<'r, 'a> Narrator<'r, 'a> {
    pub fn new(run: &'r Run, audience: Option<Audience<'a>>) -> Self {
        Self { run, audience, depth: 0, choices: 0 }
    }

    pub fn check_time(&self) -> Flow {
        self.run.deadline.check()
    }

    /// The sentence is only made if somebody listens.
    pub fn say(&mut self, text: impl FnOnce() -> String) -> Flow {
        self.show(|| (text(), None))
    }

    /// Opens a choice, which `describe` gives with the board after it.
    pub fn choose(&mut self, describe: impl FnOnce() -> (String, Answer)) -> Flow {
        self.check_time()?;
        self.show(|| {
            let (text, board) = describe();
            (text, Some(board))
        })?;
        self.choices += 1;
        self.depth += 1;
        Ok(())
    }

    /// Closes the latest choice.
    pub fn undo(&mut self, text: impl FnOnce() -> String) -> Flow {
        self.depth -= 1;
        self.say(text)
    }

    fn show(&mut self, describe: impl FnOnce() -> (String, Option<Answer>)) -> Flow {
        let Some(audience) = &mut self.audience else { return Ok(()) };
        let (text, board) = describe();
        audience(&Scene { depth: self.depth, text, board, is_solved: false, choice: None })
    }
}

impl Drop for Narrator<'_, '_> {
    fn drop(&mut self) {
        self.run.record(|stats| stats.nodes += self.choices);
    }
}
