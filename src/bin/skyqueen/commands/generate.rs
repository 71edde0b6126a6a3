use skyqueen::{Error, Format, Gallery, Generator, Grade, Record, Skyscrapers, Solution};

use crate::args::{self, JobsArg, RuleArgs, TimeoutArg, WriteArgs};
use crate::exit::Fallible;
use crate::{diagnostics, records};

/// Make new Skyscrapers puzzles that have exactly one solution
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  skyqueen generate --size 6 --difficulty hard --seed 1
  skyqueen generate --size 5 --parks 1 --sums --count 3 --json
  skyqueen generate --size 6 --difficulty easy --count 8 --to html -o booklet.html")]
pub struct Generate {
    /// From 3 to 16
    #[arg(long, value_name = "N")]
    size: usize,
    /// Exactly this grade [default: any, with nothing left that could be dropped]
    #[arg(long, value_parser = args::one_of(Grade::ALL))]
    difficulty: Option<Grade>,
    /// How many puzzles
    #[arg(long, value_name = "K", default_value = "1")]
    count: std::num::NonZeroU64,
    /// The same seed gives the same puzzles [default: chosen at random, and printed]
    #[arg(long)]
    seed: Option<u64>,
    /// Clues only; dependable up to size 6
    #[arg(long)]
    no_givens: bool,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    timeout: TimeoutArg,
    #[command(flatten)]
    jobs: JobsArg,
    #[command(flatten)]
    write: WriteArgs,
}

impl Generate {
    pub fn run(&self) -> Fallible {
        let (target, rules, count) = (self.write.target(), self.rules.rules(), self.count.get());
        // A bare list of clues has no place for givens.
        let givens = !self.no_givens && !matches!(target.format, Format::Rush01 | Format::Codewars);
        let generator =
            Generator::new(self.size, rules)?.grade(self.difficulty).givens(givens).timeout(self.timeout.timeout);
        target.format.write_puzzle(&Record::new(Skyscrapers::new(self.size, rules)?))?;
        if matches!(target.format, Format::Svg | Format::Html) && count > Gallery::MAX_BOARDS as u64 {
            return Err(Error::Refused(format!(
                "--count is over the limit of {} for a picture or booklet",
                Gallery::MAX_BOARDS
            )));
        }
        let seed = self.seed.unwrap_or_else(|| {
            let seed = args::random_seed();
            diagnostics::print(&format!("seed: {seed}\n"));
            seed
        });
        let indices = (0..count).map(|index| (index, Some((index + 1) as f64 / count as f64)));
        records::each(indices, &[], self.jobs.start()?, &target, |index, printer| {
            let printed = generator.generate(seed, index).and_then(|generated| {
                printer.puzzle(&Record::from(&generated), Some(Solution::Skyscrapers(generated.solution)))
            });
            printed.unwrap_or_else(|error| {
                // What fails once is hopeless.
                printer.ends_batch = true;
                printer.failure(None, error)
            })
        })
    }
}
