//! Finding the next record, and handing it to whatever reads its kind.

use super::junk::{History, Latest, Likeness, Miss};
use super::{cells, heading, notations};
use crate::format::layout::clues::size_of_list;
use crate::format::sheet::{Sheet, lists};
use crate::format::{Format, ReadOptions, Record, passed_over, tokens};
use crate::intake::cut::kind::{LONGEST_ROW, LineKind};
use crate::intake::cut::lines::InputLine;
use crate::intake::cut::preamble::Preamble;
use crate::intake::cut::{block, objects, regions};
use crate::intake::decide::puzzle::as_regions;
use crate::intake::doubt;
use crate::intake::input::Input;
use crate::puzzle::{Kind, Rules};
use crate::support::error::Error;
use crate::support::source::Fault;

type Read<T = Record> = Result<T, Miss>;

pub(in crate::intake) struct Records<'a> {
    input: Input<'a>,
    options: ReadOptions,
    within: Within,
    history: History,
    /// Those that the latest titles speak of. They may be meant for all the records below.
    rules_named: Vec<&'static str>,
    has_left_out_text: bool,
}

/// What the last record was a part of.
#[derive(Clone, Copy, PartialEq)]
enum Within {
    Nothing,
    JsonArray,
    /// Its next line is a list too, even if the lines that are left would make a frame.
    BatchOfLists,
    /// Each board has one line, whose numbers could also be clues.
    BatchOfRegions,
}

impl<'a> Records<'a> {
    pub fn new(input: Input<'a>, options: ReadOptions) -> Self {
        Self {
            input,
            options,
            within: Within::Nothing,
            history: History::default(),
            rules_named: Vec::new(),
            has_left_out_text: false,
        }
    }

    pub fn bytes_read(&self) -> u64 {
        self.input.discarded()
    }

    /// Whether the text so far has had titles, comments or anything else that no record holds.
    pub fn has_left_out_text(&self) -> bool {
        self.has_left_out_text
    }

    /// Whether the text starts with something that is meant as a puzzle, sound or not.
    pub fn starts_like_a_puzzle(mut self) -> bool {
        match self.read_next() {
            Ok(record) => record.is_some(),
            Err(miss) => miss.likeness != Likeness::None && self.input.discarded() > 0,
        }
    }

    fn read_next(&mut self) -> Read<Option<Record>> {
        let mut within = std::mem::replace(&mut self.within, Within::Nothing);
        if within == Within::JsonArray && !self.input.is_closed() && objects::find_element(&mut self.input)? {
            self.within = Within::JsonArray;
            return notations::read_json(&mut self.input, &self.options).map(Some);
        }
        let mut preamble = Preamble::default();
        while let Some(line) = preamble.next_line(&mut self.input)? {
            if let Some(board) = self.read_regions(&line, &preamble.titles, within)? {
                return Ok(Some(board));
            }
            if let Some(first) = preamble.pass_over(line, &mut self.input)? {
                return self.read_from(&first, &preamble.titles, within).map(Some);
            }
            self.has_left_out_text |= preamble.has_comments || !preamble.titles.is_empty();
            within = Within::Nothing;
        }
        // Empty cells are a puzzle only if the input has nothing else.
        let is_all_input = self.history.latest == Latest::Nothing && self.input.discarded() == 0;
        match (preamble.empty_row.filter(|_| is_all_input), preamble.titles.first()) {
            (Some(row), _) => self.read_from(&row, &preamble.titles, Within::Nothing).map(Some),
            (None, Some(stray)) => Err(self.refuse(stray)),
            (None, None) if self.history.latest == Latest::Nothing => Err(no_puzzle().into()),
            (None, None) => Ok(None),
        }
    }

    /// A board with regions, if one starts on this line. Its rows may look like words, so each line is tried.
    fn read_regions(&mut self, line: &InputLine, titles: &[InputLine], within: Within) -> Read<Option<Record>> {
        let may_start = matches!(line.kind, LineKind::Header | LineKind::Cells | LineKind::Words)
            && !tokens::unquoted(&line.text).is_empty()
            && self.options.format.is_none_or(|format| format == Format::Text);
        // Looking ahead from each line of a long batch, or of a long file of other code, would be slow.
        let is_passed_over =
            within == Within::BatchOfLists || self.history.latest == Latest::Junk && regions::is_code(line);
        if !may_start || is_passed_over {
            return Ok(None);
        }
        let mut options = self.options;
        if within == Within::BatchOfRegions && regions::could_be_a_whole_board(line) {
            options.kind = Some(Kind::Queens);
        }
        for end in regions::ends(&mut self.input, line)? {
            let source = self.input.peek_plain(line.start, end);
            let Some(board) = as_regions(&source.text, &options) else { continue };
            let with_titles = self.input.peek_plain(titles.first().unwrap_or(line).start, end);
            self.input.discard(end);
            if end == line.end && regions::could_be_a_whole_board(line) {
                self.within = Within::BatchOfRegions;
            }
            passed_over::ensure_one_star(&with_titles.text).map_err(|fault| with_titles.error(fault))?;
            let board = cells::ensure_readable(source.text.lines()).and(board).map_err(|fault| source.error(fault))?;
            let is_abridged = regions::is_code(line) || source.text.contains('#');
            let board = heading::noting(Record { is_abridged, ..board }, titles, true);
            return self.settle(board, source.line).map(Some);
        }
        Ok(None)
    }

