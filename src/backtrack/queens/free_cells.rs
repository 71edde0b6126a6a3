//! The free cells of a [sparse](super::sparse) board, numbered along each open row and column, and whom each attacks.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::open::OpenCells;
use crate::puzzle::Position;

/// The open rows, and then the open columns.
pub(super) const MOST_LINES: usize = 128;
const MOST_IN_LINE: usize = u16::BITS as usize;

/// A set of cells, as a lane of bits for each line. So each cell is in it twice.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Lanes(pub [u16; MOST_LINES]);

/// A line, and a bit of its lane.
pub(super) type Slot = (usize, usize);

#[derive(Clone, Copy)]
struct FreeCell {
    at: Position,
    /// In its row and in its column.
    slots: [Slot; 2],
}

pub(super) struct FreeCells {
    pub lines: usize,
    /// A lane that stands for no line has one bit, like a line that has its queen.
    pub all: Lanes,
    list: Vec<FreeCell>,
    /// For each of the list, what a queen there does not attack.
    spared: Vec<Lanes>,
    /// The place in the list of each position's cell.
    by_position: FxHashMap<Position, usize>,
    /// For each slot, the place of its cell, and the line that crosses there.
    by_slot: [[(u16, u16); MOST_IN_LINE]; MOST_LINES],
}

impl FreeCells {
    /// `None` if there are too many open lines, or too many free cells in one.
    pub fn new(board: &OpenCells) -> Option<Self> {
        let rows = board.rows().collect_vec();
        let columns = board.columns().collect_vec();
        let lines = Some(rows.len() + columns.len()).filter(|&lines| lines <= MOST_LINES)?;
        let mut all = Lanes(std::array::from_fn(|line| u16::from(line >= lines)));
        let mut list = Vec::new();
        let mut by_slot = [[(0, 0); MOST_IN_LINE]; MOST_LINES];
        for (row, column) in itertools::iproduct!(0..rows.len(), 0..columns.len()) {
            let at = Position::new(rows[row], columns[column]);
            let column = rows.len() + column;
            if board.is_free(at) {
                let slots = [row, column].map(|line| (line, all.0[line].count_ones() as usize));
                for ((line, bit), crossing) in slots.into_iter().zip([column, row]) {
                    *by_slot[line].get_mut(bit)? = (list.len() as u16, crossing as u16);
                    all.0[line] |= 1 << bit;
                }
                list.push(FreeCell { at, slots });
            }
        }
        let by_position = list.iter().map(|cell| cell.at).zip(0..).collect();
        Some(Self { lines, all, spared: spared_by_each(&list), list, by_position, by_slot })
    }

    /// The remainders change nothing, but they let the compiler drop its index checks.
    #[inline(always)]
    fn entry(&self, (line, bit): Slot) -> (usize, usize) {
        let (cell, crossing) = self.by_slot[line % MOST_LINES][bit % MOST_IN_LINE];
        (cell.into(), usize::from(crossing) % MOST_LINES)
    }

    #[inline(always)]
    pub fn position(&self, slot: Slot) -> Position {
        self.list[self.entry(slot).0].at
    }

    /// The cell's other line.
    #[inline(always)]
    pub fn crossing(&self, slot: Slot) -> usize {
        self.entry(slot).1
    }

    /// What a queen on the cell does not attack, which includes her own cell.
    #[inline(always)]
    pub fn spared_by(&self, slot: Slot) -> &Lanes {
        &self.spared[self.entry(slot).0]
    }

    pub fn slots(&self, at: Position) -> [Slot; 2] {
        self.list[self.by_position[&at]].slots
    }
}

fn spared_by_each(cells: &[FreeCell]) -> Vec<Lanes> {
    let mut spared = vec![Lanes([u16::MAX; _]); cells.len()];
    let directions: [fn(Position) -> usize; 4] =
        [|at| at.row, |at| at.column, |at| at.row + at.column, |at| at.row.wrapping_sub(at.column)];
    for line_of in directions {
        let in_order = (0..cells.len()).sorted_unstable_by_key(|&cell| line_of(cells[cell].at)).collect_vec();
        for line in in_order.chunk_by(|&one, &other| line_of(cells[one].at) == line_of(cells[other].at)) {
            for (&queen, &other) in itertools::iproduct!(line, line).filter(|(queen, other)| queen != other) {
                cells[other].slots.into_iter().for_each(|(lane, bit)| spared[queen].0[lane] &= !(1 << bit));
            }
        }
    }
    spared
}
