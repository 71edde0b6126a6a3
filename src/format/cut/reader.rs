//! The reader: it finds the next record, and has it read.

use std::io::BufRead;

use super::kind::{LONGEST_ROW, LineKind, Notation};
use super::lines::{self, InputLine, line_at};
use super::{block, grids, objects, regions};
use crate::format::decide::extent::{self, Cut};
use crate::format::decide::puzzle::{as_regions, conclude, decide_in_batch};
use crate::format::decide::shape::Decision;
use crate::format::input::{Input, MAX_TEXT};
use crate::format::layout::clues::size_of_list;
use crate::format::name::Format;
use crate::format::notation::{header::Header, json};
use crate::format::options::ReadOptions;
use crate::format::passed_over::{self, HOW_TO_TYPE, not_a_puzzle};
use crate::format::record::Record;
use crate::format::screenshot::read_if_picture;
use crate::format::sheet::{Sheet, labels, line, lists};
use crate::format::{json_text, tokens};
use crate::puzzle::Rules;
use crate::support::error::{Error, ParseError, Result};
use crate::support::source::{Fault, Parsed, offset_in};

/// Blank lines before a frame may be rows of it, but no frame has this many bytes of them.
const MOST_KEPT_BLANKS: usize = 1 << 16;

/// Reads the puzzles of a file or a stream one at a time, in constant memory.
///
/// A bad record is an `Err`, and reading goes on with the next. A stretch of text that is nothing like a puzzle is one
/// `Err`, however long it is, and so is an input with no puzzle at all.
///
/// ```
/// use skyqueen::{ReadOptions, Reader};
///
/// let reader = Reader::new("queens:4\nqueens:0\nqueens:6".as_bytes(), ReadOptions::default());
/// let sizes: Vec<_> = reader.map(|record| record.ok().map(|record| record.puzzle.size())).collect();
/// assert_eq!(sizes, [Some(4), None, Some(6)]);
/// # Ok::<(), skyqueen::Error>(())
/// ```
pub struct Reader<'a> {
    input: Input<'a>,
    options: ReadOptions,
    within: Within,
    /// How much the record in hand looks like a puzzle, should it fail.
    likeness: Likeness,
    has_begun: bool,
    has_found_a_puzzle: bool,
    /// Whether the last thing reported was text that is nothing like a puzzle.
    is_lost: bool,
}

/// What the last record was a part of.
#[derive(Clone, Copy, PartialEq)]
enum Within {
    Nothing,
    JsonArray,
    /// Its next line is a list too, even if the lines that are left would make a frame.
    BatchOfLists,
}

#[derive(Clone, Copy, PartialEq)]
enum Likeness {
    None,
    /// It has the shape of one, as some lines of any file with numbers in it do.
    Shape,
    Unmistakable,
}

impl<'a> Reader<'a> {
    /// UTF-8, UTF-16 and Windows-1252 are recognised, with any line endings. With the `pictures` feature, so are
    /// PNG and JPEG, which are read [as screenshots](Record::from_screenshot).
    pub fn new(input: impl BufRead + Send + 'a, options: ReadOptions) -> Self {
        Self {
            input: Input::new(input, MAX_TEXT),
            options,
            within: Within::Nothing,
            likeness: Likeness::None,
            has_begun: false,
            has_found_a_puzzle: false,
            is_lost: false,
        }
    }

    /// The input's one puzzle. Fails if it has more.
    pub fn only(mut self) -> Result<Record> {
        let first = self.next().unwrap_or_else(|| Err(no_puzzle()))?;
        match self.next().transpose()? {
            Some(_) => Err(Error::Invalid("expected one puzzle, and there are several".into())),
            None => Ok(first),
        }
    }

    /// Roughly how many bytes of the input the records so far took, for a progress display.
    pub fn bytes_read(&self) -> u64 {
        self.input.discarded()
    }

