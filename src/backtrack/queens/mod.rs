//! N-Queens by backtracking. No one method suits every job:
//!
//! | Job | Method |
//! |---|---|
//! | Small empty boards, and long listings | [`rows`]: a queen in each row in turn |
//! | Restricted or large boards | [`narrow`] and [`wide`]: the tightest row or column first |
//! | Listing a board with few free cells | [`sparse`]: the same, with only those cells numbered |
//! | Boards with too few lines left | [`crowding`]: a matching, before any search |
//! | Boards on which a search drags | [`guided`]: fractions of queens refute the board, or lead the way |
//! | Counting a board with many solutions | [`count`]: the two halves meet in the middle |
//! | One solution of a huge empty board | [`construction`]: no search at all |

mod construction;
mod count;
mod crowding;
mod free_cells;
mod guided;
mod lanes;
mod narrow;
mod open;
mod rows;
mod sparse;
mod weighing;
mod wide;

pub(crate) use construction::construct;
pub use count::Shard;
pub(super) use count::count_shard;
pub(crate) use crowding::Crowd;
pub(crate) use weighing::weights_for;

use self::guided::Guided;
use self::narrow::NarrowBoard;
use self::open::OpenCells;
use self::wide::WideBoard;
use super::vectors::Vectors;
use super::{loose, tree};
use crate::puzzle::Queens;
use crate::search::{Emit, Flow, Halt, MILLISECOND, Resumable, Run, Tracer, Work};
use crate::support::error::Error;

/// Up to this size, row order reaches its first solutions as soon as any other order.
const SMALL: usize = 16;

/// A board with more solutions than this for each way to split its columns is counted sooner by its halves.
const VISITS_PER_SPLIT: u64 = 40;

pub(super) fn listing<'a>(board: &'a Queens, vectors: Vectors, run: &'a Run) -> Flow<Box<dyn Resumable + 'a>> {
    let size = board.size();
    if board.is_empty() && (size <= SMALL || size <= Queens::MAX_COUNTED_SIZE && !run.wants_few()) {
        return Ok(Box::new(RowByRow { size, run }));
    }
    let Some(open) = open_cells(board, run)? else { return Ok(Box::new(NoSolution)) };
    Ok(Box::new(Guided::new(board, open, vectors, run)))
}

/// It is never long without a solution, so it has no need to pause.
struct RowByRow<'a> {
    size: usize,
    run: &'a Run,
}

impl Resumable for RowByRow<'_> {
    fn resume(&mut self, _until: Work, tracer: Option<Tracer>, emit: Emit) -> Flow {
        rows::list(self.size, self.run, tracer, emit)
    }
}

/// For a board that fails before the first choice.
struct NoSolution;

impl Resumable for NoSolution {
    fn resume(&mut self, _until: Work, _tracer: Option<Tracer>, _emit: Emit) -> Flow {
        Ok(())
    }
}

pub(super) fn count(board: &Queens, vectors: Vectors, run: &Run) -> Option<Flow> {
    if board.is_empty() && board.size() <= Queens::MAX_COUNTED_SIZE {
        // The weights of symmetric classes are only right for the whole count.
        let by_symmetry = !run.fundamental || run.limit.is_none();
        return by_symmetry.then(|| count::count(board.size(), vectors, run));
    }
    // Counting does not restart, so on a large board it could stall before its first solution.
    let splits = count::restricted_splits(board.size());
    (run.limit.is_none() || splits.is_some()).then(|| {
        let Some(open) = open_cells(board, run)? else { return Ok(()) };
        if is_soon_refuted(board, open.clone(), vectors, run)? {
            return Ok(());
        }
        let visit = |run: &Run| match board.size() {
            ..=narrow::MAX_SIZE => tree::count(NarrowBoard::new(&open, vectors), run),
            _ => tree::count(WideBoard::new(open.clone()), run),
        };
        let Some(splits) = splits else { return visit(run) };
        let by_halves = || count::count_restricted(&open, vectors, run);
        loose::count_if_few(VISITS_PER_SPLIT * splits, run, visit).unwrap_or_else(by_halves)
    })
}

/// The count of a restricted board by its halves alone, however few the solutions are. `None` if it cannot take it.
pub(super) fn count_by_halves(board: &Queens, vectors: Vectors, run: &Run) -> Option<Flow> {
    count::restricted_splits(board.size())?;
    Some(OpenCells::new(board).map_or(Ok(()), |open| count::count_restricted(&open, vectors, run)))
}

/// A count neither restarts nor weighs the board, so a listing looks for a first solution before it.
fn is_soon_refuted(board: &Queens, open: OpenCells, vectors: Vectors, run: &Run) -> Flow<bool> {
    let work = if run.is_impatient { 0 } else { 50 * MILLISECOND };
    let end = Guided::new(board, open, vectors, run).resume(work, None, &mut |_| Err(Halt::Enough));
    match end {
        Ok(()) => Ok(true),
        Err(Halt::Enough | Halt::OutOfWork) => {
            run.reset_progress();
            Ok(false)
        }
        Err(halt) => Err(halt),
    }
}

/// `None` if there is plainly no solution.
fn open_cells<'a>(board: &'a Queens, run: &Run) -> Flow<Option<OpenCells<'a>>> {
    if board.size() > Queens::MAX_RESTRICTED_SIZE {
        return Err(Error::Refused(format!(
            "size {} is over the limit of {} for a search; the `auto` engine constructs one solution of a larger board",
            board.size(),
            Queens::MAX_RESTRICTED_SIZE
        ))
        .into());
    }
    let Some(open) = OpenCells::new(board) else { return Ok(None) };
    let is_crowded = !board.is_empty() && crowding::crowds(&open, &run.deadline).next().transpose()?.is_some();
    Ok((!is_crowded).then_some(open))
}
