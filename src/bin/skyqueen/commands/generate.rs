use std::path::{Path, PathBuf};

use skyqueen::jobs::{self, Clues, Control, NewPuzzle};
use skyqueen::parts::{Grade, Kind, Technique};
use skyqueen::{Error, Puzzle, ReadOptions, Reader};

use crate::args::{self, JobsArg, RuleArgs, TimeoutArg, WriteArgs};
use crate::exit::Fallible;
use crate::input::{Opened, Sourced};
use crate::{diagnostics, input, records};

/// Make new puzzles that have exactly one solution, or random queens boards
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  skyqueen generate --size 6 --difficulty hard --seed 1
  skyqueen generate --size 5 --parks 1 --sums --count 3 --json
  skyqueen generate --theme '5:2/2/2/////////////////' --difficulty medium
  skyqueen generate --size 6 --technique x-wing
  skyqueen generate --size 5,6 --difficulty easy,hard --count 4 --symmetric --to html -o book.html
  skyqueen generate --kind queens --regions --size 9 --difficulty medium
  skyqueen generate --kind queens --size 20 --placed 8 --count 3 --json")]
pub struct Generate {
    /// The kind of puzzle
    #[arg(long, default_value = "skyscrapers", value_parser = args::one_of([Kind::Skyscrapers, Kind::Queens]))]
    kind: Kind,
    /// From 3 to 16 for Skyscrapers, and from 5 to 14 with regions; or several, as in 5,6
    #[arg(long, value_name = "N", required_unless_present_any = ["theme", "pattern"], value_delimiter = ',')]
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
    /// Make no puzzle that is in this file, nor a rotation or mirror image of one; may be repeated
    #[arg(long, value_name = "FILE")]
    exclude: Vec<PathBuf>,
    /// The puzzle's explanation uses this technique, whose grade is then the default
    #[arg(long, value_name = "NAME", value_parser = args::one_of(Technique::STEPS.iter().copied()))]
    technique: Option<Technique>,
    /// Keep every clue, given and rule of this puzzle, and add what uniqueness and the grade need
    #[arg(long, value_name = "PUZZLE")]
    theme: Option<PathBuf>,
    /// Have clues and givens in just the places of this puzzle, with any values
    #[arg(long, value_name = "PUZZLE")]
    pattern: Option<PathBuf>,
    /// Clues only; dependable up to size 9
    #[arg(long)]
    no_givens: bool,
    /// Keep at least K clues, or all; an easy puzzle always keeps all
    #[arg(long, value_name = "K")]
    clues: Option<Clues>,
    /// The places of the clues and givens survive a half turn
    #[arg(long)]
    symmetric: bool,
    /// Coloured regions, with one queen in each and no two touching
    #[arg(long, help_heading = "Queens", conflicts_with_all = ["placed", "blocked"])]
    regions: bool,
    /// Put K queens on random cells, at peace with each other
    #[arg(long, value_name = "K", help_heading = "Queens")]
    placed: Option<usize>,
    /// Block K random cells
    #[arg(long, value_name = "K", help_heading = "Queens")]
    blocked: Option<usize>,
    /// Only boards that can be completed, perhaps in several ways
    #[arg(long, help_heading = "Queens")]
    solvable: bool,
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
    fn read(&self, argument: &Path) -> Fallible<Puzzle> {
        let Opened { name, reader, .. } = input::open(argument, Reader::recognises)?;
        let options = ReadOptions::default().rules(self.rules.rules());
        let record = Reader::new(reader, options).only().map_err(|error| error.at(&name))?;
        if let Some(doubt) = record.doubt() {
            return Err(Error::Doubtful(Box::new(doubt.clone())).at(&name));
        }
        record.notes().iter().for_each(|note| diagnostics::print(&diagnostics::of_note_on(Some(&name), note)));
        Ok(record.puzzle)
    }

    pub fn run(&self) -> Fallible {
        let target = self.write.target()?;
        let job = jobs::Generate::default()
            .kind(self.kind)
            .size(self.size.clone())
            .difficulty(self.difficulty.clone())
            .count(self.count.get())
            .seed(self.seed.unwrap_or_else(args::random_seed))
            .technique(self.technique)
            .theme(self.theme.as_deref().map(|theme| self.read(theme)).transpose()?)
            .pattern(self.pattern.as_deref().map(|pattern| self.read(pattern)).transpose()?)
            .no_givens(self.no_givens)
            .clues(self.clues)
            .symmetric(self.symmetric)
            .rules(self.rules.rules())
            .regions(self.regions)
            .placed(self.placed)
            .blocked(self.blocked)
            .solvable(self.solvable)
            .exclude(input::puzzles_in(&self.exclude)?)
            .to(target.format)
            .timeout(self.timeout.timeout);
        let series = job.run(&Control::default())?;
        let total = job.total();
        if self.seed.is_none() {
            diagnostics::print(&format!("seed: {}\n", job.seed));
        }
        // The series has the threads, and one is enough to print.
        self.jobs.start()?;
        let made = series.zip(1u64..).map(|(made, done)| (made, Some(done as f64 / total as f64)));
        let inputs = self.exclude.iter().chain(&self.theme).chain(&self.pattern).cloned().collect::<Vec<_>>();
        records::each(made, &inputs, 1, &target, |made, printer| {
            let printed = made.and_then(|NewPuzzle { record, solution, grade, .. }| {
                let made = printer.begin(Sourced::made(record));
                printer.graded_puzzle(&made.record, grade, solution)
            });
            printed.unwrap_or_else(|error| printer.failure(None, error))
        })
    }
}
