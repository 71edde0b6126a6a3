//! New Skyscrapers puzzles: a random grid for each attempt, from which a puzzle is carved.

use std::ops::RangeInclusive;

use super::attempts::{ensure_size, first_success};
use super::carving::carve;
use super::order::{NewPuzzle, Order};
use super::request::Generate;
use super::square::random_grid;
use super::uniqueness::confirm;
use crate::explain::Grade;
use crate::puzzle::{Skyscrapers, Solution};
use crate::support::error::{Error, Result};
use crate::support::random::Random;

const SIZES: RangeInclusive<usize> = 3..=16;

/// Fails if the request makes no sense at this size.
pub(super) fn ensure_sound(request: &Generate, size: usize) -> Result<()> {
    if request.regions || request.placed.or(request.blocked).is_some() {
        return Err(Error::Invalid("`regions`, `placed` and `blocked` need the `kind` queens".into()));
    }
    ensure_size(size, SIZES)?;
    Skyscrapers::new(size, request.rules)?;
    if request.least_clues(size) > 4 * size {
        return Err(Error::Invalid(format!("a {size}×{size} puzzle has only {} clues to keep", 4 * size)));
    }
    Ok(())
}

pub(super) fn make(order: &Order) -> Result<NewPuzzle> {
    let Order { request, seen, deadline, .. } = order;
    let blank = Skyscrapers::new(order.size, request.rules)?;
    let mut random = Random::for_settings(request.seed, order.index, settings(order));
    first_success(most_attempts(order), &seen.besides(sought(order)), deadline, || {
        let Some(grid) = random_grid(&blank, &mut random, deadline)? else {
            let cause = "no grid of this size obeys these rules, so no puzzle can be made";
            return Err(Error::Undecided(cause.into()).into());
        };
        let solution = Solution::Skyscrapers(grid.clone());
        if seen.has_solution(&solution) {
            return Ok(None);
        }
        let Some((puzzle, rating)) = carve(order, &blank, &grid, &mut random)? else { return Ok(None) };
        let puzzle = puzzle.into();
        if seen.has_puzzle(&puzzle) {
            return Ok(None);
        }
        confirm(&puzzle, &solution, rating.is_fair, deadline)?;
        Ok(Some(order.filled_by(puzzle, Some(solution), Some(&rating))))
    })
}

/// All but the size, which gives other grids anyway.
fn settings(order: &Order) -> [u8; 8] {
    let request = order.request;
    [
        order.grade_setting(),
        u8::from(!request.allows_givens()),
        request.least_clues(order.size) as u8,
        u8::from(request.symmetric),
        request.rules.parks as u8,
        u8::from(request.rules.sums),
        u8::from(request.rules.diagonals),
        request.rules.boxes.map_or(0, |(high, _)| high as u8),
    ]
}

fn sought(&Order { request, size, grade, .. }: &Order) -> String {
    let symmetric = if request.symmetric { "symmetric " } else { "" };
    let grade = grade.map_or("unique", Grade::name);
    let clues = match request.least_clues(size) {
        0 => String::new(),
        least => format!(" of {least} clues"),
    };
    let givens = if request.allows_givens() { "" } else { " without givens" };
    format!("{symmetric}{grade} {size}×{size} puzzle{clues}{givens}")
}

/// An attempt costs far more on a larger board, where it is also far likelier to meet a grade.
fn most_attempts(order: &Order) -> u64 {
    match order.size {
        ..=3 => 2_000,
        4..=6 if order.request.allows_givens() => 5_000,
        4..=6 => 50_000,
        7..=9 if order.request.allows_givens() => 1_000,
        7..=9 => 10_000,
        _ => 200,
    }
}
