//! A file for each command.

mod completions;
mod convert;
mod count;
mod decode;
mod encode;
mod merge;
mod solve;

use crate::exit::Fallible;

#[derive(clap::Subcommand)]
pub enum Command {
    Solve(solve::Solve),
    Count(count::Count),
    Merge(merge::Merge),
    Convert(convert::Convert),
    Encode(encode::Encode),
    Decode(decode::Decode),
    Completions(completions::Completions),
}

impl Command {
    pub fn run(&self) -> Fallible {
        match self {
            Self::Solve(command) => command.run(),
            Self::Count(command) => command.run(),
            Self::Merge(command) => command.run(),
            Self::Convert(command) => command.run(),
            Self::Encode(command) => command.run(),
            Self::Decode(command) => command.run(),
            Self::Completions(command) => command.run(),
        }
    }
}
