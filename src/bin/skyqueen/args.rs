//! The options that several commands share.

use std::fmt::Display;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use skyqueen::jobs::Book;
use skyqueen::parts::{Kind, Paper, ReadOptions, Rules, SideOrder};
use skyqueen::{Error, Format};

use crate::exit::Fallible;
use crate::target::Target;

pub const PUZZLE_HELP: &str =
    "A file or a picture, - for standard input, or the puzzle itself: queens:8, a Towers ID, an address, clues";

/// Parses one of a list of names, in place of deriving `ValueEnum` on the library's types.
pub fn one_of<T>(choices: impl IntoIterator<Item = T>) -> impl TypedValueParser<Value = T>
where
    T: Display + FromStr<Err = Error> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(choices.into_iter().map(|choice| choice.to_string())).try_map(|name| name.parse::<T>())
}

fn formats(wanted: fn(Format) -> bool) -> impl TypedValueParser<Value = Format> {
    one_of(Format::ALL.iter().copied().filter(move |&format| wanted(format)))
}

fn boxes(text: &str) -> skyqueen::Result<(usize, usize)> {
    Ok(format!("boxes={}", text.replace(char::is_whitespace, "_")).parse::<Rules>()?.boxes.unwrap_or_default())
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expected seconds, such as 2.5")
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Skyscrapers rules")]
pub struct RuleArgs {
    /// Each line has K empty cells
    #[arg(long, value_name = "K")]
    parks: Option<usize>,
    /// A clue is the sum of the heights seen
    #[arg(long)]
    sums: bool,
    /// Both long diagonals hold each height once
    #[arg(long)]
    diagonals: bool,
    /// So does each box, R cells high and C wide
    #[arg(long, value_name = "RxC", value_parser = boxes)]
    boxes: Option<(usize, usize)>,
}

impl RuleArgs {
    pub fn rules(&self) -> Rules {
        Rules::default().parks(self.parks.unwrap_or(0)).sums(self.sums).diagonals(self.diagonals).boxes(self.boxes)
    }
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Input")]
pub struct ReadArgs {
    /// The puzzle's format [default: recognised]
    #[arg(long, value_name = "FORMAT", value_parser = formats(Format::is_readable))]
    from: Option<Format>,
    /// The kind of puzzle, for a grid of blanks
    #[arg(long, value_parser = one_of([Kind::Skyscrapers, Kind::Queens]))]
    kind: Option<Kind>,
    /// The size, for a frame that does not show it
    #[arg(long, value_name = "N")]
    size: Option<usize>,
    /// The order of the sides in a list of clues, or in four lists without names, such as top,left,bottom,right
    #[arg(long, value_name = "ORDER")]
    sides: Option<SideOrder>,
    #[command(flatten)]
    rules: RuleArgs,
}

impl ReadArgs {
    pub fn options(&self) -> ReadOptions {
        ReadOptions::default()
            .format(self.from)
            .kind(self.kind)
            .size(self.size)
            .sides(self.sides)
            .rules(self.rules.rules())
    }
}

/// The input of a command that takes a batch.
#[derive(Args)]
pub struct Puzzles {
    #[arg(value_name = "PUZZLE", help = PUZZLE_HELP)]
    pub puzzles: Vec<PathBuf>,
    #[command(flatten)]
    pub read: ReadArgs,
}

/// The input of a command that takes one puzzle.
#[derive(Args)]
pub struct OnePuzzle {
    #[arg(help = PUZZLE_HELP, default_value = "-", hide_default_value = true)]
    pub puzzle: PathBuf,
    #[command(flatten)]
    pub read: ReadArgs,
}

/// The input of a command that looks at a player's work.
#[derive(Args)]
pub struct PuzzleAndAnswer {
    #[command(flatten)]
    pub puzzle: OnePuzzle,
    /// Plain rows, a frame, a board, a list or what `solve` printed [default: each puzzle's own answer or entries]
    #[arg(help_heading = None)]
    pub answer: Option<PathBuf>,
}

#[derive(Args)]
#[command(next_help_heading = "Search")]
pub struct TimeoutArg {
    /// Give up on a puzzle after this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
}

#[derive(Args)]
#[command(next_help_heading = "Search")]
pub struct JobsArg {
    /// Threads; the output does not depend on it [default: all cores]
    #[arg(short, long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

impl JobsArg {
    /// A few help while jobs wait for another program. Many more would only spend their time waking each other.
    const MOST_PER_CORE: usize = 4;

    /// Tells the library how many threads to use, and returns that number.
    pub fn start(&self) -> Fallible<usize> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let jobs = self.jobs.map_or(cores, usize::from).min(Self::MOST_PER_CORE * cores);
        rayon::ThreadPoolBuilder::new().num_threads(jobs).build_global().map_err(std::io::Error::other)?;
        Ok(jobs)
    }
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct FileArg {
    /// Write to a file, which appears whole or not at all
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

/// The output of a command that prints puzzles or solutions.
#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct WriteArgs {
    /// The format to write; svg and html are pictures, which no command reads back [default: text, or as the file is
    /// named]
    #[arg(long, value_name = "FORMAT", value_parser = formats(Format::is_writable))]
    to: Option<Format>,
    /// Short for --to json
    #[arg(long, conflicts_with = "to")]
    json: bool,
    #[command(flatten)]
    file: FileArg,
    /// The book's title
    #[arg(long, value_name = "TEXT", help_heading = BOOK)]
    title: Option<String>,
    /// The book's author, for its title page and its copyright page
    #[arg(long, value_name = "TEXT", help_heading = BOOK)]
    author: Option<String>,
    /// Black ink only; also for --to svg
    #[arg(long, help_heading = BOOK)]
    mono: bool,
    /// The paper; all but a4 and letter have the margins of a bound book [default: a4]
    #[arg(long, value_parser = one_of(Paper::ALL.iter().copied()), ignore_case = true, help_heading = BOOK)]
    paper: Option<Paper>,
    /// Puzzles on each page [default: as many as leave room for pencil marks]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u8).range(1..=60), help_heading = BOOK)]
    per_page: Option<u8>,
}

const BOOK: &str = "A book, with --to html";

/// The output of a command that prints a report.
#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct ReportArgs {
    /// The format to write [default: text, or as the file is named]
    #[arg(long, value_name = "FORMAT", value_parser = formats(|format| matches!(format, Format::Text | Format::Json)))]
    to: Option<Format>,
    /// Short for --to json
    #[arg(long, conflicts_with = "to")]
    json: bool,
    #[command(flatten)]
    file: FileArg,
}

impl WriteArgs {
    pub fn target(&self) -> Fallible<Target> {
        let target = Target::new(self.to, self.json, self.file.output.clone())?;
        let has_design =
            self.title.is_some() || self.author.is_some() || self.paper.is_some() || self.per_page.is_some();
        if has_design && target.format != Format::Html {
            return Err(Error::Invalid("--title, --author, --paper and --per-page need --to html".into()));
        }
        if self.mono && !target.format.is_picture() {
            return Err(Error::Invalid("--mono needs --to html or --to svg".into()));
        }
        let per_page = self.per_page.and_then(|puzzles| NonZeroUsize::new(puzzles.into()));
        let book = Book::default()
            .title(self.title.clone())
            .author(self.author.clone())
            .mono(self.mono)
            .paper(self.paper.unwrap_or_default())
            .per_page(per_page);
        Ok(Target { book, ..target })
    }
}

impl ReportArgs {
    pub fn target(&self) -> Fallible<Target> {
        let target = Target::new(self.to, self.json, self.file.output.clone())?;
        if target.format.is_picture() {
            return Err(Error::Invalid(format!(
                "this command writes text or json, and the file's name asks for {}",
                target.format
            )));
        }
        Ok(target)
    }
}

/// A seed for a run that was given none. It is short enough to type, and exact in any JSON reader.
pub fn random_seed() -> u64 {
    std::hash::BuildHasher::hash_one(&std::hash::RandomState::new(), ()) % 1_000_000_000_000
}
