//! Reading a record that is laid out in cells, and so does not say where it ends.

use super::junk::{Likeness, Miss};
use crate::format::notation::header::Header;
use crate::format::sheet::line;
use crate::format::{ReadOptions, Record, passed_over};
use crate::intake::cut::block::Block;
use crate::intake::cut::ends::first_paragraph;
use crate::intake::cut::kind::LineKind;
use crate::intake::cut::lines::{InputLine, line_at};
use crate::intake::decide::extent::{self, Extent};
use crate::intake::decide::puzzle::conclude;
use crate::intake::decide::shape::Decision;
use crate::intake::input::Input;
use crate::support::error::Result;
use crate::support::source::{Fault, Parsed, ensure_utf8, offset_in};

pub(super) struct Taken {
    pub record: std::result::Result<Record, Miss>,
    /// By the code round a list.
    pub rules_named: Vec<&'static str>,
    /// Whether it is one of a batch of lists of clues.
    pub lists_follow: bool,
}

/// The first record of a block, before its fault has a line and a column.
struct First {
    record: Parsed<Record>,
    likeness: Likeness,
    /// How many of the block's lines it takes.
    lines: usize,
    lists_follow: bool,
}

/// Reads the block's first record, and leaves the rest of the block in the input. `is_list` if the block is the next of
/// a batch of lists.
pub(super) fn read(
    block: &Block,
    first_line: &InputLine,
    is_list: bool,
    input: &mut Input,
    options: &ReadOptions,
) -> Result<Taken> {
    let source = input.peek_plain(block.start, block.ends.last().copied().unwrap_or(first_line.end));
    let First { record, likeness, lines, lists_follow } = first_record(&source.text, is_list, options);
    let end = block.ends.get(lines.saturating_sub(1)).copied().unwrap_or(0);
    input.discard(end.max(first_line.end));
    if block.is_too_tall && record.is_err() && !lists_follow && lines == block.ends.len() {
        drop_rows(input)?;
    }
    let taken = || source.text.lines().take(lines);
    let record = ensure_readable(taken()).and(record).map_err(|fault| Miss::new(source.error(fault), likeness));
    let has_code = first_line.kind != LineKind::Header && first_line.text.contains(char::is_alphabetic);
    let code = taken().filter(|_| has_code).map(line::without_comment);
    let rules_named = code.flat_map(passed_over::rules_named).collect();
    let is_abridged = has_code || taken().any(|text| line::without_comment(text) != text);
    let record = record.map(|record| Record { is_abridged, ..record });
    Ok(Taken { record, rules_named, lists_follow })
}

fn first_record(block: &str, is_list: bool, options: &ReadOptions) -> First {
    let lines_to = |part: &str| block[..offset_in(block, part) + part.len()].lines().count();
    let (Header { id, options, .. }, body) = match Header::split(block, options) {
        Ok(split) => split,
        Err(fault) => {
            let lines = lines_to(first_paragraph(block));
            return First { record: Err(fault), likeness: Likeness::Unmistakable, lines, lists_follow: false };
        }
    };
    let has_header = body.len() < block.len();
    let Extent { text, decision, lists_follow, note } =
        if is_list { extent::of_list(body, &options) } else { extent::of_first(body, has_header, &options) };
    let likeness = match decision {
        _ if has_header || lists_follow => Likeness::Unmistakable,
        Decision::Unknown => Likeness::None,
        _ => Likeness::Shape,
    };
    let record = conclude(decision, text.trim_start()).map(|record| Record { id, ..record }.noting(note));
    First { record, likeness, lines: lines_to(text), lists_follow }
}

/// Fails at what was most likely a blank before the text was saved. A comment is not kept, so it may have anything.
pub(super) fn ensure_readable<'a>(lines: impl Iterator<Item = &'a str>) -> Parsed<()> {
    for text in lines.filter(|text| !text.is_ascii() && !line::is_comment(text)).map(line::without_comment) {
        ensure_utf8(text)?;
        if let Some(at) = text.find('…').filter(|_| LineKind::of(text) == LineKind::Cells) {
            return Err(Fault::new(
                &text[at..],
                "`…` is one character, which editors make of `...`; type the dots apart",
            ));
        }
    }
    Ok(())
}

/// The rest of a grid that is too tall goes with it, so that it makes one error.
fn drop_rows(input: &mut Input) -> Result<()> {
    while let Some(row) = line_at(input, 0)?.filter(|line| line.kind == LineKind::Cells) {
        input.discard(row.end);
    }
    Ok(())
}