    /// Any other record, from its first line.
    fn read_from(&mut self, first: &InputLine, titles: &[InputLine], within: Within) -> Read {
        let is_grid = !titles.is_empty() && heads_a_grid(first);
        let line = self.input.line_of(first.start);
        if !titles.is_empty() {
            self.rules_named = heading::rules_named(titles);
        }
        // Words between the records of a batch are a broken record, unless they head a grid.
        let may_have_titles = is_grid || self.history.latest == Latest::Nothing && first.kind != LineKind::Words;
        if let Some(stray) = titles.first().filter(|_| !may_have_titles) {
            return Err(self.refuse(stray));
        }
        // A header that is at odds with the options must not keep its record from being dropped.
        let under_titles = heading::options_under(titles, self.options);
        let options = *under_titles.as_ref().unwrap_or(&self.options);
        let record = match first.kind {
            LineKind::Json => self.enter_json(first.start, &options),
            LineKind::Opens(notation) => notations::read(notation, first, &mut self.input, &options),
            LineKind::Words => Err(self.refuse(first)),
            _ => self.read_cells(first, titles, within, &options),
        }?;
        under_titles.map_err(|error| error.at(format!("line {line}")))?;
        if matches!(first.kind, LineKind::Json | LineKind::Header) {
            // It states its own rules.
            self.rules_named.clear();
        }
        self.settle(heading::noting(record, titles, is_grid), line)
    }

    /// Fails if the record, which starts on this line, may not be what its text means. Stating a format settles that.
    fn settle(&self, mut record: Record, line: usize) -> Read {
        let as_read = record.assumed_order.map_or(record.read_as.as_remedy(), |assumed| assumed.order.remedy());
        let is_stated = self.options.format.is_some() || self.options.sides.is_some();
        record.is_guess &= !is_stated;
        let rules_named = if is_stated { &[] } else { &self.rules_named[..] };
        let settled =
            doubt::ensure_heeded(&record.puzzle, rules_named, as_read).and_then(|()| doubt::settle(record, as_read));
        Ok(settled.map_err(|doubt| doubt.at(format!("line {line}")))?)
    }

    /// Reads the object on the line at `start`, or the first one of the array that opens there.
    fn enter_json(&mut self, start: usize, options: &ReadOptions) -> Read {
        let bracket = self.input.skip_spaces(start)?;
        self.input.discard(bracket);
        if self.input.byte(0)? == Some(b'[') {
            self.input.discard(1);
            objects::find_element(&mut self.input)?;
            self.within = Within::JsonArray;
        }
        notations::read_json(&mut self.input, options)
    }

    fn read_cells(&mut self, first: &InputLine, titles: &[InputLine], within: Within, options: &ReadOptions) -> Read {
        let is_list = within == Within::BatchOfLists && first.kind == LineKind::Cells;
        let block = match first.kind {
            LineKind::Header => block::gather(&mut self.input, first.start)?,
            _ if is_list => block::next_list(&mut self.input, first)?,
            // The blank lines before the first row may be rows too.
            _ => block::gather(&mut self.input, titles.last().map_or(0, |title| title.end))?,
        };
        let taken = cells::read(&block, first, is_list, &mut self.input, options)?;
        self.rules_named.extend(taken.rules_named);
        if taken.lists_follow {
            self.within = Within::BatchOfLists;
        }
        taken.record
    }

    /// Drops a line that is no part of a puzzle.
    fn refuse(&mut self, line: &InputLine) -> Miss {
        let source = self.input.peek_plain(line.start, line.end);
        self.input.discard(line.end);
        let fault = match source.text.len() {
            0..=LONGEST_ROW => passed_over::not_a_puzzle(&source.text),
            _ => Fault::new(&source.text, TOO_LONG),
        };
        Miss::new(source.error(fault), Likeness::None)
    }
}

impl Iterator for Records<'_> {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            match self.read_next().transpose()? {
                Ok(record) => {
                    self.history.add_puzzle();
                    self.has_left_out_text |= record.is_abridged;
                    return Some(Ok(record));
                }
                Err(miss) if self.history.add_miss(&miss) => return Some(Err(*miss.error)),
                Err(_more_junk) => {}
            }
        }
    }
}

const TOO_LONG: &str = "this is no puzzle in any known format, or is over the limit of 1 MiB for a row";

/// A list of clues may stand among other records, where words before it are a broken record and no title.
fn heads_a_grid(line: &InputLine) -> bool {
    let is_list = || Sheet::new(&line.text).rows().any(|row| size_of_list(row, Rules::default()).is_some());
    line.kind == LineKind::Header || line.kind == LineKind::Cells && !lists::opens(&line.text) && !is_list()
}

pub(in crate::intake) fn no_puzzle() -> Error {
    Error::Invalid("there is no puzzle in the input".into())
}
