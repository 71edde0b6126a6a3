//! Each technique on a small position that was worked out on paper.

use itertools::Itertools;

use super::board::{Board, Candidate};
use super::deduction::Deduction;
use super::geometry::{Geometry, Group};
use super::{cases, patterns, sight, singles, words};
use crate::explain::reasoner::Deduced;
use crate::puzzle::{Position, Skyscrapers};
use crate::search::Deadline;

type Finder = for<'a> fn(&Board<'a>, &'a Group) -> Option<Deduction<'a>>;

/// `keys` are those of the puzzle's JSON. `marks` narrows cells to the heights given, as in `r1c1=12 r1c2=13`.
fn tried(find: Finder, keys: &str, marks: &str, tell: fn(&Board, Option<Deduction>) -> String) -> String {
    let puzzle: Skyscrapers = format!(r#"{{"kind":"skyscrapers",{keys}}}"#).parse().unwrap();
    let geometry = Geometry::new(&puzzle);
    let mut board = Board::new(&geometry);
    for (name, kept) in marks.split_whitespace().map(|mark| mark.split_once('=').unwrap()) {
        let cell = geometry.positions.iter().position(|&at| Some(at) == Position::from_short_name(name)).unwrap();
        let dropped = (1..=puzzle.size()).filter(|level| !kept.contains(&level.to_string()));
        dropped.for_each(|level| board.remove(Candidate { cell, level }));
    }
    let deduction = geometry.groups.iter().find_map(|group| find(&board, group));
    tell(&board, deduction)
}

/// What a technique finds, as `name: r1c1=4` or `name: r1c1-3 r1c2-4`.
fn found(find: Finder, keys: &str, marks: &str) -> String {
    tried(find, keys, marks, |board, deduction| deduction.map_or("nothing".into(), |found| summary(board, &found)))
}

fn said(find: Finder, keys: &str, marks: &str) -> String {
    tried(find, keys, marks, |board, deduction| {
        words::narrate(board.clone(), &[deduction.unwrap()], "", &Deadline::default()).unwrap().remove(0).text
    })
}

fn summary(board: &Board, deduction: &Deduction) -> String {
    let geometry = board.geometry;
    let named =
        |found: &Candidate, sign| format!(" {}{sign}{}", geometry.positions[found.cell].short_name(), found.level);
    let placed = deduction.placed.iter().map(|placed| named(placed, '='));
    let removed = deduction
        .removed
        .iter()
        .filter(|gone| board.allows(gone.cell, gone.level))
        .map(|gone| named(gone, '-'))
        .sorted();
    format!("{}:{}", deduction.technique(), placed.chain(removed).join(""))
}

fn left_clue(size: usize, clue: usize, first_row: &[usize]) -> String {
    let line = |start: &[usize]| (0..size).map(|index| start.get(index).copied().unwrap_or(0)).collect_vec();
    let givens = (0..size).map(|row| line(if row == 0 { first_row } else { &[] })).collect_vec();
    format!(r#""size":{size},"left":{:?},"givens":{givens:?}"#, line(&[clue]))
}

#[test]
fn a_clue_at_a_glance() {
    let glance = |clue| found(sight::at_a_glance, &left_clue(4, clue, &[]), "");
    assert_eq!(glance(1), "clue-at-a-glance: r1c1=4");
    assert_eq!(glance(4), "clue-at-a-glance: r1c1=1");
    assert_eq!(glance(3), "clue-at-a-glance: r1c1-3 r1c1-4 r1c2-4");
    let sum_of_five = left_clue(4, 5, &[]) + r#","sums":true"#;
    assert_eq!(found(sight::at_a_glance, &sum_of_five, "r1c1=123"), "clue-at-a-glance: r1c1-2 r1c1-3");
}

#[test]
fn a_clue_and_the_buildings_that_stand() {
    let so_far = |clue, row: &[usize]| said(sight::from_filled_cells, &left_clue(5, clue, row), "");
    assert_eq!(
        so_far(2, &[0, 0, 0, 5]),
        "The left clue of row 1 is 2. With 4 at r1c2 or r1c3, it would see r1c1, the 4 and the 5: too many. \
         So r1c2 and r1c3 cannot be 4."
    );
    assert_eq!(
        so_far(3, &[0, 0, 0, 5, 4]),
        "The left clue of row 1 is 3. With 3 at r1c1, it could see only the 3 and the 5: too few. So r1c1 cannot be 3."
    );
}

#[test]
fn a_clue_and_the_candidates() {
    assert_eq!(found(sight::from_candidates, &left_clue(4, 2, &[]), "r1c1=123"), "too-many-seen: r1c2-3");
    assert_eq!(
        found(sight::from_candidates, &left_clue(4, 3, &[]), "r1c1=2 r1c2=13 r1c3=14 r1c4=134"),
        "too-few-seen: r1c4-3"
    );
}

#[test]
fn singles_and_contradictions() {
    const BLANK: &str = r#""size":3"#;
    assert_eq!(found(singles::naked, BLANK, "r2c3=2"), "naked-single: r2c3=2");
    assert_eq!(found(singles::hidden, BLANK, "r1c1=12 r1c2=12"), "hidden-single: r1c3=3");
    assert_eq!(found(singles::contradiction, BLANK, "r2c2="), "contradiction:");
    assert_eq!(found(singles::contradiction, BLANK, "r1c1=12 r1c2=12 r1c3=12"), "contradiction:");
    for find in [singles::naked, singles::hidden, singles::contradiction] {
        assert_eq!(found(find, BLANK, "r1c1=12"), "nothing");
    }
}

#[test]
fn the_cases_of_a_line() {
    assert_eq!(
        said(
            cases::few_for_both_clues,
            &(left_clue(4, 2, &[]) + r#","right":[3,0,0,0]"#),
            "r1c1=123 r1c2=34 r1c3=123 r1c4=12"
        ),
        "Row 1 must show 2 from the left and 3 from the right. The only ways to fill it are 1432, 2431 and 3421. \
         So r1c2 cannot be 3; r1c3 cannot be 1."
    );
    assert_eq!(
        said(
            cases::few_for_both_clues,
            &(left_clue(6, 2, &[]) + r#","right":[2,0,0,0,0,0]"#),
            "r1c1=12345 r1c2=12346 r1c4=12346 r1c5=12346 r1c6=12345"
        ),
        "Row 1 must show 2 from the left and 2 from the right. With 5 at r1c3, try each place for the 6: \
         r1c2 shows too many (right); r1c4 or r1c5 shows too many (left). So r1c3 cannot be 5."
    );
}

#[test]
fn intersections_and_sets() {
    let boxes = r#""size":4,"boxes":[2,2]"#;
    assert_eq!(found(patterns::intersection, boxes, "r1c3=123 r1c4=123"), "intersection: r2c1-4 r2c2-4");
    assert_eq!(found(patterns::set, r#""size":4"#, "r1c1=12 r1c2=12"), "naked-set: r1c3-1 r1c3-2 r1c4-1 r1c4-2");
    let rest = "r1c3=123 r1c4=123 r1c5=123";
    let pair = "r1c1=145 r1c2=245";
    assert_eq!(found(patterns::set, r#""size":5"#, &format!("{rest} {pair}")), "hidden-set: r1c1-1 r1c2-2");
}

#[test]
fn fish_and_chains() {
    let fish: Finder = |board, _| patterns::fish(board);
    let wing = "r1c3=123 r1c4=123 r2c3=123 r2c4=123";
    assert_eq!(found(fish, r#""size":4"#, wing), "x-wing: r3c1-4 r3c2-4 r4c1-4 r4c2-4");
    let right_half = itertools::iproduct!(1..=3, 4..=6).map(|(row, column)| format!("r{row}c{column}=12345")).join(" ");
    let lower_left = itertools::iproduct!(4..=6, 1..=3).map(|(row, column)| format!("r{row}c{column}-6")).join(" ");
    assert_eq!(found(fish, r#""size":6"#, &right_half), format!("fish: {lower_left}"));
    let chain: Finder = |board, _| patterns::chain(board);
    assert_eq!(found(chain, r#""size":4"#, "r1c1=12 r1c3=13 r3c1=23"), "chain: r3c3-3");
}
