use skyqueen::jobs;

use crate::exit::Fallible;
use crate::records::BatchReportArgs;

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
        let job = jobs::Explain::default().search(self.batch.engine.search());
        self.batch.run(|record, printer| {
            let reply = job.run(record, &printer.out.control)?;
            Ok(printer.reasoned(record, &reply))
        })
    }
}
