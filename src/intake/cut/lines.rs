//! Looking ahead in the input line by line, and finding where a notation's record ends.

use super::kind::{LineKind, Notation};
use crate::format::notation::{essence, puzzlink, towers_save};
use crate::format::sheet::lists::Statement;
use crate::format::spaces::plain;
use crate::intake::input::Input;
use crate::support::error::Result;

/// A line in the input's window.
pub(in crate::intake) struct InputLine {
    pub start: usize,
    pub end: usize,
    pub text: String,
    pub kind: LineKind,
}

/// The line that starts at this offset, or `None` at the end of the input. A line of JSON comes without its text.
pub(in crate::intake) fn line_at(input: &mut Input, start: usize) -> Result<Option<InputLine>> {
    // A whole batch may be one line of JSON, so that is recognised by its first bytes.
    if !matches!(input.byte(start)?, Some(b'\n') | None) && starts_json(input, start)? {
        return Ok(Some(InputLine { start, end: start, text: String::new(), kind: LineKind::Json }));
    }
    text_line_at(input, start)
}

/// As `line_at`, but with the text of any line.
pub(in crate::intake) fn text_line_at(input: &mut Input, start: usize) -> Result<Option<InputLine>> {
    Ok(input.line_end(start)?.map(|end| {
        let text = plain(input.text(start, end));
        InputLine { start, end, kind: LineKind::of(&text), text }
    }))
}

/// An object, or an array of them. Braces round numbers are a list in the style of C.
fn starts_json(input: &mut Input, offset: usize) -> Result<bool> {
    let mut brace = input.skip_indent(offset)?;
    if input.byte(brace)? == Some(b'[') {
        brace = input.skip_spaces(brace + 1)?;
    }
    if input.byte(brace)? != Some(b'{') {
        return Ok(false);
    }
    let inside = input.skip_spaces(brace + 1)?;
    Ok(!matches!(input.byte(inside)?, Some(b'0'..=b'9' | b'{')))
}

/// Where a record ends that starts with this line.
pub(in crate::intake) fn end_of(notation: Notation, first: &InputLine, input: &mut Input) -> Result<usize> {
    match notation {
        Notation::TowersSave => extent(input, first, |line| towers_save::continues(&line.text)),
        Notation::PuzzLinkFile if !first.text.contains('/') => {
            let mut appendix = Statement::default();
            let mut rows_are_over = false;
            extent(input, first, |line| {
                let is_appendix = appendix.is_open() || puzzlink::opens_appendix(&line.text);
                rows_are_over |= is_appendix;
                if is_appendix {
                    appendix.add_brackets(&line.text);
                }
                is_appendix || !rows_are_over && matches!(line.kind, LineKind::Cells | LineKind::Words)
            })
        }
        Notation::Essence => {
            let is_size =
                |line: &InputLine| essence::defines(&line.text).is_some_and(|name| name.eq_ignore_ascii_case("n"));
            let mut has_size = is_size(first);
            extent(input, first, |line| {
                let is_next_instance = has_size && is_size(line);
                has_size |= is_size(line);
                !is_next_instance
                    && matches!(line.kind, LineKind::Opens(Notation::Essence) | LineKind::Cells | LineKind::Words)
            })
        }
        _ => Ok(first.end),
    }
}

/// The end of the last line that continues a record. Blank lines and comments do not end it.
fn extent(input: &mut Input, first: &InputLine, mut continues: impl FnMut(&InputLine) -> bool) -> Result<usize> {
    let mut end = first.end;
    let mut offset = first.end;
    while let Some(line) = line_at(input, offset)? {
        offset = line.end;
        match line.kind {
            LineKind::Blank | LineKind::Comment => {}
            _ if line.kind != LineKind::Json && continues(&line) => end = offset,
            _ => break,
        }
    }
    Ok(end)
}
