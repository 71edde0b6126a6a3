use std::path::PathBuf;

use skyqueen::Reader;
use skyqueen::jobs::Shards;

use crate::args::ReportArgs;
use crate::exit::{Exit, Fallible};
use crate::input;

/// Add up the JSON results of `count --shard`
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  skyqueen count queens:12 --shard 1/2 --json -o 1.json
  skyqueen count queens:12 --shard 2/2 --json -o 2.json
  skyqueen merge 1.json 2.json")]
pub struct Merge {
    /// Files of results, one result a line [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    report: ReportArgs,
}

impl Merge {
    pub fn run(&self) -> Fallible {
        let target = self.report.target()?;
        let mut shards = Shards::new();
        let files = input::or_standard_input(&self.files);
        let output = target.open(&files)?;
        for file in files {
            let opened = input::open(&file, Reader::recognises)?;
            shards.read(&opened.name, opened.reader)?;
        }
        output.finish_with(&shards.sum()?, target.format).map(Exit::of_a_count)
    }
}
