//! What a person sees at once in a line: the buildings that must be seen, and those that alone can be.
//!
//! Both rest on the *skyline*: for each place, the tallest building up to there. A clue sees one building for each time
//! that the skyline rises. The candidates give it a floor and a ceiling.

use std::ops::RangeInclusive;

use super::geometry::Levels;
use super::line::{Choice, Line};
use crate::puzzle::Skyscrapers;
use crate::support::bits;

/// One building, told by whatever is known of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Building {
    OfHeight(usize),
    At(usize),
    TallestOf { places: RangeInclusive<usize>, least: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Fault {
    TooFew,
    TooMany,
}

/// Why a line cannot meet its clue.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Breach {
    /// The singles that have to be filled in before it shows.
    pub forced: Vec<Choice>,
    pub fault: Fault,
    /// Those that must be seen, or those that alone can be.
    pub buildings: Vec<Building>,
    /// The least, or the most, that they come to.
    pub amount: usize,
}

/// The least that the skyline can be at each place.
type Floor = [u8; Skyscrapers::MAX_SIZE];

/// The breach that shows after the fewest singles, up to `most_forced` of them.
pub(super) fn breach(line: &Line, clue: usize, most_forced: usize) -> Option<Breach> {
    (0..=most_forced).find_map(|forced| after_singles(line, clue, forced))
}

/// Whether the line shows its clue however it is filled.
pub(super) fn is_met(line: &Line, clue: usize) -> bool {
    let floor = floor(line);
    must_be_seen(line, &floor, |_| {}) == clue && Sight::new(line, &floor).tightest(clue + 1).is_some()
}

fn after_singles(line: &Line, clue: usize, singles: usize) -> Option<Breach> {
    if line.is_broken() {
        return None;
    }
    if singles == 0 {
        return as_it_stands(line, clue);
    }
    line.singles().find_map(|single| {
        let mut found = after_singles(&line.with(single), clue, singles - 1)?;
        found.forced.insert(0, single);
        Some(found)
    })
}

/// Most lines have no breach, so the buildings are counted before they are listed.
fn as_it_stands(line: &Line, clue: usize) -> Option<Breach> {
    let floor = floor(line);
    let mut buildings = Vec::new();
    let (fault, amount) = if must_be_seen(line, &floor, |_| {}) > clue {
        (Fault::TooMany, must_be_seen(line, &floor, |building| buildings.push(building)))
    } else {
        let sight = Sight::new(line, &floor);
        let (amount, tall) = sight.tightest(clue)?;
        buildings.extend(sight.low_cells(tall).map(|(place, low)| match line[place].is_power_of_two() {
            true => Building::OfHeight(highest(low)),
            false => Building::At(place),
        }));
        buildings.extend(bits::ones(tall).map(Building::OfHeight));
        (Fault::TooFew, amount)
    };
    Some(Breach { forced: Vec::new(), fault, buildings, amount })
}

fn highest(levels: Levels) -> usize {
    (levels | 1).ilog2() as usize
}

/// The skyline is at least as tall as each cell's lowest candidate, as each height that has no place further on, and as
/// it takes to have a different height for each building so far.
fn floor(line: &Line) -> Floor {
    let mut floor = [0; Skyscrapers::MAX_SIZE];
    let mut later = 0;
    for (place, levels) in line.iter().enumerate().rev() {
        floor[place] = highest(line.heights() & !later).max(levels.trailing_zeros() as usize) as u8;
        later |= levels;
    }
    let mut so_far = 0;
    let mut least = 0;
    for (place, levels) in line.iter().enumerate() {
        so_far |= levels;
        let buildings = (place + 1).saturating_sub(if so_far & 1 == 1 { line.parks() } else { 0 });
        least = least.max(usize::from(floor[place]));
        while least < highest(so_far) && (((so_far >> 1) & bits::below(least)).count_ones() as usize) < buildings {
            least += 1;
        }
        floor[place] = least as u8;
    }
    floor
}

/// Notes a building wherever the skyline has surely risen past its ceiling at the last one. Returns what they come to.
fn must_be_seen(line: &Line, floor: &Floor, mut note: impl FnMut(Building)) -> usize {
    let mut amount = 0;
    let mut start = 0;
    let mut last_ceiling = 0;
    let mut last_least = 0;
    let mut so_far = 0;
    for (place, &levels) in line.iter().enumerate() {
        so_far |= levels;
        // A cell that is at least as tall as all before it is taller, since no height comes twice.
        let is_clear = levels.trailing_zeros() as usize >= last_ceiling.max(1);
        if usize::from(floor[place]) <= last_ceiling && !is_clear {
            continue;
        }
        let least = usize::from(floor[place]).max(last_least + 1);
        let ceiling = highest(so_far);
        if ceiling == line.tallest {
            break;
        }
        let mut places = (start..=place).filter(|&other| highest(line[other]) >= least);
        note(match (places.next(), places.next_back()) {
            _ if least == ceiling => Building::OfHeight(least),
            (Some(first), Some(last)) => Building::TallestOf { places: first..=last, least },
            (only, _) => Building::At(only.unwrap_or(place)),
        });
        amount += line.worth(least);
        start = place + 1;
        last_ceiling = ceiling;
        last_least = least;
    }
    note(Building::OfHeight(line.tallest));
    amount + line.worth(line.tallest)
}

/// For each cell, the heights with which it could be seen.
struct Sight<'l> {
    line: &'l Line,
    visible: [Levels; Skyscrapers::MAX_SIZE],
}

