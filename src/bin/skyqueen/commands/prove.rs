use std::path::PathBuf;

use skyqueen::Format;
use skyqueen::jobs::{self, Book};

use crate::args::{JobsArg, OnePuzzle, TimeoutArg};
use crate::engine_args::FormulaArgs;
use crate::exit::Fallible;
use crate::records;
use crate::staging::StagedFolder;
use crate::target::Target;

/// Write a checkable certificate of a puzzle's complete set of solutions
#[derive(clap::Args)]
#[command(after_help = "\
The folder gets formula.cnf (with a clause that rules out each solution), proof.drat and solutions.json.

Examples:
  skyqueen prove queens:8 --output certificate
  rate certificate/formula.cnf certificate/proof.drat")]
pub struct Prove {
    /// The folder to create, or an empty one; it appears whole or not at all
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// For a queens board that counting refutes, write weights.json in place of the formula and its proof
    #[arg(long)]
    weights: bool,
    /// Print the summary as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: OnePuzzle,
    #[command(flatten)]
    formula: FormulaArgs,
    #[command(flatten)]
    timeout: TimeoutArg,
    #[command(flatten)]
    jobs: JobsArg,
}

impl Prove {
    pub fn run(&self) -> Fallible {
        let job = jobs::Prove::default()
            .output(self.output.to_string_lossy())
            .weights(self.weights)
            .search(self.formula.search())
            .timeout(self.timeout.timeout);
        self.jobs.start()?;
        let format = if self.json { Format::Json } else { Format::Text };
        records::one_record(
            &self.input,
            None,
            &Target { format, file: None, book: Book::default() },
            |record, printer| {
                let folder = StagedFolder::create(&self.output)?;
                printer.notes(job.advice(record).as_slice());
                printer.out.stream();
                let reply = job.run(record, &printer.out.control, |name| folder.create_file(name))?;
                folder.finish()?;
                Ok(printer.reply(record, &reply).of_a_count())
            },
        )
    }
}
