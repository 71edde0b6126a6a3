//! Counting a board whose regions leave too many solutions to visit.
//!
//! The board is filled row by row. All that the rows to come need to know is which columns and regions are taken, and
//! where the last queen stands. Boards that agree in those are merged, and only their number is kept.

use rustc_hash::FxHashMap;

use crate::puzzle::{Position, Queens, Regions};
use crate::search::{Flow, Run};
use crate::support::bits;
use crate::support::error::Error;

/// Visiting this many solutions takes about as long as a count by merging.
pub(in crate::backtrack) const WORTH_MERGING: u64 = 100_000;
/// This many take about 300 MB, with those of the row before.
const MOST_BOARDS: usize = 3_500_000;
const BOARDS_PER_CLOCK_READING: usize = 4096;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Taken {
    columns: u32,
    regions: u32,
    /// The free columns that the last queen touches.
    touched: u32,
}

/// The number of solutions, or `None` if it would take too much memory.
pub(in crate::backtrack) fn count(board: &Queens, regions: &Regions, run: &Run) -> Flow<Option<u64>> {
    let size = board.size();
    let is_open =
        |at: &Position| !board.is_blocked(*at) && board.placed().all(|queen| queen.row != at.row || queen == *at);
    let cells: Vec<Position> = Position::all(size).filter(is_open).collect();
    let mut boards = FxHashMap::from_iter([(Taken::default(), 1u64)]);
    for row in 0..size {
        let open = cells.iter().filter(|at| at.row == row).fold(0u32, |open, at| open | 1 << at.column);
        // A region that has no cell further down must have its queen by now.
        let due = cells
            .iter()
            .filter(|at| at.row > row)
            .fold(bits::below(size) as u32, |due, &at| due & !(1 << regions.of(at)));
        let mut longer = FxHashMap::<Taken, u64>::default();
        for (done, (taken, &ways)) in boards.iter().enumerate() {
            if done % BOARDS_PER_CLOCK_READING == 0 {
                run.deadline.check()?;
            }
            for column in bits::ones(open & !taken.columns & !taken.touched) {
                let queen = 1u32 << column;
                let region = 1 << regions.of(Position::new(row, column));
                if taken.regions & region == 0 && due & !(taken.regions | region) == 0 {
                    let columns = taken.columns | queen;
                    let regions = taken.regions | region;
                    let total = longer
                        .entry(Taken { columns, regions, touched: (queen << 1 | queen >> 1) & !columns })
                        .or_default();
                    *total = total.saturating_add(ways);
                }
            }
            if longer.len() > MOST_BOARDS {
                return Ok(None);
            }
        }
        run.record(|stats| stats.nodes += boards.len() as u64);
        run.advance(1.0 / size as f64);
        boards = longer;
    }
    match boards.into_values().fold(0, u64::saturating_add) {
        u64::MAX => Err(Error::Refused("the count is over the limit of 2⁶⁴".into()).into()),
        total => Ok(Some(total)),
    }
}
