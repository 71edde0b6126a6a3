//! What a setter wants to know after each change.

use std::time::Duration;

use serde::Serialize;
use skyqueen::report::{Report, Status};
use skyqueen::{Diagnosis, Engine, Error, Fact, Grade, Position, Result, Side, Solver};

use crate::game::Game;
use crate::help::summary;

/// After this, a conflict is shown as far as it has been narrowed down.
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Serialize)]
pub struct Verdict {
    status: Status,
    grade: Option<Grade>,
    /// For a puzzle without a solution, what is in conflict.
    conflict: String,
    /// Those in the conflict, or those that are not yet fixed.
    cells: Vec<Position>,
    clues: Vec<(Side, usize)>,
}

/// The grade and the full list of cells take longer than the rest, which `tell` gets first.
pub fn verdict(game: &Game, tell: &dyn Fn(&Verdict)) -> Result<Verdict> {
    let record = game.bare()?;
    let examination = Solver::new().timeout(PATIENCE).examine(&record.puzzle)?;
    let report = Report::diagnosis(&record, examination.clone());
    let mut verdict =
        Verdict { status: report.status(), grade: None, conflict: String::new(), cells: Vec::new(), clues: Vec::new() };
    match examination.diagnosis {
        Diagnosis::Unique(_) => {
            tell(&verdict);
            verdict.grade = match Solver::new().grade(&record.puzzle) {
                Err(Error::Refused(_)) => None,
                grade => grade?,
            };
        }
        Diagnosis::Ambiguous(..) => {
            tell(&verdict);
            // It takes a search for each candidate, and the verdict itself has been cross-checked.
            verdict.cells = Solver::new().engine(Engine::Backtrack).unfixed(&record.puzzle)?;
        }
        Diagnosis::Unsolvable(conflict) => {
            verdict.conflict = summary(&report);
            verdict.cells.extend(examination.crowding.into_iter().flat_map(|crowding| crowding.cells));
            for fact in conflict {
                match fact {
                    Fact::Clue { side, index, .. } => verdict.clues.push((side, index)),
                    Fact::Given(at, _) | Fact::Placed(at) | Fact::Blocked(at) => verdict.cells.push(at),
                    _ => {}
                }
            }
        }
    }
    Ok(verdict)
}

pub fn minimized(game: &Game) -> Result<Game> {
    let mut record = game.bare()?;
    let minimal = Solver::new().minimize(&record.puzzle)?;
    record.puzzle =
        minimal.ok_or_else(|| Error::Invalid("only a puzzle with exactly one solution can be minimized".into()))?;
    Game::new(&record, None)
}
