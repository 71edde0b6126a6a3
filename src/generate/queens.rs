//! New queens boards: with regions, or with cells placed and blocked at random.

use std::ops::RangeInclusive;

use super::attempts::{ensure_size, first_success};
use super::order::{NewPuzzle, Order};
use super::request::Generate;
use super::uniqueness::confirm;
use super::{regions, restricted};
use crate::explain::Grade;
use crate::explain::regions::rate;
use crate::puzzle::{Queens, Rules, Solution};
use crate::support::error::{Error, Result};
use crate::support::random::Random;

const SIZES_WITH_REGIONS: RangeInclusive<usize> = 5..=14;

/// An expert 6×6 takes some hundreds. No expert 5×5 has turned up in a million.
const MOST_ATTEMPTS: u64 = 20_000;

/// Fails if the request makes no sense at this size.
pub(super) fn ensure_sound(request: &Generate, size: usize) -> Result<()> {
    let refuse = |cause: &str| Err(Error::Invalid(cause.into()));
    if request.no_givens || request.clues.is_some() || request.symmetric || request.rules != Rules::default() {
        return refuse("only Skyscrapers has givens, `clues`, `symmetric` places and other rules");
    }
    if request.theme.is_some() || request.pattern.is_some() {
        return refuse("only Skyscrapers is made from a `theme` or a `pattern`");
    }
    if request.regions == request.placed.or(request.blocked).is_some() {
        return refuse("a queens board needs either `regions`, or a number `placed` or `blocked`");
    }
    if request.regions {
        return ensure_size(size, SIZES_WITH_REGIONS);
    }
    if !request.difficulty.is_empty() {
        return refuse("only a queens board with `regions` has a `difficulty`");
    }
    Queens::new(size)?.ensure_restrictable()?;
    let placed = request.placed.unwrap_or(0);
    if placed > size {
        return refuse(&format!("a {size}×{size} board has no room for {placed} queens at peace"));
    }
    if request.solvable && matches!(size, 2 | 3) {
        return refuse(&format!("no {size}×{size} board is solvable"));
    }
    let spare = size * size - if request.solvable { size } else { placed };
    if request.blocked.unwrap_or(0) > spare {
        return refuse(&format!("the board has only {spare} cells to block"));
    }
    Ok(())
}

pub(super) fn make(order: &Order) -> Result<NewPuzzle> {
    if order.request.regions { with_regions(order) } else { at_random(order) }
}

fn at_random(order: &Order) -> Result<NewPuzzle> {
    let &Order { request, size, seen, .. } = order;
    let placed = request.placed.unwrap_or(0);
    let blocked = request.blocked.unwrap_or(0);
    let mut random = Random::new(request.seed, order.index);
    first_success(MOST_ATTEMPTS, &order.sought("board".into()), order, || {
        let spared = restricted::queens_at_peace(size, if request.solvable { size } else { placed }, &mut random)?;
        let board = restricted::board(size, &spared, placed, blocked, &mut random)?.into();
        Ok((!seen.has_puzzle(&board)).then(|| order.filled_by(board, None, None)))
    })
}

fn with_regions(order: &Order) -> Result<NewPuzzle> {
    let &Order { request, size, grade, seen, ref deadline, .. } = order;
    let mut random = Random::for_settings(request.seed, order.index, [order.grade_setting()]);
    let sought = format!("{} {size}×{size} puzzle with regions", grade.map_or("unique", Grade::name));
    first_success(MOST_ATTEMPTS, &order.sought(sought), order, || {
        let queens = regions::queens_apart(size, &mut random);
        let columns: Vec<_> = queens.iter().map(|at| at.column).collect();
        let solution = Solution::Queens(columns.clone());
        if seen.has_solution(&solution) {
            return Ok(None);
        }
        let Some(regions) = regions::attempt(queens, grade, &mut random, deadline)? else { return Ok(None) };
        let board = Queens::from(regions.clone());
        let rating = rate(&board, &regions, &columns, deadline)?;
        let puzzle = board.into();
        if !order.is_met_by(&puzzle, &solution, &rating)? || seen.has_puzzle(&puzzle) {
            return Ok(None);
        }
        confirm(&puzzle, &solution, rating.is_fair, deadline)?;
        Ok(Some(order.filled_by(puzzle, Some(solution), Some(&rating))))
    })
}
