//! What somebody hands in for a record's puzzle: one answer, every solution, or the word that there is none.

use std::collections::HashSet;
use std::io::BufRead;

use itertools::Itertools;

use super::copy::not_exactly_one;
use super::markup::without_markup;
use super::one::{self, source_of};
use super::{drafts, marked};
use crate::backtrack::Backtracker;
use crate::check::{as_solution, entries_of};
use crate::explain::Worksheet;
use crate::format::answer::{Played, boards};
use crate::format::{Record, WrittenAnswer};
use crate::intake::picture::unread_work;
use crate::intake::reader::Reader;
use crate::puzzle::{Answer, Family, Grid, Kind, Pieces, Puzzle};
use crate::search::{Halt, MILLISECOND, Run};
use crate::support::error::{Error, Result};
use crate::support::note::{Code, Note, Remedy};
use crate::support::source::{Fault, Source};

pub(crate) enum Claim {
    /// One answer, finished or not.
    One(Played),
    /// That these are all the solutions. With no boards, that there is none.
    All(Vec<Answer>),
}

/// What to make of several boards in an answer, of which none is marked.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Several {
    /// They are a doubt, unless they are all the same or a list of solutions.
    Doubt,
    TakeLast,
}

impl Several {
    pub fn taking_last(last: bool) -> Self {
        if last { Self::TakeLast } else { Self::Doubt }
    }
}

const LIST_OF_ONE: &str = "a list of one board is judged as one answer, and not as the list of every solution";

const SEVERAL_BOARDS: &str = "this is a second board, and the first, the last or all may be meant; put the answer between <answer> and </answer>";

impl Claim {
    fn one(self) -> Result<Played> {
        match self {
            Self::One(played) => Ok(played),
            Self::All(_) => Err(not_exactly_one()),
        }
    }

    fn last(self) -> Self {
        let Self::All(mut boards) = self else { return self };
        boards.pop().map_or(Self::All(boards), |last| Self::One(Played::new(last, None)))
    }
}

impl Answer {
    /// Reads an answer to `puzzle`: plain rows, a list, what `solve` printed, or the puzzle in any format with cells
    /// filled in. The puzzle's givens or placed queens need not be repeated.
    pub fn read(input: impl BufRead + Send, puzzle: &Puzzle) -> Result<Self> {
        Ok(Record::new(puzzle.clone()).read_claim(input, Several::Doubt)?.one()?.answer)
    }
}

impl Record {
    /// The record with an answer for [`Check`](crate::jobs::Check) and [`Hint`](crate::jobs::Hint), which takes the
    /// place of its entries. Those jobs read the answer, and call it `name` in an error.
    ///
    /// It may be plain rows, a list, a solution as it is written, or the puzzle in any format with cells filled in. For
    /// checking, it may also be a list of all the solutions, or the word that there is none. Of a text with marks, the
    /// last `<answer>…</answer>` or `\boxed{…}` is the answer.
    pub fn with_answer(self, name: &str, input: impl BufRead + Send) -> Result<Self> {
        let (source, notes) = source_of(input, &self.puzzle).map_err(|error| error.at(name))?;
        let unread_work = unread_work(&notes);
        let answer = WrittenAnswer { source, name: name.into(), is_json: false, notes };
        Ok(Self { answer: Some(Box::new(answer)), unread_work, ..self })
    }

    /// The record with an answer read as its entries and pencil marks. Fails on a board wider than 32.
    pub fn with_entries(mut self, input: impl BufRead + Send) -> Result<Self> {
        let (source, on_picture) = source_of(input, &self.puzzle)?;
        let Played { answer, marks, notes } = self.claim_in(&source, Several::Doubt)?.one()?;
        Worksheet::of(&self.puzzle, &answer, None)?;
        let own = Worksheet::new(self.puzzle.cleared().with(entries_of(&self.puzzle, &answer)?), None);
        self.entries = Some(own.entries()).filter(|entries| !entries.is_empty());
        self.marks = marks;
        self.unread_work = unread_work(&on_picture);
        // An answer would take the place of the entries.
        self.answer = None;
        Ok(self.noting(notes).noting(on_picture))
    }

    /// Whether a text is meant as an answer to this puzzle, as [`Reader::recognises`] says of a puzzle.
    pub fn recognises_answer(&self, text: &str) -> bool {
        // `error.log` is no rush01 `Error` with words after it.
        let is_a_name = says_no_solution(text) && text.len() > "Error.".len() && !text.contains([' ', '\n']);
        Reader::recognises(text) || !is_a_name && self.read_claim(text.as_bytes(), Several::Doubt).is_ok()
    }

    /// The answer that it came with, or else its entries.
    pub(crate) fn claim(&self, several: Several) -> Result<Option<Claim>> {
        let Some(WrittenAnswer { source, name, notes, is_json }) = self.answer.as_deref() else {
            return Ok(self.entries.as_ref().map(|entries| Claim::One(self.playing(self.as_answer(entries)))));
        };
        if *is_json && source.text == "null" {
            return Err(not_exactly_one().at(name));
        }
        let mut claim = self.claim_in(source, several).map_err(|error| error.at(name))?;
        if let Claim::One(played) = &mut claim {
            played.notes.splice(..0, notes.iter().cloned());
            played.marks = played.marks.take().or_else(|| self.marks.clone());
        }
        Ok(Some(claim))
    }

    /// The same, which must be one answer. It is blank if the player has not begun.
    pub(crate) fn played(&self, several: Several) -> Result<Played> {
        self.claim(several)?.map_or_else(|| Ok(self.playing(self.puzzle.blank_answer())), Claim::one)
    }

