//! What somebody hands in to be checked: one answer, every solution, or the word that there is none.

use std::io::BufRead;

use super::{boards, read_source, source_of};
use crate::format::record::{Record, WrittenAnswer};
use crate::puzzle::{Answer, Marks, Puzzle};
use crate::support::error::{Error, Result};
use crate::support::note::Note;
use crate::support::source::Source;

/// What a player or a program hands in for a puzzle.
///
/// ```
/// use skyqueen::{Queens, Record, Submission};
///
/// let (submission, _notes) = Record::new(Queens::new(3)?).read_submission("Error".as_bytes())?;
/// assert_eq!(submission, Submission::All(Vec::new()));
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Submission {
    /// One answer, finished or not, for [`Solver::judge`](crate::Solver::judge).
    One(Answer),
    /// The claim that these are all the solutions, for [`Solver::judge_all`](crate::Solver::judge_all). With no
    /// boards, it is the claim that there is none.
    All(Vec<Answer>),
}

/// With its pencil marks, and what was assumed in reading it.
type Handed = (Submission, Option<Marks>, Vec<String>);

const LIST_OF_ONE: &str = "a list of one board is judged as one answer, and not as the list of every solution";

impl Record {
    /// The record with an answer for [`Check`](crate::jobs::Check) and [`Hint`](crate::jobs::Hint), which takes the
    /// place of its entries. Those jobs read the answer, and call it `name` in an error.
    ///
    /// It may be plain rows, a list, a solution as it is written, or the puzzle in any format with cells filled in. For
    /// checking, it may also be a list of all the solutions, or the word that there is none.
    pub fn with_answer(self, name: &str, input: impl BufRead + Send) -> Result<Self> {
        let (source, notes) = source_of(input, &self.puzzle).map_err(|error| error.at(name))?;
        Ok(Self { answer: Some(Box::new(WrittenAnswer { source, name: name.into(), is_json: false, notes })), ..self })
    }

    /// The answer that it came with, and any notes on its picture.
    pub(crate) fn written_work(&self) -> Option<Result<(Handed, &[Note])>> {
        let WrittenAnswer { source, name, notes, .. } = self.answer.as_deref()?;
        Some(self.read_work(source).map(|handed| (handed, &notes[..])).map_err(|error| error.at(name)))
    }

    /// As [`read_answer`](Self::read_answer), and also takes LeetCode's list of boards and rush01's `Error`.
    #[doc(hidden)]
    pub fn read_submission(&self, input: impl BufRead + Send) -> Result<(Submission, Vec<String>)> {
        self.read_work(&source_of(input, &self.puzzle)?.0).map(|(submission, _, notes)| (submission, notes))
    }

    fn read_work(&self, source: &Source) -> Result<Handed> {
        let size = self.puzzle.size();
        let text = source.text.trim();
        let is_queens = matches!(self.puzzle, Puzzle::Queens(_));
        let is_nested = is_queens && text.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('['));
        match read_source(source, &self.puzzle) {
            Ok(_) if !is_queens && text.lines().any(says_no_solution) => {
                Err(Error::Invalid("it has a grid, and also says that there is none".into()))
            }
            Ok(mut reading) => {
                let is_list_of_one = is_nested && size > 1 && text.matches('[').count() == 2 && text.contains('Q');
                reading.notes.extend(is_list_of_one.then(|| LIST_OF_ONE.into()));
                Ok((Submission::One(reading.answer), reading.marks, reading.notes))
            }
            Err(_) if !is_blank(text) && text.lines().filter(|line| !is_blank(line)).all(says_no_solution) => {
                Ok((Submission::All(Vec::new()), None, Vec::new()))
            }
            Err(error) if !is_queens => Err(error),
            Err(error) => match boards::read(&source.text, size) {
                Ok(boards) if boards.len() > 1 => Ok((Submission::All(boards), None, Vec::new())),
                Err(fault) if is_nested && text.matches('Q').count() > size => Err(source.error(fault)),
                _ => Err(error),
            },
        }
    }

    /// Reads a list of queens boards, however many it has.
    pub(crate) fn read_boards(&self, input: impl BufRead + Send) -> Result<Vec<Answer>> {
        let (source, _) = source_of(input, &self.puzzle)?;
        boards::read(&source.text, self.puzzle.size()).map_err(|fault| source.error(fault))
    }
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
