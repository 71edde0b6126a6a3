//! Going through all the ways to fill a line, for one of its clues or for both.
//!
//! The line is filled from the first clue's end. A building is seen from there if it is taller than all that are used,
//! and from the far end if it is taller than all that are not. So what is used, and the amounts seen, are all that the
//! rest of the line needs to know, and the count for each such state is memoised.

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::geometry::Levels;
use super::line::Line;
use crate::support::bits;

/// No player would go through a line that has more states than this.
const MOST_STATES: usize = 20_000;

/// Room for this many spares most lines the growing of their table.
const USUAL_STATES: usize = 800;

#[derive(Clone, Copy)]
struct State {
    unused: Levels,
    parks_left: u8,
    /// What each clue has yet to see.
    near: u16,
    far: u16,
}

impl State {
    /// One word, which is quicker to look up. The levels take 33 bits, and a clue at most 10.
    fn key(self) -> u64 {
        self.unused | u64::from(self.parks_left) << 33 | u64::from(self.near) << 40 | u64::from(self.far) << 52
    }
}

pub(super) struct Arrangements<'l> {
    pub count: u64,
    /// For each cell, the levels that it has in some arrangement.
    pub used: Vec<Levels>,
    line: &'l Line,
    /// For each cell, the levels that fit somewhere after it.
    later: Vec<Levels>,
    /// For each level, what all taller buildings add to a clue.
    worth_above: Vec<u16>,
    start: State,
    has_far_clue: bool,
    counts: FxHashMap<u64, u64>,
}

impl<'l> Arrangements<'l> {
    /// `None` if the line is too open.
    pub fn of(line: &'l Line, (near, far): (usize, Option<usize>)) -> Option<Self> {
        let mut later = vec![0; line.len()];
        for place in (1..line.len()).rev() {
            later[place - 1] = later[place] | line[place];
        }
        let parks_left = line.parks() as u8;
        let start = State { unused: line.heights(), parks_left, near: near as u16, far: far.unwrap_or(0) as u16 };
        let used = vec![0; line.len()];
        let counts = FxHashMap::with_capacity_and_hasher(USUAL_STATES, FxBuildHasher);
        let has_far_clue = far.is_some();
        let above = |level: usize| (level + 1..=line.tallest).map(|height| line.worth(height) as u16).sum();
        let worth_above = (0..=line.tallest).map(above).collect();
        let mut found = Self { count: 0, used, line, later, worth_above, start, has_far_clue, counts };
        found.count = found.count_from(0, start)?;
        Some(found)
    }

    /// Every arrangement. This is for when they are few.
    pub fn list(&mut self) -> Vec<Vec<usize>> {
        let mut rows = vec![(Vec::new(), self.start)];
        for place in 0..self.line.len() {
            let mut longer = Vec::new();
            for ((row, state), level) in itertools::iproduct!(&rows, bits::ones(self.line[place])) {
                let next = self.after(place, *state, level).filter(|&next| self.count_from(place + 1, next) > Some(0));
                longer.extend(next.map(|next| ([&row[..], &[level]].concat(), next)));
            }
            rows = longer;
        }
        rows.into_iter().map(|(row, _)| row).collect()
    }

    fn count_from(&mut self, place: usize, state: State) -> Option<u64> {
        if place == self.line.len() {
            return Some(u64::from(state.near == 0 && state.far == 0));
        }
        let options = self.line[place] & (state.unused | Levels::from(state.parks_left > 0));
        let is_fork = options.count_ones() > 1;
        if let Some(&count) = is_fork.then(|| self.counts.get(&state.key())).flatten() {
            return Some(count);
        }
        let mut count = 0u64;
        for level in bits::ones(options) {
            let Some(next) = self.after(place, state, level) else { continue };
            let completions = self.count_from(place + 1, next)?;
            self.used[place] |= Levels::from(completions > 0) << level;
            count = count.saturating_add(completions);
        }
        if is_fork {
            self.counts.insert(state.key(), count);
        }
        (self.counts.len() <= MOST_STATES).then_some(count)
    }

    #[inline(always)]
    fn after(&self, place: usize, state: State, level: usize) -> Option<State> {
        let mut next = state;
        if level == 0 {
            next.parks_left = state.parks_left.checked_sub(1)?;
        } else {
            next.unused = Some(state.unused ^ 1 << level).filter(|&unused| unused < state.unused)?;
            let worth = self.line.worth(level) as u16;
            let taller = self.line.heights() & !bits::below(level + 1);
            if taller & !state.unused == 0 {
                next.near = state.near.checked_sub(worth)?;
                // Until the tallest is passed there is more to see, but no more than the taller buildings.
                if next.near > self.worth_above[level] || taller != 0 && next.near == 0 {
                    return None;
                }
            }
            if self.has_far_clue && taller & state.unused == 0 {
                next.far = state.far.checked_sub(worth)?;
            }
        }
        (next.unused & !self.later[place] == 0).then_some(next)
    }
}
