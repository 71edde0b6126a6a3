use std::io::BufReader;

use skyqueen::{Record, jobs};

use crate::args::{JobsArg, Puzzles, WriteArgs};
use crate::exit::Fallible;
use crate::printer::Printer;
use crate::{input, records, target};

/// Rewrite puzzles in another format, or draw them
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  skyqueen convert '5:3//2/2//////3/2//2//2////4/2' --to puzzlink
  skyqueen convert '0 0 1 2 0 2 0 0 0 3 0 0 0 1 0 0' --from rush01 --json")]
pub struct Convert {
    #[command(flatten)]
    input: Puzzles,
    #[command(flatten)]
    jobs: JobsArg,
    #[command(flatten)]
    write: WriteArgs,
}

impl Convert {
    pub fn run(&self) -> Fallible {
        let target = self.write.target()?;
        let inputs = input::or_standard_input(&self.input.puzzles);
        if let Some(file) = target.file.as_deref().filter(|file| target::is_an_input(file, &inputs)) {
            let original = BufReader::new(fs_err::File::open(file)?);
            jobs::ensure_lossless(original, self.input.read.options(), target.format)
                .map_err(|loss| target::would_replace(file, loss))?;
        }
        let convert = |record: &Record, printer: &mut Printer| printer.puzzle(record);
        // No input needs sparing, after that check.
        records::each(self.input.records(), &[], self.jobs.start()?, &target, |record, printer| {
            records::on_record(record, printer, &convert)
        })
    }
}
