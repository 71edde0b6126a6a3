//! New Skyscrapers puzzles: a solved grid for each attempt, from which a puzzle is carved.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::attempts::{ensure_size, first_success};
use super::carving::{carve, place_in_frame};
use super::order::{NewPuzzle, Order};
use super::request::Generate;
use super::shaping::Walk;
use super::square::random_grid;
use super::uniqueness::confirm;
use crate::explain::{Grade, Technique};
use crate::puzzle::{Fact, Grid, Position, Puzzle, Skyscrapers, Solution};
use crate::search::{Deadline, Flow};
use crate::support::error::{Error, Result};
use crate::support::prose::counted;
use crate::support::random::Random;

const SIZES: RangeInclusive<usize> = 3..=16;

/// Fails if the request makes no sense at this size.
pub(super) fn ensure_sound(request: &Generate, size: usize) -> Result<()> {
    if request.regions || request.placed.or(request.blocked).is_some() {
        return Err(Error::Invalid("`regions`, `placed` and `blocked` need the `kind` queens".into()));
    }
    ensure_size(size, SIZES)?;
    let start = request.start(size)?;
    if request.least_clues(size) > 4 * size {
        return Err(Error::Invalid(format!("a {size}×{size} puzzle has only {} clues to keep", 4 * size)));
    }
    let has_more_houses = start.rules().diagonals || start.rules().boxes.is_some();
    let brought = request.theme.iter().chain(&request.pattern).flat_map(Puzzle::facts);
    let cause = match &request.pattern {
        _ if request.technique == Some(Technique::Intersection) && !has_more_houses => {
            "the technique `intersection` needs `boxes` or `diagonals`"
        }
        _ if !request.allows_givens() && brought.filter_map(Fact::position).next().is_some() => {
            "the puzzle is to have no givens, and its theme or its pattern has some"
        }
        Some(pattern) => return ensure_pattern_fits(request, &start, pattern),
        None => return Ok(()),
    };
    Err(Error::Invalid(cause.into()))
}

fn ensure_pattern_fits(request: &Generate, start: &Skyscrapers, pattern: &Puzzle) -> Result<()> {
    let size = start.size();
    let facts = pattern.facts();
    let places = facts.iter().map(|&fact| place_in_frame(fact, size)).collect_vec();
    let is_symmetric = places.iter().all(|at| places.contains(&Position::new(size + 1 - at.row, size + 1 - at.column)));
    let clues = facts.iter().filter(|fact| fact.position().is_none()).count();
    let cause = match start.facts().into_iter().find(|&fact| !places.contains(&place_in_frame(fact, size))) {
        Some(fact) => format!("the pattern has no place for {fact} of the theme"),
        None if facts.is_empty() => "the pattern has no clue and no given".into(),
        None if request.symmetric && !is_symmetric => "the pattern is not symmetric".into(),
        None if clues < request.least_clues(size) => format!("the pattern has only {}", counted(clues, "clue")),
        None => return Ok(()),
    };
    Err(Error::Invalid(cause))
}

pub(super) fn make(order: &Order) -> Result<NewPuzzle> {
    let Order { request, seen, deadline, .. } = order;
    let start = request.start(order.size)?;
    let mut walk = None::<Walk>;
    let mut random = Random::for_settings(request.seed, order.index, settings(order));
    first_success(most_attempts(order), &order.sought(sort(order)), order, || {
        let grid = if needs_shaping(order) {
            let walk = match &mut walk {
                Some(walk) if !walk.is_lost() => walk,
                lost => lost.insert(Walk::new(order, &start, any_grid(&start, &mut random, deadline)?)),
            };
            let Some(shaped) = walk.next_grid(&mut random)? else { return Ok(None) };
            shaped
        } else {
            any_grid(&start, &mut random, deadline)?
        };
        let solution = Solution::Skyscrapers(grid.clone());
        if seen.has_solution(&solution) {
            return Ok(None);
        }
        let Some((puzzle, rating)) = carve(order, &start, &grid, &mut random)? else { return Ok(None) };
        let puzzle = puzzle.into();
        if seen.has_puzzle(&puzzle) {
            return Ok(None);
        }
        confirm(&puzzle, &solution, rating.is_fair, deadline)?;
        Ok(Some(order.filled_by(puzzle, Some(solution), Some(&rating))))
    })
}

/// Whether random grids seldom give a unique puzzle.
fn needs_shaping(&Order { request, size, .. }: &Order) -> bool {
    request.pattern.is_some() || !request.allows_givens() && size > 6
}

fn any_grid(start: &Skyscrapers, random: &mut Random, deadline: &Deadline) -> Flow<Grid> {
    let cause = "no grid of this size obeys these rules, so no puzzle can be made";
    random_grid(start, random, deadline)?.ok_or_else(|| Error::Undecided(cause.into()).into())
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

fn sort(&Order { request, size, grade, .. }: &Order) -> String {
    let symmetric = if request.symmetric { "symmetric " } else { "" };
    let grade = grade.map_or("unique", Grade::name);
    let clues = match request.least_clues(size) {
        0 => String::new(),
        least => format!(" of {least} clues"),
    };
    let givens = if request.allows_givens() { "" } else { " without givens" };
    let theme = if request.theme.is_some() { " with this theme" } else { "" };
    let pattern = if request.pattern.is_some() { " in this pattern" } else { "" };
    format!("{symmetric}{grade} {size}×{size} puzzle{clues}{givens}{theme}{pattern}")
}

/// An attempt costs far more on a larger board, where it is also far likelier to meet a grade.
fn most_attempts(order: &Order) -> u64 {
    match order.size {
        9 | 10 if needs_shaping(order) && order.request.pattern.is_none() => 10_000,
        _ if needs_shaping(order) => 2_000,
        ..=3 => 2_000,
        4..=6 if order.request.allows_givens() => 5_000,
        4..=6 => 50_000,
        7..=9 => 1_000,
        _ => 200,
    }
}
