//! Each protocol's cases, smallest first.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use itertools::Itertools;
use rayon::prelude::*;

use super::name::Protocol;
use crate::difftest::cases::random_puzzle;
use crate::difftest::request::{Difftest, USUAL_CASES, USUAL_MAX_SIZE};
use crate::difftest::shrink::shrink_while;
use crate::generate::{Generate, NewPuzzle, NewPuzzles, clues_of, random_grid};
use crate::puzzle::{Fact, Grid, Kind, Puzzle, Queens, Rules, Side, Skyscrapers, Solution};
use crate::search::Deadline;
use crate::solve::{Engine, Solver};
use crate::support::error::{Error, Result};
use crate::support::random::Random;

/// All the cases are made and sorted before the first is run.
const MOST_CASES: usize = 100_000;

/// The size of the original exercises. Up to it, every solvable set of clues can be tried.
const EXERCISE_SIZE: usize = 4;

impl Difftest {
    fn sizes(&self, smallest: usize, usual_largest: usize) -> RangeInclusive<usize> {
        self.size.map_or(smallest..=self.max_size.unwrap_or(usual_largest), |size| size..=size)
    }

    /// For a protocol whose cases all have one size.
    fn one_size(&self, protocol: Protocol, allowed: RangeInclusive<usize>) -> Result<usize> {
        match self.size.unwrap_or(self.max_size.map_or(EXERCISE_SIZE, |largest| largest.min(EXERCISE_SIZE))) {
            size if allowed.contains(&size) => Ok(size),
            _ => Err(Error::Refused(format!("{protocol} cases have sizes {} to {}", allowed.start(), allowed.end()))),
        }
    }
}

impl Protocol {
    /// The cases to try a program on, smallest first.
    pub(in crate::difftest) fn cases(self, test: &Difftest) -> Result<Vec<Puzzle>> {
        if test.cases > Some(MOST_CASES) {
            return Err(Error::Refused(format!("a program is tried on at most {MOST_CASES} cases in one run")));
        }
        let mut cases = match self {
            Self::Rush01 => all_clues(test.one_size(self, 1..=9)?, test)?,
            // Past 9×9, a grid that its clues alone fix takes long to find.
            Self::Codewars => unique_without_givens(test.one_size(self, 3..=9)?, test)?,
            Self::LeetCode => empty_boards(self, test.sizes(1, 9))?,
            // The exercise refuses a smaller N.
            Self::Pairs => empty_boards(self, test.sizes(4, 9))?,
            Self::Count => empty_boards(self, test.sizes(1, 12))?,
            Self::Json => of_any_kind(test)?,
            Self::Dimacs if test.kind == Some(Kind::Skyscrapers) => to_encode(test)?,
            Self::Dimacs => empty_boards(self, test.sizes(1, 8))?,
        };
        if let Some((kind, other)) = test.kind.zip(cases.first()).filter(|(kind, case)| *kind != case.kind()) {
            return Err(Error::Invalid(format!("{self} cases are {} puzzles, not {kind} ones", other.kind())));
        }
        cases.truncate(test.cases.unwrap_or(usize::MAX));
        Ok(cases)
    }

    /// The case with as little left in it as `still_fails` allows. The exercises fix what their cases hold, so only
    /// those of [`Protocol::Json`] shrink.
    pub fn shrink(self, case: &Puzzle, still_fails: impl FnMut(&Puzzle) -> bool) -> Puzzle {
        if self == Self::Json { shrink_while(case, still_fails) } else { case.clone() }
    }
}

/// Stops at the first size that the protocol does not take.
fn empty_boards(protocol: Protocol, sizes: RangeInclusive<usize>) -> Result<Vec<Puzzle>> {
    let board = |size| Queens::new(size).map(Puzzle::from).and_then(|board| protocol.question(&board).map(|_| board));
    sizes.map(board).collect()
}

fn of_any_kind(test: &Difftest) -> Result<Vec<Puzzle>> {
    let sizes = test.sizes(1, USUAL_MAX_SIZE);
    if !(1..=Skyscrapers::MAX_SIZE).contains(sizes.start()) {
        return Err(Error::Refused(format!("json cases of one size have sizes 1 to {}", Skyscrapers::MAX_SIZE)));
    }
    let cases = (0..).map(|index| random_puzzle(&mut Random::new(test.seed, index), sizes.clone()));
    let wanted = cases.filter_ok(|case| test.kind.is_none_or(|kind| kind == case.kind()));
    let cases: Vec<Puzzle> = wanted.take(test.cases.unwrap_or(USUAL_CASES)).try_collect()?;
    Ok(cases.into_iter().sorted_by_cached_key(|case| (case.size(), case.facts().len())).collect())
}

