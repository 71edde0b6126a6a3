//! What an exercise asks beyond the right answer: the exact form of the output, and `Error` for malformed input.

use itertools::{EitherOrBoth, Itertools};

use super::judge::Said;
use super::name::Protocol;
use crate::difftest::transcript::{Ending, Transcript};
use crate::puzzle::{Answer, Position, Puzzle};
use crate::support::error::{Error, Result};
use crate::support::status::Status;

/// As much of a line as is shown, round the first difference.
const SHOWN: usize = 60;

impl Protocol {
    /// How a right answer differs from the exercise's form, if it does.
    pub(crate) fn fault_of_form(self, case: &Puzzle, run: &Transcript) -> Option<String> {
        let size = case.size();
        let printed = String::from_utf8_lossy(&run.output);
        let pair = |at: &Position| format!("[{}, {}]", at.row, at.column);
        let row = |at: &Position| format!("\"{}Q{}\"", ".".repeat(at.column), ".".repeat(size - 1 - at.column));
        let board = |answer: &Answer, queen: &dyn Fn(&Position) -> String, between| match answer {
            Answer::Queens(queens) => format!("[{}]", queens.iter().sorted().map(queen).join(between)),
            Answer::Skyscrapers(grid) => {
                format!("[{}]", grid.rows().map(|row| format!("[{}]", row.iter().join(","))).join(","))
            }
        };
        // A function returns a value, which each language prints in a way of its own.
        let value = || printed.replace(char::is_whitespace, "").replace('\'', "\"");
        match (self, self.read(case, run).ok()?) {
            (Self::Rush01, Said::Some(grids)) => difference(&format!("{}\n", grids[0]), &printed),
            (Self::Rush01, _) => difference("Error\n", &printed),
            (Self::Pairs, Said::All(all)) => {
                difference(&all.iter().map(|one| board(one, &pair, ", ") + "\n").join(""), &printed)
            }
            (Self::LeetCode, Said::All(all)) => {
                difference(&format!("[{}]", all.iter().map(|one| board(one, &row, ",")).join(",")), &value())
            }
            (Self::Codewars, Said::Some(grids)) => {
                difference(&board(&grids[0], &row, ""), &value().replace('(', "[").replace(')', "]"))
            }
            (_, Said::Formula(formula)) => formula.notes().into_iter().next().map(|note| note.text),
            (Self::Count, Said::Count(count)) => difference(&count.to_string(), printed.trim()),
            _ => None,
        }
    }

    /// Slips in a sound question that the exercise says must get `Error`. Extra spaces are left out: markers differ on
    /// those.
    pub(crate) fn malformed(self, case: &Puzzle) -> Vec<String> {
        let Some(sound) = self.question(case).ok().filter(|_| self == Self::Rush01) else { return Vec::new() };
        let (first, rest) = sound.split_once(' ').unwrap_or_default();
        let (most, _) = sound.rsplit_once(' ').unwrap_or_default();
        let firsts = [format!("-{first}"), "0".into(), (case.size() + 1).to_string(), "a".into(), first.repeat(2)];
        let others = [
            most.into(),
            format!("{sound} 1"),
            format!("{sound}x"),
            sound.replace(' ', ","),
            sound.replace(' ', ""),
            String::new(),
        ];
        firsts.map(|first| format!("{first} {rest}")).into_iter().chain(others).collect()
    }

    pub(crate) fn judge_malformed(run: &Transcript) -> Result<Status> {
        match (&run.ending, difference("Error\n", &String::from_utf8_lossy(&run.output))) {
            (Ending::Exited(_), None) => Ok(Status::Unsolvable),
            (Ending::Exited(_), Some(fault)) => Err(Error::Mismatch(format!("this input is malformed, so {fault}"))),
            (ending, _) => Err(Error::Undecided(format!("the program {ending} on malformed input"))),
        }
    }
}

/// The first line that differs, quoted so that spaces and line breaks show.
fn difference(expected: &str, printed: &str) -> Option<String> {
    // There, a program's own library turns each line break into these two.
    let printed = if cfg!(windows) { &printed.replace("\r\n", "\n") } else { printed };
    let lines = expected.split_inclusive('\n').zip_longest(printed.split_inclusive('\n')).map(EitherOrBoth::or_default);
    let ((expected, printed), number) = lines.zip(1..).find(|((expected, printed), _)| expected != printed)?;
    let alike = expected.chars().zip(printed.chars()).take_while(|(one, other)| one == other).count();
    let shown = |line: &str| match (line, alike.saturating_sub(SHOWN / 2)) {
        ("", _) => "nothing".into(),
        (_, skipped) => {
            let part: String = line.chars().skip(skipped).take(SHOWN).collect();
            let cut = |is_cut| if is_cut { "…" } else { "" };
            let part = part.escape_debug().to_string().replace("\\\"", "\"").replace("\\'", "'");
            format!("`{}{part}{}`", cut(skipped > 0), cut(line.chars().count() > skipped + SHOWN))
        }
    };
    Some(format!("line {number} should be {}, and is {}", shown(expected), shown(printed)))
}
