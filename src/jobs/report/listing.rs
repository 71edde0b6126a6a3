//! A puzzle's solutions as text, piece by piece, so that a listing of any length takes no memory.

use serde::Serialize;

use super::body::Subject;
use super::result::{Body, Report};
use crate::format::{Format, Record, to_json};
use crate::puzzle::Solution;
use crate::support::error::{Error, Result};

/// Turns each solution into the next piece of the output, and the final [`Report`] into the last.
///
/// ```
/// use std::ops::ControlFlow;
/// use skyqueen::report::{Listing, Report};
/// use skyqueen::{Engine, Format, Queens, Record, Solver};
///
/// let record = Record::new(Queens::new(4)?);
/// let (mut listing, mut output) = (Listing::new(&record, Format::Json)?, String::new());
/// let outcome = Solver::new().engine(Engine::Backtrack).for_each(&record.puzzle, |solution| {
///     listing.add(solution, &mut output).expect("JSON holds any solution");
///     ControlFlow::Continue(())
/// })?;
/// output += &listing.finish(&Report::listing(&record, outcome));
/// assert!(output.contains(r#""solutions":[[1,3,0,2],[2,0,3,1]],"engine":"backtrack""#));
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
    #[serde(flatten)]
    subject: Subject,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<&'a serde_json::value::RawValue>,
    solutions: [Solution; 0],
}

impl<'a> Listing<'a> {
    /// Fails if the format cannot hold this puzzle's solutions. Pictures are made by a [`Gallery`](crate::Gallery).
    pub fn new(record: &'a Record, format: Format) -> Result<Self> {
        if matches!(format, Format::Svg | Format::Html) {
            return Err(Error::Refused(format!("the {format} format is not written piece by piece")));
        }
        format.ensure_holds_solutions(&record.puzzle)?;
        Ok(Self { record, format, restates_puzzle: false, is_begun: false })
    }

    pub(super) fn for_certificate(record: &'a Record) -> Self {
        Self { record, format: Format::Json, restates_puzzle: true, is_begun: false }
    }

    /// Appends the next solution to `output`, with whatever goes round it.
    pub fn add(&mut self, solution: &Solution, output: &mut String) -> Result<()> {
        let text = self.format.write_solution(self.record, solution)?;
        match (self.format, std::mem::replace(&mut self.is_begun, true)) {
            (Format::Json | Format::LeetCode, false) => output.extend([self.opening(), text]),
            (Format::Json | Format::LeetCode, true) => output.extend([",", &text]),
            (Format::Text | Format::Rush01, true) => output.extend(["\n", &text, "\n"]),
            _ => output.extend([&text, "\n"]),
        }
        Ok(())
    }

    /// The rest of the text, with its line break. `report` says how the search ended, or that it failed.
    ///
    /// JSON holds all of the report, and text the verdict as a comment. The other formats have no place for it.
    pub fn finish(self, report: &Report) -> String {
        let has_failed = matches!(report.body, Body::Failure(_));
        let opening = if self.is_begun { String::new() } else { self.opening() };
        match self.format {
            Format::Json if has_failed && !self.is_begun => report.to_json() + "\n",
            // The report's own keys follow the list, in the object that the opening left open.
            Format::Json => format!("{opening}],{}\n", &to_json(&report.body)["{".len()..]),
            Format::LeetCode if self.is_begun || !has_failed => opening + "]\n",
            Format::Text if !has_failed => format!("# {report}\n"),
            _ => String::new(),
        }
    }

    /// All that comes before the first solution of a list.
    fn opening(&self) -> String {
        if self.format != Format::Json {
            return "[".into();
        }
        let puzzle = self.restates_puzzle.then(|| Format::Json.write_puzzle(self.record).ok()).flatten();
        let puzzle = puzzle.as_deref().and_then(|json| serde_json::from_str(json).ok());
        let mut json = to_json(&Opening { subject: Subject::of(self.record), puzzle, solutions: [] });
        json.truncate(json.len() - "]}".len());
        json
    }
}
