//! Random puzzles and answers in every shape that is read. Each comes back the same, or is refused as ambiguous.

mod samples;
mod strays;
mod writers;

use std::collections::BTreeMap;

use samples::{Dice, board_json, cells_with, towers_json};
use skyqueen::{Answer, Grid, Position, Puzzle, Queens, ReadOptions};
use writers::{BOARDS, COLUMNS, DOUBTFUL, REGIONS, ROWS, SURE, Shape, Towers};

use crate::support::read_insisting;

/// For each size from 3 to 9. `SHAPE_CASES=5000 cargo test --release shapes` makes a longer run.
fn cases() -> impl Iterator<Item = (usize, Dice)> {
    let cases = std::env::var("SHAPE_CASES").map_or(30, |cases| cases.parse().unwrap());
    itertools::iproduct!(0..cases, 3..=9).map(|(case, size)| (size, Dice::new(10 * case + size as u64)))
}

/// How each shape fared.
#[derive(Default)]
struct Score {
    /// How often it was read, and its refusals as ambiguous.
    tallies: BTreeMap<&'static str, (usize, Vec<String>)>,
    /// Its shortest failure, and how many there were.
    failures: BTreeMap<&'static str, (String, usize)>,
}

impl Score {
    fn add<T: PartialEq + std::fmt::Display>(
        &mut self,
        shape: &'static str,
        text: &str,
        read: Result<T, String>,
        expected: &T,
    ) {
        let failure = match read {
            Ok(found) if found == *expected => return self.tallies.entry(shape).or_default().0 += 1,
            Err(error) if error.contains("can be") => {
                return self.tallies.entry(shape).or_default().1.push(format!("{text}\n{error}"));
            }
            Ok(found) => format!("{text}\nwas misread as\n{found}"),
            Err(error) => format!("{text}\nwas refused: {error}"),
        };
        let (shortest, count) = self.failures.entry(shape).or_insert((failure.clone(), 0));
        *count += 1;
        if failure.len() < shortest.len() {
            *shortest = failure;
        }
    }

    fn add_puzzle<T>(&mut self, shapes: &[Shape<T>], value: &T, expected: &Puzzle) {
        for (shape, text) in shapes.iter().filter_map(|(shape, write)| Some((*shape, write(value)?))) {
            // These random puzzles seldom have one solution, which is what bears a guess out.
            let read = match &read_insisting(text.as_bytes(), ReadOptions::default())[..] {
                [Err(error), ..] | [_, Err(error), ..] => Err(error.to_string()),
                [Ok(record)] => Ok(record.puzzle.clone()),
                _ => Err("there are several".into()),
            };
            self.add(shape, &text, read, expected);
        }
    }

    fn add_answer<T>(&mut self, shapes: &[Shape<T>], value: &T, puzzle: &Puzzle, expected: &Answer) {
        for (shape, text) in shapes.iter().filter_map(|(shape, write)| Some((*shape, write(value)?))) {
            self.add(shape, &text, Answer::read(text.as_bytes(), puzzle).map_err(|error| error.to_string()), expected);
        }
    }

    /// No shape failed, and each was refused in at most this percentage of its cases.
    fn assert_refused_at_most(&self, percent: usize) {
        let failures =
            self.failures.iter().map(|(shape, (text, count))| format!("== {shape}, {count} times\n{text}\n"));
        assert!(self.failures.is_empty(), "\n{}", failures.collect::<String>());
        for (shape, (read, refusals)) in &self.tallies {
            let refused = refusals.len();
            println!("{shape}: {read} read, {refused} ambiguous");
            assert!(100 * refused <= percent * (read + refused), "{shape}:\n{}", refusals[0]);
        }
    }
}

fn score_of_towers(shapes: &[Shape<Towers>]) -> Score {
    let mut score = Score::default();
    for (size, mut dice) in cases() {
        let (towers, _) = dice.towers(size);
        score.add_puzzle(shapes, &towers, &towers_json(&towers).parse().unwrap());
    }
    score
}

#[test]
fn skyscrapers_in_a_sure_shape_always_come_back() {
    score_of_towers(SURE).assert_refused_at_most(0);
}

#[test]
fn skyscrapers_in_a_doubtful_shape_are_never_misread() {
    score_of_towers(DOUBTFUL).assert_refused_at_most(20);
}

#[test]
fn queens_boards_are_never_misread() {
    let mut score = Score::default();
    let mut doubtful = Score::default();
    for (size, mut dice) in cases() {
        let board = dice.board(size);
        let blocked_rows = cells_with(&board, 'x').into_iter().map(|(row, _)| row);
        let crosses_may_be_queens = cells_with(&board, 'Q').is_empty() && blocked_rows.eq(0..size);
        let score = if crosses_may_be_queens { &mut doubtful } else { &mut score };
        score.add_puzzle(BOARDS, &board, &board_json(&board).parse().unwrap());
    }
    doubtful.assert_refused_at_most(100);
    // Ones and zeros are also a frame, unless a corner has a one.
    score.tallies.retain(|shape, _| !shape.contains("ones"));
    score.assert_refused_at_most(0);
}

#[test]
fn regions_come_back() {
    let mut score = Score::default();
    for (size, mut dice) in cases().filter(|&(size, _)| size >= 6) {
        let regions = dice.regions(size);
        score.add_puzzle(REGIONS, &regions, &Queens::with_regions(regions.clone()).unwrap().into());
    }
    score.assert_refused_at_most(0);
}

#[test]
fn skyscrapers_answers_come_back() {
    let mut bare = Score::default();
    let mut copies = Score::default();
    for (size, mut dice) in cases() {
        let (towers, solution) = dice.towers(size);
        let puzzle = towers_json(&Towers { grid: vec![vec![0; size]; size], ..towers.clone() }).parse().unwrap();
        for grid in [solution, towers.grid].into_iter().filter(|grid| grid.concat().iter().any(|&cell| cell > 0)) {
            let rows = grid.iter().map(|row| row.iter().map(|&cell| cell as i16).collect::<Vec<_>>());
            let expected = Answer::Skyscrapers(Grid::from_rows(rows).unwrap());
            bare.add_answer(ROWS, &grid, &puzzle, &expected);
            for shapes in [SURE, DOUBTFUL] {
                copies.add_answer(
                    shapes,
                    &Towers { sides: towers.sides.clone(), grid: grid.clone() },
                    &puzzle,
                    &expected,
                );
            }
        }
    }
    bare.assert_refused_at_most(0);
    copies.assert_refused_at_most(20);
}

#[test]
fn queens_answers_come_back() {
    let mut score = Score::default();
    let answer = |cells: Vec<(usize, usize)>| {
        Answer::Queens(cells.into_iter().map(|(row, column)| Position::new(row, column)).collect())
    };
    for (size, mut dice) in cases() {
        let puzzle = format!("queens:{size}").parse().unwrap();
        let board = dice.board(size);
        let columns = dice.permutation(size);
        if !cells_with(&board, 'Q').is_empty() {
            score.add_answer(BOARDS, &board, &puzzle, &answer(cells_with(&board, 'Q')));
        }
        score.add_answer(COLUMNS, &columns, &puzzle, &answer(columns.iter().copied().enumerate().collect()));
    }
    score.assert_refused_at_most(0);
}
