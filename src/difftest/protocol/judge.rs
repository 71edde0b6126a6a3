//! Whether a program's answer is right, and if not, why in one sentence.

use itertools::Itertools;
use serde::Deserialize;

use super::name::Protocol;
use crate::check::{self, as_solution, faults_in_list};
use crate::difftest::transcript::{Ending, Transcript};
use crate::format::Record;
use crate::intake::{Claim, Several, says_no_solution};
use crate::puzzle::{Answer, Puzzle, Solution};
use crate::sat::Numbering;
use crate::sat::cnf::WrittenCnf;
use crate::solve::Solver;
use crate::support::error::{Error, Result};
use crate::support::status::Status;

/// What a program says of a case.
pub(super) enum Said {
    /// These are solutions, and there may be others.
    Some(Vec<Answer>),
    All(Vec<Answer>),
    Count(i128),
    Formula(WrittenCnf),
}

impl Protocol {
    /// Judges one run of a program. Any solution is right, whatever the exit code. For a right answer, the status
    /// says whether the case is unsolvable, unique or ambiguous.
    ///
    /// A wrong answer is [`Error::Mismatch`]. A crash, a time-out or output that cannot be read is
    /// [`Error::Undecided`].
    pub fn judge(self, case: &Puzzle, run: &Transcript) -> Result<Status> {
        self.judge_numbered(case, run, &Numbering::default())
    }

    /// `numbering` is that of an encoder's cell variables.
    pub(crate) fn judge_numbered(self, case: &Puzzle, run: &Transcript, numbering: &Numbering) -> Result<Status> {
        let said = match (&run.ending, self.read(case, run)) {
            (Ending::Exited(_), Ok(said)) => said,
            (Ending::Exited(_), _) if self == Self::Rush01 && says_error_in_the_wrong_place(run) => {
                return Err(Error::Undecided(ERROR_IN_THE_WRONG_PLACE.into()));
            }
            (Ending::Exited(0), Err(error)) => return Err(Error::Undecided(error.to_string())),
            (Ending::Exited(code), Err(error)) if run.errors.is_empty() => {
                return Err(Error::Undecided(format!("{error}; it crashed, or chose exit code {code}")));
            }
            _ => return Err(Error::Undecided(format!("the program {}", run.ending))),
        };
        let solver = Solver::new();
        let fault = match said {
            Said::Some(answers) => match &answers[..] {
                [answer] => as_solution(case, answer).err().map(|broken| broken.text),
                _ => faults_in_list(case, &answers).0.into_iter().next().map(|fault| fault.text),
            },
            Said::All(answers) => {
                check::list(&solver, case, &answers)?.violations.into_iter().next().map(|fault| fault.text)
            }
            Said::Formula(formula) => {
                let checked = check::formula(&solver, case, &formula, numbering)?;
                (checked.status == Status::Wrong).then(|| checked.in_one_line())
            }
            Said::Count(number) => match solver.count(case)?.count {
                count if number == count.into() => None,
                count => Some(format!("the number of solutions is {count}, not {number}")),
            },
        };
        match (fault, Status::of_solutions(solver.first(2, case)?.len())) {
            (None, status) => Ok(status),
            (Some(fault), Status::Unsolvable) => Err(Error::Mismatch(format!("this case has no solution: {fault}"))),
            (Some(fault), _) => Err(Error::Mismatch(fault)),
        }
    }

    pub(super) fn read(self, case: &Puzzle, run: &Transcript) -> Result<Said> {
        let record = Record::new(case.clone());
        let text = String::from_utf8_lossy(&run.output);
        let said = match self {
            // A program that prints one board after another has nothing to print for these two sizes.
            Self::LeetCode | Self::Pairs
                if text.trim().is_empty() && matches!(case.size(), 2 | 3) && run.ending == Ending::Exited(0) =>
            {
                Ok(Said::All(Vec::new()))
            }
            _ if text.trim().is_empty() => {
                return Err(Error::Invalid("the program printed nothing on standard output".into()));
            }
            Self::LeetCode | Self::Pairs => record.read_boards(&run.output[..]).map(Said::All),
            Self::Rush01 | Self::Codewars => read_grid(&record, &run.output),
            Self::Count if run.ending != Ending::Exited(0) && text.contains(char::is_alphabetic) => {
                Err(Error::Invalid("expected a number and nothing else".into()))
            }
            Self::Count => read_count(&text),
            Self::Json => read_result(&text),
            // A formula that was cut short by a crash may well parse.
            Self::Dimacs if run.ending != Ending::Exited(0) => Err(Error::Invalid("it did not finish".into())),
            Self::Dimacs => WrittenCnf::read(&run.output[..]).map(Said::Formula),
        };
        // The fault may lie past the part of the output that a summary shows.
        said.map_err(|error| {
            match &error {
                Error::Parse(fault) => Error::Invalid(format!("{fault} (in `{}`)", fault.excerpt.trim())),
                _ => error,
            }
            .at("the program's output is no answer")
        })
    }
}

const ERROR_IN_THE_WRONG_PLACE: &str = "the program wrote its `Error` to standard error, and only standard output is \
    its answer; to count both, run it as \"sh -c './rush-01 \\\"\\$0\\\" 2>&1'\"";

fn says_error_in_the_wrong_place(run: &Transcript) -> bool {
    run.output.trim_ascii().is_empty() && run.end_of_errors().lines().exactly_one().is_ok_and(says_no_solution)
}

fn read_grid(record: &Record, output: &[u8]) -> Result<Said> {
    match record.read_claim(output, Several::Doubt)? {
        Claim::All(none) => Ok(Said::All(none)),
        Claim::One(played) => Ok(Said::Some(vec![played.answer])),
    }
}

/// Words round the number are passed over, unless they are an error's.
fn read_count(text: &str) -> Result<Said> {
    if text.to_ascii_lowercase().contains("error") {
        return Err(Error::Invalid("it reports an error".into()));
    }
    let numbers = text.split(|mark: char| !mark.is_ascii_digit() && mark != '-').filter_map(|word| word.parse().ok());
    numbers.exactly_one().map(Said::Count).map_err(|_| Error::Invalid("expected exactly one number".into()))
}

fn read_result(text: &str) -> Result<Said> {
    #[derive(Deserialize)]
    struct Line {
        status: Option<String>,
        solutions: Option<Vec<Solution>>,
        count: Option<i64>,
        complete: Option<bool>,
        error: Option<String>,
    }
    let line: Line = serde_json::from_str(text).map_err(|error| Error::Invalid(error.to_string()))?;
    let has_list = line.solutions.is_some();
    let answers = line.solutions.into_iter().flatten().map(Answer::from).collect_vec();
    let doubt = match (line.status.as_deref(), answers.len()) {
        (status, listed)
            if (has_list || status == Some("unsolvable")) && line.count.is_some_and(|count| count != listed as i64) =>
        {
            "its `count` is not the number of its `solutions`".into()
        }
        (_, 0) if line.complete == Some(false) && line.error.is_none() => {
            "it has no solution, and is not `complete`".into()
        }
        (Some("unsolvable"), 0) => return Ok(Said::All(answers)),
        (None, 0) if has_list && line.error.is_none() => return Ok(Said::All(answers)),
        (Some("solved") | None, 1..) => {
            return Ok(if line.complete == Some(true) { Said::All(answers) } else { Said::Some(answers) });
        }
        (Some("solved") | None, 0) => "it has no `solutions`".into(),
        (Some(status), _) => {
            format!("its status is `{status}`{}", line.error.map(|error| format!(": {error}")).unwrap_or_default())
        }
    };
    Err(Error::Invalid(doubt))
}
