//! Looking for a solved grid that few clues fix, where hardly any random one is.
//!
//! A walk changes a grid a little at a time, and judges it by the *fullest* puzzle that it could give: all that the
//! request lets a puzzle show. A change for the better is kept, and one for the worse is now and then.
//!
//! | While that puzzle has | The walk tries to lower |
//! |---|---|
//! | Too many solutions to count | The candidates that are left once the clues have been applied |
//! | Several | Their number |
//! | One | How far its score is from those of the wanted grade |

use itertools::Itertools;

use super::closest::Miss;
use super::order::Order;
use super::request::Generate;
use super::square::random_grid;
use crate::backtrack::Backtracker;
use crate::explain::Grade;
use crate::explain::skyscrapers::rate;
use crate::puzzle::{Fact, Grid, Position, Skyscrapers};
use crate::search::{Flow, Halt, MILLISECOND, Run, Work};
use crate::support::random::Random;
use crate::verify::clue_shown;

/// So many changes are one attempt.
const STEPS_PER_ATTEMPT: usize = 100;

/// A walk that has not arrived after so many attempts starts again.
const ATTEMPTS_PER_WALK: usize = 60;

/// A puzzle with more solutions, or whose count takes more work, has too many.
const MOST_COUNTED: u64 = 100;
const MOST_WORK: Work = 2 * MILLISECOND;

/// By about how much a change may make things worse. A colder walk ends in grids that are all alike: nearly cyclic,
/// with large clues.
const ROOM_TEMPERATURE: f64 = 2.0;
const DISTANCE_TEMPERATURE: f64 = 0.3;

/// A puzzle's *hardness* is its score in thousands. With several solutions it is this, and the logarithm of their
/// number.
const BEYOND_EXPERT: f64 = 5.0;

/// All that a puzzle with this solution may show, if it has no givens or has a pattern.
pub(super) fn fullest(request: &Generate, start: &Skyscrapers, grid: &Grid) -> Skyscrapers {
    let sums = start.rules().sums;
    let Some(pattern) = &request.pattern else { return start.clone().with(super::clues_of(grid, sums)) };
    let with_our_value = |fact| match fact {
        Fact::Clue { side, index, .. } => Fact::Clue { side, index, value: clue_shown(grid, side, index, sums) },
        Fact::Given(at, _) => Fact::Given(at, grid[at]),
        Fact::Placed(_) | Fact::Blocked(_) => fact,
    };
    start.clone().with(pattern.facts().into_iter().map(with_our_value))
}

/// How good a grid is. Less is better.
#[derive(Clone, Copy)]
enum Standing {
    /// The logarithm of the product of the numbers of candidates.
    Uncounted(f64),
    /// How far it is from the wanted grade, in grades.
    Counted(f64),
}

pub(super) struct Walk<'a> {
    order: &'a Order<'a>,
    start: &'a Skyscrapers,
    grid: Grid,
    standing: Standing,
    attempts: usize,
}

impl<'a> Walk<'a> {
    /// `grid` solves `start`, and so does every grid that follows.
    pub fn new(order: &'a Order, start: &'a Skyscrapers, grid: Grid) -> Self {
        Self { order, start, grid, standing: Standing::Uncounted(f64::MAX), attempts: 0 }
    }

    pub fn is_lost(&self) -> bool {
        self.attempts >= ATTEMPTS_PER_WALK
    }

    /// Walks on for a while, or until it comes to another grid that may give the wanted puzzle.
    pub fn next_grid(&mut self, random: &mut Random) -> Flow<Option<Grid>> {
        self.attempts += 1;
        if let Standing::Uncounted(_) = self.standing
            && let Some(distance) = self.distance(&self.grid, f64::MAX)?
        {
            self.standing = Standing::Counted(distance);
            if distance == 0.0 {
                return Ok(Some(self.grid.clone()));
            }
        }
        for _ in 0..STEPS_PER_ATTEMPT {
            let Some(changed) = self.changed(random)? else { continue };
            // The Metropolis rule, with the chance drawn first, so that a count can stop once it is too high.
            let slack = -((1 + random.below(1 << 20)) as f64 / f64::from(1 << 20)).ln();
            let standing = match self.standing {
                Standing::Uncounted(room) => {
                    let new_room = Backtracker::default().room_in(&self.fullest(&changed));
                    (new_room <= room + ROOM_TEMPERATURE * slack).then_some(Standing::Uncounted(new_room))
                }
                Standing::Counted(distance) => {
                    self.distance(&changed, distance + DISTANCE_TEMPERATURE * slack)?.map(Standing::Counted)
                }
            };
            let Some(standing) = standing else { continue };
            self.grid = changed;
            self.standing = standing;
            if matches!(standing, Standing::Counted(0.0)) {
                return Ok(Some(self.grid.clone()));
            }
        }
        Ok(None)
    }

