//! Queens with regions: the rule, hints, and new puzzles.

use itertools::{Itertools, iproduct};
use skyqueen::jobs::{Check, Control, Hint, Hinted, Status};
use skyqueen::parts::{Step, Technique, verify};
use skyqueen::{Cell, Engine, Format, Grade, Grid, Position, Queens, Record, Solution, Solver};

use crate::support::{self, fixture, meta, puzzle};

const SIX: &str = "000111 011122 033442 553342 544442 522222";
const ITS_QUEENS: [usize; 6] = [1, 3, 5, 2, 4, 0];

const ENGINES: [Engine; 4] = [Engine::Auto, Engine::Sat, Engine::Backtrack, Engine::Textbook];

/// With a region for each row, only touching is forbidden. That is Hertzsprung's problem, OEIS A002464.
#[test]
fn every_engine_counts_the_kings_that_do_not_touch() {
    for (engine, (size, known)) in iproduct!(ENGINES, (1..).zip([1, 0, 0, 2, 14, 90, 646])) {
        let board = Queens::with_regions((0..size).map(|row| vec![row; size])).unwrap();
        assert_eq!(Solver::new().engine(engine).count(&board.into()).unwrap().count, known, "{engine} {size}");
    }
}

#[test]
fn the_verifier_names_each_broken_rule_and_allows_a_diagonal() {
    let broken = |columns: [usize; 6]| verify(&puzzle(SIX), &Solution::Queens(columns.into())).iter().join("; ");
    assert_eq!(broken(ITS_QUEENS), "");
    assert!(broken([1, 3, 5, 2, 0, 4]).contains("are both in region 2"));
    assert!(broken([2, 3, 5, 1, 4, 0]).contains("row 1, column 3 and at row 2, column 4 touch"));
    assert!(broken([1, 3, 5, 1, 4, 0]).contains("are both in column 2"));
}

#[test]
fn regions_with_too_little_room_are_refuted_without_an_endless_search() {
    // Seventeen regions, each a few cells of every column, share the upper sixteen rows.
    let rows = (0..32).map(|row| {
        (0..32).map(|column| if row < 16 { (row + column) % 17 } else { 17 + (row + column) % 15 }).collect_vec()
    });
    assert_eq!(Solver::new().solve(&Queens::with_regions(rows).unwrap().into()).unwrap(), None);
}

#[test]
fn what_assumes_the_diagonals_is_refused() {
    assert!(Solver::new().fundamental(true).count(&puzzle(SIX)).is_err());
}

/// A reader who follows the steps with the rules alone: `board` has their queens and crosses.
fn follow(mut board: Queens, steps: &[Step]) -> Queens {
    for step in steps {
        let free = iproduct!(0..board.size(), 0..board.size()).map(|(row, column)| Position::new(row, column));
        let free = free
            .filter(|&at| !board.blocked().contains(&at) && !board.placed().any(|queen| attacks(&board, queen, at)))
            .collect_vec();
        let groups = |at: Position| [at.row, board.size() + at.column, 2 * board.size() + board.region(at).unwrap()];
        let free_in = |group: usize| free.iter().copied().filter(move |&at| groups(at).contains(&group));
        let is_open = |group: &usize| !board.placed().any(|queen| groups(queen).contains(group));
        for &(at, _) in step.placed.iter().chain(&step.removed) {
            assert!(free.contains(&at), "{}", step.text);
            let follows = match step.technique {
                Technique::LastCell => groups(at).into_iter().any(|group| free_in(group).count() == 1),
                Technique::Confined | Technique::WipeOut => (0..3 * board.size())
                    .filter(is_open)
                    .any(|group| free_in(group).all(|other| other != at && attacks(&board, at, other))),
                Technique::WhatIf => {
                    let mut assuming = board.clone();
                    assuming.place(at).unwrap();
                    follow(assuming, &step.chain);
                    step.chain.last().unwrap().technique == Technique::Contradiction
                }
                _ => true,
            };
            assert!(follows, "{}", step.text);
        }
        if step.text.contains("no free cell") {
            assert!(
                (0..3 * board.size()).filter(is_open).any(|group| free_in(group).next().is_none()),
                "{}",
                step.text
            );
        }
        step.placed.iter().for_each(|&(at, _)| board.place(at).unwrap());
        step.removed.iter().for_each(|&(at, _)| board.block(at).unwrap());
    }
    board
}

fn attacks(board: &Queens, one: Position, other: Position) -> bool {
    let down = one.row.abs_diff(other.row);
    let across = one.column.abs_diff(other.column);
    down == 0 || across == 0 || down.max(across) == 1 || board.region(one) == board.region(other)
}

#[test]
fn every_step_follows_from_those_before_it_and_the_last_fills_the_board() {
    let mut used = Vec::new();
    for record in fixture("regions") {
        let explanation = record.puzzle.explain().unwrap();
        assert_eq!(explanation.grade.unwrap().name(), meta(&record)["grade"]);
        let end = follow(record.puzzle.clone().try_into().unwrap(), &explanation.steps);
        let solution = Solution::Queens(end.placed().map(|at| at.column).collect());
        assert_eq!(verify(&end.into(), &solution), []);
        used.extend(support::techniques(&explanation).into_keys());
    }
    assert_eq!(used.iter().unique().count(), 7);
}

fn entries(cells: &[(usize, usize, Cell)]) -> Record {
    let mut grid = Grid::new(6).unwrap();
    cells.iter().for_each(|&(row, column, cell)| grid[Position::new(row, column)] = cell);
    support::with_entries(&puzzle(SIX), grid)
}

#[test]
fn a_hint_does_not_repeat_the_players_crosses_and_names_a_wrong_one() {
    let first = puzzle(SIX).hint().unwrap().steps;
    let crossed =
        first.iter().flat_map(|step| &step.removed).map(|(at, _)| (at.row, at.column, Cell::CROSS)).collect_vec();
    assert!(first.len() > 1);
    let Hinted::Steps(next) = Hint::default().run(&entries(&crossed), &Control::default()).unwrap().found else {
        panic!()
    };
    assert_eq!(next.steps.iter().map(|step| &step.placed).collect_vec(), [&first[first.len() - 1].placed]);

    for slip in [(0, 1, Cell::CROSS), (0, 0, Cell::QUEEN)] {
        let judgement = support::judged(Check::default(), &entries(&[slip, (5, 0, Cell::QUEEN), (5, 5, Cell::CROSS)]));
        assert_eq!((judgement.status, judgement.wrong), (Status::Wrong, vec![Position::new(slip.0, slip.1)]));
    }
}

#[test]
fn a_new_puzzle_is_unique_and_connected_and_has_the_grade_asked_for() {
    let sizes_and_grades = iproduct!(5..=10, Grade::ALL).filter(|&asked| asked != (5, Grade::Expert));
    for (size, grade) in sizes_and_grades.chain([(14, Grade::Hard)]) {
        let generated = support::generated(support::regions(size, grade).seed(7)).remove(0);
        let board = generated.record.puzzle.clone();
        assert_eq!(Solver::new().engine(Engine::Both).solutions(&board).unwrap(), [generated.solution.unwrap()]);
        assert_eq!(board.explain().unwrap().grade, Some(grade));
        // An address cannot hold a region that is in pieces.
        assert_eq!(puzzle(&Format::PuzzLink.write_puzzle(&generated.record).unwrap()), board);
    }
    assert!([4, 15].iter().all(|&size| support::regions(size, None).run(&Control::default()).is_err()));
}
