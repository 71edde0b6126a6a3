//! Crossing out levels before any clause is made, so that the formula is smaller and more candidate lists are short.
//!
//! A clue is followed from the tallest building down. The *front* is the filled cell nearest the clue. Each height
//! stands either nearer than the front, where it is seen and becomes the new front, or behind it, unseen:
//!
//! ```text
//!            clue 3 →  . . . . .     front   seen
//! 5 is seen            . . . 5 .       3      1
//! 4 is not             . . . 5 4       3      1
//! 3 is seen            . 3 . 5 4       1      2
//! ```
//!
//! Only the front and the amount seen are kept track of, so some impossible levels stay. The clauses deal with those.

use super::clued_line::CluedLine;
use crate::puzzle::Skyscrapers;
use crate::search::{Flow, Pace, Work};
use crate::support::bits;

/// A set of amounts seen. Larger clues, which only sums on large boards have, are left to the clauses.
type Amounts = u128;

/// Some amounts for each place that the front can be at.
type ByFront = [Amounts; Skyscrapers::MAX_SIZE];

/// The [`Work`] of following a clue, for each pair of a height and a place.
const WORK_PER_PAIR: Work = 8;

/// `levels` has a bit set for each cell, and `houses` starts with the cells of `lines`. If the puzzle turns out to
/// have no solution, no level is left anywhere.
pub(super) fn narrow(
    levels: &mut [u64],
    puzzle: &Skyscrapers,
    lines: &[CluedLine],
    houses: &[Vec<usize>],
    pace: Pace,
) -> Flow {
    let mut walk = Walk::new(puzzle);
    // How many levels each house had at its last turn. They only get fewer, so the same number means no change.
    let mut had = vec![u32::MAX; houses.len()];
    let mut line = Vec::new();
    loop {
        let mut turns = 0;
        for (index, house) in houses.iter().enumerate() {
            line.clear();
            line.extend(house.iter().map(|&cell| levels[cell]));
            let has = line.iter().map(|levels| levels.count_ones()).sum();
            if std::mem::replace(&mut had[index], has) == has {
                continue;
            }
            turns += 1;
            keep_heights_apart(&mut line);
            for clue in lines.get(index).map_or([None; 2], |line| [line.front, line.back]) {
                if let Some(clue) = clue.filter(|&clue| clue < Amounts::BITS as usize) {
                    walk.follow(clue, &mut line);
                }
                line.reverse();
            }
            if line.contains(&0) {
                levels.fill(0);
                return Ok(());
            }
            house.iter().zip(&line).for_each(|(&cell, &narrowed)| levels[cell] = narrowed);
        }
        if turns == 0 {
            return Ok(());
        }
        pace.spend(turns * WORK_PER_PAIR * puzzle.size().pow(2) as Work)?;
    }
}

/// A height that a cell is sure of leaves the others, and a height with one place left takes it.
fn keep_heights_apart(house: &mut [u64]) {
    const PARK: u64 = 1;
    let sure = house.iter().filter(|levels| levels.is_power_of_two()).fold(0, |sure, levels| sure | levels) & !PARK;
    let mut somewhere = 0;
    let mut repeated = PARK;
    for levels in house.iter_mut() {
        *levels &= if levels.is_power_of_two() { u64::MAX } else { !sure };
        repeated |= somewhere & *levels;
        somewhere |= *levels;
    }
    house.iter_mut().filter(|levels| **levels & !repeated != 0).for_each(|levels| *levels &= !repeated);
}

struct Walk {
    parks: usize,
    /// From the tallest down.
    steps: Vec<Step>,
}

/// The placing of one height.
struct Step {
    height: usize,
    /// What it adds to the amount if it is seen.
    worth: usize,
    /// For each front that it leaves, the amounts with which it does so by hiding behind it, and by standing there.
    hidden: ByFront,
    seen: ByFront,
}

impl Walk {
    fn new(puzzle: &Skyscrapers) -> Self {
        let rules = puzzle.rules();
        let step = |height| Step { height, worth: if rules.sums { height } else { 1 }, hidden: [0; _], seen: [0; _] };
        Self { parks: rules.parks, steps: (1..=puzzle.tallest()).rev().map(step).collect() }
    }

    /// Crosses out each height wherever no walk that ends on the clue puts it. `line` starts at the clue.
    fn follow(&mut self, clue: usize, line: &mut [u64]) {
        self.down(line);
        self.up(clue, line);
    }

    /// Finds every front and amount that each step can lead to.
    fn down(&mut self, line: &[u64]) {
        let mut amounts: ByFront = [0; _];
        // The line starts empty, with nothing seen and its front past the far end.
        let mut while_empty = 1;
        for step in &mut self.steps {
            // The cells before the front are left to the lower heights and the parks.
            let can_be_lower = line.iter().take_while(|&levels| levels & bits::below(step.height) != 0).count();
            let furthest_front = can_be_lower.min(step.height - 1 + self.parks);
            let mut from_further_off = std::mem::take(&mut while_empty);
            let mut fits_further_off = false;
            for (front, levels) in line.iter().enumerate().rev() {
                let fits = levels >> step.height & 1 == 1;
                let is_near_enough = front <= furthest_front;
                step.hidden[front] = if is_near_enough && fits_further_off { amounts[front] } else { 0 };
                step.seen[front] = if is_near_enough && fits { from_further_off << step.worth } else { 0 };
                from_further_off |= std::mem::replace(&mut amounts[front], step.hidden[front] | step.seen[front]);
                fits_further_off |= fits;
            }
        }
    }

    /// Goes back through the steps, keeping the amounts that go on to meet the clue.
    fn up(&self, clue: usize, line: &mut [u64]) {
        let mut meeting_the_clue: ByFront = [1 << clue; _];
        for step in self.steps.iter().rev() {
            let mut by_standing_nearer = 0;
            let mut can_hide = false;
            for (front, levels) in line.iter_mut().enumerate() {
                let hidden = step.hidden[front] & meeting_the_clue[front];
                let seen = step.seen[front] & meeting_the_clue[front];
                if seen == 0 && !can_hide {
                    *levels &= !(1 << step.height);
                }
                meeting_the_clue[front] = hidden | by_standing_nearer;
                by_standing_nearer |= seen >> step.worth;
                can_hide |= hidden != 0;
            }
        }
    }
}
