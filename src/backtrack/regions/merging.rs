//! Counting a board whose regions leave too many solutions to visit.
//!
//! The board is filled row by row. All that the rows to come need to know is which columns and regions are taken, and
//! where the last queen stands. Boards that agree in those are merged, and only their number is kept.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::puzzle::{Fact, Position, Queens, Regions};
use crate::search::{Flow, Run};
use crate::support::bits;
use crate::support::error::Error;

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

/// How many ways there are to reach each board.
type Boards = FxHashMap<Taken, u64>;

/// The number of solutions that lie in these cubes, or `None` if it would take too much memory. A cube has queens in
/// the first rows, and joins the other boards below its last.
pub(in crate::backtrack) fn count(
    board: &Queens,
    regions: &Regions,
    cubes: &[Vec<Fact>],
    run: &Run,
) -> Flow<Option<u64>> {
    let size = board.size();
    let rows = (0..size).map(|row| Row::new(board, regions, row)).collect_vec();
    let mut joining = vec![Vec::new(); size + 1];
    for cube in cubes {
        let queens = cube.iter().filter_map(|fact| fact.position()).collect_vec();
        let depth = queens.iter().map(|at| at.row + 1).max().unwrap_or(0);
        let mut boards = vec![Taken::default()];
        for (index, row) in rows[..depth].iter().enumerate() {
            let allowed = queens.iter().find(|at| at.row == index).map_or(u32::MAX, |at| 1 << at.column);
            boards = boards.into_iter().flat_map(|taken| row.after(taken, allowed)).collect();
        }
        joining[depth].extend(boards);
    }
    let mut boards = Boards::default();
    for (depth, joining) in joining.into_iter().enumerate() {
        joining.into_iter().for_each(|taken| add(&mut boards, taken, 1));
        let Some(row) = rows.get(depth) else { break };
        let Some(longer) = with_row(&boards, row, run)? else { return Ok(None) };
        run.record(|stats| stats.nodes += boards.len() as u64);
        run.advance(1.0 / size as f64);
        boards = longer;
    }
    match boards.into_values().fold(0, u64::saturating_add) {
        u64::MAX if run.limit.is_none() => Err(Error::Refused("the count is over the limit of 2⁶⁴".into()).into()),
        total => Ok(Some(total)),
    }
}

fn with_row(boards: &Boards, row: &Row, run: &Run) -> Flow<Option<Boards>> {
    let mut longer = Boards::default();
    for (done, (&taken, &ways)) in boards.iter().enumerate() {
        if done % BOARDS_PER_CLOCK_READING == 0 {
            run.deadline.check()?;
        }
        row.after(taken, u32::MAX).for_each(|taken| add(&mut longer, taken, ways));
        if longer.len() > MOST_BOARDS {
            return Ok(None);
        }
    }
    Ok(Some(longer))
}

fn add(boards: &mut Boards, taken: Taken, ways: u64) {
    let total = boards.entry(taken).or_default();
    *total = total.saturating_add(ways);
}

struct Row {
    open: u32,
    /// The bit of each cell's region.
    regions: Vec<u32>,
    /// A region that has no cell further down must have its queen by now.
    due: u32,
}

impl Row {
    fn new(board: &Queens, regions: &Regions, row: usize) -> Self {
        let size = board.size();
        let is_open =
            |at: Position| !board.is_blocked(at) && board.placed().all(|queen| queen.row != at.row || queen == at);
        let cells = (0..size).map(|column| Position::new(row, column));
        let below = Position::all(size).filter(|&at| at.row > row && is_open(at));
        Self {
            open: bits::mask(cells.clone().map(is_open)) as u32,
            regions: cells.map(|at| 1 << regions.of(at)).collect(),
            due: below.fold(bits::below(size) as u32, |due, at| due & !(1 << regions.of(at))),
        }
    }

    /// The boards that a queen in one of the `allowed` columns makes of this one.
    fn after(&self, taken: Taken, allowed: u32) -> impl Iterator<Item = Taken> {
        bits::ones(allowed & self.open & !taken.columns & !taken.touched).filter_map(move |column| {
            let queen = 1u32 << column;
            let columns = taken.columns | queen;
            let regions = taken.regions | self.regions[column];
            let fits = regions != taken.regions && self.due & !regions == 0;
            fits.then_some(Taken { columns, regions, touched: (queen << 1 | queen >> 1) & !columns })
        })
    }
}
