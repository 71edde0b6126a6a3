use skyqueen::jobs::{self, Status};

use crate::args::{JobsArg, Puzzles, TimeoutArg, WriteArgs};
use crate::exit::Fallible;
use crate::records;

/// Drop givens and clues until none can go without losing uniqueness, or make a puzzle of a solved grid
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  skyqueen minimize '4:2/2/1/3/2/2/3/1/3/1/2/2/2/3/2/1' --to towers
  skyqueen minimize '[[1,2,3],[2,3,1],[3,1,2]]'")]
pub struct Minimize {
    #[command(flatten)]
    input: Puzzles,
    #[command(flatten)]
    timeout: TimeoutArg,
    #[command(flatten)]
    jobs: JobsArg,
    #[command(flatten)]
    write: WriteArgs,
}

impl Minimize {
    pub fn run(&self) -> Fallible {
        let job = jobs::Minimize::default().timeout(self.timeout.timeout);
        records::each_record(&self.input, self.jobs.start()?, &self.write.target()?, |record, printer| {
            let reply = job.run(record, &printer.out.control)?;
            if reply.status() != Status::Unique {
                if printer.is_json() {
                    return Ok(printer.reply(record, &reply));
                }
                // The output is meant to hold only puzzles.
                printer.out.diagnostic(reply.to_text(record) + "\n");
                printer.point_to_check(reply.status());
                printer.notes(&reply.notes);
            }
            reply.found.puzzle.iter().try_for_each(|pared| printer.puzzle(pared).map(drop))?;
            Ok(reply.status().into())
        })
    }
}
