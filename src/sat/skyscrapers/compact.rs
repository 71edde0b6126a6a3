//! One clue as running maxima and a counter.

use super::square::Square;
use crate::cnf::{Cnf, Lit};

pub(super) fn encode(cnf: &mut Cnf, square: &mut Square, cells: &[usize], clue: usize) {
    let (tallest, parks) = (square.tallest, square.rules.parks);
    // Entry h: some cell passed so far is at least h tall.
    let mut skyline: Vec<Lit> = (0..=tallest).map(|height| Lit::constant(height == 0)).collect();
    let mut seen_cells = Vec::with_capacity(cells.len());
    for (index, &cell) in cells.iter().enumerate() {
        let at_least = square.ladder(cnf, cell);
        seen_cells.push(is_seen(cnf, at_least, &skyline));
        for height in 1..=tallest {
            let either = [skyline[height], at_least[height]];
            // The buildings passed all differ, so the tallest is at least as high as they are many.
            skyline[height] = if height + parks <= index + 1 {
                cnf.add(either);
                Lit::TRUE
            } else {
                cnf.or(&either)
            };
        }
    }
    let terms: Vec<(Lit, usize)> = if square.rules.sums {
        (1..=tallest).rev().map(|height| (is_height_seen(cnf, square, cells, &seen_cells, height), height)).collect()
    } else {
        seen_cells.into_iter().map(|seen| (seen, 1)).collect()
    };
    cnf.sum_is(&terms, clue);
}

/// Whether a cell rises above the skyline before it.
fn is_seen(cnf: &mut Cnf, at_least: &[Lit], skyline: &[Lit]) -> Lit {
    let heights = 0..skyline.len();
    let above = |height: usize| [at_least[height], !skyline[height]];
    // "No taller than h" is enough to be hidden by an h, since no two buildings of a line are equal.
    let below = |height: usize| [!at_least[height + 1], skyline[height]];
    let seen = if heights.clone().any(|height| above(height) == [Lit::TRUE; 2]) {
        Lit::TRUE
    } else if heights.clone().any(|height| below(height) == [Lit::TRUE; 2]) {
        Lit::FALSE
    } else {
        cnf.fresh()
    };
    for height in heights {
        let ([tall, clear], [short, covered]) = (above(height), below(height));
        cnf.add([!tall, !clear, seen]);
        cnf.add([!short, !covered, !seen]);
    }
    seen
}

/// Whether the building of this height is seen, wherever it stands.
fn is_height_seen(cnf: &mut Cnf, square: &Square, cells: &[usize], seen_cells: &[Lit], height: usize) -> Lit {
    let seen = if height == square.tallest { Lit::TRUE } else { cnf.fresh() };
    for (&cell, &cell_seen) in cells.iter().zip(seen_cells) {
        let here = square.is(cell, height);
        cnf.add([!here, !cell_seen, seen]);
        cnf.add([!here, cell_seen, !seen]);
    }
    seen
}
