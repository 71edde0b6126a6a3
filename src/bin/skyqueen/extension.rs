//! Warning of an output file whose name promises another format than is written.

use std::path::Path;

use crate::diagnostics;

/// `written` is the name of a format, as for `--to`, or `dimacs`.
pub fn warn_if_misleading(file: Option<&Path>, written: &str) {
    let Some(extension) = file.and_then(|file| file.extension()?.to_str()) else { return };
    let advice = match (extension.to_ascii_lowercase().as_str(), written) {
        ("html" | "htm", "html") | ("svg", "svg") | ("cnf" | "dimacs", "dimacs") => return,
        ("json" | "jsonl" | "ndjson", "json" | "codewars" | "leetcode") => return,
        ("html" | "htm" | "svg" | "json" | "jsonl" | "ndjson", "dimacs") => "",
        ("html" | "htm" | "svg" | "json" | "jsonl" | "ndjson", _) => "; the format is chosen with --to",
        ("pdf", _) => "; for a PDF, write html and print it from a browser",
        ("cnf" | "dimacs", _) => "; `encode` writes DIMACS",
        ("png" | "jpg" | "jpeg" | "gif" | "csv" | "tsv" | "xlsx" | "docx" | "epub", _) | ("txt", "html" | "svg") => "",
        _ => return,
    };
    diagnostics::print(&format!(
        "warning: the file's name ends in .{extension}, but it is written as {written}{advice}\n"
    ));
}