    pub(crate) fn read_claim(&self, input: impl BufRead + Send, several: Several) -> Result<Claim> {
        self.claim_in(&source_of(input, &self.puzzle)?.0, several)
    }

    /// Reads a list of queens boards, however many it has.
    pub(crate) fn read_boards(&self, input: impl BufRead + Send) -> Result<Vec<Answer>> {
        let (source, _) = source_of(input, &self.puzzle)?;
        boards::read(&source.text, self.puzzle.size()).map_err(|fault| source.error(fault))
    }

    fn playing(&self, answer: Answer) -> Played {
        Played { answer, marks: self.marks.clone(), notes: Vec::new() }
    }

    /// On a plain queens board, a cross is only the player's reminder.
    fn as_answer(&self, entries: &Grid) -> Answer {
        match (self.puzzle.family(), Pieces::in_grid(entries)) {
            (Family::Queens(_), Some(pieces)) => Answer::Queens(pieces.queens),
            _ => Answer::Skyscrapers(entries.clone()),
        }
    }

    /// Finds the answer in a text, and then reads it.
    fn claim_in(&self, text: &Source, several: Several) -> Result<Claim> {
        let source = without_markup(marked::answer(text, &self.puzzle), self.puzzle.size());
        if let Some(header) = source.text.lines().find(|line| line.starts_with("p cnf ")) {
            return Err(source.error(Fault::doubt(
                header,
                "this is a formula in DIMACS, and no answer",
                [Remedy::Formula],
            )));
        }
        let boards =
            if one::is_in_a_notation(&source.text) { Vec::new() } else { drafts::boards(&source.text, &self.puzzle) };
        if several == Several::TakeLast {
            return Ok(self.read_as_claim(&boards.last().map_or(source.clone(), |last| source.part(last)))?.last());
        }
        let [first, _, ..] = boards[..] else { return self.read_as_claim(&source) };
        if self.puzzle.kind() == Kind::Queens && drafts::are_listed(&source.text, &boards, self.puzzle.size()) {
            return self.read_as_claim(&source);
        }
        let read =
            |board: &str| one::read(&Source::new(board.into(), 1), &self.puzzle).ok().map(|played| played.answer);
        let answers = boards.iter().map(|board| read(board)).collect_vec();
        let differing = (1..boards.len()).find(|&index| answers[0].is_none() || answers[index] != answers[0]);
        let Some(other) = differing else { return self.read_as_claim(&source.part(first)) };
        // Where they are every solution, it makes no difference which is meant.
        match answers.into_iter().collect::<Option<Vec<_>>>() {
            Some(answers) if are_all_solutions(&self.puzzle, &answers) => Ok(Claim::All(answers)),
            _ => Err(source.error(Fault::doubt(boards[other].trim_start(), SEVERAL_BOARDS, [Remedy::Last]))),
        }
    }

    fn read_as_claim(&self, source: &Source) -> Result<Claim> {
        let size = self.puzzle.size();
        let text = source.text.trim();
        let is_queens = matches!(self.puzzle, Puzzle::Queens(_));
        let is_nested = is_queens && text.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('['));
        match one::read(source, &self.puzzle) {
            Ok(_) if !is_queens && text.lines().any(says_no_solution) => {
                Err(Error::Invalid("it has a grid, and also says that there is none".into()))
            }
            Ok(mut played) => {
                let is_list_of_one = is_nested && size > 1 && text.matches('[').count() == 2 && text.contains('Q');
                played.notes.extend(is_list_of_one.then(|| Note::new(Code::Assumed, LIST_OF_ONE)));
                Ok(Claim::One(played))
            }
            Err(_) if !is_blank(text) && text.lines().filter(|line| !is_blank(line)).all(says_no_solution) => {
                Ok(Claim::All(Vec::new()))
            }
            Err(error) if !is_queens => Err(error),
            Err(error) => match boards::read(&source.text, size) {
                Ok(boards) if boards.len() > 1 => Ok(Claim::All(boards)),
                Err(fault) if is_nested && text.matches('Q').count() > size => Err(source.error(fault)),
                _ => Err(error),
            },
        }
    }
}

/// False if a moment is not enough to tell.
fn are_all_solutions(puzzle: &Puzzle, answers: &[Answer]) -> bool {
    let Ok(listed) =
        answers.iter().map(|answer| as_solution(puzzle, answer)).collect::<std::result::Result<HashSet<_>, _>>()
    else {
        return false;
    };
    let run = Run::default();
    let mut is_listed = |solution| if listed.contains(&solution) { Ok(()) } else { Err(Halt::Enough) };
    let listing = Backtracker::default().listing(puzzle, &run);
    let is_complete = listing.and_then(|mut listing| listing.resume(50 * MILLISECOND, None, &mut is_listed)).is_ok();
    is_complete && listed.len() == answers.len()
}

/// A program in C may write the NUL that ends its string.
fn is_blank(text: &str) -> bool {
    text.chars().all(|mark| mark.is_whitespace() || mark == '\0')
}

/// rush01's `Error`, with any words after it, or an empty list or value.
pub(crate) fn says_no_solution(line: &str) -> bool {
    let line = line.trim().to_ascii_lowercase();
    line.split(|mark: char| !mark.is_alphabetic()).next() == Some("error")
        || line.starts_with("no solution")
        || ["[]", "none", "null"].contains(&line.as_str())
}
