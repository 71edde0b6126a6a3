use skyqueen::{
    Error, Format, Gallery, Generator, Grade, Kind, Queens, QueensGenerator, Record, Rules, Skyscrapers, Solution,
};

use crate::args::{self, JobsArg, RuleArgs, TimeoutArg, WriteArgs};
use crate::exit::Fallible;
use crate::{diagnostics, records};

/// Make new puzzles that have exactly one solution, or random queens boards
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  skyqueen generate --size 6 --difficulty hard --seed 1
  skyqueen generate --size 5 --parks 1 --sums --count 3 --json
  skyqueen generate --size 6 --difficulty easy --count 8 --to html -o booklet.html
  skyqueen generate --kind queens --regions --size 9 --difficulty medium
  skyqueen generate --kind queens --size 20 --placed 8 --count 3 --json")]
pub struct Generate {
    /// The kind of puzzle
    #[arg(long, default_value = "skyscrapers", value_parser = args::one_of([Kind::Skyscrapers, Kind::Queens]))]
    kind: Kind,
    /// From 3 to 16 for Skyscrapers, and from 5 to 14 with regions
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
    /// Coloured regions, with one queen in each and no two touching
    #[arg(long, help_heading = "Queens", conflicts_with_all = ["placed", "blocked"])]
    regions: bool,
    /// Put K queens on random cells, at peace with each other; the board need not be solvable
    #[arg(long, value_name = "K", help_heading = "Queens")]
    placed: Option<usize>,
    /// Block K random cells; the board need not be solvable
    #[arg(long, value_name = "K", help_heading = "Queens")]
    blocked: Option<usize>,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    timeout: TimeoutArg,
    #[command(flatten)]
    jobs: JobsArg,
    #[command(flatten)]
    write: WriteArgs,
}

/// Makes the puzzle that has this seed and index, with its solution if it is known.
type Maker = Box<dyn Fn(u64, u64) -> Fallible<(Record, Option<Solution>)> + Sync>;

impl Generate {
    pub fn run(&self) -> Fallible {
        let (target, count) = (self.write.target(), self.count.get());
        let make = match self.kind {
            Kind::Skyscrapers => self.skyscrapers(target.format)?,
            Kind::Queens => self.queens(target.format)?,
        };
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
            let printed = make(seed, index).and_then(|(mut record, solution)| {
                record.in_colour = printer.in_colour;
                printer.puzzle(&record, solution)
            });
            printed.unwrap_or_else(|error| {
                // What fails once is hopeless.
                printer.ends_batch = true;
                printer.failure(None, error)
            })
        })
    }

    fn skyscrapers(&self, format: Format) -> Fallible<Maker> {
        if self.regions || self.placed.or(self.blocked).is_some() {
            return Err(Error::Invalid("--regions, --placed and --blocked need --kind queens".into()));
        }
        // A bare list of clues has no place for givens.
        let (rules, givens) =
            (self.rules.rules(), !self.no_givens && !matches!(format, Format::Rush01 | Format::Codewars));
        let generator =
            Generator::new(self.size, rules)?.grade(self.difficulty).givens(givens).timeout(self.timeout.timeout);
        format.write_puzzle(&Record::new(Skyscrapers::new(self.size, rules)?))?;
        Ok(Box::new(move |seed, index| {
            let generated = generator.generate(seed, index)?;
            Ok((Record::from(&generated), Some(Solution::Skyscrapers(generated.solution))))
        }))
    }

    fn queens(&self, format: Format) -> Fallible<Maker> {
        let refuse = |cause: &str| Err(Error::Invalid(cause.into()));
        let generator = match (self.regions, self.placed.or(self.blocked)) {
            _ if self.no_givens || self.rules.rules() != Rules::default() => {
                refuse("--no-givens and the rules are for Skyscrapers")
            }
            (true, _) => QueensGenerator::regions(self.size, self.difficulty),
            (false, None) => refuse("--kind queens needs --regions, --placed K or --blocked K"),
            _ if self.difficulty.is_some() => refuse("only a queens board with --regions has a --difficulty"),
            _ => QueensGenerator::restricted(self.size, self.placed.unwrap_or(0), self.blocked.unwrap_or(0)),
        }?
        .timeout(self.timeout.timeout);
        let smallest = if self.regions { Queens::with_regions([[0]]) } else { Queens::new(1) }?;
        format.write_puzzle(&Record::new(smallest))?;
        Ok(Box::new(move |seed, index| {
            let generated = generator.generate(seed, index)?;
            Ok((Record::from(&generated), generated.solution))
        }))
    }
}
