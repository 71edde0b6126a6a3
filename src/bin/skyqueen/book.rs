//! What a book needs to know of a puzzle from a file: its grade, or that it is no proper puzzle.

use std::time::Duration;

use skyqueen::{End, Error, Grade, Puzzle, Record, Solver};

use crate::batch::JobOutput;
use crate::exit::Fallible;

/// Drawing a puzzle should not wait long for a search that was not asked for.
const PATIENCE: Duration = Duration::from_secs(10);

/// Warns if the puzzle does not have exactly one solution.
pub fn grade(record: &Record, out: &mut JobOutput) -> Fallible<Option<Grade>> {
    let solver = Solver::new().timeout(PATIENCE);
    let fault = match (&record.puzzle, solver.grade(&record.puzzle)) {
        (_, Ok(Some(grade))) => return Ok(Some(grade)),
        (_, Err(error @ Error::Mismatch(_))) => return Err(error),
        (_, Err(Error::Undecided(_))) => "was not graded or shown to be unique in 10 seconds",
        // Nobody takes an empty board for a puzzle with one answer.
        (Puzzle::Queens(board), Err(_)) if board.is_empty() => return Ok(None),
        (puzzle, _) => match solver.limit(2).count(puzzle).map(|outcome| (outcome.count, outcome.end))? {
            (0, End::Complete) => "has no solution",
            (1, End::Complete) => return Ok(None),
            (2.., _) => "is not unique: it has more than one solution",
            _ => "was not shown to be unique in 10 seconds",
        },
    };
    let name = record.id.as_ref().map_or_else(|| format!("puzzle {} of the input", out.number()), |id| id.to_string());
    out.diagnostic(format!("warning: {name} {fault}\n"));
    Ok(None)
}
