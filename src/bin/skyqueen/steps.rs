//! Printing the reasoning of `explain`, `hint` and `grade`.

use skyqueen::{Answer, Cell, Explanation, Position, Puzzle, Reasoning, Record, Step};

use crate::exit::{Exit, Fallible};
use crate::judgement;
use crate::report::{self, Object};
use crate::session::Turn;

/// Hands an explanation to `print`, or says why there is none.
pub fn if_explained(
    reasoning: Reasoning,
    record: &Record,
    turn: &mut Turn,
    print: impl FnOnce(Explanation, &mut Turn) -> Fallible,
) -> Fallible {
    match reasoning {
        Reasoning::Explained(explanation) => print(explanation, turn),
        Reasoning::Mistaken(judged) => judgement::print(record, &judged, turn),
        Reasoning::Ambiguous => Ok(not_proper(true, record, turn, false)),
        Reasoning::Unsolvable => Ok(not_proper(false, record, turn, false)),
    }
}

/// Says that a puzzle has several solutions or none; on standard error if the output is meant to hold only puzzles.
pub fn not_proper(is_ambiguous: bool, record: &Record, turn: &mut Turn, as_diagnostic: bool) -> Exit {
    let (status, advice) = match is_ambiguous {
        true => ("ambiguous", "it has more than one solution, so finishing it takes a guess; `check` shows two"),
        false => ("unsolvable", "it has no solution; `check` shows why"),
    };
    let text = format!("{}{status}: {advice}", report::label(record));
    if turn.is_json() {
        turn.page.line(&Object::about(record).with("status", status).finish());
    } else if as_diagnostic {
        turn.page.diagnostic(text + "\n");
    } else {
        turn.page.line(&text);
    }
    Exit::Negative
}

pub fn json(step: &Step) -> String {
    let triples = |cells: &[(Position, Cell)]| {
        cells.iter().map(|(at, cell)| (at.row, at.column, cell.number())).collect::<Vec<_>>()
    };
    let object = Object::new().with("technique", step.technique.name()).with("text", &step.text);
    let object = object.with("placed", triples(&step.placed)).with("removed", triples(&step.removed));
    if step.chain.is_empty() { object } else { object.with_list("chain", step.chain.iter().map(json)) }.finish()
}

pub fn print(steps: &[Step], turn: &mut Turn) {
    turn.page.line("\nr2c3 is row 2, column 3. A height that is filled in is ruled out for the rest of its lines.\n");
    print_numbered(steps, "", turn);
    turn.page.line("");
}

fn print_numbered(steps: &[Step], within: &str, turn: &mut Turn) {
    for (step, number) in steps.iter().zip(1..) {
        let (indent, label) = (4 * within.matches('.').count(), format!("{within}{number}."));
        turn.page.line(&format!("{:indent$}{label} ({}) {}", "", step.technique, step.text));
        print_numbered(&step.chain, &label, turn);
    }
}

/// The givens, and the player's entries if there are any.
pub fn board_of(record: &Record, answer: Option<&Answer>) -> Answer {
    let Puzzle::Skyscrapers(puzzle) = &record.puzzle else { return Answer::Queens(Vec::new()) };
    let mut grid = puzzle.givens().clone();
    if let Some(Answer::Skyscrapers(entries)) = answer {
        entries.filled().for_each(|(at, cell)| grid[at] = cell);
    }
    Answer::Skyscrapers(grid)
}

pub fn play(steps: &[Step], board: &mut Answer) {
    if let Answer::Skyscrapers(grid) = board {
        steps.iter().flat_map(|step| &step.placed).for_each(|&(at, cell)| grid[at] = cell);
    }
}
