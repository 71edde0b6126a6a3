//! A puzzle's solutions as text, piece by piece, so that a listing of any length takes no memory.

use serde::Serialize;

use super::envelope::{Failure, Finding, Reply};
use crate::format::{Format, Record, to_json};
use crate::puzzle::Solution;
use crate::support::error::Result;

/// Turns each solution into the next piece of the output, and the reply into the last.
///
/// ```
/// use skyqueen::jobs::{Control, Listing, Solve};
/// use skyqueen::{Format, Queens, Record};
///
/// let board = Record::new(Queens::new(1)?);
/// let reply = Solve::default().all(true).run(&board, &Control::default())?;
/// let mut listing = Listing::new(&board, Format::LeetCode)?;
/// let mut text = String::new();
/// for solution in reply.found.solutions.iter().flatten() {
///     listing.add(solution, &mut text)?;
/// }
/// assert_eq!(text + &listing.close(&reply), "[[\"Q\"]]\n");
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Debug)]
pub struct Listing<'a> {
    record: &'a Record,
    format: Format,
    /// A certificate's list says which puzzle it is of.
    restates_puzzle: bool,
    is_begun: bool,
}

/// The keys before the solutions.
#[derive(Serialize)]
struct Opening<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<&'a serde_json::value::RawValue>,
    solutions: [Solution; 0],
}

impl<'a> Listing<'a> {
    /// Fails if the format cannot hold this puzzle's solutions. Pictures are made by a [`Gallery`](crate::Gallery).
    pub fn new(record: &'a Record, format: Format) -> Result<Self> {
        format.ensure_solutions_fit_text(&record.puzzle)?;
        Ok(Self { record, format, restates_puzzle: false, is_begun: false })
    }

    pub(in crate::jobs) fn for_certificate(record: &'a Record) -> Self {
        Self { record, format: Format::Json, restates_puzzle: true, is_begun: false }
    }

    /// Appends the next solution to `output`, with whatever goes round it.
    pub fn add(&mut self, solution: &Solution, output: &mut String) -> Result<()> {
        let text = self.format.solution_as_text(self.record, solution)?;
        match (self.format, self.is_begun) {
            (Format::Json | Format::LeetCode, false) => output.extend([self.opening(), text]),
            (Format::Json | Format::LeetCode, true) => output.extend([",", &text]),
            (Format::Text | Format::Rush01, true) => output.extend(["\n", &text, "\n"]),
            _ => output.extend([&text, "\n"]),
        }
        self.is_begun = true;
        Ok(())
    }

    /// The rest of the text, with its line break. JSON holds all of the reply, and text the verdict as a comment. The
    /// other formats have no place for it.
    pub fn close(self, reply: &Reply<impl Finding>) -> String {
        match self.format {
            Format::Json => self.json_tail(reply),
            Format::LeetCode => self.opening() + "]\n",
            Format::Text => format!("# {}\n", reply.to_text(self.record)),
            _ => String::new(),
        }
    }

    /// The same for a search that failed, which only closes what has been opened.
    pub fn abandon(self, reply: &Reply<Failure>) -> String {
        match (self.format, self.is_begun) {
            (Format::Json, false) => reply.to_json() + "\n",
            (Format::Json | Format::LeetCode, true) => self.close(reply),
            _ => String::new(),
        }
    }

    /// The reply's own keys follow the list, in the object that the opening left open.
    fn json_tail(&self, reply: &Reply<impl Finding>) -> String {
        let rest = to_json(&Reply { notes: reply.notes.clone(), ..Reply::alone(&reply.found) });
        format!("{}],{}\n", self.opening(), &rest["{".len()..])
    }

    /// All that comes before the first solution of a list, unless that has been written.
    fn opening(&self) -> String {
        if self.is_begun {
            return String::new();
        }
        if self.format != Format::Json {
            return "[".into();
        }
        let puzzle = self.restates_puzzle.then(|| to_json(self.record));
        let puzzle = puzzle.as_deref().and_then(|json| serde_json::from_str(json).ok());
        // The notes come with the reply, at the end.
        let mut json =
            to_json(&Reply { notes: Vec::new(), ..Reply::about(self.record, Opening { puzzle, solutions: [] }) });
        json.truncate(json.len() - "]}".len());
        json
    }
}
