use std::collections::BTreeMap;
use std::io::{BufRead, Read};
use std::path::PathBuf;

use itertools::Itertools;
use serde::Deserialize;
use skyqueen::Shard;

use crate::args::ReportArgs;
use crate::exit::{Exit, Failure, Fallible};
use crate::input::{self, Opened};
use crate::output::Output;
use crate::report::Object;

/// No shard's result comes near this length.
const LONGEST_LINE: u64 = 1 << 20;

const MOST_NAMED: usize = 20;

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

/// The keys of a shard's result that matter here. Later releases may write others.
#[derive(Deserialize)]
struct Part {
    kind: String,
    size: usize,
    shard: (u64, u64),
    partition: u64,
    count: u64,
    complete: bool,
}

impl Part {
    fn whole(&self) -> String {
        format!("{}:{} in {} shards (partition {})", self.kind, self.size, self.shard.1, self.partition)
    }
}

impl Merge {
    pub fn run(&self) -> Fallible {
        let mut parts = BTreeMap::new();
        for file in input::or_standard_input(&self.files) {
            read_parts(input::open(&file)?, &mut parts)?;
        }
        let (first, _) =
            parts.values().next().ok_or_else(|| Failure::invalid("there are no shard results in the input"))?;
        let (wanted, missing) = (first.shard.1, first.shard.1 - parts.len() as u64);
        if missing > 0 {
            let absent = (1..=wanted).filter(|index| !parts.contains_key(index));
            let names = absent.take(MOST_NAMED).map(|index| format!("{index}/{wanted}")).join(", ");
            let others = if missing > MOST_NAMED as u64 {
                format!(" and {} more", missing - MOST_NAMED as u64)
            } else {
                String::new()
            };
            return Err(Failure::invalid(format!("missing from {}: shard {names}{others}", first.whole())));
        }
        let total = parts.values().try_fold(0u64, |total, (part, _)| total.checked_add(part.count));
        let total = total.ok_or_else(|| Failure::invalid("the counts add up to more than any board has"))?;

        let target = self.report.target();
        let line = if target.is_json() {
            let object = Object::new().with("kind", &first.kind).with("size", first.size).with("shards", wanted);
            let object =
                object.with("engine", "backtrack").with("status", if total > 0 { "solved" } else { "unsolvable" });
            object.with("count", total).with("complete", true).finish()
        } else {
            total.to_string()
        };
        let mut output = Output::open(target.file.as_deref())?;
        output.put((line + "\n").as_bytes());
        output.finish().map(|()| Exit::Done)
    }
}

/// Adds each result to `parts` under its index, with the place that it came from.
fn read_parts(Opened { name, reader, .. }: Opened, parts: &mut BTreeMap<u64, (Part, String)>) -> Fallible<()> {
    // PowerShell's `>` writes UTF-16.
    let mut reader =
        std::io::BufReader::new(encoding_rs_io::DecodeReaderBytesBuilder::new().strip_bom(true).build(reader));
    for number in 1.. {
        let (place, mut line) = (format!("{name}, line {number}"), String::new());
        if reader.by_ref().take(LONGEST_LINE).read_line(&mut line).map_err(|error| Failure::from(error).at(&place))?
            == 0
        {
            break;
        }
        if !line.trim().is_empty() {
            let part = read_part(&line, parts).map_err(|failure| failure.at(&place))?;
            parts.insert(part.shard.0, (part, place));
        }
    }
    Ok(())
}

fn read_part(line: &str, earlier: &BTreeMap<u64, (Part, String)>) -> Fallible<Part> {
    let part: Part = serde_json::from_str(line)
        .map_err(|error| Failure::invalid(format!("this is not a result of `count --shard I/K --json`: {error}")))?;
    let shard = Shard::new(part.shard.0, part.shard.1)?;
    let fault = match (earlier.values().next(), earlier.get(&shard.index())) {
        _ if part.kind != "queens" => "is not of a queens board".into(),
        _ if !(1..=Shard::PARTITION).contains(&part.partition) => {
            format!("is of partition {}, which this release does not know", part.partition)
        }
        (Some((other, place)), _) if other.whole() != part.whole() => {
            format!("is foreign: it is of {}, and {place} is of {}", part.whole(), other.whole())
        }
        _ if !part.complete => "is unfinished; count it again".into(),
        (_, Some((_, place))) => format!("is repeated: it is also at {place}"),
        (_, None) => return Ok(part),
    };
    Err(Failure::invalid(format!("shard {shard} {fault}")))
}
