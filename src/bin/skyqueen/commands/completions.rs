use clap::CommandFactory;

use crate::exit::{Exit, Fallible};
use crate::output::Output;

/// Print a completion script for a shell
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  skyqueen completions bash > skyqueen.bash")]
pub struct Completions {
    /// The shell
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(&self) -> Fallible {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut crate::Cli::command(), "skyqueen", &mut script);
        Output::open(None)?.put(&script);
        Ok(Exit::Done)
    }
}
