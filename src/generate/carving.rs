//! From a solved grid to a puzzle: choosing the clues and givens that it shows.

use itertools::Itertools;

use super::closest::Miss;
use super::order::Order;
use super::shaping::fullest;
use super::square::clues_of;
use super::uniqueness::Uniqueness;
use crate::check::drop_each;
use crate::explain::skyscrapers::{givens_needed, rate, yields_to};
use crate::explain::{Grade, Rating};
use crate::puzzle::{Fact, Grid, Position, Rules, Side, Skyscrapers, Solution};
use crate::search::Flow;
use crate::support::random::Random;

/// Two facts that stay or go together. Without symmetry, they are the same one.
type Pair = [Fact; 2];

/// A puzzle that has all of `start`, and that only `solution` solves; or `None` if this attempt gave none that is as
/// ordered.
pub(super) fn carve(
    order: &Order,
    start: &Skyscrapers,
    solution: &Grid,
    random: &mut Random,
) -> Flow<Option<(Skyscrapers, Rating)>> {
    let uniqueness = Uniqueness { solution, deadline: &order.deadline };
    let mut carver = Carver { order, kept: start.clone(), uniqueness };
    if order.request.pattern.is_some() {
        return carver.rated_if_unique(fullest(order.request, start, solution));
    }
    let mut clues = carver.paired(clues_of(solution, start.rules().sums).collect());
    let mut givens = carver.paired(solution.facts().filter(|_| order.request.allows_givens()).collect());
    let theme = start.facts();
    for pairs in [&mut clues, &mut givens] {
        let of_the_theme = pairs.extract_if(.., |pair| pair.iter().any(|fact| theme.contains(fact)));
        carver.kept = carver.kept.with(of_the_theme.flatten());
    }
    random.shuffle(&mut givens);
    random.shuffle(&mut clues);
    match order.grade {
        None => carver.minimal([givens, clues].concat()),
        Some(grade) => carver.graded(givens, clues, grade),
    }
}

/// Where a clue or a given stands in the square of N + 2 cells that frames the board.
pub(super) fn place_in_frame(fact: Fact, size: usize) -> Position {
    match fact {
        Fact::Clue { side, index, .. } => side.frame_position(index, size),
        Fact::Given(at, _) | Fact::Placed(at) | Fact::Blocked(at) => Position::new(at.row + 1, at.column + 1),
    }
}

struct Carver<'a> {
    order: &'a Order<'a>,
    /// What is never dropped: the theme, and with symmetry whatever stands opposite it.
    kept: Skyscrapers,
    uniqueness: Uniqueness<'a>,
}

/// Wherever facts are dropped, the givens go first, since the clues are the point of the puzzle.
impl Carver<'_> {
    /// About the fewest pairs of givens that make a large classic puzzle easy. Reasoning after each of those would take
    /// most of the time, and taking them at once costs about one given in ten that was not needed.
    fn surely_needed(&self) -> usize {
        let size = self.kept.size();
        let is_classic = self.kept.rules() == Rules::default();
        let givens = if is_classic && size >= 8 { 3 * (size - 4).pow(2) / 4 } else { 0 };
        if self.order.request.symmetric { givens / 2 } else { givens }
    }

    fn paired(&self, facts: Vec<Fact>) -> Vec<Pair> {
        if !self.order.request.symmetric {
            return facts.into_iter().map(|fact| [fact, fact]).collect();
        }
        // A half turn reverses the reading order, both of the clues and of the cells.
        let facts = facts.into_iter().sorted_by_key(|&fact| place_in_frame(fact, self.kept.size())).collect_vec();
        facts.iter().zip(facts.iter().rev()).take(facts.len().div_ceil(2)).map(|(&one, &other)| [one, other]).collect()
    }

    fn minimal(&self, mut pairs: Vec<Pair>) -> Flow<Option<(Skyscrapers, Rating)>> {
        if !self.is_unique(&self.with(&pairs))? {
            return Ok(None);
        }
        self.drop_while(&mut pairs, |puzzle| self.uniqueness.holds(puzzle))?;
        self.rated(self.with(&pairs))
    }

    fn graded(&self, givens: Vec<Pair>, clues: Vec<Pair>, grade: Grade) -> Flow<Option<(Skyscrapers, Rating)>> {
        let cap = grade.min(Grade::Hard);
        let deadline = self.uniqueness.deadline;
        let (at_once, spare) = givens.split_at(self.surely_needed().min(givens.len()));
        let Some(more) = givens_needed(&self.with(&[at_once, &clues].concat()), spare.iter().copied(), cap, deadline)?
        else {
            return self.rated_if_unique(self.with(&clues));
        };
        let mut pairs = [at_once, &more, &clues].concat();
        // An easy puzzle keeps all its clues, unless the setter has chosen some.
        if grade > Grade::Easy || self.order.request.theme.is_some() {
            self.drop_while(&mut pairs, |puzzle| {
                Ok(self.uniqueness.may_hold(puzzle)? && yields_to(puzzle, cap, deadline)?)
            })?;
        }
        if grade < Grade::Expert {
            return self.rated(self.with(&pairs));
        }
        // A puzzle that is only just too hard for `hard` is the likeliest to be fair.
        for dropped in 0..pairs.len() {
            let puzzle = self.with(&[&pairs[..dropped], &pairs[dropped + 1..]].concat());
            if self.has_enough_clues(&puzzle)
                && let Some(found) = self.rated_if_unique(puzzle)?
            {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    fn drop_while(&self, pairs: &mut Vec<Pair>, is_fit: impl Fn(&Skyscrapers) -> Flow<bool>) -> Flow {
        drop_each(pairs, |rest| {
            let puzzle = self.with(rest);
            Ok(self.has_enough_clues(&puzzle) && is_fit(&puzzle)?)
        })
    }

    fn with(&self, pairs: &[Pair]) -> Skyscrapers {
        self.kept.clone().with(pairs.as_flattened().iter().copied())
    }

    fn has_enough_clues(&self, puzzle: &Skyscrapers) -> bool {
        Side::slots(puzzle.size()).filter_map(|(side, index)| puzzle.clue(side, index)).count()
            >= self.order.request.least_clues(puzzle.size())
    }

    fn rated_if_unique(&self, puzzle: Skyscrapers) -> Flow<Option<(Skyscrapers, Rating)>> {
        if self.is_unique(&puzzle)? { self.rated(puzzle) } else { Ok(None) }
    }

    fn is_unique(&self, puzzle: &Skyscrapers) -> Flow<bool> {
        let is_unique = self.uniqueness.holds(puzzle)?;
        if !is_unique {
            self.order.closest.consider(Miss::MoreSolutionsThan(1), || puzzle.clone().into());
        }
        Ok(is_unique)
    }

    /// `None` if it is not as ordered.
    fn rated(&self, puzzle: Skyscrapers) -> Flow<Option<(Skyscrapers, Rating)>> {
        let rating = rate(&puzzle, self.uniqueness.solution, self.uniqueness.deadline)?;
        let solution = Solution::Skyscrapers(self.uniqueness.solution.clone());
        Ok(self.order.is_met_by(&puzzle.clone().into(), &solution, &rating)?.then_some((puzzle, rating)))
    }
}
