//! Judging somebody else's formula.

use std::collections::BTreeMap;
use std::time::Duration;

use itertools::{Itertools, iproduct};
use skyqueen::jobs::{Check, CheckFormula, Control, Encode, FormulaChecked, Reply, Status};
use skyqueen::parts::{Code, Encoding, Remedy};
use skyqueen::{AtMostOne, Engine, Error, Puzzle, Record, Solution, Solver};

use crate::support::sketch::Dice;
use crate::support::{TOWERS, answered, dpll, list, puzzle, queens};

type Clauses = Vec<Vec<i32>>;

fn ours(puzzle: &Puzzle, request: Encode) -> Clauses {
    request.run(&Record::new(puzzle.clone()), &Control::default()).unwrap().clauses().collect()
}

fn dimacs(clauses: &[Vec<i32>]) -> String {
    let variables = clauses.iter().flatten().map(|literal| literal.abs()).max().unwrap_or(0);
    let lines = clauses.iter().map(|clause| format!("{} 0", clause.iter().join(" "))).join("\n");
    format!("p cnf {variables} {}\n{lines}\n", clauses.len())
}

fn run(request: CheckFormula, puzzle: &Puzzle, formula: &str) -> skyqueen::Result<Reply<FormulaChecked>> {
    request.run(&Record::new(puzzle.clone()), &Control::default(), ("mine", formula.as_bytes()))
}

fn checked(puzzle: &Puzzle, clauses: &[Vec<i32>]) -> FormulaChecked {
    run(CheckFormula::default(), puzzle, &dimacs(clauses)).unwrap().found
}

/// The cell variables, as the manual numbers them.
fn values_of(solution: &Solution) -> Vec<bool> {
    match solution {
        Solution::Queens(columns) => {
            columns.iter().flat_map(|&queen| (0..columns.len()).map(move |column| column == queen)).collect()
        }
        Solution::Skyscrapers(grid) => {
            let numbers = grid.rows().flatten().map(|cell| i64::from(cell.number())).collect_vec();
            let tallest = *numbers.iter().max().unwrap();
            let choices = (1..=tallest).chain(numbers.contains(&-1).then_some(-1)).collect_vec();
            iproduct!(&numbers, &choices).map(|(number, choice)| number == choice).collect()
        }
    }
}

/// Drops a clause, adds one, or flips a literal.
fn changed(mut clauses: Clauses, variables: usize, dice: &mut Dice) -> Clauses {
    let place = dice.below(clauses.len());
    match dice.below(3) {
        0 => _ = clauses.remove(place),
        1 => {
            let length = 1 + dice.below(3);
            let literal = |_| (1 + dice.below(variables) as i32) * [1, -1, -1][dice.below(3)];
            clauses.insert(place, (0..length).map(literal).unique().collect());
        }
        _ => {
            let clause = &mut clauses[place];
            let place = dice.below(clause.len());
            clause[place] *= -1;
        }
    }
    clauses
}

