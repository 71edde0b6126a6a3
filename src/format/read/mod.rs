//! Cutting a stream into records, each in whatever format it turns out to be.

mod cells;
mod extent;
mod objects;
mod recognise;

use std::io::BufRead;

use self::recognise::LineKind;
use super::input::{Input, plain};
use super::name::Format;
use super::notation::{essence, puzzlink, towers, towers_save};
use super::options::ReadOptions;
use super::record::Record;
use super::{clue_list, tokens};
use crate::error::{Error, Result};
use crate::puzzle::Puzzle;
use crate::source::{Blame, Fault, Parsed, Source};

const MOST_TITLE_LINES: usize = 5;

/// Blank lines before a frame may be rows of it, but no frame has this many bytes of them.
const MOST_KEPT_BLANKS: usize = 1 << 16;

/// Reads the puzzles of a file or a stream one at a time, in constant memory.
///
/// A bad record is an `Err`, and reading goes on with the next. An input with no puzzle at all is an `Err` too.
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
    records: u64,
    in_json_array: bool,
    /// The last record was a bare list of clues, so the next line needs no look ahead to be one as well.
    in_clue_lists: bool,
}

/// A line in the input's window.
struct InputLine {
    start: usize,
    end: usize,
    text: String,
    kind: LineKind,
}

impl<'a> Reader<'a> {
    /// UTF-8, UTF-16 and Windows-1252 are recognised, with any line endings.
    pub fn new(input: impl BufRead + Send + 'a, options: ReadOptions) -> Self {
        Self { input: Input::new(input), options, records: 0, in_json_array: false, in_clue_lists: false }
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
        if self.in_json_array && self.leave_json_array_or_find_element()? {
            return self.read_json().map(Some);
        }
        let mut titles: Vec<InputLine> = Vec::new();
        let first = self.find_first_line(&mut titles)?;
        // Words between the records of a batch are a broken record, unless they head a grid.
        let is_titled = |line: &InputLine| match line.kind {
            LineKind::Words => false,
            LineKind::Cells if !clue_list::is_plausible(&line.text, self.options.rules) => true,
            kind => self.records == 0 || kind == LineKind::Header,
        };
        if let Some(stray) = titles.first().filter(|_| !first.as_ref().is_some_and(is_titled)) {
            return self.take(stray.start, stray.end, not_a_puzzle).map(Some);
        }
        let Some(first) = first else { return Ok(None) };
        let is_grid = matches!(first.kind, LineKind::Cells | LineKind::Header);
        let mut record = self.read_record(titles.last().map_or(0, |title| title.end), first)?;
        for title in titles {
            if let Puzzle::Skyscrapers(puzzle) = &record.puzzle {
                record.notes.extend(recognise::unheeded_rule(&title.text, puzzle.rules()));
            }
            if !is_grid {
                record
                    .notes
                    .push(format!("`{}` was taken for a title", crate::id::inert(&tokens::shorten(title.text.trim()))));
            }
        }
        Ok(Some(record))
    }

    /// Passes over blank lines, comments and what could be titles.
    fn find_first_line(&mut self, titles: &mut Vec<InputLine>) -> Result<Option<InputLine>> {
        // A spreadsheet's row of empty cells may be the top of a frame. Before anything else it is a blank line.
        let (mut offset, mut empty_row) = (0, None);
        while let Some(line) = self.line_at(offset)? {
            offset = line.end;
            match line.kind {
                LineKind::Blank | LineKind::Comment => {}
                LineKind::Cells if tokens::unquoted(&line.text).is_empty() => empty_row = empty_row.or(Some(line)),
                LineKind::Cells => return Ok(empty_row.or(Some(line))),
                LineKind::Words if titles.len() < MOST_TITLE_LINES && recognise::could_be_title(&line.text) => {
                    empty_row = None;
                    titles.push(line);
                }
                _ => {
                    self.in_clue_lists = false;
                    return Ok(Some(line));
                }
            }
            self.in_clue_lists = false;
            if titles.is_empty() && offset > MOST_KEPT_BLANKS {
                self.input.discard(std::mem::take(&mut offset));
                empty_row = None;
            }
        }
        // Empty cells are a puzzle only if the input has nothing else.
        Ok(empty_row.filter(|_| self.records == 0 && self.input.discarded() == 0))
    }

