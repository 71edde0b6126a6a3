//! Listing the rows of a house that has only a few cells open.

use super::alphabet::{Alphabet, HouseSymbols, Symbols};
use crate::support::bits;

/// The most open cells of a house.
pub(super) const MOST_OPEN: usize = 8;

/// A house with more half-finished rows than this is given up.
const MOST_PARTIAL: usize = 256;

/// The symbol's bit in each open cell, a byte for each, so that a row is copied and extended as one word.
#[derive(Clone, Copy, Default)]
pub(super) struct Row(u64);

impl Row {
    #[inline(always)]
    pub fn bits(self) -> impl Iterator<Item = usize> {
        self.0.to_le_bytes().into_iter().map(usize::from)
    }
}

#[derive(Clone, Copy, Default)]
struct Partial {
    row: Row,
    /// The symbols that it can still take.
    unused: Symbols,
}

/// Working memory: the rows so far, and those that are one cell longer.
pub(super) struct RowLister(Box<[[Partial; 2 * MOST_PARTIAL]; 2]>);

impl Default for RowLister {
    fn default() -> Self {
        Self(Box::new([[Partial::default(); _]; 2]))
    }
}

impl RowLister {
    /// Appends the rows that fit the `open` places of a settled line, or returns `None` if the line is too open.
    #[inline(always)]
    pub fn list(
        &mut self,
        mut line: HouseSymbols,
        open: &[u8],
        clues: [usize; 2],
        alphabet: Alphabet,
        rows: &mut Vec<Row>,
    ) -> Option<()> {
        // The singles have taken the settled heights out of the open cells, so these are just the ones still missing.
        let symbols = open.iter().fold(0, |all, &place| all | line[usize::from(place)]);
        let [shorter, longer] = &mut *self.0;
        let mut shorter = shorter;
        let mut longer = longer;
        let mut count = 1;
        shorter[0] = Partial { row: Row::default(), unused: symbols };
        for (byte, &place) in open.iter().enumerate() {
            let mut kept = 0;
            for bit in bits::ones(line[usize::from(place)]) {
                // The parks are not counted: a row that uses every height has the right number.
                let added = (bit as u64) << (8 * byte);
                let used_up = 1 << bit & alphabet.heights;
                for &Partial { row, unused } in &shorter[..count] {
                    // No branch: the row is always written, and kept only if it had the symbol to spare.
                    longer[kept % (2 * MOST_PARTIAL)] = Partial { row: Row(row.0 | added), unused: unused & !used_up };
                    kept += (unused >> bit & 1) as usize;
                }
                if kept > MOST_PARTIAL {
                    return None;
                }
            }
            (shorter, longer) = (longer, shorter);
            count = kept;
        }
        // A clue is met already if a building that hides every open cell stands before the first of them.
        let hides_all = |cells: &[Symbols]| cells.iter().any(|&settled| settled > symbols);
        let first = usize::from(open[0]);
        let last = usize::from(open[open.len() - 1]);
        let is_met = [hides_all(&line[..first]), hides_all(&line[last + 1..alphabet.size])];
        let clues = [0, 1].map(|end| if is_met[end] { 0 } else { clues[end] });
        for Partial { row, unused } in &shorter[..count] {
            open.iter().zip(row.bits()).for_each(|(&place, bit)| line[usize::from(place)] = 1 << bit);
            if unused & alphabet.heights == 0 && alphabet.meets(clues, &line[..alphabet.size]) {
                rows.push(*row);
            }
        }
        Some(())
    }
}
