//! The main types print, parse and serialise, and come back the same.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use serde::Serialize;
use serde::de::DeserializeOwned;
use skyqueen::{
    Answer, Cell, Error, Format, Grade, Grid, Position, Puzzle, Queens, Record, Skyscrapers, Solution, Solver,
};

use crate::support::{TOWERS, fixture, puzzle, queens};

#[track_caller]
fn assert_comes_back<T>(value: &T)
where
    T: Display + FromStr<Err = Error> + Serialize + DeserializeOwned + PartialEq + Debug,
{
    assert_eq!(&value.to_string().parse::<T>().unwrap(), value);
    assert_eq!(&serde_json::from_str::<T>(&serde_json::to_string(value).unwrap()).unwrap(), value);
}

#[test]
fn puzzles_and_their_solutions_come_back() {
    let others =
        ["1:1///", "queens:1", "queens:150", r#"{"kind":"queens","size":6,"placed":[[0,1]],"blocked":[[2,2]]}"#];
    let puzzles = fixture("variants").into_iter().chain(fixture("minimal-10")).map(|record| record.puzzle);
    for puzzle in puzzles.chain(others.map(puzzle)) {
        assert_comes_back(&puzzle);
        match &puzzle {
            Puzzle::Skyscrapers(puzzle) => (assert_comes_back(puzzle), assert_comes_back(puzzle.givens())).0,
            Puzzle::Queens(board) => assert_comes_back(board),
        }
        let solution = Solver::new().solve(&puzzle).unwrap().unwrap();
        assert_comes_back(&solution);
        assert_comes_back(&Answer::from(solution));
        assert_eq!(serde_json::to_string(&puzzle).unwrap(), Format::Json.write_puzzle(&Record::new(puzzle)).unwrap());
    }
}

#[test]
fn odd_values_come_back() {
    assert_comes_back(&puzzle(r#"{"kind":"queens","size":4,"placed":[[0,0]],"blocked":[[0,0]]}"#));
    assert_comes_back(&Solution::Queens(vec![7, 0]));
    assert_comes_back(&Solution::Queens(Vec::new()));
    assert_comes_back(&Answer::Queens(Vec::new()));
    assert_comes_back(&Answer::Queens(vec![Position::new(0, 1), Position::new(1, 0)]));
    assert_comes_back(&"parks=2 sums boxes=2x3".parse::<skyqueen::Rules>().unwrap());
    assert_comes_back(&skyqueen::Engine::Both);
    Grade::ALL.iter().for_each(assert_comes_back);
}

#[test]
fn a_grid_is_built_from_a_square_of_heights() {
    let mut grid = Grid::new(2).unwrap();
    grid[Position::new(0, 0)] = Cell::Height(2);
    grid[Position::new(1, 0)] = Cell::Park;
    assert_eq!(Grid::from_rows([[2, 0], [-1, 0]]).unwrap(), grid);
    let refusal = |rows: &[&[i16]]| Grid::from_rows(rows).unwrap_err().to_string();
    assert_eq!(refusal(&[&[1, 2], &[2]]), "row 2 has 1 cells, and a grid of 2 rows needs 2");
    assert_eq!(refusal(&[&[1, 2], &[3, 1]]), "row 2, column 1: height 3 is not between 1 and the size, 2");
    assert!(Grid::new(0).is_err() && Grid::new(33).is_err() && "".parse::<Grid>().is_err());
}

#[test]
fn what_the_formats_refuse_is_not_deserialised_either() {
    let misspelt = serde_json::from_str::<Puzzle>(r#"{"kind":"skyscrapers","size":4,"sum":true}"#);
    assert!(misspelt.unwrap_err().to_string().contains("`sum` is not known"));
    assert!(serde_json::from_str::<Skyscrapers>(r#"{"kind":"queens","size":4}"#).is_err());
    assert!(TOWERS.parse::<Queens>().is_err() && "Q Q\n. .".parse::<Solution>().is_err());
}

#[test]
fn the_clauses_are_those_of_the_dimacs_file() {
    for puzzle in [queens(6), puzzle(TOWERS)] {
        let formula = Solver::new().formula(&puzzle).unwrap();
        let mut dimacs = Vec::new();
        formula.write_dimacs(&mut dimacs).unwrap();
        let dimacs = String::from_utf8(dimacs).unwrap();
        let clauses = formula.clauses().map(|clause| format!("{} 0", itertools::join(clause, " ")));
        assert!(dimacs.lines().filter(|line| !line.starts_with(['c', 'p'])).eq(clauses));
    }
}
