use itertools::Itertools;
use skyqueen::{
    Error, Format, Gallery, Generator, Grade, Kind, NewPuzzle, Queens, QueensGenerator, Record, Rules, Series,
    Skyscrapers,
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
  skyqueen generate --size 5,6 --difficulty easy,hard --count 4 --symmetric --to html -o book.html
  skyqueen generate --kind queens --regions --size 9 --difficulty medium
  skyqueen generate --kind queens --size 20 --placed 8 --count 3 --json")]
pub struct Generate {
    /// The kind of puzzle
    #[arg(long, default_value = "skyscrapers", value_parser = args::one_of([Kind::Skyscrapers, Kind::Queens]))]
    kind: Kind,
    /// From 3 to 16 for Skyscrapers, and from 5 to 14 with regions; or several, as in 5,6
    #[arg(long, value_name = "N", required = true, value_delimiter = ',')]
    size: Vec<usize>,
    /// Exactly this grade, or each of several [default: any, with nothing left that could be dropped]
    #[arg(long, value_parser = args::one_of(Grade::ALL), value_delimiter = ',')]
    difficulty: Vec<Grade>,
    /// How many puzzles of each size and grade
    #[arg(long, value_name = "K", default_value = "1")]
    count: std::num::NonZeroU64,
    /// The same seed gives the same puzzles [default: chosen at random, and printed]
    #[arg(long)]
    seed: Option<u64>,
    /// Clues only; dependable up to size 6
    #[arg(long)]
    no_givens: bool,
    /// Keep at least K clues, or all; an easy puzzle always keeps all
    #[arg(long, value_name = "K", value_parser = clues)]
    clues: Option<Clues>,
    /// The places of the clues and givens survive a half turn
    #[arg(long)]
    symmetric: bool,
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

#[derive(Clone, Copy)]
enum Clues {
    All,
    AtLeast(usize),
}

fn clues(text: &str) -> Result<Clues, &'static str> {
    if text == "all" { Ok(Clues::All) } else { text.parse().map(Clues::AtLeast).or(Err("expected a number or `all`")) }
}

impl Generate {
    pub fn run(&self) -> Fallible {
        let (target, count, seed) =
            (self.write.target()?, self.count.get(), self.seed.unwrap_or_else(args::random_seed));
        let (mut series, mut total) = (Series::new(seed), 0u64);
        for (grade, size) in self.combinations() {
            series = match self.kind {
                Kind::Skyscrapers => series.skyscrapers(self.skyscrapers(size, grade, target.format)?, count),
                Kind::Queens => series.queens(self.queens(size, grade, target.format)?, count),
            };
            total = total.saturating_add(count);
        }
        if matches!(target.format, Format::Svg | Format::Html) && total > Gallery::MAX_BOARDS as u64 {
            return Err(Error::Refused(format!(
                "--count is over the limit of {} for a picture or book",
                Gallery::MAX_BOARDS
            )));
        }
        if self.seed.is_none() {
            diagnostics::print(&format!("seed: {seed}\n"));
        }
        // The series has the threads, and one is enough to print.
        self.jobs.start()?;
        let made = series.zip(1u64..).map(|(made, done)| (made, Some(done as f64 / total as f64)));
        records::each(made, &[], 1, &target, |made, printer| {
            let printed = made.and_then(|NewPuzzle { mut record, solution, grade, .. }| {
                record.in_colour = printer.in_colour;
                record.notes.iter().for_each(|note| printer.out.note(note));
                printer.graded_puzzle(&record, grade, solution)
            });
            printed.unwrap_or_else(|error| printer.failure(None, error))
        })
    }

    /// Easiest first.
    fn combinations(&self) -> impl Iterator<Item = (Option<Grade>, usize)> {
        let grades = self.difficulty.iter().copied().sorted().dedup().map(Some).pad_using(1, |_| None);
        grades.cartesian_product(self.size.iter().copied().sorted().dedup())
    }

    fn skyscrapers(&self, size: usize, grade: Option<Grade>, format: Format) -> Fallible<Generator> {
        if self.regions || self.placed.or(self.blocked).is_some() {
            return Err(Error::Invalid("--regions, --placed and --blocked need --kind queens".into()));
        }
        // A bare list of clues has no place for givens.
        let (rules, givens) =
            (self.rules.rules(), !self.no_givens && !matches!(format, Format::Rush01 | Format::Codewars));
        let generator = Generator::new(size, rules)?.grade(grade).givens(givens).symmetric(self.symmetric);
        format.write_puzzle(&Record::new(Skyscrapers::new(size, rules)?))?;
        generator.timeout(self.timeout.timeout).clues(match self.clues {
            None => 0,
            Some(Clues::All) => 4 * size,
            Some(Clues::AtLeast(least)) => least,
        })
    }

    fn queens(&self, size: usize, grade: Option<Grade>, format: Format) -> Fallible<QueensGenerator> {
        let refuse = |cause: &str| Err(Error::Invalid(cause.into()));
        let generator = match (self.regions, self.placed.or(self.blocked)) {
            _ if self.no_givens || self.clues.is_some() || self.symmetric || self.rules.rules() != Rules::default() => {
                refuse("--no-givens, --clues, --symmetric and the rules are for Skyscrapers")
            }
            (true, _) => QueensGenerator::regions(size, grade),
            (false, None) => refuse("--kind queens needs --regions, --placed K or --blocked K"),
            _ if grade.is_some() => refuse("only a queens board with --regions has a --difficulty"),
            _ => QueensGenerator::restricted(size, self.placed.unwrap_or(0), self.blocked.unwrap_or(0)),
        }?;
        let smallest = if self.regions { Queens::with_regions([[0]]) } else { Queens::new(1) }?;
        format.write_puzzle(&Record::new(smallest))?;
        Ok(generator.timeout(self.timeout.timeout))
    }
}
