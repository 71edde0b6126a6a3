//! The `skyqueen` command line. It uses nothing but the library's public API.

mod args;
mod batch;
mod cleanup;
mod commands;
mod diagnostics;
mod engine_args;
mod exit;
mod extension;
mod external;
mod input;
mod output;
mod printer;
mod process;
mod progress;
mod records;
mod replay;
mod signals;
mod solution_printer;
mod staging;
mod target;

use std::io::{ErrorKind, Write};

use clap::Parser;

use crate::commands::Command;
use crate::exit::{Exit, Fallible};

/// varisat makes several small lists for each variable, and the system's allocator takes a sixth of a small solve.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Solves Skyscrapers and N-Queens with a SAT engine and a native backtracker that check each other.
#[derive(Parser)]
#[command(name = "skyqueen", version, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

const AFTER_HELP: &str = "\
Exit codes (in a batch, the highest):
  0  done
  1  no solution, not unique, or a wrong answer
  2  bad usage, bad input, over a limit, or an I/O error
  3  undecided: out of time or attempts
  4  the engines disagree, or the verifier rejects an answer

Examples:
  skyqueen solve '5:3//2/2//////3/2//2//2////4/2' --engine both
  skyqueen count queens:16
  skyqueen solve --help";

fn main() {
    let exit = Cli::try_parse().map_or_else(print_usage, |cli| cli.command.run()).unwrap_or_else(|error| {
        diagnostics::print(&diagnostics::of_error(&error));
        Exit::from(&error)
    });
    cleanup::exit(exit as i32)
}

/// The help, the version, or what is wrong with the arguments. By itself, clap would overlook a failure to write.
fn print_usage(usage: clap::Error) -> Fallible {
    match usage.print().and_then(|()| std::io::stdout().flush()) {
        _ if usage.use_stderr() => Ok(Exit::Invalid),
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(skyqueen::Error::from(error).at("standard output")),
        _ => Ok(Exit::Done),
    }
}