    fn fullest(&self, grid: &Grid) -> Skyscrapers {
        fullest(self.order.request, self.start, grid)
    }

    /// The grid with two rows, two columns or two heights filled in afresh, unless they come out as they were.
    fn changed(&self, random: &mut Random) -> Flow<Option<Grid>> {
        let size = self.grid.size();
        let [one, other] = [(); 2].map(|()| Position::from_index(random.below(size * size), size));
        let way = random.below(3);
        let is_like = |at: Position, chosen: Position| match way {
            0 => at.row == chosen.row,
            1 => at.column == chosen.column,
            _ => self.grid[at] == self.grid[chosen],
        };
        let staying = self.grid.filled().filter(|&(at, _)| !is_like(at, one) && !is_like(at, other));
        let rest = self.start.clone().with(staying.map(|(at, cell)| Fact::Given(at, cell)).collect_vec());
        Ok(random_grid(&rest, random, &self.order.deadline)?.filter(|changed| *changed != self.grid))
    }

    /// How far the grid's fullest puzzle is from what is wanted. `None` if that is over `most`, or cannot be counted.
    fn distance(&self, grid: &Grid, most: f64) -> Flow<Option<f64>> {
        let puzzle = self.fullest(grid);
        let (easiest, hardest) = self.wanted_hardness();
        let most_solutions = (most + hardest - BEYOND_EXPERT).exp().clamp(1.0, MOST_COUNTED as f64) as u64;
        let hardness = match self.count(&puzzle, most_solutions)? {
            None => return Ok(None),
            Some(1) => {
                let rating = rate(&puzzle, grid, &self.order.deadline)?;
                if let Some(miss) = self.order.miss_of_grade(&rating) {
                    self.order.closest.consider(miss, || puzzle.into());
                }
                if rating.is_fair { f64::from(rating.score()) / 1000.0 } else { BEYOND_EXPERT }
            }
            Some(count) => BEYOND_EXPERT + (count as f64).ln(),
        };
        Ok(Some((easiest - hardness).max(hardness - hardest).max(0.0)).filter(|&distance| distance <= most))
    }

    /// The least and the most that the fullest puzzle may score, in thousands. Carving can make it harder.
    fn wanted_hardness(&self) -> (f64, f64) {
        let Some(grade) = self.order.grade else { return (0.0, BEYOND_EXPERT) };
        let lowest = |grade: Grade| f64::from(grade as u8 + 1);
        (if self.order.request.pattern.is_some() { lowest(grade) } else { 0.0 }, lowest(grade) + 0.999)
    }

    fn count(&self, puzzle: &Skyscrapers, most: u64) -> Flow<Option<u64>> {
        let puzzle = puzzle.clone().into();
        let run = Run::new(Some(most + 1), &self.order.deadline);
        let end = Backtracker::default().listing(&puzzle, &run)?.resume(MOST_WORK, None, &mut |_| run.tally(1));
        let (count, miss) = match (end, run.found()) {
            (Ok(()), 1) => return Ok(Some(1)),
            (Ok(()), count) => (Some(count), Miss::Solutions(count)),
            (Err(Halt::Enough | Halt::OutOfWork), 0 | 1) => return Ok(None),
            (Err(Halt::Enough | Halt::OutOfWork), count) => (None, Miss::MoreSolutionsThan(count - 1)),
            (Err(halt), _) => return Err(halt),
        };
        self.order.closest.consider(miss, || puzzle.clone());
        Ok(count)
    }
}
