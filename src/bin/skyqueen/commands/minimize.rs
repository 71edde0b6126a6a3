use skyqueen::{Record, Solver};

use crate::args::{JobsArg, Puzzles, TimeoutArg, WriteArgs};
use crate::exit::Fallible;
use crate::session::{self, Turn};
use crate::steps;

/// Drop givens and clues until none can go without losing uniqueness
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  skyqueen minimize '4:2/2/1/3/2/2/3/1/3/1/2/2/2/3/2/1' --to towers")]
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
        session::each_record(&self.input, self.jobs.start()?, &self.write.target(), |record, turn| {
            self.minimize(record, turn)
        })
    }

    fn minimize(&self, record: &Record, turn: &mut Turn) -> Fallible {
        let solver = Solver::new().timeout(self.timeout.timeout);
        match solver.minimize(&record.puzzle)? {
            Some(puzzle) => {
                let mut minimal = record.clone();
                minimal.puzzle = puzzle;
                turn.print_puzzle(&minimal, None)
            }
            None => Ok(steps::not_proper(solver.solve(&record.puzzle)?.is_some(), record, turn, true)),
        }
    }
}