    fn read(&mut self) -> Result<Option<Record>> {
        self.likeness = Likeness::Unmistakable;
        if let Some(record) = read_if_picture(&mut self.input, self.options) {
            return record.map(Some);
        }
        if self.within == Within::JsonArray {
            self.within = Within::Nothing;
            if objects::find_element(&mut self.input)? {
                self.within = Within::JsonArray;
                return self.read_json().map(Some);
            }
        }
        let mut titles: Vec<InputLine> = Vec::new();
        let (first, regions) = self.find_first_line(&mut titles)?.unzip();
        let regions = regions.flatten();
        let is_grid = !titles.is_empty() && (regions.is_some() || first.as_ref().is_some_and(heads_a_grid));
        // Words between the records of a batch are a broken record, unless they head a grid.
        let are_titles = first.as_ref().is_some_and(|line| is_grid || !self.has_begun && line.kind != LineKind::Words);
        if let Some(stray) = titles.first().filter(|_| !are_titles) {
            return Err(self.refuse(stray));
        }
        let Some(first) = first else { return Ok(None) };
        let record = match (regions, first.kind) {
            (Some(regions), _) => {
                let whole = self.input.peek_plain(titles.first().unwrap_or(&first).start, first.end);
                self.input.discard(first.end);
                passed_over::ensure_one_star(&whole.text).map_err(|fault| whole.error(fault)).and(regions)
            }
            (_, LineKind::Json) => self.enter_json(first.start),
            (_, LineKind::Opens(notation)) => self.read_notation(notation, &first),
            (_, LineKind::Words) => Err(self.refuse(&first)),
            _ => self.read_cells(titles.last().map_or(0, |title| title.end), &first),
        }?;
        Ok(Some(titles.iter().fold(record, |record, title| passed_over::noting_title(record, &title.text, is_grid))))
    }

    /// Passes over blank lines, comments and what could be titles. A board with regions comes whole, and already read.
    fn find_first_line(&mut self, titles: &mut Vec<InputLine>) -> Result<Option<(InputLine, Option<Result<Record>>)>> {
        // A spreadsheet's row of empty cells may be the top of a frame. Before anything else it is a blank line.
        let mut offset = 0;
        let mut empty_row = None;
        let mut is_in_banner = false;
        while let Some(mut line) = line_at(&mut self.input, offset)? {
            offset = line.end;
            let may_be_row = line.kind == LineKind::Comment && line::is_only_cells(&line.text);
            if may_be_row && !is_in_banner && self.starts_rows_with_hashes(&line)? {
                line.kind = LineKind::Cells;
            } else if line.kind == LineKind::Opens(Notation::Essence) && self.is_size_of_a_sheet(&line)? {
                line.kind = LineKind::Words;
            } else if let Some((end, regions)) = self.regions_from(&line)? {
                self.within = Within::Nothing;
                return Ok(Some((InputLine { end, ..line }, Some(regions))));
            }
            is_in_banner = may_be_row;
            match line.kind {
                LineKind::Blank | LineKind::Comment => {}
                LineKind::Cells if tokens::unquoted(&line.text).is_empty() => empty_row = empty_row.or(Some(line)),
                LineKind::Cells => return Ok(Some((empty_row.unwrap_or(line), None))),
                LineKind::Words
                    if titles.len() < passed_over::MOST_TITLE_LINES && passed_over::could_be_title(&line.text) =>
                {
                    empty_row = None;
                    titles.push(line);
                }
                _ => {
                    self.within = Within::Nothing;
                    return Ok(Some((line, None)));
                }
            }
            self.within = Within::Nothing;
            if titles.is_empty() && offset > MOST_KEPT_BLANKS {
                self.input.discard(std::mem::take(&mut offset));
                empty_row = None;
            }
        }
        // Empty cells are a puzzle only if the input has nothing else.
        Ok(empty_row.filter(|_| !self.has_begun && self.input.discarded() == 0).map(|line| (line, None)))
    }

    fn starts_rows_with_hashes(&mut self, line: &InputLine) -> Result<bool> {
        let end = block::gather(&mut self.input, line.start)?.ends.last().copied().unwrap_or(line.end);
        Ok(Sheet::has_hashes_as_cells(grids::first_paragraph(&self.input.peek_plain(line.start, end).text)))
    }

