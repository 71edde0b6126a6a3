use skyqueen::jobs;

use crate::args::{JobsArg, PuzzleAndAnswer, ReportArgs};
use crate::engine_args::EngineArgs;
use crate::exit::Fallible;
use crate::records;

/// Judge an answer, full or partial, or a list of all solutions; or else whether the puzzle is a proper one
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  skyqueen check '5:3//2/2//////3/2//2//2////4/2'
  skyqueen check queens:4 '[1,3,0,2]'
  skyqueen solve queens:6 --all --to leetcode | skyqueen check queens:6 -")]
pub struct Check {
    /// Also give a puzzle's grade or its unfixed cells, and longer reasons, which may give cells away
    #[arg(long)]
    thorough: bool,
    #[command(flatten)]
    input: PuzzleAndAnswer,
    #[command(flatten)]
    engine: EngineArgs,
    #[command(flatten)]
    jobs: JobsArg,
    #[command(flatten)]
    report: ReportArgs,
}

impl Check {
    pub fn run(&self) -> Fallible {
        let job = jobs::Check::default().thorough(self.thorough).search(self.engine.search());
        records::each_answered(&self.input, self.jobs.start()?, &self.report.target()?, |record, printer| {
            let reply = job.run(record, &printer.out.control)?;
            Ok(printer.reply(record, &reply))
        })
    }
}