impl<'l> Sight<'l> {
    fn new(line: &'l Line, floor: &Floor) -> Self {
        let mut visible = [0; Skyscrapers::MAX_SIZE];
        let in_front = [0].iter().chain(floor);
        for ((visible, levels), &in_front) in visible.iter_mut().zip(line.iter()).zip(in_front) {
            *visible = levels & !bits::below(usize::from(in_front) + 1);
        }
        Self { line, visible }
    }

    /// The cells that could be seen with some height that is not among the `tall`, and those heights.
    fn low_cells(&self, tall: Levels) -> impl Iterator<Item = (usize, Levels)> {
        self.visible[..self.line.len()]
            .iter()
            .map(move |levels| levels & !tall)
            .enumerate()
            .filter(|&(_, low)| low != 0)
    }

    /// Whatever is seen is one of the tallest few heights, or else stands in one of the cells where something lower
    /// could be seen. This finds the few for which that comes to least, if that is less than the clue.
    fn tightest(&self, clue: usize) -> Option<(usize, Levels)> {
        let all = self.visible[..self.line.len()].iter().fold(0, |all, levels| all | levels);
        let mut tall = 0;
        let mut of_tall = 0;
        let mut best = None;
        for height in bits::ones(all).rev() {
            tall |= 1 << height;
            of_tall += self.line.worth(height);
            let to_beat = best.map_or(clue, |(amount, _)| amount);
            if of_tall >= to_beat {
                break;
            }
            let amount = of_tall + if self.line.sums { self.low_sum(tall) } else { self.low_cells(tall).count() };
            if amount < to_beat {
                best = Some((amount, tall));
            }
        }
        best
    }

    /// No two cells can have the same height, so a cell whose best is taken counts for the next below.
    fn low_sum(&self, tall: Levels) -> usize {
        let take = |taken: Levels, (_, low)| taken | 1 << highest(!taken & bits::below(highest(low) + 1));
        bits::ones(self.low_cells(tall).fold(0, take)).sum()
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::explain::skyscrapers::board::Board;
    use crate::explain::skyscrapers::geometry::Geometry;
    use crate::puzzle::{Rules, Side};
    use crate::support::random::Random;

    fn is_one_of(building: &Building, place: usize, height: usize) -> bool {
        match building {
            Building::OfHeight(wanted) => height == *wanted,
            Building::At(wanted) => place == *wanted,
            Building::TallestOf { places, least } => places.contains(&place) && height >= *least,
        }
    }

    /// A true conclusion could still come with a false sentence, so each building that is named is checked.
    fn assert_true_of(found: &Breach, line: &Line, way: &[usize]) {
        let rises = |&(place, height): &(usize, usize)| height > way[..place].iter().copied().max().unwrap_or(0);
        let seen = way.iter().copied().enumerate().filter(rises).collect_vec();
        let shown: usize = seen.iter().map(|&(_, height)| line.worth(height)).sum();
        assert!(found.forced.iter().all(|single| way[single.place] == single.level));
        let holds = match found.fault {
            Fault::TooMany => {
                let mut rest = seen.iter();
                shown >= found.amount
                    && found.buildings.iter().all(|one| rest.any(|&(place, height)| is_one_of(one, place, height)))
            }
            Fault::TooFew => {
                let is_named =
                    |&(place, height): &(usize, usize)| found.buildings.iter().any(|one| is_one_of(one, place, height));
                shown <= found.amount && seen.iter().all(is_named)
            }
        };
        assert!(holds, "{found:?} of {way:?}");
    }

    #[test]
    fn what_a_breach_says_is_true_of_every_way_to_fill_the_line() {
        let mut random = Random::new(1, 0);
        let mut faults = Vec::new();
        for (parks, sums) in itertools::iproduct!(0..3, [false, true]) {
            let mut puzzle = Skyscrapers::new(6, Rules { parks, sums, ..Rules::default() }).unwrap();
            puzzle.set_clue(Side::Left, 0, if sums { 6 } else { 1 }).unwrap();
            let geometry = Geometry::new(&puzzle);
            let view = geometry.groups.iter().flat_map(|group| &group.views).next().unwrap();
            let ways = (1..=6usize).map(|symbol| symbol.saturating_sub(parks)).permutations(6).unique().collect_vec();
            for _ in 0..400 {
                let mut line = Line::blank(&Board::new(&geometry), view);
                let kept = &ways[random.below(ways.len())];
                let share = random.below(100);
                let choices = itertools::iproduct!(0..6, bits::ones(geometry.all_levels))
                    .map(|(place, level)| Choice { place, level });
                choices
                    .filter(|choice| kept[choice.place] != choice.level && random.chance(share))
                    .for_each(|choice| line.toggle(choice));
                let fitting = ways
                    .iter()
                    .filter(|way| way.iter().zip(line.iter()).all(|(level, levels)| levels >> level & 1 == 1))
                    .collect_vec();
                for (clue, found) in (1..=21).filter_map(|clue| Some((clue, breach(&line, clue, 2)?))) {
                    assert!(if found.fault == Fault::TooMany { found.amount > clue } else { found.amount < clue });
                    assert!(sums || found.amount == found.buildings.len());
                    fitting.iter().for_each(|way| assert_true_of(&found, &line, way));
                    faults.push((found.fault, found.forced.len()));
                }
            }
        }
        assert_eq!(faults.iter().unique().count(), 6);
    }
}