    /// `lead` is where the blank lines before the first line start.
    fn read_record(&mut self, lead: usize, first: InputLine) -> Result<Record> {
        let (start, formats) = (first.start, first.kind.formats());
        let record = match first.kind {
            LineKind::Json => return self.enter_json(start),
            LineKind::Cells | LineKind::Header => return self.read_cells(lead, first),
            LineKind::Bracketed => {
                let mut closed = first.text.contains([']', ')', '}']);
                let end = self.extent(first.end, closed, |line| {
                    let continues = !closed
                        && !line.text.contains('[')
                        && (line.kind == LineKind::Cells || line.text.contains(']'));
                    closed = line.text.contains([']', ')', '}']);
                    continues
                })?;
                (end, clue_list::parse as Parser)
            }
            LineKind::QueensSize => (first.end, parse_queens_size as Parser),
            LineKind::TowersId => (first.end, towers::parse as Parser),
            LineKind::PuzzLinkAddress => (first.end, puzzlink::parse_address as Parser),
            LineKind::TowersSave => (
                self.extent(first.end, false, |line| towers_save::continues(&line.text))?,
                towers_save::parse as Parser,
            ),
            LineKind::PuzzLinkFile => {
                let continues = |line: &InputLine| matches!(line.kind, LineKind::Cells | LineKind::Words);
                (self.extent(first.end, first.text.contains('/'), continues)?, puzzlink::parse_file as Parser)
            }
            LineKind::Essence => {
                let is_size =
                    |line: &InputLine| essence::defines(&line.text).is_some_and(|name| name.eq_ignore_ascii_case("n"));
                let mut has_size = is_size(&first);
                let end = self.extent(first.end, false, |line| {
                    let is_next_instance = has_size && is_size(line);
                    has_size |= is_size(line);
                    !is_next_instance
                        && matches!(
                            line.kind,
                            LineKind::Essence | LineKind::Bracketed | LineKind::Cells | LineKind::Words
                        )
                })?;
                (end, essence::parse as Parser)
            }
            LineKind::Blank | LineKind::Comment | LineKind::Words => return self.take(start, first.end, not_a_puzzle),
        };
        self.take_as(formats, start, record.0, record.1)
    }

    fn line_at(&mut self, start: usize) -> Result<Option<InputLine>> {
        // A whole batch may be one line of JSON, so that is recognised by its first bytes.
        if !matches!(self.input.byte(start)?, Some(b'\n') | None) && self.starts_json(start)? {
            return Ok(Some(InputLine { start, end: start, text: String::new(), kind: LineKind::Json }));
        }
        Ok(self.input.line_end(start)?.map(|end| {
            let text = plain(self.input.text(start, end));
            InputLine { start, end, kind: LineKind::of(&text), text }
        }))
    }

    /// Where a record ends whose first line ends at `end`: after the last line that continues it.
    fn extent(
        &mut self,
        mut end: usize,
        is_whole: bool,
        mut continues: impl FnMut(&InputLine) -> bool,
    ) -> Result<usize> {
        let mut offset = end;
        while !is_whole && let Some(line) = self.line_at(offset)? {
            offset = line.end;
            match line.kind {
                LineKind::Blank | LineKind::Comment => {}
                _ if line.kind != LineKind::Json && continues(&line) => end = offset,
                _ => break,
            }
        }
        Ok(end)
    }

    fn peek(&self, start: usize, end: usize) -> Source {
        let source = self.input.peek(start, end);
        Source { text: plain(source.text), ..source }
    }

    /// Parses a stretch of the window, and drops everything up to its end.
    fn take(
        &mut self,
        start: usize,
        end: usize,
        parse: impl FnOnce(&str, &ReadOptions) -> Parsed<Record>,
    ) -> Result<Record> {
        let source = self.peek(start, end);
        self.input.discard(end);
        parse(&source.text, &self.options).map_err(|fault| source.error(fault))
    }

    fn take_as(&mut self, formats: &[Format], start: usize, end: usize, parse: Parser) -> Result<Record> {
        self.take(start, end, |text, options| ensure_format(formats, text, options).and_then(|()| parse(text, options)))
    }
}

impl Iterator for Reader<'_> {
    type Item = Result<Record>;

    fn next(&mut self) -> Option<Result<Record>> {
        let item = self.read().transpose().or_else(|| (self.records == 0).then(|| Err(no_puzzle())));
        if self.input.is_closed() {
            self.in_json_array = false;
        }
        self.records += 1;
        item
    }
}

type Parser = fn(&str, &ReadOptions) -> Parsed<Record>;

fn ensure_format(possible: &[Format], text: &str, options: &ReadOptions) -> Parsed<()> {
    match options.format {
        Some(asked) if !possible.contains(&asked) => Err(Fault::new(
            text.trim_start(),
            format!("expected the {asked} format, and this looks like {}", possible[0]),
        )),
        _ => Ok(()),
    }
}

fn no_puzzle() -> Error {
    Error::Invalid("there is no puzzle in the input".into())
}

fn not_a_puzzle(text: &str, _options: &ReadOptions) -> Parsed<Record> {
    let cause = match text.len() {
        0..=recognise::LONGEST_ROW => "this is not a puzzle in any known format",
        _ => "this is not a puzzle in any known format, or it is over the limit of 1 MiB for a row",
    };
    Err(Fault::new(text.trim_start(), cause))
}

fn parse_queens_size(line: &str, options: &ReadOptions) -> Parsed<Record> {
    let size = recognise::queens_size(line).unwrap_or(line);
    options.queens(tokens::number(size, "a size")?).map(Record::new).blame(size)
}