/// Classic Skyscrapers that bring out an encoder's faults one at a time: for each size, no clue, then one, and then
/// more, with givens and with a wrong clue.
fn to_encode(test: &Difftest) -> Result<Vec<Puzzle>> {
    /// Above this, a nearly empty grid has too many solutions to try.
    const LARGEST_LOOSE: usize = 4;
    let sizes = test.sizes(2, 5);
    if *sizes.end() > 7 {
        return Err(Error::Refused("dimacs cases of Skyscrapers have sizes 1 to 7".into()));
    }
    let mut cases = Vec::new();
    for size in sizes {
        let blank = Skyscrapers::new(size, Rules::default())?;
        let mut random = Random::new(test.seed, size as u64);
        if size <= LARGEST_LOOSE {
            let alone = |(side, value)| blank.clone().with([Fact::Clue { side, index: random.below(size), value }]);
            cases.push(blank.clone().into());
            cases.extend(Side::ALL.into_iter().cartesian_product(1..=size).map(alone).map(Puzzle::from));
        }
        for percent_given in [0, 0, 0, 10, 20, 30] {
            let Some(grid) = random_grid(&blank, &mut random, &Deadline::default())? else { continue };
            let clues = clues_of(&grid, false).filter(|_| size > LARGEST_LOOSE || random.chance(70)).collect_vec();
            let givens = grid.facts().filter(|_| random.chance(percent_given) && !test.no_givens);
            let solvable = blank.clone().with(clues.into_iter().chain(givens));
            let miss = near_miss(&solvable, &HashSet::new(), &mut random)?;
            cases.extend([solvable.into()].into_iter().chain(miss));
        }
    }
    Ok(cases.into_iter().unique().collect())
}

/// Solvable sets of all 4N clues, each followed by a near miss.
fn all_clues(size: usize, test: &Difftest) -> Result<Vec<Puzzle>> {
    let blank = Skyscrapers::new(size, Rules::default())?;
    let mut random = Random::new(test.seed, 0);
    let all_clues_of = |grid: &Grid| blank.clone().with(clues_of(grid, false));
    let puzzles: Vec<Skyscrapers> = if size <= EXERCISE_SIZE {
        let squares = Solver::new().engine(Engine::Backtrack).solutions(&blank.clone().into())?.into_iter().sorted();
        squares
            .filter_map(
                |square| if let Solution::Skyscrapers(grid) = square { Some(all_clues_of(&grid)) } else { None },
            )
            .collect()
    } else {
        let grids = std::iter::repeat_with(|| random_grid(&blank, &mut random, &Deadline::default())).flatten_ok();
        let wanted = test.cases.unwrap_or(200).div_ceil(2);
        grids.process_results(|grids| grids.map(|grid| all_clues_of(&grid)).unique().take(wanted).collect())?
    };
    let mut cases = Vec::new();
    let mut misses = HashSet::new();
    // Those that only one of the grids fits are the plainest to debug on, so they come first.
    let grids_of = puzzles.iter().counts();
    for solvable in puzzles.iter().unique().sorted_by_key(|puzzle| grids_of[puzzle]) {
        let miss = near_miss(solvable, &misses, &mut random)?;
        misses.extend(miss.clone());
        cases.extend([solvable.clone().into()].into_iter().chain(miss));
    }
    Ok(cases)
}

/// The same clues with one off by one, so that there is no solution.
fn near_miss(solvable: &Skyscrapers, taken: &HashSet<Puzzle>, random: &mut Random) -> Result<Option<Puzzle>> {
    let size = solvable.size();
    let neighbours = |(side, index)| {
        let values =
            (1..=size).filter(move |&value| solvable.clue(side, index).is_some_and(|clue| clue.abs_diff(value) == 1));
        values.map(move |value| Fact::Clue { side, index, value })
    };
    let mut changes = Side::slots(size).flat_map(neighbours).collect_vec();
    random.shuffle(&mut changes);
    for changed in changes.into_iter().map(|clue| Puzzle::from(solvable.clone().with([clue]))) {
        if !taken.contains(&changed) && Solver::new().solve(&changed)?.is_none() {
            return Ok(Some(changed));
        }
    }
    Ok(None)
}

/// Minimal puzzles with some of their spare clues put back, as in the katas. Those with the most clues come first.
fn unique_without_givens(size: usize, test: &Difftest) -> Result<Vec<Puzzle>> {
    // A wider one takes far longer, both to make and for the program to solve.
    let count = test.cases.unwrap_or(match size {
        ..=5 => 200,
        6 => 50,
        _ => 10,
    });
    let request = Generate::default().size([size]).no_givens(true).seed(test.seed);
    let puzzles = NewPuzzles::new(&request, Deadline::default())?;
    // A small size has too few puzzles for them all to differ.
    let case = |index| {
        let NewPuzzle { record, solution, .. } = puzzles.draft_of(index)?;
        let Some(Solution::Skyscrapers(solution)) = solution else { return Ok(record.puzzle) };
        let mut random = Random::new(!test.seed, index);
        let percent = random.pick(&[0, 0, 20, 50]);
        Ok(record.puzzle.with(clues_of(&solution, false).filter(|_| random.chance(percent))))
    };
    let cases: Vec<Puzzle> = (0..count as u64).into_par_iter().map(case).collect::<Result<_>>()?;
    Ok(cases.into_iter().sorted_by_cached_key(|case| std::cmp::Reverse(case.facts().len())).collect())
}
