//! A search that, once it drags, gives some of its time to [weighing](super::weighing) the board.
//!
//! The weights may refute the board. Otherwise, on a wide board with few free cells, they guide *dives*: a queen goes
//! on the cell with the largest share, again and again, until so few rows are left that a search can finish. The main
//! search goes on in between, and it alone can say that there are no more solutions.

use std::collections::HashSet;

use super::narrow::{self, NarrowBoard};
use super::open::OpenCells;
use super::sparse::SparseBoard;
use super::weighing::Shares;
use super::wide::WideBoard;
use crate::backtrack::tree;
use crate::backtrack::vectors::Vectors;
use crate::puzzle::{Queens, Solution};
use crate::search::{Emit, Flow, Halt, MILLISECOND, Resumable, Run, Tracer, Work};
use crate::support::random::Random;

/// The search has this long to itself, and then this long between the turns of the weighing.
const TURN: Work = 4 * MILLISECOND;
/// Weighing gets one part in this many of the search's work.
const SEARCH_PER_WEIGHING: Work = 16;
/// But it may take this much at once, for as long as a refutation seems to be coming.
const WHILE_PROMISING: Work = 50 * MILLISECOND;
/// A wider board would take too much memory and time to set up.
const WIDEST_WEIGHED: usize = 1000;
/// A search can finish this many rows of a hard board, and a dive leaves it that many.
const ROWS_FOR_SEARCH: usize = 56;
/// With more free cells than this in a row, a search needs no guide.
const MOST_CELLS_PER_ROW: usize = 32;
const ROUNDS_PER_QUEEN: usize = 10;
/// For the search that ends a dive.
const FINISHING: Work = 30 * MILLISECOND;

fn unguided<'a>(open: OpenCells<'a>, vectors: Vectors, run: &'a Run) -> Box<dyn Resumable + 'a> {
    match SparseBoard::new(&open, vectors) {
        Some(sparse) => tree::listing(sparse, run),
        None if open.size() <= narrow::MAX_SIZE => tree::listing(NarrowBoard::new(&open, vectors), run),
        None => tree::listing(WideBoard::new(open), run),
    }
}

pub(super) struct Guided<'a> {
    board: &'a Queens,
    run: &'a Run,
    vectors: Vectors,
    search: Box<dyn Resumable + 'a>,
    /// The work of the search, and of the dives.
    searched: Work,
    dived: Work,
    shares: Option<Shares>,
    /// Whether the search has found a solution, after which it needs no help, or the board is too wide to weigh.
    is_under_way: bool,
    found_by_dives: HashSet<Solution>,
    random: Option<Random>,
}

impl<'a> Guided<'a> {
    pub fn new(board: &'a Queens, open: OpenCells<'a>, vectors: Vectors, run: &'a Run) -> Self {
        let is_under_way = board.size() > WIDEST_WEIGHED;
        let search = unguided(open, vectors, run);
        Self {
            board,
            run,
            vectors,
            search,
            searched: 0,
            dived: 0,
            shares: None,
            is_under_way,
            found_by_dives: HashSet::new(),
            random: None,
        }
    }

    fn work_aside(&self) -> Work {
        self.dived + self.shares.as_ref().map_or(0, |shares| shares.work)
    }

    /// True if the board is refuted.
    fn take_a_turn(&mut self, emit: Emit) -> Flow<bool> {
        let size = self.board.size();
        let is_impatient = self.run.is_impatient;
        let allowed = self.searched / SEARCH_PER_WEIGHING;
        if Shares::work_of_a_look(size) > allowed.max(MILLISECOND) {
            return Ok(false);
        }
        let while_promising = if is_impatient { MILLISECOND / 4 } else { WHILE_PROMISING };
        let goes_on =
            |shares: &Shares| shares.work < allowed || shares.work < while_promising && shares.seem_to_run_away();
        let shares = self.shares.get_or_insert_with(|| Shares::new(self.board));
        if let Some(weights) = shares.refute(goes_on, &self.run.deadline)? {
            self.run.refutation.get_or_init(|| (self.board.clone(), weights));
            return Ok(true);
        }
        let open_rows = size - self.board.placed().count();
        let rows_left = if is_impatient { open_rows / 2 } else { ROWS_FOR_SEARCH };
        let is_worth_it = open_rows > rows_left + rows_left / 8 && shares.len() <= MOST_CELLS_PER_ROW * open_rows;
        if is_worth_it && self.dived <= 4 * self.searched.saturating_sub(4 * TURN) {
            let shares = shares.clone();
            self.dive(shares, open_rows - rows_left, emit)?;
        }
        Ok(false)
    }

    fn dive(&mut self, mut shares: Shares, queens: usize, emit: Emit) -> Flow {
        let mut board = self.board.clone();
        let random = self.random.get_or_insert_with(|| Random::new(0, 0));
        shares.work = 0;
        board.placed().for_each(|at| shares.place(at));
        for _ in 0..queens {
            self.run.deadline.check()?;
            (0..ROUNDS_PER_QUEEN).for_each(|_| shares.rescale());
            // The noise makes each dive another.
            let noisy = shares.cells().map(|(at, share)| (at, share * (1.0 + random.below(1000) as f64 / 5000.0)));
            let Some((at, _)) = noisy.max_by(|one, other| one.1.total_cmp(&other.1)) else { break };
            board.place(at)?;
            shares.place(at);
        }
        self.dived += shares.work + FINISHING;
        let Some(open) = OpenCells::new(&board) else { return Ok(()) };
        let run = Run::new(self.run.limit, &self.run.deadline);
        let mut found = None;
        let end = unguided(open, self.vectors, &run).resume(FINISHING, None, &mut |solution| {
            found = Some(solution);
            Err(Halt::Enough)
        });
        self.run.record(|stats| stats.nodes += run.stats().nodes);
        match (found, end) {
            (Some(solution), _) if self.found_by_dives.insert(solution.clone()) => emit(solution),
            (_, Ok(()) | Err(Halt::Enough | Halt::OutOfWork)) => Ok(()),
            (_, Err(halt)) => Err(halt),
        }
    }
}

impl Resumable for Guided<'_> {
    fn resume(&mut self, until: Work, tracer: Option<Tracer>, emit: Emit) -> Flow {
        // A trace is there to show the search.
        if tracer.is_some() {
            return self.search.resume(until, tracer, emit);
        }
        if self.run.is_impatient && self.shares.is_none() && self.take_a_turn(emit)? {
            return Ok(());
        }
        loop {
            let allowed = until.saturating_sub(self.work_aside());
            let turn_ends = (self.searched / TURN + 1) * TURN;
            let pause = if self.is_under_way { allowed } else { allowed.min(turn_ends) };
            let Self { search, is_under_way, found_by_dives, .. } = self;
            let end = search.resume(pause, None, &mut |solution| {
                *is_under_way = true;
                if !found_by_dives.is_empty() && found_by_dives.contains(&solution) { Ok(()) } else { emit(solution) }
            });
            self.searched = self.searched.max(pause);
            match end {
                Err(Halt::OutOfWork) if pause == turn_ends => {}
                end => return end,
            }
            if !self.is_under_way && self.take_a_turn(emit)? {
                return Ok(());
            }
        }
    }
}
