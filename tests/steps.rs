//! Each step as a player gets it: short, about the cells that it names, and true given only the steps that it cites.

use std::collections::BTreeSet;

use itertools::Itertools;
use skyqueen::jobs::{Control, Explain};
use skyqueen::parts::{Step, Technique};
use skyqueen::{Cell, Grade, Position, Puzzle, Record, Side, Skyscrapers};

use crate::support::{explained, fixture, puzzle};

fn names_in(text: &str) -> impl Iterator<Item = Position> {
    text.split(|mark: char| !mark.is_alphanumeric()).filter_map(|word| {
        let (row, column) = word.strip_prefix('r')?.split_once('c')?;
        Some(Position::new(row.parse::<usize>().ok()? - 1, column.parse::<usize>().ok()? - 1))
    })
}

fn assert_readable(steps: &[Step], within: &str) {
    for (step, number) in steps.iter().zip(1..) {
        let text = &step.text;
        assert!(text.split_whitespace().count() <= 60, "{text}");
        let concluded = step.placed.iter().chain(&step.removed).map(|&(at, _)| at).collect_vec();
        assert!(
            names_in(&text.replace("starts at r", "")).all(|at| step.focus.contains(&at) || concluded.contains(&at)),
            "{text}"
        );
        assert!(!step.focus.is_empty() && step.because.iter().all(|earlier| (1..number).contains(earlier)), "{text}");
        let citation = text.split_once("(From step").map_or("", |(_, rest)| rest.trim_end_matches(".)"));
        let cited = citation.split([' ', ',']).filter_map(|word| word.strip_prefix(within)?.parse::<usize>().ok());
        assert_eq!(cited.collect_vec(), step.because, "{text}");
        assert_readable(&step.chain, &format!("{within}{number}."));
    }
}

#[test]
fn steps_are_short_and_cite_what_they_need() {
    for record in ["towers-graded", "variants", "regions"].into_iter().flat_map(fixture) {
        assert_readable(&explained(&record.puzzle).steps, "");
    }
}

/// The heights that each cell may have, as far as some steps show.
#[derive(Clone)]
struct Known(Vec<Vec<BTreeSet<u8>>>);

impl Known {
    fn at_first(puzzle: &Skyscrapers) -> Self {
        let mut known = Self(vec![vec![(1..=puzzle.size() as u8).collect(); puzzle.size()]; puzzle.size()]);
        puzzle.givens().filled().for_each(|(at, cell)| known.place(at, cell));
        known
    }

    fn take(&mut self, step: &Step) {
        step.removed.iter().for_each(|&(at, cell)| self.remove(at, cell));
        step.placed.iter().for_each(|&(at, cell)| self.place(at, cell));
    }

    fn place(&mut self, at: Position, cell: Cell) {
        for other in 0..self.0.len() {
            self.remove(Position::new(at.row, other), cell);
            self.remove(Position::new(other, at.column), cell);
        }
        self.0[at.row][at.column] = [cell.number() as u8].into();
    }

    fn remove(&mut self, at: Position, cell: Cell) {
        self.0[at.row][at.column].remove(&(cell.number() as u8));
    }

    /// Every way to give the cells of a line different heights.
    fn fillings(&self, cells: &[Position]) -> Vec<Vec<u8>> {
        cells.iter().fold(vec![Vec::new()], |starts, at| {
            let longer = starts
                .iter()
                .cartesian_product(&self.0[at.row][at.column])
                .filter(|(start, height)| !start.contains(height));
            longer.map(|(start, &height)| [&start[..], &[height]].concat()).collect()
        })
    }
}

fn shows(puzzle: &Skyscrapers, (side, index): (Side, usize), mut line: Vec<u8>) -> bool {
    if matches!(side, Side::Right | Side::Bottom) {
        line.reverse();
    }
    let seen = (0..line.len()).filter(|&place| line[..place].iter().all(|&front| front < line[place]));
    puzzle.clue(side, index) == Some(seen.count())
}

/// Returns how many steps were about one cell or line, and so could be checked.
fn assert_cited_steps_suffice(puzzle: &Skyscrapers, start: &Known, steps: &[Step]) -> usize {
    let check = |step: &Step| {
        let mut known = start.clone();
        step.because.iter().for_each(|number| known.take(&steps[number - 1]));
        match step.technique {
            Technique::XWing | Technique::Fish | Technique::Chain => return 0,
            Technique::WhatIf => {
                known.place(step.removed[0].0, step.removed[0].1);
                return assert_cited_steps_suffice(puzzle, &known, &step.chain);
            }
            _ => {}
        }
        for way in known
            .fillings(&step.focus)
            .iter()
            .filter(|&way| step.clues.iter().all(|&clue| shows(puzzle, clue, way.clone())))
        {
            let has =
                |&(at, cell): &(Position, Cell)| step.focus.iter().zip(way).contains(&(&at, &(cell.number() as u8)));
            let agrees = step.placed.iter().all(has) && !step.removed.iter().any(has);
            assert!(
                agrees && step.technique != Technique::Contradiction,
                "{puzzle}\n{way:?} goes against: {}",
                step.text
            );
        }
        1
    };
    steps.iter().map(check).sum()
}

