//! The reasons behind a verdict on a puzzle or an answer.

use std::time::Duration;

use itertools::Itertools;
use skyqueen::jobs::{self, AnswerChecked, Check, Checked, Control, PuzzleChecked, Status};
use skyqueen::parts::Fact;
use skyqueen::{Engine, Position, Puzzle, Queens, Record, Side, Skyscrapers, Solver, Worksheet};

use crate::support::{answered, fixture, judged, puzzle};

fn examined(check: Check, puzzle: impl Into<Puzzle>) -> PuzzleChecked {
    let reply = check.run(&Record::new(puzzle), &Control::default()).unwrap();
    let Checked::Puzzle(checked) = reply.found else { panic!() };
    checked
}

fn is_solvable_with(like: &Skyscrapers, facts: impl Iterator<Item = Fact>) -> bool {
    let mut puzzle = Skyscrapers::new(like.size(), like.rules()).unwrap();
    for fact in facts {
        match fact {
            Fact::Clue { side, index, value } => puzzle.set_clue(side, index, value).unwrap(),
            Fact::Given(at, cell) => puzzle.set_given(at, cell).unwrap(),
            other => panic!("{other}"),
        }
    }
    Solver::new().engine(Engine::Both).solve(&puzzle.into()).unwrap().is_some()
}

#[test]
fn a_typo_is_traced_to_a_minimal_contradiction() {
    for record in fixture("towers-7") {
        let Puzzle::Skyscrapers(original) = record.puzzle else { panic!() };
        let mut typos = itertools::iproduct!(Side::ALL, 0..7, 2..6)
            .filter(|&(side, index, _)| original.clue(side, index).is_some());
        let facts = typos.find_map(|(side, index, value)| {
            let mut changed = original.clone();
            changed.set_clue(side, index, value).unwrap();
            let facts = examined(Check::default().engine(Engine::Backtrack), changed).conflict?;
            Some((facts, Fact::Clue { side, index, value }))
        });
        let (facts, typo) = facts.unwrap();
        assert!(facts.contains(&typo) && !is_solvable_with(&original, facts.iter().copied()));
        for dropped in &facts {
            assert!(is_solvable_with(&original, facts.iter().copied().filter(|fact| fact != dropped)));
        }
    }
}

#[test]
fn what_alone_stands_in_the_way_of_a_solution_comes_first() {
    let mistyped = puzzle("6:3/1/2/2/5/3/2/4/3/3/1/2/2/3/3/4/1/2/4/3/2/1/3/2,b5e6_1g4o3b");
    let Puzzle::Skyscrapers(like) = &mistyped else { panic!() };
    let clues = Side::ALL.into_iter().cartesian_product(0..6);
    let clues = clues.filter_map(|(side, index)| Some(Fact::Clue { side, index, value: like.clue(side, index)? }));
    let givens = like.givens().filled().map(|(at, cell)| Fact::Given(at, cell));
    let all = clues.chain(givens).collect_vec();
    let restores = |fact: &Fact| is_solvable_with(like, all.iter().copied().filter(|other| other != fact));
    let expected = all.iter().copied().filter(restores).collect_vec();
    assert_eq!(expected.len(), 1);

    let record = Record::new(mistyped.clone());
    let summary = Check::default().run(&record, &Control::default()).unwrap().summary(&record);
    assert_eq!(summary.lines().nth(1), Some(expected[0].to_string().as_str()));
    assert_eq!(examined(Check::default(), mistyped).suspects, Some(expected));
    assert_eq!(examined(Check::default(), puzzle("3:1/1/1/////////")).suspects, Some(Vec::new()));
}

