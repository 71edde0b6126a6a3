use skyqueen::jobs;

use crate::args::{JobsArg, PuzzleAndAnswer, ReportArgs};
use crate::engine_args::EngineArgs;
use crate::exit::Fallible;
use crate::records;

/// Show the steps to the next height or queen, from a puzzle, a screenshot or a photo
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  skyqueen hint '5:3//2/2//////3/2//2//2////4/2' --nudge
  skyqueen hint '3:1/2/2/3/2/1/1/2/3/2/2/1' '[[3,0,0],[0,0,0],[0,0,3]]'")]
pub struct Hint {
    /// Say only where to look, and with which technique
    #[arg(long)]
    nudge: bool,
    /// Of several boards in the answer, take the last
    #[arg(long)]
    last: bool,
    #[command(flatten)]
    input: PuzzleAndAnswer,
    #[command(flatten)]
    engine: EngineArgs,
    #[command(flatten)]
    jobs: JobsArg,
    #[command(flatten)]
    report: ReportArgs,
}

impl Hint {
    pub fn run(&self) -> Fallible {
        let job = jobs::Hint::default().nudge(self.nudge).last(self.last).search(self.engine.search());
        records::each_answered(&self.input, self.jobs.start()?, &self.report.target()?, |record, printer| {
            let reply = job.run(record, &printer.out.control)?;
            Ok(printer.reasoned(record, &reply))
        })
    }
}
