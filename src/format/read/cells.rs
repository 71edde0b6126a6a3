//! Records that are lines of cells, which do not say where they end or what they are: a frame, a queens board, a
//! puzzlekit puzzle, or one bare list of clues a line.

use super::recognise::LineKind;
use super::{InputLine, Reader};
use crate::error::Result;
use crate::format::name::Format;
use crate::format::record::Record;
use crate::format::{clue_list, puzzlekit, text};
use crate::puzzle::{Queens, Skyscrapers};
use crate::source::Fault;

/// No frame has more lines than this, even with a box line or a blank line after each row.
const MOST_FRAME_LINES: usize = 3 * Skyscrapers::MAX_SIZE + 16;

/// Nor any queens board more than this, with a box line after each row.
const MOST_BOARD_LINES: usize = 2 * Queens::MAX_RESTRICTED_SIZE + 16;

const FRAME_OR_LISTS: &str =
    "these rows were read as one grid; for a list of clues on each line use --from rush01 or --from codewars";

/// What lies ahead of a record's first line.
#[derive(Default)]
struct Ahead {
    /// The end of the lines of cells before the first blank line, and how many they are.
    paragraph_end: usize,
    paragraph_lines: usize,
    /// How many of those could each be a whole list of clues.
    lists: usize,
    /// The end of all lines up to something that is not cells.
    block_end: usize,
}

impl Reader<'_> {
    pub(super) fn read_cells(&mut self, lead: usize, first: InputLine) -> Result<Record> {
        let asked = self.options.format;
        if first.kind == LineKind::Cells {
            if matches!(asked, Some(Format::Rush01 | Format::Codewars)) || self.in_clue_lists {
                return self.read_clue_list(&first);
            }
            if asked == Some(Format::PuzzleKit) || asked.is_none() && self.starts_puzzlekit(&first)? {
                let end = self.puzzlekit_end(&first)?;
                return self.take(first.start, end, puzzlekit::parse);
            }
        }
        let ahead = self.look_ahead(&first)?;
        if asked.is_none_or(|asked| asked == Format::Text) && ahead.paragraph_end < ahead.block_end {
            let paragraph = self.peek(first.start, ahead.paragraph_end);
            if let Ok(record) = text::parse_if_complete(&paragraph.text, &self.options) {
                self.input.discard(ahead.paragraph_end);
                return Ok(record);
            }
        }
        let start = if first.kind == LineKind::Header { first.start } else { lead };
        let is_lone_line = self.peek(first.end, ahead.block_end).text.trim().is_empty();
        let could_be_lists = asked.is_none() && first.kind == LineKind::Cells;
        if could_be_lists && is_lone_line && text::count_cells(&first.text) > 1 {
            return self.read_clue_list(&first);
        }
        let is_mostly_lists = could_be_lists && 2 * ahead.lists >= ahead.paragraph_lines;
        if ahead.paragraph_lines > MOST_BOARD_LINES {
            return if is_mostly_lists { self.read_clue_list(&first) } else { self.refuse_tall_grid(&first, &ahead) };
        }
        // By position alone, any N lists of N + 2 clues would pass for a frame without a top and a bottom.
        let parse = if is_mostly_lists { text::parse_if_complete } else { text::parse };
        if asked.is_none_or(|asked| asked == Format::Text)
            && let Ok(mut record) = parse(&self.peek(start, ahead.block_end).text, &self.options)
        {
            self.input.discard(ahead.block_end);
            if could_be_lists && ahead.lists == ahead.paragraph_lines {
                record.notes.push(FRAME_OR_LISTS.into());
            }
            return Ok(record);
        }
        if is_mostly_lists {
            return self.read_clue_list(&first);
        }
        // A broken frame must not take the ones after it along.
        let is_whole_paragraph = ahead.paragraph_lines >= text::count_cells(&first.text).clamp(3, 5)
            && text::has_blank_marks(&self.peek(start, ahead.paragraph_end).text);
        let end = if is_whole_paragraph { ahead.paragraph_end } else { ahead.block_end };
        self.take_as(&[Format::Text], start, end, text::parse)
    }

    /// Drops all the rows, so that they make one error.
    fn refuse_tall_grid(&mut self, first: &InputLine, ahead: &Ahead) -> Result<Record> {
        let (source, mut end) = (self.peek(first.start, first.end), ahead.paragraph_end);
        while let Some(line) = self.line_at(end)?.filter(|line| line.kind == LineKind::Cells) {
            end = line.end;
        }
        self.input.discard(end);
        let cause = format!("this grid is over the limit of {} rows", Queens::MAX_RESTRICTED_SIZE);
        Err(source.error(Fault::new(&source.text, cause)))
    }

    fn read_clue_list(&mut self, line: &InputLine) -> Result<Record> {
        self.in_clue_lists = true;
        self.take(line.start, line.end, |text, options| clue_list::parse(text::without_comment(text), options))
    }

    fn starts_puzzlekit(&mut self, first: &InputLine) -> Result<bool> {
        if puzzlekit::lines_after(&first.text).is_none() {
            return Ok(false);
        }
        let second = self.input.skip_spaces(first.end)?;
        if !self.line_at(second)?.is_some_and(|next| puzzlekit::recognises(&first.text, &next.text)) {
            return Ok(false);
        }
        // Three indented numbers are more often the top clues of a frame, so all the rest has to fit.
        let end = self.puzzlekit_end(first)?;
        Ok(!first.text.starts_with(char::is_whitespace)
            || puzzlekit::parse(&self.peek(first.start, end).text, &self.options).is_ok())
    }

    fn puzzlekit_end(&mut self, first: &InputLine) -> Result<usize> {
        let mut lines_left = puzzlekit::lines_after(&first.text).unwrap_or(usize::MAX).min(MOST_FRAME_LINES);
        self.extent(first.end, false, |line| {
            let continues = lines_left > 0 && line.kind == LineKind::Cells;
            lines_left = lines_left.saturating_sub(1);
            continues
        })
    }

    fn look_ahead(&mut self, first: &InputLine) -> Result<Ahead> {
        let mut ahead = Ahead { paragraph_end: first.end, block_end: first.start, ..Ahead::default() };
        let (mut lines, mut in_paragraph, mut is_queens_board) = (0, true, true);
        // Only a queens board can be longer than a frame.
        while lines < MOST_FRAME_LINES || is_queens_board && in_paragraph && ahead.paragraph_lines <= MOST_BOARD_LINES {
            let Some(line) = self.line_at(ahead.block_end)? else { break };
            let is_row = line.kind == LineKind::Words && text::is_spoilt_row(&line.text, &first.text, lines);
            match if is_row { LineKind::Cells } else { line.kind } {
                LineKind::Header if lines == 0 => {}
                LineKind::Blank => in_paragraph &= ahead.paragraph_lines == 0,
                LineKind::Comment => {}
                LineKind::Cells if in_paragraph => {
                    is_queens_board &= !line.text.contains(|character| matches!(character, '1'..='9'));
                    ahead.paragraph_end = line.end;
                    ahead.paragraph_lines += 1;
                    ahead.lists +=
                        usize::from(clue_list::is_plausible(text::without_comment(&line.text), self.options.rules));
                }
                LineKind::Cells => {}
                _ => break,
            }
            ahead.block_end = line.end;
            lines += 1;
        }
        Ok(ahead)
    }
}