#[test]
fn placed_queens_are_traced_too() {
    let conflict = |text| puzzle(text).check().unwrap().conflict;
    assert_eq!(conflict("queens:3"), Some(vec![]));
    let corner = Fact::Placed(Position::new(0, 0));
    assert_eq!(conflict(r#"{"kind":"queens","size":6,"placed":[[0,0],[1,3]]}"#), Some(vec![corner]));
}

fn judge(text: &str, answer: &str) -> AnswerChecked {
    judged(Check::default(), &answered(&puzzle(text), answer))
}

const SMALL: &str = "3:1/2/2/3/2/1/1/2/3/2/2/1";

#[test]
fn a_full_answer_has_each_broken_rule_named() {
    assert_eq!(judge(SMALL, "3 1 2\n2 3 1\n1 2 3").status, Status::Correct);
    let judgement = judge(SMALL, "3 2 1\n2 3 1\n1 2 3");
    let texts: Vec<&str> = judgement.violations.iter().map(|broken| broken.text.as_str()).collect();
    let clue = "row 1 from the right sees 1, 2, 3, which is 3 buildings, and the clue is 2";
    assert_eq!((judgement.status, texts), (Status::Wrong, vec!["column 2 has 2 twice", "column 3 has 1 twice", clue]));
}

#[test]
fn a_partial_answer_has_its_wrong_entries_named() {
    let on_track = judge(SMALL, "3 . .\n. . 1\n. . .");
    assert_eq!((on_track.status, on_track.remaining), (Status::Partial, 7));
    let wrong = judge(SMALL, "3 . .\n. . 2\n. . .");
    assert_eq!((wrong.status, wrong.wrong), (Status::Wrong, vec![Position::new(1, 2)]));
    assert_eq!(judge("3:1/1//////////", "3 . .\n. . .\n. . .").status, Status::Unsolvable);
}

#[test]
fn entries_that_are_each_possible_may_still_conflict() {
    let judgement = judge("queens:6", "[1,null,null,null,null,2]");
    assert_eq!((judgement.status, judgement.wrong.len(), judgement.conflicting.len()), (Status::Wrong, 0, 2));
}

#[cfg(feature = "cli")]
#[test]
fn entries_typed_into_the_puzzle_are_suspected_when_it_has_no_solution() {
    const TYPED_IN: &str = ". . 2 1 .\n3 ? . . .\n. . . . .\n. . . . 2\n. 2 . . .";
    let advice = "if some are your own, the original and your work must be kept apart; give them as in `skyqueen check";
    let slip = TYPED_IN.replace('?', "2");
    let right = TYPED_IN.replace('?', "1");
    for (command, puzzle, is_advised) in [
        ("check", &slip[..], true),
        ("hint", &slip, true),
        ("check", &right, false),
        ("hint", &right, false),
        ("check", "Q . . .\n. . . .\n. . . .\n. . . .", true),
        ("check", "queens:3", false),
    ] {
        assert_eq!(
            crate::support::run(&[command, "-"], puzzle).err.contains(advice),
            is_advised,
            "{command}\n{puzzle}"
        );
    }
}

#[test]
fn a_typo_in_a_large_puzzle_is_traced_to_one_clue() {
    for record in fixture("large-typos") {
        let facts = record.puzzle.check().unwrap().conflict.unwrap();
        assert_eq!(facts.iter().filter(|fact| matches!(fact, Fact::Clue { .. })).count(), 1, "{:?}", record.id);
        assert!(facts.len() < 40, "{:?}", record.id);
    }
}

#[test]
fn a_crowded_board_is_refuted_by_each_engine_and_has_its_reason() {
    for record in fixture("queens-crowded") {
        for engine in [Engine::Sat, Engine::Backtrack] {
            assert_eq!(Solver::new().engine(engine).count(&record.puzzle).unwrap().count, 0);
        }
        let cells = record.puzzle.check().unwrap().crowding.unwrap().cells;
        let lines = |line: fn(&Position) -> usize| cells.iter().map(line).unique().count();
        assert_eq!(lines(|at| at.row).abs_diff(lines(|at| at.column)), 1);
    }
}

#[test]
fn a_wide_board_whose_rows_keep_making_way_is_still_found_crowded() {
    // Each row takes the first vacant column, which the shorter rows below it need. The last two have only one.
    let mut board = Queens::new(700).unwrap();
    for (row, column) in itertools::iproduct!(0..700, 1..700).filter(|(row, column)| row + column >= 699) {
        board.block(Position::new(row, column)).unwrap();
    }
    assert!(Puzzle::from(board).check().unwrap().crowding.is_some());
}

#[test]
fn every_kind_of_crowding_is_named() {
    let reason = |size, is_blocked: fn(usize, usize) -> bool| {
        let mut board = Queens::new(size).unwrap();
        for (row, column) in itertools::iproduct!(0..size, 0..size).filter(|&(row, column)| is_blocked(row, column)) {
            board.block(Position::new(row, column)).unwrap();
        }
        examined(Check::default().engine(Engine::Both), board).crowding.unwrap().text
    };
    assert_eq!(reason(8, |_, column| column == 2), "column 3 has no free cell");
    assert_eq!(
        reason(80, |row, column| column < 3 && row != 4 && row != 9),
        "columns 1, 2, 3 need 3 queens, and their free cells lie in only 2 rows (5, 10)"
    );
    let on_diagonals = reason(40, |row, column| row < 15 && !(row..row + 14).contains(&column));
    assert!(
        on_diagonals
            .ends_with("need 15 queens, and their free cells lie in only 14 diagonals running down to the right")
    );
    let on_diagonals = reason(40, |row, column| column < 15 && !(20..34).contains(&(row + column)));
    assert!(
        on_diagonals.starts_with("columns 1, 2,") && on_diagonals.ends_with("14 diagonals running up to the right")
    );
}

#[test]
fn the_verdict_outlives_the_time_to_shrink_its_conflict() {
    // The SAT engine refutes the typo at once, and would take minutes to fill the board for each fact that it drops.
    let record = fixture("large-typos").remove(3);
    let check = Check::default().engine(Engine::Sat).timeout(Duration::from_secs(3));
    let reply = check.run(&record, &Control::default()).unwrap();
    let Checked::Puzzle(checked) = &reply.found else { panic!() };
    assert!(checked.conflict.as_ref().is_some_and(|facts| !facts.is_empty()));
    assert!(
        reply.to_text(&record).ends_with("it may not be minimal") && reply.to_json().contains(r#""minimal":false"#)
    );
}

#[test]
fn the_unfixed_cells_are_those_on_which_the_listed_solutions_disagree() {
    let mut varying = 0;
    for text in [
        "4:4///////////2////",
        "4:2/2/1/3////////////",
        "4:4/3/2/1////////////",
        "3:1/1//////////",
        "queens:6",
        "queens:3",
    ] {
        let puzzle = puzzle(text);
        let size = puzzle.size();
        let solutions = Solver::new().solutions(&puzzle).unwrap();
        let boards =
            solutions.into_iter().map(|solution| Worksheet::of(&puzzle, &solution.into(), None).unwrap().entries());
        let boards: Vec<_> = boards.collect();
        let cells = (0..size * size).map(|index| Position::new(index / size, index % size));
        let expected: Vec<_> = cells.filter(|&at| boards.iter().any(|board| board[at] != boards[0][at])).collect();
        assert_eq!(examined(Check::default().thorough(true), puzzle).unfixed.unwrap_or_default(), expected, "{text}");
        varying += expected.len();
    }
    assert!(varying > 30, "{varying}");
}

#[test]
fn a_clue_is_broken_as_soon_as_its_line_cannot_meet_it() {
    let broken = |answer: &str| {
        let found = jobs::look(&answered(&puzzle("4:////////2///////"), answer)).unwrap().clashes;
        found.iter().map(|clash| (clash.clue, clash.cells.len())).collect::<Vec<_>>()
    };
    let with_first_row = |row: &str| broken(&format!("{row}\n. . . .\n. . . .\n. . . ."));
    assert_eq!(with_first_row("1 . . ."), []);
    for row in ["1 2 . .", "4 . . .", "1 2 3 4"] {
        assert_eq!(with_first_row(row), [(Some((Side::Left, 0)), 4)], "{row}");
    }
    assert_eq!(with_first_row("3 . 3 ."), [(None, 2)]);
}
