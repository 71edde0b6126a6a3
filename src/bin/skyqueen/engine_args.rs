//! The options that choose an engine and its encodings.

use std::time::Duration;

use clap::Args;
use skyqueen::Engine;
use skyqueen::jobs::{Control, Encode, Search};
use skyqueen::parts::{AtMostOne, Encoding, Numbering};

use crate::args::{TimeoutArg, one_of};
use crate::exit::Fallible;
use crate::external::{External, SOLVER_HELP};

#[derive(Args)]
#[command(next_help_heading = "Search")]
pub struct EncodingArg {
    /// How Skyscrapers clues become clauses [default: auto]
    #[arg(long, value_parser = one_of([
        Encoding::Auto,
        Encoding::Candidates,
        Encoding::Compact,
    ]))]
    encoding: Option<Encoding>,
}

#[derive(Args)]
#[command(next_help_heading = "Search")]
pub struct EngineArgs {
    /// `both` runs `sat` and `backtrack` and compares them; `textbook` is a plain backtracker to learn from [default: auto]
    #[arg(long, value_parser = one_of([
        Engine::Auto,
        Engine::Sat,
        Engine::Backtrack,
        Engine::Both,
        Engine::Textbook,
    ]))]
    engine: Option<Engine>,
    #[command(flatten)]
    encoding: EncodingArg,
    #[command(flatten)]
    timeout: TimeoutArg,
}

impl EngineArgs {
    pub fn search(&self) -> Search {
        let engine = self.engine.unwrap_or_default();
        Search::stated(Some(engine), self.encoding.encoding, None, false).timeout(self.timeout.timeout)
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
    /// Give varisat exactly the formula that `encode` writes. This, --encoding and --at-most-one imply --engine sat
    #[arg(long)]
    no_presolve: bool,
    #[arg(long, value_name = "COMMAND", help = format!("A DIMACS solver in varisat's place. {SOLVER_HELP}"))]
    solver: Option<String>,
}

impl SearchArgs {
    pub fn search(&self) -> Search {
        let EngineArgs { engine, encoding, timeout } = &self.engine;
        Search::stated(*engine, encoding.encoding, self.at_most_one.at_most_one, self.no_presolve)
            .timeout(timeout.timeout)
    }

    /// Gives a job's control the outside solver, if there is one.
    pub fn outside(&self) -> Fallible<impl Fn(&Control) -> Control + Sync> {
        let external = self.solver.as_deref().map(External::new).transpose()?;
        Ok(move |control: &Control| match external.clone() {
            Some(external) => {
                control.clone().with_solver(move |formula, left| external.solve(formula, left.unwrap_or(Duration::MAX)))
            }
            None => control.clone(),
        })
    }
}

#[derive(Args)]
struct AtMostOneArg {
    /// How "at most one" becomes clauses [default: auto]
    #[arg(long, value_name = "METHOD", value_parser = one_of(AtMostOne::ALL.iter().copied()))]
    at_most_one: Option<AtMostOne>,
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
    pub fn search(&self) -> Search {
        Search::stated(Some(Engine::Auto), self.encoding.encoding, self.at_most_one.at_most_one, false)
    }
}

#[derive(Args)]
pub struct NumberingArg {
    /// The variable of a cell, in r, c and h, all from 1, and n, such as '100*r + 10*c + h' [default: as from `encode`]
    #[arg(long, value_name = "EXPRESSION", allow_hyphen_values = true)]
    pub numbering: Option<Numbering>,
}

/// The options of `encode`. `decode` takes them too, so that one list of options serves both.
#[derive(Args)]
#[command(next_help_heading = "Formula")]
pub struct ExportArgs {
    #[command(flatten)]
    formula: FormulaArgs,
    /// Only the paper's own clauses for each at-most-one, which may give a solution several models
    #[arg(long)]
    loose: bool,
    /// Queens: one model for each class under rotation and reflection
    #[arg(long)]
    fundamental: bool,
}

impl ExportArgs {
    pub fn job(&self) -> Encode {
        Encode::default().loose(self.loose).fundamental(self.fundamental).search(self.formula.search())
    }
}