    /// A board with regions and where it ends, if one starts on this line.
    fn regions_from(&mut self, line: &InputLine) -> Result<Option<(usize, Result<Record>)>> {
        // Looking ahead from each line of a long batch, or of a long file of other code, would be slow.
        let is_passed_over = self.within == Within::BatchOfLists || self.is_lost && regions::is_code(line);
        let may_start = matches!(line.kind, LineKind::Header | LineKind::Cells | LineKind::Words)
            && !tokens::unquoted(&line.text).is_empty();
        if is_passed_over || !may_start || self.options.format.is_some_and(|format| format != Format::Text) {
            return Ok(None);
        }
        let end = regions::end(&mut self.input, line)?;
        let source = self.input.peek_plain(line.start, end);
        Ok(as_regions(&source.text, &self.options).map(|record| (end, record.map_err(|fault| source.error(fault)))))
    }

    /// `n = 6` starts a queens instance, unless cells follow that no instance has.
    fn is_size_of_a_sheet(&mut self, line: &InputLine) -> Result<bool> {
        let is_size = labels::split(&line.text).is_some_and(|(name, _)| name.trim().eq_ignore_ascii_case("n"));
        let next = self.input.skip_spaces(line.end)?;
        Ok(is_size && line_at(&mut self.input, next)?.is_some_and(|next| next.kind == LineKind::Cells))
    }

    /// `lead` is where the blank lines before the first line start.
    fn read_cells(&mut self, lead: usize, first: &InputLine) -> Result<Record> {
        let is_list = self.within == Within::BatchOfLists;
        let block = match first.kind {
            LineKind::Header => block::gather(&mut self.input, first.start)?,
            _ if is_list => block::next_list(&mut self.input, first)?,
            _ => block::gather(&mut self.input, lead)?,
        };
        let source = self.input.peek_plain(block.start, block.ends.last().copied().unwrap_or(first.end));
        let (record, lines, starts_lists) = self.first_record(&source.text, is_list);
        let mut end = block.ends.get(lines.saturating_sub(1)).map_or(first.end, |&end| end.max(first.end));
        // The rest of a grid that is too tall goes with it, so that it makes one error.
        while block.is_too_tall && record.is_err() && !starts_lists && lines == block.ends.len() {
            self.input.discard(std::mem::take(&mut end));
            match line_at(&mut self.input, 0)?.filter(|line| line.kind == LineKind::Cells) {
                Some(line) => end = line.end,
                None => break,
            }
        }
        self.input.discard(end);
        self.within = if starts_lists { Within::BatchOfLists } else { Within::Nothing };
        let record = record.map_err(|fault| source.error(fault))?;
        let has_code = first.kind != LineKind::Header && first.text.contains(char::is_alphabetic);
        let code = source.text.lines().take(if has_code { lines } else { 0 });
        Ok(code.map(line::without_comment).fold(record, passed_over::noting_unheeded_rule))
    }

    /// Also how many of the block's lines it takes, and whether more lists follow.
    fn first_record(&mut self, block: &str, is_list: bool) -> (Parsed<Record>, usize, bool) {
        let lines_to = |part: &str| block[..offset_in(block, part) + part.len()].lines().count();
        let (Header { id, options, .. }, body) = match Header::split(block, &self.options) {
            Ok(split) => split,
            Err(fault) => return (Err(fault), lines_to(grids::first_paragraph(block)), false),
        };
        let has_header = body.len() < block.len();
        let Cut { text, decision, starts_lists, note } = match is_list {
            true => Cut { text: body, decision: decide_in_batch(body, &options), starts_lists: true, note: None },
            false => extent::cut(body, has_header, &options),
        };
        if !has_header && !starts_lists {
            self.likeness = if matches!(decision, Decision::Unknown) { Likeness::None } else { Likeness::Shape };
        }
        let record = conclude(decision, text.trim_start()).map(|record| Record { id, ..record }.noting(note));
        (record, lines_to(text), starts_lists)
    }

