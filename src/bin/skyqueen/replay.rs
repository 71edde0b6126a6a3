//! Command lines that show a mismatch again.

use clap::CommandFactory;
use clap::parser::ValueSource;
use skyqueen::{Error, Format, Record};

/// The options that say where the puzzles come from and where the results go. The record has all that it needs.
const LEFT_OUT: [&str; 21] = [
    "title",
    "author",
    "mono",
    "paper",
    "per_page",
    "from",
    "kind",
    "size",
    "sides",
    "parks",
    "sums",
    "diagonals",
    "boxes",
    "seed",
    "cases",
    "max_size",
    "no_givens",
    "jobs",
    "to",
    "json",
    "output",
];

/// The command that is running, with its options, on this record alone.
pub fn command(record: &Record) -> String {
    let cli = crate::Cli::command();
    let given = cli.clone().get_matches();
    let Some((name, given)) = given.subcommand() else { return String::new() };
    let is_given = |id| given.try_contains_id(id).is_ok() && given.value_source(id) == Some(ValueSource::CommandLine);
    let mut words = vec!["skyqueen".into(), name.into()];
    for option in cli.find_subcommand(name).into_iter().flat_map(clap::Command::get_arguments) {
        let Some(long) = option.get_long() else { continue };
        let id = option.get_id().as_str();
        let values =
            given.try_get_raw(id).into_iter().flatten().flatten().filter(|_| option.get_action().takes_values());
        let values = values.map(|value| value.to_string_lossy().into_owned());
        // A race may end before the engines have been compared.
        if id == "engine" && !is_given(id) && !is_given("trace") {
            words.extend(["--engine".into(), "both".into()]);
        } else if is_given(id) && (option.is_required_set() || !LEFT_OUT.contains(&id)) {
            words.extend([format!("--{long}")].into_iter().chain(values));
        }
    }
    words.extend(Format::Json.write_puzzle(record));
    // Only a NUL cannot be quoted, and neither an argument nor JSON has one.
    shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default()
}

/// Adds that command line to the message of a mismatch.
pub fn added_to(error: Error, record: &Record) -> Error {
    match error {
        Error::Mismatch(cause) => Error::Mismatch(format!("{cause}; to replay: {}", command(record))),
        other => other,
    }
}
