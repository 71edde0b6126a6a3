//! Printing the judgement of a player's answer.

use itertools::Itertools;
use skyqueen::{Answer, Judgement, Record, Verdict};

use crate::exit::{Exit, Fallible};
use crate::report::{self, Object, counted};
use crate::session::Turn;

pub fn print(record: &Record, judgement: &Judgement, turn: &mut Turn) -> Fallible {
    let Judgement { verdict, board, remaining, violations, wrong, conflicting, .. } = judgement;
    let to_come = counted(remaining, if matches!(board, Answer::Queens(_)) { "queen" } else { "cell" });
    let (status, summary) = match verdict {
        Verdict::Correct => ("correct", "this answer solves the puzzle".into()),
        Verdict::OnTrack => ("partial", format!("no mistakes so far, and it can still be finished; {to_come} to go")),
        Verdict::Unsolvable => {
            ("unsolvable", "the puzzle itself has no solution; check it without an answer to see why".into())
        }
        _ if *remaining == 0 => {
            ("wrong", format!("this answer breaks the rules in {}", counted(violations.len(), "place")))
        }
        _ => ("wrong", "this answer cannot be finished".into()),
    };
    let exit = Exit::done_if(matches!(verdict, Verdict::Correct | Verdict::OnTrack));
    if turn.is_json() {
        let violation = |broken: &skyqueen::Violation| {
            Object::new().with("text", &broken.text).with("cells", report::pairs(&broken.cells)).finish()
        };
        let object = Object::about(record).with("status", status).with("remaining", remaining);
        let object =
            object.with_list("violations", violations.iter().map(violation)).with("wrong", report::pairs(wrong));
        turn.page.line(&object.with("conflicting", report::pairs(conflicting)).finish());
        return Ok(exit);
    }
    turn.page.line(&format!("{status}: {summary}"));
    violations.iter().for_each(|broken| turn.page.line(&format!("  {broken}")));
    wrong.iter().for_each(|at| turn.page.line(&format!("  the entry at {at} is wrong")));
    if !conflicting.is_empty() {
        turn.page.line(&format!("  these entries cannot all be right: {}", conflicting.iter().join("; ")));
    }
    if !wrong.is_empty() || !conflicting.is_empty() {
        turn.page.line("");
        turn.page.line(&skyqueen::draw(record, board, &[&wrong[..], conflicting].concat())?);
    }
    Ok(exit)
}
