//! Stray numbers, titles and labels round a puzzle or an answer never turn it into another without a note.

use std::collections::BTreeMap;

use itertools::Itertools;
use skyqueen::{Answer, Grid, Puzzle, Queens, ReadOptions, Reader, Record};

use super::cases;
use super::samples::{Dice, board_json, towers_json};
use super::writers::{BOARDS, DOUBTFUL, REGIONS, ROWS, SURE, Shape};

fn stray_line(size: usize, dice: &mut Dice) -> String {
    let small = 1 + dice.below(size);
    let other = 1 + dice.below(size);
    let lines = [
        small.to_string(),
        format!("{small} {other}"),
        format!("{size} {size} {small}"),
        format!("{size}\n{small}"),
        format!("{size}x{size}"),
        (10 + dice.below(3000)).to_string(),
        format!("Puzzle {small}"),
        format!("Top {small}"),
        format!("difficulty: {small}"),
        format!("{small}. Hard"),
        "Monday".into(),
    ];
    lines[dice.below(lines.len())].clone()
}

/// The lines get labels, and then change places.
fn with_labels(text: &str, dice: &mut Dice) -> String {
    let lines = text.lines().collect_vec();
    let name = ["Row ", "r", "Column ", "Zeile ", "line_"][dice.below(5)];
    dice.permutation(lines.len()).into_iter().map(|row| format!("{name}{}: {}\n", row + 1, lines[row])).collect()
}

/// The shortest failure of each shape.
#[derive(Default)]
struct Failures(BTreeMap<&'static str, String>);

impl Failures {
    /// `misread` gives what a text was wrongly taken for, without a note.
    fn add<T>(
        &mut self,
        shapes: &[Shape<T>],
        value: &T,
        size: usize,
        dice: &mut Dice,
        misread: impl Fn(&str) -> Option<String>,
    ) {
        for (shape, text) in shapes.iter().filter_map(|(shape, write)| Some((*shape, write(value)?))) {
            let stray = stray_line(size, dice);
            let gap = ["\n", "\n\n"][dice.below(2)];
            let mut texts =
                vec![format!("{stray}{gap}{text}"), format!("{}{gap}{stray}\n", text.trim_end_matches('\n'))];
            texts.extend((text.lines().count() == size).then(|| with_labels(&text, dice)));
            for failure in texts.iter().filter_map(|text| Some(format!("{text}\nwas taken for\n{}", misread(text)?))) {
                let shortest = self.0.entry(shape).or_insert(failure.clone());
                *shortest = std::cmp::min_by_key(failure, shortest.clone(), String::len);
            }
        }
    }

    fn assert_none(&self) {
        assert!(self.0.is_empty(), "\n{}", self.0.iter().map(|(shape, text)| format!("== {shape}\n{text}")).join("\n"));
    }
}

fn other_than(expected: Puzzle) -> impl Fn(&str) -> Option<String> {
    move |text| {
        let mut records = Reader::new(text.as_bytes(), ReadOptions::default()).flatten();
        records
            .find(|record| record.puzzle != expected && record.notes().is_empty())
            .map(|record| record.puzzle.to_string())
    }
}

#[test]
fn no_puzzle_becomes_another_without_a_note() {
    let mut failures = Failures::default();
    for (size, mut dice) in cases().step_by(3) {
        let towers = dice.towers(size).0;
        let board = dice.board(size);
        let regions = dice.regions(size);
        for shapes in [SURE, DOUBTFUL] {
            failures.add(shapes, &towers, size, &mut dice, other_than(towers_json(&towers).parse().unwrap()));
        }
        failures.add(BOARDS, &board, size, &mut dice, other_than(board_json(&board).parse().unwrap()));
        if size >= 4 {
            let expected = Queens::with_regions(regions.clone()).unwrap().into();
            failures.add(REGIONS, &regions, size, &mut dice, other_than(expected));
        }
    }
    failures.assert_none();
}

#[test]
fn no_answer_becomes_another_without_a_note() {
    let mut failures = Failures::default();
    for (size, mut dice) in cases().step_by(3) {
        let (mut towers, solution) = dice.towers(size);
        towers.grid = vec![vec![0; size]; size];
        let record = Record::new(towers_json(&towers).parse::<Puzzle>().unwrap());
        let rows = solution.iter().map(|row| row.iter().map(|&cell| cell as i16).collect_vec());
        let expected = Answer::Skyscrapers(Grid::from_rows(rows).unwrap());
        failures.add(ROWS, &solution, size, &mut dice, |text| {
            let answer = Answer::read(text.as_bytes(), &record.puzzle).ok()?;
            let is_noted =
                || record.clone().with_entries(text.as_bytes()).is_ok_and(|played| !played.notes().is_empty());
            (answer != expected && !is_noted()).then(|| answer.to_string())
        });
    }
    failures.assert_none();
}
