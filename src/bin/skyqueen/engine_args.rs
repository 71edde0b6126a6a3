//! The options that choose an engine and its encodings.

use std::time::Duration;

use clap::Args;
use skyqueen::{AtMostOne, Encoding, Engine, Error, Formula, Record, Solver};

use crate::args::{TimeoutArg, one_of};
use crate::exit::Fallible;
use crate::external::{External, SOLVER_HELP};
use crate::replay;

#[derive(Args)]
#[command(next_help_heading = "Search")]
pub struct EncodingArg {
    /// How Skyscrapers clues become clauses
    #[arg(long, default_value = "auto", value_parser = one_of([
        Encoding::Auto,
        Encoding::Candidates,
        Encoding::Compact,
    ]))]
    encoding: Encoding,
}

#[derive(Args)]
#[command(next_help_heading = "Search")]
pub struct EngineArgs {
    /// `both` runs `sat` and `backtrack` and compares them; `textbook` is a plain backtracker to learn from
    #[arg(long, default_value = "auto", value_parser = one_of([
        Engine::Auto,
        Engine::Sat,
        Engine::Backtrack,
        Engine::Both,
        Engine::Textbook,
    ]))]
    engine: Engine,
    #[command(flatten)]
    encoding: EncodingArg,
    #[command(flatten)]
    timeout: TimeoutArg,
}

impl EngineArgs {
    pub fn solver(&self) -> Solver {
        Solver::new().engine(self.engine).encoding(self.encoding.encoding).timeout(self.timeout.timeout)
    }

    /// The arguments that make `command` repeat a search with both engines, or with the textbook one.
    pub fn for_replay(&self, command: &str) -> String {
        let engine = if self.engine == Engine::Textbook { self.engine } else { Engine::Both };
        format!("{command} --engine {engine} --encoding {}", self.encoding.encoding)
    }
}

/// The engine of `solve` and `count`, which may be somebody else's.
#[derive(Args)]
#[command(next_help_heading = "Search")]
pub struct SearchArgs {
    #[command(flatten)]
    engine: EngineArgs,
    #[command(flatten)]
    at_most_one: AtMostOneArg,
    #[arg(long, value_name = "COMMAND", help = format!("A DIMACS solver in varisat's place. {SOLVER_HELP}"))]
    solver: Option<String>,
}

impl SearchArgs {
    pub fn solver(&self) -> Fallible<Solver> {
        let solver = self.engine.solver().at_most_one(self.at_most_one.at_most_one);
        let Some(command) = &self.solver else { return Ok(solver) };
        let engine = match self.engine.engine {
            Engine::Auto | Engine::Sat => Engine::Sat,
            Engine::Both => Engine::Both,
            other => {
                return Err(Error::Invalid(format!("--solver goes with the `sat` and `both` engines, not `{other}`")));
            }
        };
        let external = External::new(command)?;
        Ok(solver.engine(engine).external(move |formula, left| external.solve(formula, left.unwrap_or(Duration::MAX))))
    }

    pub fn for_replay(&self, command: &str, limit: Option<u64>, fundamental: bool) -> String {
        let limit = limit.map(|limit| format!(" --limit {limit}")).unwrap_or_default();
        let symmetry = if fundamental { " --fundamental" } else { "" };
        let solver = self.solver.as_ref().map(|command| replay::option("--solver", command)).unwrap_or_default();
        let (engine, at_most_one) = (self.engine.for_replay(command), self.at_most_one.at_most_one);
        format!("{engine} --at-most-one {at_most_one}{solver}{limit}{symmetry}")
    }
}

#[derive(Args)]
struct AtMostOneArg {
    /// How "at most one" becomes clauses
    #[arg(long, value_name = "METHOD", default_value = "auto", value_parser = one_of([
        AtMostOne::Auto,
        AtMostOne::Pairwise,
        AtMostOne::Product,
    ]))]
    at_most_one: AtMostOne,
}

#[derive(Args)]
#[command(next_help_heading = "Formula")]
pub struct FormulaArgs {
    #[command(flatten)]
    at_most_one: AtMostOneArg,
    #[command(flatten)]
    encoding: EncodingArg,
}

impl FormulaArgs {
    pub fn solver(&self) -> Solver {
        Solver::new().encoding(self.encoding.encoding).at_most_one(self.at_most_one.at_most_one)
    }

    pub fn formula(&self, record: &Record) -> Fallible<Formula> {
        Ok(self.solver().formula(&record.puzzle)?.id(record.id.clone()))
    }
}