#[test]
fn a_step_follows_from_its_own_clues_and_the_steps_that_it_cites() {
    let mut checked = 0;
    for record in fixture("towers-graded").into_iter().filter(|record| record.puzzle.size() <= 7) {
        let Puzzle::Skyscrapers(puzzle) = &record.puzzle else { panic!() };
        checked += assert_cited_steps_suffice(puzzle, &Known::at_first(puzzle), &explained(&record.puzzle).steps);
    }
    assert!(checked > 5000, "{checked}");
}

fn told(puzzle: &Puzzle) -> String {
    let record = Record::new(puzzle.clone());
    Explain::default().run(&record, &Control::default()).unwrap().to_text(&record)
}

#[test]
fn the_text_has_every_step_once_and_folds_runs_of_singles() {
    let mut folds = 0;
    for record in ["towers-graded", "regions"].into_iter().flat_map(fixture).step_by(9) {
        let text = told(&record.puzzle);
        let mut numbers = Vec::new();
        for (label, rest) in
            text.lines().filter(|line| !line.starts_with(' ')).filter_map(|line| line.split_once(". ("))
        {
            let (first, last) = label.split_once('-').unwrap_or((label, label));
            let run = first.parse::<usize>().unwrap()..=last.parse().unwrap();
            if rest.starts_with("singles") {
                assert_eq!(names_in(rest).count(), run.clone().count(), "{rest}");
                folds += 1;
            }
            numbers.extend(run);
        }
        assert_eq!(numbers, (1..=explained(&record.puzzle).steps.len()).collect_vec());
    }
    assert!(folds > 50, "{folds}");
}

#[test]
fn the_board_before_a_hard_step_has_the_candidates_that_the_earlier_steps_leave() {
    let mut boards = 0;
    for record in fixture("towers-graded").into_iter().filter(|record| record.puzzle.size() == 6) {
        let Puzzle::Skyscrapers(puzzle) = &record.puzzle else { panic!() };
        let text = told(&record.puzzle);
        let mut known = Known::at_first(puzzle);
        for (step, number) in explained(&record.puzzle).steps.iter().zip(1..) {
            if step.technique.grade() >= Grade::Hard {
                let above = text.split_once(&format!("\n\n{number}. (")).unwrap().0.rsplit("\n\n").next().unwrap();
                let rows = above
                    .lines()
                    .filter_map(|line| Some(line.split('|').nth(1)?.replace('?', "").split_whitespace().join(" ")));
                let expected = known.0.iter().map(|row| row.iter().map(|cell| cell.iter().join("")).join(" "));
                assert_eq!(rows.collect_vec(), expected.collect_vec());
                boards += 1;
            }
            known.take(step);
        }
    }
    assert!(boards > 20, "{boards}");
}

#[test]
fn like_steps_are_told_once_and_a_what_if_ends_in_its_conclusion() {
    let text = told(&puzzle("7:3///3/2//2//3/3///5/3/4//3////3//3/3//4//2,k2c1h2_5j5l"));
    assert_eq!(text.matches("(clue-at-a-glance)").count(), 1);
    assert!(text.contains("\n    1. The left clue 4 of row 1: r1c1 ≤ 4, r1c2 ≤ 5, r1c3 ≤ 6\n"), "{text}");
    assert!(text.contains("60. (what-if) Suppose that r4c1 is 6.\n"), "{text}");
    // The 5 is the last candidate of its cell, and not yet filled in.
    assert!(
        text.contains("[row 5 was: 4 7 6 5? 3 25 1]\n    That leads to a dead end, so r4c1 cannot be 6."),
        "{text}"
    );
}

#[test]
fn a_step_about_regions_names_its_cells_and_any_attack_through_a_region() {
    let steps = fixture("regions").into_iter().flat_map(|record| explained(&record.puzzle).steps).collect_vec();
    let confined = steps.iter().filter(|step| step.text.contains("all lie in"));
    let (named, others): (Vec<_>, Vec<_>) =
        confined.partition(|step| names_in(&step.text).count() == step.removed.len());
    assert!(named.iter().any(|step| step.removed.len() > 12) && 50 * others.len() < named.len());

    let wipe_outs = steps.iter().filter(|step| step.technique == Technique::WipeOut).collect_vec();
    for step in &wipe_outs {
        let queens = step.removed.iter().map(|&(at, _)| at).collect_vec();
        let is_far = |(queen, cell): (&Position, &Position)| {
            let down = queen.row.abs_diff(cell.row);
            let across = queen.column.abs_diff(cell.column);
            down.min(across) > 0 && down.max(across) > 1 && !queens.contains(cell)
        };
        assert_eq!(step.text.contains("her whole region"), queens.iter().cartesian_product(&step.focus).any(is_far));
    }
    assert!(wipe_outs.iter().any(|step| step.text.contains("her whole region")));
}
