//! What an output file's name says of its format.

use std::path::Path;

use skyqueen::{Error, Format};

use crate::diagnostics;
use crate::exit::Fallible;

fn extension(file: &Path) -> String {
    file.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

/// For a command that was given no format.
pub fn format_of(file: &Path) -> Fallible<Format> {
    let refuse = |cause: &str| Err(Error::Refused(cause.into()));
    match extension(file).as_str() {
        "json" | "jsonl" | "ndjson" => Ok(Format::Json),
        "svg" => Ok(Format::Svg),
        "html" | "htm" => Ok(Format::Html),
        "pdf" => refuse("no PDF is written; write a .html file, and print that from a browser"),
        "png" | "jpg" | "jpeg" => {
            refuse("no PNG or JPEG is written; write a .svg file, and convert that, as with rsvg-convert")
        }
        _ => Ok(Format::Text),
    }
}

/// `written` is the name of a format, as for `--to`, or `dimacs`.
pub fn warn_if_misleading(file: Option<&Path>, written: &str) {
    let Some(extension) = file.map(extension) else { return };
    let advice = match (extension.as_str(), written) {
        ("html" | "htm", "html") | ("svg", "svg") | ("cnf" | "dimacs", "dimacs") => return,
        ("json" | "jsonl" | "ndjson", "json" | "codewars" | "leetcode") => return,
        ("html" | "htm" | "svg" | "json" | "jsonl" | "ndjson", _) => "",
        ("pdf", _) => "; for a PDF, write html and print it from a browser",
        ("cnf" | "dimacs", _) => "; `encode` writes DIMACS",
        ("png" | "jpg" | "jpeg" | "gif" | "csv" | "tsv" | "xlsx" | "docx" | "epub", _) | ("txt", "html" | "svg") => "",
        _ => return,
    };
    diagnostics::print(&format!(
        "warning: the file's name ends in .{extension}, but it is written as {written}{advice}\n"
    ));
}
