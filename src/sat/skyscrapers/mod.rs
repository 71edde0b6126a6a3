//! Skyscrapers as a formula: a Latin square, and for each line with a clue one of two encodings of what it sees.

mod candidates;
mod clued_line;
mod compact;
mod narrowing;
mod square;
#[cfg(test)]
mod tests;

use self::clued_line::CluedLine;
use self::square::Square;
use super::encoded::{Encoded, LineEncoding, Purpose, too_many_clauses};
use super::groups::ClauseGroup;
use super::layout::Layout;
use crate::puzzle::Skyscrapers;
use crate::sat::cnf::{AtMostOne, MAX_CLAUSES};
use crate::search::{Flow, Pace};
use crate::support::names::known_by_name;

/// How Skyscrapers clues are written as clauses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "lowercase"))]
pub enum Encoding {
    /// Chosen line by line: candidate rows while the list is short, compact beyond.
    #[default]
    Auto,
    /// A variable for each whole row that fits a line's clues. The list grows factorially.
    Candidates,
    /// Running maxima and a counter. The size grows as the square of the line's length.
    Compact,
}

impl Encoding {
    /// The name used on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Candidates => "candidates",
            Self::Compact => "compact",
        }
    }
}

known_by_name!(Encoding, [Encoding::Auto, Encoding::Candidates, Encoding::Compact]);

/// Up to this many candidate rows make a smaller and faster formula than the compact encoding.
const SHORT_LIST: usize = 12;

pub(super) fn encode(
    puzzle: &Skyscrapers,
    encoding: Encoding,
    at_most_one: AtMostOne,
    purpose: Purpose,
    pace: Pace,
) -> Flow<Encoded> {
    let lines = CluedLine::all(puzzle);
    encode_houses(puzzle, (&lines, &square::houses(puzzle, &lines)), (encoding, at_most_one), purpose, pace)
}

/// The first of the houses are the lines. A test takes the first row alone.
fn encode_houses(
    puzzle: &Skyscrapers,
    (lines, houses): (&[CluedLine], &[Vec<usize>]),
    (encoding, at_most_one): (Encoding, AtMostOne),
    purpose: Purpose,
    pace: Pace,
) -> Flow<Encoded> {
    let mut encoded = Encoded::new(Layout::Skyscrapers { size: puzzle.size(), tallest: puzzle.tallest() }, purpose);
    let mut levels = square::possible_levels(puzzle, lines, houses);
    levels.truncate(lines.len() * puzzle.size());
    if purpose == Purpose::Solving {
        narrowing::narrow(&mut levels, puzzle, lines, houses, pace)?;
    }
    let mut square = Square::new(puzzle, houses, levels, &mut encoded, at_most_one);

    // All lists come before any of their clauses, so that a formula past the limit is refused at once.
    let mut room = MAX_CLAUSES - encoded.cnf.clause_count();
    let mut lists = Vec::new();
    for line in lines {
        encoded.report(pace)?;
        lists.push(match encoding {
            _ if line.front.or(line.back).is_none() => None,
            Encoding::Compact => None,
            Encoding::Auto => candidates::list_if_quick(&square, line, SHORT_LIST),
            Encoding::Candidates => {
                let list = candidates::list_within(&square, line, &mut room);
                Some(list.ok_or_else(|| too_many_clauses("use the `compact` encoding"))?)
            }
        });
    }

    for (line, list) in lines.iter().zip(lists) {
        encoded.report(pace)?;
        let line_encoding = match list {
            Some(list) => {
                let rows = list.len() / line.cells.len();
                let candidates = candidates::named(&encoded.cnf, line, &list);
                encoded.begin(|| ClauseGroup { candidates, ..line.group(line.views(), &candidates::in_words(rows)) });
                candidates::encode(&mut encoded.cnf, &square, line, &list);
                LineEncoding::Candidates { rows }
            }
            None if line.front.or(line.back).is_none() => LineEncoding::NoClues,
            None => {
                for view in line.views() {
                    encoded.begin(|| line.group([view.clone()], ""));
                    compact::encode(&mut encoded.cnf, &mut square, &view);
                }
                LineEncoding::Compact
            }
        };
        encoded.lines.push(line_encoding);
    }
    Ok(encoded)
}
