use skyqueen::report::Report;

use crate::args::BatchReportArgs;
use crate::exit::Fallible;

/// Solve Skyscrapers, or queens with regions, step by step, as a person would
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  skyqueen explain '5:3//2/2//////3/2//2//2////4/2'")]
pub struct Explain {
    #[command(flatten)]
    batch: BatchReportArgs,
}

impl Explain {
    pub fn run(&self) -> Fallible {
        self.batch.run(|record, printer| {
            let reasoning = self.batch.engine.solver().explain(&record.puzzle)?;
            printer.start_block();
            Ok(printer.report(&Report::explanation(record, reasoning)))
        })
    }
}