#[test]
fn the_verdict_on_a_changed_formula_is_that_of_brute_force() {
    let puzzles = [
        "queens:5",
        "queens:6",
        r#"{"kind":"queens","size":6,"placed":[[0,1]],"blocked":[[3,3]]}"#,
        "AABB AABB CCDB CDDD",
        r#"{"kind":"skyscrapers","size":3,"top":[2,0,0]}"#,
        r#"{"kind":"skyscrapers","size":4,"top":[2,0,0,3],"left":[0,2,0,0],"right":[0,2,0,0]}"#,
        r#"{"kind":"skyscrapers","size":4,"boxes":[2,2],"top":[4,0,0,0],"left":[0,2,0,0]}"#,
        r#"{"kind":"skyscrapers","size":4,"parks":2,"top":[2,0,0,1],"left":[0,2,0,1]}"#,
        r#"{"kind":"skyscrapers","size":4,"parks":1,"sums":true,"diagonals":true,"left":[5,0,0,0]}"#,
    ];
    let mut dice = Dice::new(1);
    let mut verdicts = BTreeMap::new();
    for (text, encoding, method) in iproduct!(puzzles, [Encoding::Candidates, Encoding::Compact], AtMostOne::ALL) {
        let puzzle = puzzle(text);
        let solutions = list(&Solver::new().engine(Engine::Backtrack), &puzzle).0.iter().map(values_of).collect_vec();
        for is_loose in [false, true, false, true] {
            let right = ours(&puzzle, Encode::default().encoding(encoding).at_most_one(*method).loose(is_loose));
            let variables = right.iter().flatten().map(|literal| literal.unsigned_abs() as usize).max().unwrap();
            let clauses = changed(right, variables, &mut dice);
            let has_model = |clauses: &[Vec<i32>], board: &[bool]| {
                let values = (0..=variables).map(|variable| board.get(variable.checked_sub(1)?).copied());
                dpll::has_model(clauses, &values.collect_vec())
            };
            let is_no_solution = |board: &[bool]| !solutions.iter().any(|solution| solution == board);
            let admits = dpll::has_model_on(&clauses, variables, solutions[0].len(), is_no_solution);
            let loses = solutions.iter().any(|solution| !has_model(&clauses, solution));

            let found = checked(&puzzle, &clauses);
            let case = format!("{text} {encoding:?} {method}\n{}", dimacs(&clauses));
            assert_eq!((found.admits.is_some(), found.loses.is_some()), (admits, loses), "{case}");
            assert_eq!(found.status, if admits || loses { Status::Wrong } else { Status::Correct }, "{case}");
            assert_eq!(found.violations.is_empty(), !admits, "{case}");
            assert!(found.clauses.iter().all(|culprit| culprit.clause == clauses[culprit.line - 2]), "{case}");
            if let Some(lost) = &found.loses {
                // Only the first six are named.
                let named = found.clauses.iter().map(|culprit| culprit.clause.clone()).collect_vec();
                assert!(!has_model(if named.len() < 6 { &named } else { &clauses }, &values_of(lost)), "{case}");
            }
            *verdicts.entry((admits, loses)).or_insert(0) += 1;
        }
    }
    assert!(verdicts.len() == 4 && verdicts[&(false, false)] > 100, "{verdicts:?}");
}

/// As a student writes it: a queen in each row, and no pair that `attack`s. The pair's distances are down and across.
fn pairwise(size: i32, variable: impl Fn(i32, i32) -> i32, attack: impl Fn(i32, i32) -> bool) -> Clauses {
    let rows = (1..=size).map(|row| (1..=size).map(|column| variable(row, column)).collect());
    let pairs = iproduct!(1..=size, 1..=size).array_combinations();
    let pairs = pairs.filter(|[one, other]| attack(other.0 - one.0, other.1 - one.1));
    rows.chain(pairs.map(|pair| pair.iter().map(|&(row, column)| -variable(row, column)).collect())).collect()
}

fn attack(down: i32, across: i32) -> bool {
    down == 0 || across == 0 || down == across.abs()
}

#[test]
fn a_board_with_too_many_solutions_to_list_is_judged_by_its_clauses() {
    let size = 20;
    let board = queens(size as usize);
    let variable = |row, column| size * (row - 1) + column;
    assert_eq!(checked(&board, &pairwise(size, variable, attack)).status, Status::Correct);

    let too_few = checked(&board, &pairwise(size, variable, |down, across| attack(down, across) && across != -19));
    assert!(too_few.loses.is_none() && too_few.violations[0].text.contains("diagonal"), "{too_few:?}");

    let too_many =
        checked(&board, &pairwise(size, variable, |down, across| attack(down, across) || [down, across] == [19, 1]));
    assert!(too_many.admits.is_none() && too_many.loses.is_some(), "{too_many:?}");
    assert!(too_many.clauses[0].text.starts_with("not both: r1c"), "{too_many:?}");
}

#[test]
fn a_formula_is_not_correct_for_want_of_time() {
    let board = queens(20);
    let with_helpers = dimacs(&ours(&board, Encode::default().at_most_one(AtMostOne::Sequential)));
    let error = run(CheckFormula::default().timeout(Duration::from_millis(200)), &board, &with_helpers).unwrap_err();
    assert!(matches!(error, Error::Undecided(_)), "{error}");
}

