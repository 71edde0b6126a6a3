//! What comes before a record: blank lines, comments, and words that could be its title.

use super::kind::{LineKind, Notation};
use super::lines::{InputLine, line_at};
use super::{block, ends};
use crate::format::sheet::{Sheet, labels, line};
use crate::format::{passed_over, tokens};
use crate::intake::input::Input;
use crate::support::error::Result;

/// Blank lines before a frame may be rows of it, but no frame has this many bytes of them.
const MOST_KEPT_BLANKS: usize = 1 << 16;

/// The lines that have been passed over. They stay in the input's window.
#[derive(Default)]
pub(in crate::intake) struct Preamble {
    pub titles: Vec<InputLine>,
    /// A spreadsheet's row of empty cells. It is the top of the frame if cells follow, and else a blank line.
    pub empty_row: Option<InputLine>,
    pub has_comments: bool,
    /// Where the next line starts.
    end: usize,
    /// Whether the last line was a comment such as `####`. The next of that kind is then one too.
    is_in_banner: bool,
}

impl Preamble {
    pub fn next_line(&self, input: &mut Input) -> Result<Option<InputLine>> {
        line_at(input, self.end)
    }

    /// Takes the next line in, or else returns the first line of the record.
    pub fn pass_over(&mut self, mut line: InputLine, input: &mut Input) -> Result<Option<InputLine>> {
        let may_be_row = line.kind == LineKind::Comment && line::is_only_cells(&line.text);
        if may_be_row && !self.is_in_banner && starts_rows_with_hashes(&line, input)? {
            line.kind = LineKind::Cells;
        } else if line.kind == LineKind::Opens(Notation::Essence) && is_size_of_a_sheet(&line, input)? {
            line.kind = LineKind::Words;
        }
        self.is_in_banner = may_be_row;
        self.end = line.end;
        match line.kind {
            LineKind::Blank => {}
            LineKind::Comment => self.has_comments = true,
            LineKind::Cells if tokens::unquoted(&line.text).is_empty() => _ = self.empty_row.get_or_insert(line),
            LineKind::Cells => return Ok(Some(self.empty_row.take().unwrap_or(line))),
            LineKind::Words if self.has_room_for_title(&line) => {
                self.empty_row = None;
                self.titles.push(line);
            }
            _ => return Ok(Some(line)),
        }
        if self.titles.is_empty() && self.end > MOST_KEPT_BLANKS {
            input.discard(std::mem::take(&mut self.end));
            self.empty_row = None;
        }
        Ok(None)
    }

    fn has_room_for_title(&self, line: &InputLine) -> bool {
        self.titles.len() < passed_over::MOST_TITLE_LINES && passed_over::could_be_title(&line.text)
    }
}

fn starts_rows_with_hashes(line: &InputLine, input: &mut Input) -> Result<bool> {
    let end = block::gather(input, line.start)?.ends.last().copied().unwrap_or(line.end);
    Ok(Sheet::has_hashes_as_cells(ends::first_paragraph(&input.peek_plain(line.start, end).text)))
}

/// `n = 6` starts a queens instance, unless cells follow that no instance has.
fn is_size_of_a_sheet(line: &InputLine, input: &mut Input) -> Result<bool> {
    let is_size = labels::split(&line.text).is_some_and(|(name, _)| name.trim().eq_ignore_ascii_case("n"));
    let next = input.skip_spaces(line.end)?;
    Ok(is_size && line_at(input, next)?.is_some_and(|next| next.kind == LineKind::Cells))
}
