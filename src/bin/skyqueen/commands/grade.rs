use skyqueen::jobs;

use crate::exit::Fallible;
use crate::records::BatchReportArgs;

/// Grade puzzles as easy, medium, hard or expert
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  skyqueen grade '5:3//2/2//////3/2//2//2////4/2'")]
pub struct Grade {
    #[command(flatten)]
    batch: BatchReportArgs,
}

impl Grade {
    pub fn run(&self) -> Fallible {
        let job = jobs::Rate::default().search(self.batch.engine.search());
        self.batch.run(|record, printer| {
            let reply = job.run(record, &printer.out.control)?;
            Ok(printer.reasoned(record, &reply))
        })
    }
}
