//! The line that names a puzzle's kind, size and rules: `skyscrapers size=6 parks=1 sums id="monday"`.

use std::fmt::Display;

use super::json_value::Json;
use crate::format::json_text;
use crate::format::options::ReadOptions;
use crate::format::record::Record;
use crate::format::sheet::line;
use crate::format::tokens::{self, strip_prefix_ignoring_case};
use crate::puzzle::{Kind, Rules};
use crate::support::id::Id;
use crate::support::source::{Blame, Fault, Parsed, ensure_utf8};

/// Past this size an empty queens board is its header alone, and a solution is its list of columns.
pub(crate) const LARGEST_DRAWN: usize = 100;

pub(crate) struct Header {
    pub id: Option<Id>,
    /// The caller's options, with what the header says added.
    pub options: ReadOptions,
    pub has_regions: bool,
}

/// `size=` tells a header, in which every word counts, from a title such as "Skyscrapers 6x6", in which none does.
pub(crate) fn is_header(line: &str) -> bool {
    let mut words = tokens::unquoted(line).split_whitespace();
    words.next().is_some_and(|word| word.parse::<Kind>().is_ok())
        && words.any(|word| strip_prefix_ignoring_case(word, "size=").is_some())
}

impl Header {
    /// What the first line says if it is a header, and the text after it; or else nothing, and the whole text.
    pub fn split<'a>(text: &'a str, options: &ReadOptions) -> Parsed<(Self, &'a str)> {
        let (first, rest) = text.split_at(text.find('\n').map_or(text.len(), |end| end + 1));
        Ok(if is_header(first) {
            (Self::parse(first, options)?, rest)
        } else {
            (Self { id: None, options: *options, has_regions: false }, text)
        })
    }

    fn parse(line: &str, options: &ReadOptions) -> Parsed<Self> {
        let mut kind = None;
        let mut size = None;
        let mut id = None;
        let mut rules = Rules::default();
        let mut has_regions = false;
        let mut rest = line.trim_start_matches([' ', '\t', '"']).trim_end_matches([' ', '\t', '\n', ',', ';']);
        while !rest.is_empty() && !rest.starts_with('#') {
            // An id may hold spaces, so it takes the rest of the line.
            if let Some(value) = strip_prefix_ignoring_case(rest, "id=") {
                id = Some(parse_id(value, line.trim_start().starts_with('"'))?);
                break;
            }
            let (word, after) = tokens::span(rest, |character| !character.is_whitespace());
            let word = tokens::unquoted(word);
            if let Some(value) = strip_prefix_ignoring_case(word, "size=") {
                state(&mut size, tokens::number(value, "a size")?, word)?;
            } else if word.eq_ignore_ascii_case("regions") {
                has_regions = true;
            } else if !rules.add(word).blame(word)? {
                let expected = "expected size=N, parks=K, sums, diagonals, boxes=RxC, regions or id=\"…\"";
                state(&mut kind, word.parse().map_err(|_| Fault::new(word, expected))?, word)?;
            }
            rest = after.trim_start();
        }
        let (kind, size) = kind.zip(size).ok_or_else(|| Fault::new(line, "a header needs a kind and size=N"))?;
        options.ensure_matches(kind, size).blame(line)?;
        let options = ReadOptions {
            kind: Some(kind),
            size: Some(size),
            rules: options.rules_with(rules).blame(line)?,
            ..*options
        };
        match kind {
            Kind::Skyscrapers if has_regions => return Err(Fault::new(line, "only a queens board has `regions`")),
            Kind::Skyscrapers => options.skyscrapers(size, rules).map(drop).blame(line)?,
            Kind::Queens => options.queens(size).map(drop).blame(line)?,
        }
        Ok(Self { id, options, has_regions })
    }
}

/// A word may be repeated, but not with another value.
fn state<T: Copy + PartialEq + Display>(stated: &mut Option<T>, value: T, word: &str) -> Parsed<()> {
    match stated.replace(value).filter(|&earlier| earlier != value) {
        Some(earlier) => Err(Fault::new(word, format!("`{word}` contradicts the earlier `{earlier}`"))),
        None => Ok(()),
    }
}

/// A spreadsheet that quotes the header's cell doubles the quotes inside it.
fn parse_id(value: &str, is_in_quoted_cell: bool) -> Parsed<Id> {
    ensure_utf8(json_text::without_comment(value))?;
    let parse = |text: &str| Json::new(json_text::without_comment(text))?.id();
    match value.strip_suffix('"').filter(|_| is_in_quoted_cell) {
        Some(cell) => parse(&cell.replace("\"\"", "\"")).map_err(|fault| fault.moved_to(value)),
        None => parse(value),
    }
}

/// The N of `queens:N`, which is a header and an empty board in one.
pub(crate) fn queens_size(line: &str) -> Option<&str> {
    strip_prefix_ignoring_case(tokens::unquoted(line), "queens:")
        .map(str::trim)
        .filter(|size| !size.contains([' ', ',']))
}

pub(crate) fn parse_queens_size(line: &str, options: &ReadOptions) -> Parsed<Record> {
    let size = queens_size(line).unwrap_or(line);
    options.queens(tokens::number(size, "a size")?).map(Record::new).blame(size)
}

/// The rules of a header that leaves the size to the puzzle: a line of only the kind and at least one rule.
pub(crate) fn rules_of_short_header(text: &str) -> Option<Rules> {
    let mut words = line::words(line::without_comment(text)).map(tokens::unquoted);
    words.next()?.parse().ok().filter(|&kind: &Kind| kind == Kind::Skyscrapers)?;
    let mut rules = Rules::default();
    let are_all_rules = words.all(|word| matches!(rules.add(word), Ok(true)));
    (are_all_rules && rules != Rules::default()).then_some(rules)
}