#[test]
fn a_numbering_is_the_authors_own() {
    let board = queens(6);
    let formula = dimacs(&pairwise(6, |row, column| 100 * column + row - 1, attack));
    let with = |numbering: &str| run(CheckFormula::default().numbering(numbering.parse()?), &board, &formula);
    for right in ["100*c + r - 1", " (r-1) + 10*10*C", "-1 + r - -100*c + n - 6"] {
        assert_eq!(with(right).unwrap().status(), Status::Correct, "{right}");
    }
    assert_eq!(with("n*(r-1) + c").unwrap().status(), Status::Wrong);
    for (wrong, words) in [
        ("r + c", "it gives 3 for both"),
        ("n*(r-1) + c - 1", "variables count from 1"),
        ("100*r + 10*c + h", "a queen has no height"),
        ("n(r-1) + c", "expected +, - or * at `(r-1) + c`"),
        ("(r + c", "a closing bracket at its end"),
        ("x", "expected r, c, h, n"),
        ("9999999999*9999999999*r", "too large"),
    ] {
        let message = with(wrong).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }

    let towers = puzzle(TOWERS);
    let renumbered = |literal: i32| match literal.abs() - 1 {
        cell @ 0..125 => literal.signum() * (111 + 100 * (cell / 25) + 10 * (cell / 5 % 5) + cell % 5),
        helper => literal.signum() * (1000 + helper),
    };
    let clauses =
        ours(&towers, Encode::default()).into_iter().map(|clause| clause.into_iter().map(renumbered).collect());
    let request = CheckFormula::default().numbering("100*r + 10*c + h".parse().unwrap());
    assert_eq!(run(request, &towers, &dimacs(&clauses.collect_vec())).unwrap().status(), Status::Correct);
}

#[test]
fn dimacs_is_read_as_people_write_it() {
    let board = queens(2);
    for (text, notes) in [
        ("p cnf 4 2\n1 0\n-1 0\n", 0),
        ("\u{feff}c mine\r\np  cnf 4 2 \r\nc a row\r\n1\r\nc inside\r\n\t0 -1 0 c done\r\n\r\n", 0),
        ("p cnf 4 1\n0", 0),
        ("[[1], [-1]]", 0),
        ("p cnf 4 3\n1 0\n-1 0\n", 1),
        ("p cnf 0 0\n1 0\n-1 0\n", 2),
    ] {
        let reply = run(CheckFormula::default(), &board, text).unwrap();
        assert_eq!(reply.status(), Status::Correct, "{text}");
        assert_eq!(reply.notes.iter().map(|note| note.code).collect_vec(), vec![Code::Form; notes], "{text}");
    }
    for (text, words) in [
        ("", "no header"),
        ("c mine\n1 0\n", "mine: line 2, column 1: a header"),
        ("p cnf 4\n", "line 1, column 1: expected `p cnf`"),
        ("p cnf 4 1\np cnf 4 1\n", "line 2, column 1: this is a second header"),
        ("p cnf 4 1\n1 x2 0\n", "line 2, column 3: expected a literal"),
        ("p cnf 4 1\n99999999999 0\n", "line 2, column 1: expected a literal"),
        ("p cnf 4 2\n1 2\n3 4\n", "no clause ends in 0"),
        ("p cnf 4 2\n3 0\n1 2\n\nc end\n", "line 3, column 4: the last clause does not end in 0"),
        ("[[1, 0]]", "clause 1 has a number that is no literal"),
    ] {
        let message = run(CheckFormula::default(), &board, text).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_formula_that_is_given_as_an_answer_is_told_so() {
    let record = answered(&queens(4), &dimacs(&ours(&queens(4), Encode::default())));
    let error = Check::default().run(&record, &Control::default()).unwrap_err();
    assert_eq!(error.to_note().remedies, [Remedy::Formula], "{error}");
}
