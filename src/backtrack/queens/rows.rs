//! The textbook recursion: put a queen in a row, go on to the next, undo. Solutions come in ascending order.

use crate::puzzle::{Position, Solution};
use crate::search::{Emit, Flow, Move, Run, Tracer};
use crate::support::bits;

/// Progress is reported for each arrangement of this many rows: thousands of reports, and none from the busy depths.
const REPORTED_ROWS: usize = 4;

/// A node takes nanoseconds here, so this is still under a millisecond.
const NODES_PER_CLOCK_READING: u64 = 1 << 16;

struct Rows<'a, T> {
    /// The column of each queen so far. It is turned into a solution only when the board is full.
    queens: Vec<usize>,
    run: &'a Run,
    emit: Emit<'a>,
    tracer: T,
    nodes: u64,
}

pub(super) fn list(size: usize, run: &Run, tracer: Option<Tracer>, emit: Emit) -> Flow {
    // Two copies of the search, so that the one without a tracer pays nothing for it.
    match tracer {
        Some(tracer) => Rows { queens: vec![0; size], run, emit, tracer, nodes: 0 }.search(),
        None => Rows { queens: vec![0; size], run, emit, tracer: |_: Move| Ok(()), nodes: 0 }.search(),
    }
}

impl<T: FnMut(Move) -> Flow> Rows<'_, T> {
    fn search(mut self) -> Flow {
        let end = self.place(0, bits::below(self.queens.len()), [0; 2], 1.0);
        self.run.record(|stats| stats.nodes += self.nodes);
        end
    }

    /// `diagonals` are the cells of this row that are attacked from the upper left and from the upper right.
    fn place(&mut self, row: usize, free_columns: u64, diagonals: [u64; 2], mut share: f64) -> Flow {
        let safe = free_columns & !(diagonals[0] | diagonals[1]);
        if row <= REPORTED_ROWS {
            if safe == 0 || row == REPORTED_ROWS {
                self.run.advance(share);
            }
            share /= f64::from(safe.count_ones());
        }
        if row == self.queens.len() {
            (self.tracer)(Move::Solved { depth: row })?;
            return (self.emit)(Solution::Queens(self.queens.clone()));
        }
        if safe == 0 {
            return (self.tracer)(Move::DeadEnd { depth: row, reason: "the next row has no safe cell" });
        }
        for column in bits::ones(safe) {
            self.nodes += 1;
            if self.nodes.is_multiple_of(NODES_PER_CLOCK_READING) {
                self.run.deadline.check()?;
            }
            let at = Position::new(row, column);
            let queen = 1 << column;
            (self.tracer)(Move::Choose {
                depth: row,
                at,
                cell: None,
                options: (safe >> column).count_ones() as usize,
            })?;
            self.queens[row] = column;
            self.place(
                row + 1,
                free_columns ^ queen,
                [(diagonals[0] | queen) << 1, (diagonals[1] | queen) >> 1],
                share,
            )?;
            (self.tracer)(Move::Undo { depth: row, at, cell: None })?;
        }
        Ok(())
    }
}
