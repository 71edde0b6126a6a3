//! Both engines on queens boards with known answers.

use skyqueen::jobs::{self, Control, Count};
use skyqueen::parts::{Method, Shard};
use skyqueen::{End, Engine, Error, Position, Puzzle, Queens, Record, Solution, Solver};

use crate::support::{self, fixture, list, meta, puzzle, queens};

fn with(engine: Engine) -> Solver {
    Solver::new().engine(engine)
}

/// Size, total and fundamental count.
fn published() -> Vec<(usize, u64, u64)> {
    let table = std::fs::read_to_string(support::root().join("fixtures/queens-counts.tsv")).unwrap();
    let row = |line: &str| {
        let numbers: Vec<u64> = line.split('\t').map(|number| number.parse().unwrap()).collect();
        (numbers[0] as usize, numbers[1], numbers[2])
    };
    table.lines().skip(1).map(row).collect()
}

#[test]
fn counts_match_the_published_ones() {
    for (size, total, fundamental) in published().into_iter().take(15) {
        let solver = with(if size <= 10 { Engine::Both } else { Engine::Backtrack });
        assert_eq!(solver.count(&queens(size)).unwrap().count, total);
        assert_eq!(solver.fundamental(true).count(&queens(size)).unwrap().count, fundamental);
    }
}

#[test]
fn listings_agree_between_the_engines() {
    for (size, total, fundamental) in published().into_iter().take(9) {
        assert_eq!(list(&with(Engine::Both), &queens(size)).0.len() as u64, total);
        assert_eq!(list(&with(Engine::Both).fundamental(true), &queens(size)).0.len() as u64, fundamental);
    }
}

#[test]
fn a_limit_stops_a_count_exactly() {
    for (size, limit) in [(14, 5), (14, 5_000), (40, 200)] {
        let outcome = with(Engine::Backtrack).limit(limit).count(&queens(size)).unwrap();
        assert_eq!((outcome.count, outcome.end), (limit, End::Stopped));
    }
}

/// The cells of the first rule that a board breaks on sight.
fn clash(board: impl Into<Puzzle>) -> Option<Vec<Position>> {
    jobs::look(&Record::new(board)).unwrap().clashes.into_iter().next().map(|clash| clash.cells)
}

fn shard_counts(size: usize, parts: u64) -> Vec<u64> {
    (1..=parts)
        .map(|index| Count::default().shard(Shard::new(index, parts).unwrap()))
        .map(|count| count.run(&Record::new(queens(size)), &Control::default()).unwrap().found.count)
        .collect()
}

#[test]
fn shards_add_up_to_the_total() {
    for ((size, total, _), parts) in itertools::iproduct!(published().into_iter().take(12), [1, 7, 50]) {
        assert_eq!(shard_counts(size, parts).iter().sum::<u64>(), total);
    }
}

/// Stored shard results may only be added to new ones while these hold.
#[test]
fn partition_2_does_not_change() {
    assert_eq!(Shard::PARTITION, 2);
    assert_eq!(
        [shard_counts(5, 2), shard_counts(12, 3), shard_counts(13, 3)].concat(),
        [10, 0, 4430, 4840, 4930, 24228, 26644, 22840]
    );
}

#[test]
fn large_boards_get_a_verified_solution() {
    assert!(with(Engine::Both).solve(&queens(70)).unwrap().is_some());
    assert!(with(Engine::Backtrack).solve(&queens(1_000)).unwrap().is_some());
    for size in (200..212).chain([100_000]) {
        let (solutions, outcome) = list(&Solver::new().limit(1), &queens(size));
        assert_eq!((solutions.len(), outcome.method), (1, Method::Construction));
    }
}

/// The board with the queens of some solution placed in the rows that `keep` picks.
fn completion(size: usize, keep: impl Fn(usize) -> bool) -> Puzzle {
    let Some(Solution::Queens(columns)) = Solver::new().solve(&queens(size)).unwrap() else { panic!() };
    let mut board = Queens::new(size).unwrap();
    (0..size).filter(|&row| keep(row)).for_each(|row| board.place(Position::new(row, columns[row])).unwrap());
    board.into()
}

#[test]
fn wide_completions_are_solved() {
    assert!(with(Engine::Both).solve(&completion(2_550, |row| row % 255 != 7)).unwrap().is_some());
    assert!(Solver::new().solve(&completion(300, |row| row * row % 7 < 2)).unwrap().is_some());
}

#[test]
fn restricted_boards_have_their_known_answers() {
    assert_eq!(
        with(Engine::Both).count(&puzzle(r#"{"kind":"queens","size":8,"placed":[[3,1],[4,3]]}"#)).unwrap().count,
        2
    );
    for record in fixture("queens-blocked-40") {
        assert_eq!(meta(&record)["solvable"], with(Engine::Backtrack).solve(&record.puzzle).unwrap().is_some());
    }
}

#[test]
fn the_counts_with_each_first_queen_add_up_to_the_total() {
    let count_with = |column| {
        let mut board = Queens::new(13).unwrap();
        board.place(Position::new(5, column)).unwrap();
        with(Engine::Backtrack).count(&board.into()).unwrap().count
    };
    assert_eq!((0..13).map(count_with).sum::<u64>(), published()[12].1);
}

#[test]
fn queens_that_attack_each_other_are_named() {
    let board = puzzle(r#"{"kind":"queens","size":8,"placed":[[0,1],[2,3],[7,7]]}"#);
    assert_eq!(with(Engine::Both).solve(&board).unwrap(), None);
    assert_eq!(clash(board).unwrap(), [Position::new(0, 1), Position::new(2, 3)]);
}

#[test]
fn requests_past_a_limit_are_refused_by_name() {
    let refusals = [
        (Solver::new().count(&queens(29)).err(), "28"),
        (with(Engine::Sat).solve(&queens(3_000)).err(), "20 million"),
        (with(Engine::Backtrack).solve(&queens(5_001)).err(), "5000"),
        (Solver::new().fundamental(true).count(&completion(8, |row| row == 0)).err(), "placed and blocked"),
    ];
    for (error, words) in refusals {
        assert!(matches!(&error, Some(Error::Refused(cause)) if cause.contains(words)), "{error:?}");
    }
}

#[test]
fn a_deep_search_needs_no_large_stack() {
    let solve = || with(Engine::Backtrack).solve(&queens(2_000)).unwrap();
    assert!(std::thread::Builder::new().stack_size(128 << 10).spawn(solve).unwrap().join().unwrap().is_some());
}

#[test]
fn the_verifier_sees_an_attack_between_exactly_the_pairs_that_share_a_line() {
    let cells = itertools::iproduct!(0..7, 0..7).map(|(row, column)| Position::new(row, column));
    for (one, other) in itertools::iproduct!(cells.clone(), cells).filter(|(one, other)| one < other) {
        let mut board = Queens::new(7).unwrap();
        [one, other].into_iter().for_each(|at| board.place(at).unwrap());
        let down = one.row.abs_diff(other.row);
        let across = one.column.abs_diff(other.column);
        let attack = (down == 0 || across == 0 || down == across).then(|| vec![one, other]);
        assert_eq!(clash(board), attack);
    }
}
