//! The cheapest rules of a house: a settled height is nowhere else, and a height with one place is settled.

use super::alphabet::{Alphabet, Symbols};

/// Applies the rules until they change nothing. False if the house cannot be filled.
#[inline(always)]
pub(super) fn filter(cells: &mut [Symbols], alphabet: Alphabet) -> bool {
    loop {
        let mut anywhere = 0;
        let mut twice = 0;
        let mut settled = 0;
        let mut clash = 0;
        let mut sure_parks = 0;
        let mut possible_parks = 0;
        for &cell in cells.iter() {
            twice |= anywhere & cell;
            anywhere |= cell;
            let only = if cell & cell.wrapping_sub(1) == 0 { cell } else { 0 };
            clash |= settled & only;
            settled |= only;
            sure_parks += (only & alphabet.park) as usize;
            possible_parks += (cell & alphabet.park) as usize;
        }
        if (clash | !anywhere) & alphabet.heights != 0 || !(sure_parks..=possible_parks).contains(&alphabet.parks) {
            return false;
        }
        let used_up = settled & alphabet.heights | if sure_parks == alphabet.parks { alphabet.park } else { 0 };
        let needed = !twice & alphabet.heights | if possible_parks == alphabet.parks { alphabet.park } else { 0 };

        let mut changed = false;
        let mut failed = false;
        for cell in cells.iter_mut() {
            let claimed = *cell & needed;
            let narrowed = match *cell {
                _ if claimed != 0 => claimed,
                only if only & only.wrapping_sub(1) == 0 => only,
                several => several & !used_up,
            };
            failed |= narrowed == 0 || claimed & claimed.wrapping_sub(1) != 0;
            changed |= narrowed != *cell;
            *cell = narrowed;
        }
        if failed || !changed {
            return !failed;
        }
    }
}
