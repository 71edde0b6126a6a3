//! Sentences for the techniques that need no clue.

use itertools::Itertools;

use super::names::{Names, level, levels};
use crate::explain::skyscrapers::board::Candidate;
use crate::explain::skyscrapers::geometry::{Group, Levels};
use crate::puzzle::House;
use crate::support::bits;
use crate::support::prose::{MOST_LISTED, listed, word_count};

/// A conclusion that takes more words to spell out cell by cell is given as a rule.
const LONGEST_CONCLUSION: usize = 14;

fn concluding(names: Names, reason: String, removed: &[Candidate], as_a_rule: String) -> String {
    let spelt_out = Some(names.cannot(removed)).filter(|text| word_count(text) <= LONGEST_CONCLUSION);
    format!("{reason}. So {}.", spelt_out.unwrap_or(as_a_rule))
}

pub(super) fn confined(names: Names, group: &Group, level: usize) -> String {
    let (verb, conjunction) = if names.0.geometry.quota(level) == 1 { ("fits", "or") } else { ("fit", "and") };
    let places = names.cells(names.0.places(group, level), conjunction);
    format!("in {}, {} {verb} only at {places}", group.house, names.all_of(level))
}

/// ": row 2 has 1 and 3; 4 is ruled out".
pub(super) fn exclusions(names: Names, cell: usize) -> String {
    let board = names.0;
    let absent = bits::ones(board.geometry.all_levels & !board.candidates[cell]);
    let cause = |level| board.exhausted_group(Candidate { cell, level }).map(|group| group.house);
    let causes = absent.map(|level| (cause(level), level)).into_group_map().into_iter();
    let part = |(house, gone): (Option<House>, Vec<usize>)| match house {
        Some(house) => format!("{house} has {}", listed(gone.into_iter().map(|one| names.all_of(one)), "and")),
        None if gone.len() == 1 => format!("{} is ruled out", level(gone[0])),
        None => format!("{} are ruled out", listed(gone.into_iter().map(level), "and")),
    };
    let parts = causes.sorted_by_key(|&(house, _)| (house.is_none(), house)).map(part).join("; ");
    if parts.is_empty() { parts } else { format!(": {parts}") }
}

pub(super) fn intersection(names: Names, group: &Group, one: usize, removed: &[Candidate]) -> String {
    let reason = format!("{}, and rules the same cells out from each", confined(names, group, one));
    let rule = format!("no cell that shares a line or a box with all of those can be {}", level(one));
    concluding(names, reason, removed, rule)
}

pub(super) fn naked_set(names: Names, group: &Group, cells: &[usize], set: Levels, removed: &[Candidate]) -> String {
    let cells = names.cells(cells.iter().copied(), "and");
    let set = levels(set, "or");
    let reason = format!("in {}, {cells} can only be {set}, and use those up", group.house);
    concluding(names, reason, removed, format!("no other cell there can be {set}"))
}

pub(super) fn hidden_set(names: Names, group: &Group, cells: &[usize], set: Levels, removed: &[Candidate]) -> String {
    let cells = names.cells(cells.iter().copied(), "and");
    let set = bits::ones(set).map(|one| names.all_of(one));
    let reason = format!("in {}, {} fit only at {cells}, and fill those cells", group.house, listed(set, "and"));
    concluding(names, reason, removed, "those cells can be nothing else".into())
}

/// "rows 1, 2 and 5".
pub(super) fn lines(groups: &[&Group]) -> String {
    let noun = if matches!(groups[0].house, House::Row(_)) { "rows" } else { "columns" };
    let number = |group: &&Group| match group.house {
        House::Row(index) | House::Column(index) => Some(index + 1),
        _ => None,
    };
    format!("{noun} {}", listed(groups.iter().filter_map(number).sorted(), "and"))
}

pub(super) fn fish(names: Names, fish: usize, base: &[&Group], crossing: &[&Group], removed: &[Candidate]) -> String {
    let fish = level(fish);
    let base = lines(base);
    let crossing = lines(crossing);
    let reason = format!("in {base}, {fish} fits only in {crossing}, which can then have it nowhere else");
    concluding(names, reason, removed, format!("no other cell of {crossing} can be {fish}"))
}

pub(super) fn chain(names: Names, links: &[Candidate], removed: &[Candidate]) -> String {
    let end = links[links.len() - 1];
    let start = names.cell(links[0].cell);
    let ends = names.cells([links[0].cell, end.cell], "or");
    let is = if links.len() <= MOST_LISTED { " is " } else { "=" };
    let follows = listed(links.iter().map(|link| format!("{}{is}{}", names.cell(link.cell), level(link.level))), "and");
    let end = level(end.level);
    let reason = format!("if {start} is not {end}, then in turn {follows}. Either way {ends} is {end}");
    concluding(names, reason, removed, format!("no cell in line with both can be {end}"))
}