    fn read_notation(&mut self, notation: Notation, first: &InputLine) -> Result<Record> {
        let end = lines::end_of(notation, first, &mut self.input)?;
        let source = self.input.peek_plain(first.start, end);
        self.input.discard(end);
        if !notation.is_unmistakable(&source.text) {
            self.likeness = Likeness::Shape;
        }
        let parsed = self
            .ensure_format(notation.format(), &source.text)
            .and_then(|()| notation.parse(&source.text, &self.options));
        parsed.map_err(|fault| source.error(fault))
    }

    /// Reads the object on the line at `start`, or the first one of the array that opens there.
    fn enter_json(&mut self, start: usize) -> Result<Record> {
        let bracket = self.input.skip_spaces(start)?;
        self.input.discard(bracket);
        if self.input.byte(0)? == Some(b'[') {
            self.input.discard(1);
            objects::find_element(&mut self.input)?;
            self.within = Within::JsonArray;
        }
        self.read_json()
    }

    fn read_json(&mut self) -> Result<Record> {
        let length = objects::length(&mut self.input)?;
        let mut source = self.input.peek(0, length);
        self.input.discard(length);
        if !source.text.is_ascii() {
            source.text = json_text::with_plain_spaces(&source.text);
        }
        let mut id = None;
        let parsed = self
            .ensure_format(Format::Json, &source.text)
            .and_then(|()| json::parse(&source.text, &self.options, &mut id));
        parsed.map_err(|fault| {
            let mut error = ParseError { id: id.map(Box::new), ..source.locate(fault) };
            if !json::is_meant_as_a_puzzle(&source.text) {
                self.likeness = Likeness::None;
                if !error.cause.contains(HOW_TO_TYPE) {
                    error.cause = format!("{}; {HOW_TO_TYPE}", error.cause);
                }
            }
            error.into()
        })
    }

    fn ensure_format(&self, found: Format, text: &str) -> Parsed<()> {
        let other = self.options.format.filter(|&asked| asked != found);
        other.map_or(Ok(()), |asked| Err(Fault::new(text.trim_start(), asked.expected_for(found))))
    }

    /// Drops a line that is no part of a puzzle.
    fn refuse(&mut self, line: &InputLine) -> Error {
        let source = self.input.peek_plain(line.start, line.end);
        self.input.discard(line.end);
        self.likeness = Likeness::None;
        source.error(match source.text.len() {
            0..=LONGEST_ROW => not_a_puzzle(&source.text),
            _ => Fault::new(
                &source.text,
                "this is no puzzle in any known format, or is over the limit of 1 MiB for a row",
            ),
        })
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Record>;

    fn next(&mut self) -> Option<Result<Record>> {
        loop {
            let item = self.read().transpose().or_else(|| (!self.has_begun).then(|| Err(no_puzzle())));
            let is_first = !std::mem::replace(&mut self.has_begun, true);
            if self.input.is_closed() {
                self.within = Within::Nothing;
            }
            self.has_found_a_puzzle |= matches!(item, Some(Ok(_)));
            let is_junk = matches!(item, Some(Err(Error::Parse(_))))
                && match self.likeness {
                    Likeness::None => true,
                    Likeness::Shape => !self.has_found_a_puzzle && (self.is_lost || is_first),
                    Likeness::Unmistakable => false,
                };
            if !(std::mem::replace(&mut self.is_lost, is_junk) && is_junk) {
                return item;
            }
        }
    }
}

/// A list of clues may stand among other records, where words before it are a broken record and no title.
fn heads_a_grid(line: &InputLine) -> bool {
    let is_list = || Sheet::new(&line.text).rows().any(|row| size_of_list(row, Rules::default()).is_some());
    line.kind == LineKind::Header || line.kind == LineKind::Cells && !lists::opens(&line.text) && !is_list()
}

fn no_puzzle() -> Error {
    Error::Invalid("there is no puzzle in the input".into())
}
