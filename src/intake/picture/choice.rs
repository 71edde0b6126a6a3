//! Choosing among the readings of a picture's digits, by which of them has one solution.

use itertools::Itertools;

use crate::intake::evidence::Solutions;
use crate::picture::scan::{Digit, Place};
use crate::puzzle::{Position, Solution};
use crate::support::note::{Code, Note};
use crate::support::prose::{MOST_LISTED, listed};

/// With more, some choice among them would have one solution by chance. This also bounds the time.
const MOST_CHANGES: usize = 3;

pub(super) struct Settled {
    pub digits: Vec<Digit>,
    pub solutions: Solutions,
    pub notes: Vec<Note>,
}

/// One way in which the picture may differ from the first reading.
#[derive(Clone, Copy, PartialEq)]
enum Change<'a> {
    /// The digit at this index has its second reading.
    Value(usize),
    /// The entries among these cells are givens, and the givens entries.
    Ink(&'a [Position]),
}

/// Takes the first reading that has one solution. It is doubtful if another has a different one.
pub(super) fn settle(
    first: Vec<Digit>,
    unsure_inks: &[Vec<Position>],
    solve: impl Fn(&[Digit]) -> Solutions,
) -> Settled {
    let as_first = solve(&first);
    let changes = changes(&first, unsure_inks, &as_first);
    let mut proper = Vec::new();
    if as_first.is_one() {
        proper.push((Vec::new(), as_first.clone()));
    }
    if changes.len() <= MOST_CHANGES {
        for choice in changes.iter().copied().powerset().skip(1) {
            let solutions = solve(&changed(&first, &choice));
            if solutions.is_one() {
                proper.push((choice, solutions));
            }
        }
    }
    let is_decided =
        changes.len() <= MOST_CHANGES && proper.iter().map(|(_, solutions)| solutions).all_equal_value().is_ok();
    let (chosen, solutions) = proper.into_iter().next().filter(|_| is_decided).unwrap_or((Vec::new(), as_first));
    let digits = changed(&first, &chosen);

    let mut notes =
        Vec::from_iter(on_one_ink(&first).filter(|_| !chosen.iter().any(|change| matches!(change, Change::Ink(_)))));
    for (index, digit) in digits.iter().enumerate().filter(|(_, digit)| !digit.is_clear) {
        let matters = changes.contains(&Change::Value(index)) && !is_decided || would_be_wrong(digit, &solutions);
        notes.push(on_unclear(digit, matters));
    }
    for change in changes {
        let Change::Ink(cells) = change else { continue };
        if chosen.contains(&change) {
            let givens = cells.iter().copied().filter(|&at| digits.iter().any(|digit| digit.place == Place::Given(at)));
            let text =
                format!("what is in {} was taken as given, which leaves one solution", named(&givens.collect_vec()));
            notes.push(Note::new(Code::Assumed, text));
        } else if !is_decided {
            notes.push(Note::new(Code::Doubtful, format!("what is in {} may be given or entered", named(cells))));
        }
    }
    Settled { digits, solutions, notes }
}

/// Those that could give another answer.
fn changes<'a>(digits: &[Digit], unsure_inks: &'a [Vec<Position>], solutions: &Solutions) -> Vec<Change<'a>> {
    let has_a_given =
        |cells: &[Position]| digits.iter().any(|digit| matches!(digit.place, Place::Given(at) if cells.contains(&at)));
    // More givens cannot change the only solution, or make one where there is none.
    let lacks_givens = matches!(solutions, Solutions::Several | Solutions::Unknown);
    let inks = unsure_inks.iter().filter(|cells| lacks_givens || has_a_given(cells)).collect_vec();
    let is_of_the_puzzle = |digit: &Digit| match digit.place {
        Place::Entry(at) => inks.iter().any(|cells| cells.contains(&at)),
        _ => true,
    };
    let values = digits.iter().positions(|digit| digit.second.is_some() && is_of_the_puzzle(digit));
    inks.iter().map(|cells| Change::Ink(cells)).chain(values.map(Change::Value)).collect()
}

fn changed(digits: &[Digit], choice: &[Change]) -> Vec<Digit> {
    let mut digits = digits.to_vec();
    for change in choice {
        match *change {
            Change::Value(index) => {
                let digit = &mut digits[index];
                digit.value = digit.second.replace(digit.value).unwrap_or(digit.value);
            }
            Change::Ink(cells) => {
                for digit in &mut digits {
                    digit.place = match digit.place {
                        Place::Given(at) if cells.contains(&at) => Place::Entry(at),
                        Place::Entry(at) if cells.contains(&at) => Place::Given(at),
                        place => place,
                    };
                }
            }
        }
    }
    digits
}

/// Whether it is an entry that the solution does not have. No player should be blamed for a digit that was misread.
fn would_be_wrong(digit: &Digit, solutions: &Solutions) -> bool {
    let (Place::Entry(at), Solutions::One(Solution::Skyscrapers(grid))) = (digit.place, solutions) else {
        return false;
    };
    grid[at].number() != digit.value as i16
}

fn on_unclear(Digit { place, value, second, .. }: &Digit, matters: bool) -> Note {
    let text = match second {
        Some(second) => format!("{place} was read as {value}, and may be {second}"),
        None => format!("{place} was read as {value}, and is not clear"),
    };
    Note::new(if matters { Code::Doubtful } else { Code::Assumed }, text)
}

fn on_one_ink(digits: &[Digit]) -> Option<Note> {
    let in_the_grid = digits.iter().filter(|digit| !matches!(digit.place, Place::Clue(..)));
    let are_givens = in_the_grid.map(|digit| matches!(digit.place, Place::Given(_))).all_equal_value().ok()?;
    let text = if are_givens {
        "the digits in the grid have the same colour as the clues, so they were all taken as givens"
    } else {
        "no digit in the grid has the same colour as the clues, so they were all taken as entries"
    };
    Some(Note::new(Code::Assumed, text))
}

fn named(cells: &[Position]) -> String {
    match cells.len() {
        count if count > MOST_LISTED => format!("{count} cells"),
        _ => listed(cells.iter().map(|at| at.short_name()), "and"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Side;

    /// The values that are taken, and whether in doubt, if each of these has one solution of its own.
    fn settled(fitting: &[[usize; 3]]) -> (Vec<usize>, bool) {
        let clue = |index, value, second: Option<usize>| Digit {
            place: Place::Clue(Side::Top, index),
            value,
            is_clear: second.is_none(),
            second,
        };
        let values = |digits: &[Digit]| digits.iter().map(|digit| digit.value).collect_vec();
        let solve = |digits: &[Digit]| match fitting.iter().find(|fit| values(digits) == **fit) {
            Some(fit) => Solutions::One(Solution::Queens(fit.to_vec())),
            None => Solutions::None,
        };
        let settled = settle(vec![clue(0, 1, None), clue(1, 3, Some(8)), clue(2, 5, Some(6))], &[], solve);
        (values(&settled.digits), settled.notes.iter().any(|note| note.code == Code::Doubtful))
    }

    #[test]
    fn the_solver_chooses_only_between_close_readings_and_only_if_one_fits() {
        assert_eq!(settled(&[[1, 8, 5]]), (vec![1, 8, 5], false));
        assert_eq!(settled(&[[1, 3, 5]]), (vec![1, 3, 5], false));
        for fitting in [&[[1, 8, 5], [1, 3, 6]][..], &[[1, 3, 5], [1, 8, 5]], &[[7, 3, 5]]] {
            assert_eq!(settled(fitting), (vec![1, 3, 5], true));
        }
    }
}
