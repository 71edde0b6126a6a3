//! Counting on all threads: one search of the top of the tree sets its subtrees aside, and the threads count those.

use super::board::{Board, Choice};
use super::meter::Meter;
use super::recursion::{Observer, search};
use crate::search::{Flow, Run, share_out};

/// A subtree with less than this share of the whole is set aside. The shares are rough, so it takes hundreds of parts
/// for the threads to finish together.
const LARGEST_PART: f64 = 1.0 / 500.0;

/// Each part is a copy of the board, so they are counted in lots of at most this many.
const MOST_PARTS_HELD: usize = 2048;

/// A subtree, and its share of the whole.
type Subtree<B> = (B, f64);

pub(in crate::backtrack) fn count(board: impl Board, run: &Run) -> Flow {
    count_each([board].into_iter(), run)
}

/// The boards are taken for equal shares of one count.
pub(in crate::backtrack) fn count_each<B: Board>(boards: impl ExactSizeIterator<Item = B>, run: &Run) -> Flow {
    let share = 1.0 / boards.len() as f64;
    let mut set_aside = (!run.is_impatient).then(Vec::new);
    for mut board in boards {
        run.deadline.check()?;
        let mut top = Counting { run, meter: Meter::new(run, share), set_aside };
        search(&mut board, 0, &mut top)?;
        set_aside = top.set_aside;
    }
    count_parts(set_aside.unwrap_or_default(), run)
}

fn count_parts(parts: Vec<Subtree<impl Board>>, run: &Run) -> Flow {
    share_out(parts.into_iter(), |parts| {
        for (mut board, share) in parts {
            run.deadline.check()?;
            search(&mut board, 0, &mut Counting { run, meter: Meter::new(run, share), set_aside: None })?;
        }
        Ok(())
    })
}

struct Counting<'a, B> {
    run: &'a Run,
    meter: Meter<'a>,
    /// `None` inside a part, which is not split further.
    set_aside: Option<Vec<Subtree<B>>>,
}

impl<B: Board> Observer<B> for Counting<'_, B> {
    fn dead_end(&mut self, _board: &B, _depth: usize) -> Flow {
        self.meter.go_up();
        Ok(())
    }

    fn solved(&mut self, _board: &B, _depth: usize) -> Flow {
        self.meter.go_up();
        self.run.tally(1)
    }

    fn takes_over(&mut self, board: &mut B) -> Flow<bool> {
        match &mut self.set_aside {
            Some(_) if self.meter.share() >= LARGEST_PART => return Ok(false),
            Some(parts) => {
                parts.push((board.clone(), self.meter.hand_over()));
                if parts.len() == MOST_PARTS_HELD {
                    count_parts(std::mem::take(parts), self.run)?;
                }
            }
            None => {
                let Some(counted) = board.count_rest(self.run) else { return Ok(false) };
                counted?;
                self.meter.go_up();
            }
        }
        Ok(true)
    }

    fn choosing(&mut self, _board: &B, choice: Choice, _depth: usize) -> Flow {
        self.meter.go_down(choice)
    }
}
