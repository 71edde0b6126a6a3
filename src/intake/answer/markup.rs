//! A board without the LaTeX or the Markdown round its cells. Each piece is overwritten where it stands, so a fault is
//! still found on its own line.

use itertools::Itertools;

use crate::format::tokens::span;
use crate::support::source::{Source, offset_in};

/// Commands that only set or space out what they hold.
const TYPESETTING: [&str; 17] = [
    "hline", "left", "right", "quad", "text", "textbf", "texttt", "mathbf", "mathrm", "mathtt", " ", ",", ";", "[",
    "]", "(", ")",
];

pub(super) fn without_markup(source: Source, size: usize) -> Source {
    let has_latex =
        [r"\begin{", r"\text", r"\left", r"\\", r"\ ", r"\{"].iter().any(|command| source.text.contains(command));
    let text = if has_latex { without_latex(&source.text) } else { source.text };
    Source { text: without_table_heads(without_emphasis(text), size), ..source }
}

fn without_latex(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let (length, stand_in) = match first {
            '\\' => command(rest),
            '&' => (1, ","),
            '{' | '}' | '$' => (1, ""),
            _ => (first.len_utf8(), &rest[..first.len_utf8()]),
        };
        plain += stand_in;
        plain.extend(std::iter::repeat_n(' ', length.saturating_sub(stand_in.len())));
        rest = &rest[length..];
    }
    plain
}

/// How long the command at the start of the text is, and what takes its place. One that is not known stays.
fn command(text: &str) -> (usize, &str) {
    let (name, after) = match span(&text[1..], |letter| letter.is_ascii_alphabetic()) {
        ("", rest) => rest.split_at_checked(1).unwrap_or(("", rest)),
        named => named,
    };
    let length = 1 + name.len();
    match name {
        "begin" | "end" => (length + arguments(after), ""),
        "\\" if ends_the_line(after) => (length, ""),
        "\\" => (length, " / "),
        "{" => (length, "["),
        "}" => (length, "]"),
        "cdot" | "square" | "_" => (length, "."),
        _ if TYPESETTING.contains(&name) => (length, ""),
        _ => (length, &text[..length]),
    }
}

/// The length of an environment's name and its columns, as in `{array}{|c|c|}`.
fn arguments(text: &str) -> usize {
    let mut rest = text;
    for _ in 0..if text.starts_with("{array}") || text.starts_with("{tabular}") { 2 } else { 1 } {
        let Some(inside) = rest.strip_prefix('{') else { break };
        let (_, after) = span(inside, |mark| mark.is_ascii_alphanumeric() || "|* ".contains(mark));
        rest = after.strip_prefix('}').unwrap_or(after);
    }
    text.len() - rest.len()
}

fn ends_the_line(after: &str) -> bool {
    let rest = after.trim_start_matches(' ').trim_start_matches(r"\hline").trim_start_matches(' ');
    rest.is_empty() || rest.starts_with('\n') || rest.starts_with(r"\end")
}

/// Rows may each be set as code, or in bold. Stars that are run together with cells are blanks.
fn without_emphasis(text: String) -> String {
    let marks_round = |line| {
        let line = str::trim(line);
        let is_round = |mark: &&str| {
            let inside = line.strip_prefix(mark).and_then(|rest| rest.strip_suffix(mark));
            inside.is_some_and(|inside| !inside.contains(['`', '*']) && (*mark == "`" || inside.contains(' ')))
        };
        let length = ["`", "**"].into_iter().find(is_round)?.len();
        Some([&line[..length], &line[line.len() - length..]])
    };
    blanked(&text, text.lines().filter_map(marks_round).flatten())
}

/// The slices come in the text's order.
fn blanked<'a>(text: &'a str, slices: impl IntoIterator<Item = &'a str>) -> String {
    let mut plain = String::with_capacity(text.len());
    for slice in slices {
        plain += &text[plain.len()..offset_in(text, slice)];
        plain += &" ".repeat(slice.len());
    }
    plain += &text[plain.len()..];
    plain
}

/// A table that has the board's rows below its heading loses that, and a first column that counts them.
fn without_table_heads(text: String, size: usize) -> String {
    if !text.contains('|') || !text.contains('-') {
        return text;
    }
    let lines = text.lines().collect_vec();
    let mut heads = Vec::new();
    for table in lines.chunk_by(|one, next| one.contains('|') && next.contains('|')) {
        let [heading, dashes, rows @ ..] = table else { continue };
        if rows.len() != size || !dashes.contains('-') || !dashes.chars().all(|mark| "|-: ".contains(mark)) {
            continue;
        }
        let labels = rows.iter().map(|row| first_field(row)).collect_vec();
        if fields(heading) == size {
            heads.extend([*heading, *dashes]);
        } else if fields(heading) == size + 1 && count_rows(&labels) {
            heads.extend([*heading, *dashes].into_iter().chain(labels));
        }
    }
    blanked(&text, heads)
}

fn fields(row: &str) -> usize {
    let row = row.trim();
    let row = row.strip_prefix('|').unwrap_or(row);
    row.strip_suffix('|').unwrap_or(row).split('|').count()
}

/// With any bar before it.
fn first_field(row: &str) -> &str {
    let start = row.find(|mark| mark != ' ').map_or(0, |first| first + usize::from(row[first..].starts_with('|')));
    &row[..row[start..].find('|').map_or(row.len(), |end| start + end)]
}

fn count_rows(labels: &[&str]) -> bool {
    let numbers = labels.iter().map(|label| label.trim_matches(|mark: char| !mark.is_ascii_digit()).parse().ok());
    let letters = labels.iter().map(|label| label.trim_matches(['|', ' ', '*']).parse().ok());
    letters.eq(('A'..).take(labels.len()).map(Some))
        || (0..2).any(|first| numbers.clone().eq((first..first + labels.len()).map(Some)))
}
