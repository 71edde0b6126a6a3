//! A file for each command.

mod check;
mod completions;
mod convert;
mod count;
mod decode;
mod difftest;
mod encode;
mod explain;
mod generate;
mod grade;
mod hint;
mod merge;
mod minimize;
mod prove;
mod solve;

use crate::exit::Fallible;

#[derive(clap::Subcommand)]
pub enum Command {
    Solve(solve::Solve),
    Count(count::Count),
    Merge(merge::Merge),
    Check(check::Check),
    Hint(hint::Hint),
    Explain(explain::Explain),
    Grade(grade::Grade),
    Generate(generate::Generate),
    Minimize(minimize::Minimize),
    Convert(convert::Convert),
    Encode(encode::Encode),
    Decode(decode::Decode),
    Prove(prove::Prove),
    Difftest(difftest::Difftest),
    Completions(completions::Completions),
}

impl Command {
    pub fn run(&self) -> Fallible {
        match self {
            Self::Solve(command) => command.run(),
            Self::Count(command) => command.run(),
            Self::Merge(command) => command.run(),
            Self::Check(command) => command.run(),
            Self::Hint(command) => command.run(),
            Self::Explain(command) => command.run(),
            Self::Grade(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::Minimize(command) => command.run(),
            Self::Convert(command) => command.run(),
            Self::Encode(command) => command.run(),
            Self::Decode(command) => command.run(),
            Self::Prove(command) => command.run(),
            Self::Difftest(command) => command.run(),
            Self::Completions(command) => command.run(),
        }
    }
}
