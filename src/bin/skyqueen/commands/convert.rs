use crate::args::{JobsArg, Puzzles, WriteArgs};
use crate::exit::Fallible;
use crate::records;

/// Rewrite puzzles in another format, or draw them
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  skyqueen convert '5:3//2/2//////3/2//2//2////4/2' --to puzzlink
  skyqueen convert '0 0 1 2 0 2 0 0 0 3 0 0 0 1 0 0' --from rush01 --json")]
pub struct Convert {
    #[command(flatten)]
    input: Puzzles,
    #[command(flatten)]
    jobs: JobsArg,
    #[command(flatten)]
    write: WriteArgs,
}

impl Convert {
    pub fn run(&self) -> Fallible {
        records::each_record(&self.input, self.jobs.start()?, &self.write.target()?, |record, printer| {
            printer.puzzle(record)
        })
    }
}
