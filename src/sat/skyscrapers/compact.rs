//! One clue as running maxima and a counter.

use super::clued_line::View;
use super::square::Square;
use crate::sat::cnf::{Cnf, Lit};
use crate::support::bits;

/// Entry h says that some cell passed so far is at least h tall. It runs from 0 to one past the tallest.
type Skyline = Vec<Lit>;

pub(super) fn encode(cnf: &mut Cnf, square: &mut Square, view: &View) {
    let View { line, side, clue, ref cells } = *view;
    let mut skyline: Skyline = (0..=square.tallest + 1).map(|height| Lit::constant(height == 0)).collect();
    let mut seen_cells = Vec::with_capacity(cells.len());
    let mut counter = SeenCounter::new(clue);
    for (index, &cell) in cells.iter().enumerate() {
        let (passed, further_on) = cells.split_at(index + 1);
        let seen = is_seen(cnf, square, view, cell, &skyline);
        raise(cnf, square, view, &mut skyline, passed, further_on);
        seen_cells.push(seen);
        if !square.rules.sums {
            counter.pass(cnf, view, seen, &skyline[..=square.tallest], further_on.len());
        }
    }
    if square.rules.sums {
        let term = |height| (is_height_seen(cnf, square, view, &seen_cells, height), height);
        let terms: Vec<(Lit, usize)> = (1..=square.tallest).rev().map(term).collect();
        let meaning = |tallest, sum| {
            format!("of {line}'s {tallest} tallest, those seen from the {side} add up to at least {sum}")
        };
        cnf.sum_is(&terms, clue, meaning);
    }
}

/// Takes the last of the cells passed into the skyline.
fn raise(
    cnf: &mut Cnf,
    square: &mut Square,
    view: &View,
    skyline: &mut Skyline,
    passed: &[usize],
    further_on: &[usize],
) {
    let levels_in = |cells: &[usize]| cells.iter().fold(0, |all, &cell| all | square.levels[cell]);
    let levels_passed = levels_in(passed);
    let left_behind = !levels_in(further_on) & bits::below(square.tallest + 1);
    // The buildings passed all differ, and include each height that has no place further on.
    let surely = passed.len().saturating_sub(square.rules.parks).max((left_behind | 1).ilog2() as usize);
    let heights = 1..=square.tallest;
    let at_least = square.ladder(cnf, passed[passed.len() - 1]);
    for height in heights.rev() {
        let either = [skyline[height], at_least[height]];
        skyline[height] = if height <= surely {
            // The lower ones follow from this one.
            if height == surely {
                cnf.add(either);
            }
            Lit::TRUE
        } else if levels_passed >> height & 1 == 0 {
            skyline[height + 1]
        } else {
            let line = view.line;
            let side = view.side;
            let first = passed.len();
            cnf.or(
                &either,
                format_args!("one of {line}'s first {first} cells from the {side} is at least {height} tall"),
            )
        };
    }
}

/// Whether a cell rises above the skyline before it.
fn is_seen(cnf: &mut Cnf, square: &mut Square, view: &View, cell: usize, skyline: &Skyline) -> Lit {
    let levels = bits::ones(square.levels[cell]);
    let (Some(lowest), Some(highest)) = (levels.clone().next(), levels.clone().next_back()) else { return Lit::FALSE };
    match (skyline[lowest], skyline[highest]) {
        (Lit::FALSE, _) => return Lit::TRUE,
        (_, Lit::TRUE) => return Lit::FALSE,
        // No cell passed can have a height between the two, so it is all the same which this one has.
        (low, high) if low == high => return !low,
        _ => {}
    }
    let seen = cnf.helper(format_args!("{} is seen from the {}", square.position(cell), view.side));
    let at_least = square.ladder(cnf, cell);
    for level in levels {
        cnf.add([!at_least[level], skyline[level], seen]);
        // "No taller than h" is enough to be hidden by an h, since no two buildings of a line are equal.
        cnf.add([at_least[level + 1], !skyline[level], !seen]);
    }
    seen
}

/// A sequential counter of the buildings seen, tied to the skyline: the higher that is, the fewer are still to come.
struct SeenCounter {
    clue: usize,
    /// Entry k says that at least k have been seen. It runs from 0 to the clue.
    reached: Vec<Lit>,
}

impl SeenCounter {
    fn new(clue: usize) -> Self {
        Self { clue, reached: (0..=clue).map(|count| Lit::constant(count == 0)).collect() }
    }

    /// `skyline` includes the cell, and ends with the tallest height.
    fn pass(&mut self, cnf: &mut Cnf, view: &View, seen: Lit, skyline: &[Lit], cells_left: usize) {
        let clue = self.clue;
        let tallest = skyline.len() - 1;
        cnf.add([!seen, !self.reached[clue]]);
        // Downwards, so that the lower entries still describe the cell before.
        for count in (1..=clue).rev() {
            let before = self.reached[count];
            let one_short = self.reached[count - 1];
            // Once the skyline is this high, too few heights are left for the count to be any lower.
            let forcing = skyline[(tallest + count).saturating_sub(clue)];
            let is_needed = count + cells_left <= clue || forcing == Lit::TRUE;
            let is_known = before == Lit::TRUE || seen == Lit::TRUE && one_short == Lit::TRUE;
            let now = if count == clue {
                // The tallest is the last to be seen.
                skyline[tallest]
            } else if is_needed || is_known {
                Lit::TRUE
            } else if seen == Lit::FALSE || one_short == Lit::FALSE {
                // This cell cannot be the one that reaches the count.
                before
            } else {
                let line = view.line;
                let side = view.side;
                let first = view.cells.len() - cells_left;
                cnf.helper(format_args!("at least {count} of {line}'s first {first} cells are seen from the {side}"))
            };
            if now != before {
                cnf.add([!before, now]);
                cnf.add([!now, before, seen]);
                cnf.add([!now, one_short]);
            }
            cnf.add([!seen, !one_short, now]);
            if now != forcing {
                cnf.add([!forcing, now]);
            }
            self.reached[count] = now;
        }
    }
}

/// Whether the building of this height is seen, wherever it stands.
fn is_height_seen(cnf: &mut Cnf, square: &Square, view: &View, seen_cells: &[Lit], height: usize) -> Lit {
    let seen = match height == square.tallest {
        true => Lit::TRUE,
        false => cnf.helper(format_args!("the {height} of {} is seen from the {}", view.line, view.side)),
    };
    for (&cell, &cell_seen) in view.cells.iter().zip(seen_cells) {
        let here = square.is(cell, height);
        cnf.add([!here, !cell_seen, seen]);
        cnf.add([!here, cell_seen, !seen]);
    }
    seen
}
