//! Exported formulas, and what other solvers print for them.

use std::ops::ControlFlow;

use skyqueen::{AtMostOne, Encoding, End, Formula, Id, Puzzle, Solution, Solver};
use varisat::ExtendFormula;

use crate::support::{self, list, puzzle, queens};

fn dimacs(formula: &Formula) -> String {
    let mut text = Vec::new();
    formula.write_dimacs(&mut text).unwrap();
    String::from_utf8(text).unwrap()
}

/// Models over all variables, helpers included.
fn count_models(formula: &Formula) -> usize {
    let parsed = varisat::dimacs::DimacsParser::parse(dimacs(formula).as_bytes()).unwrap();
    let mut solver = varisat::Solver::new();
    assert_eq!(solver.new_var_iter(parsed.var_count()).count(), formula.stats().variables);
    solver.add_formula(&parsed);
    let next = || {
        let model = solver.solve().unwrap().then(|| solver.model().unwrap())?;
        solver.add_clause(&model.iter().map(|&literal| !literal).collect::<Vec<_>>());
        Some(())
    };
    std::iter::from_fn(next).count()
}

#[test]
fn there_is_exactly_one_model_for_each_solution() {
    let puzzles = [
        "queens:1",
        "queens:3",
        "queens:7",
        r#"{"kind":"queens","size":8,"placed":[[3,1]],"blocked":[[0,0]]}"#,
        r#"{"kind":"skyscrapers","size":4,"top":[2,0,0,3],"left":[0,2,0,0],"right":[0,2,0,0]}"#,
        r#"{"kind":"skyscrapers","size":4,"parks":2,"top":[2,0,0,1],"boxes":[2,2]}"#,
        r#"{"kind":"skyscrapers","size":4,"parks":1,"sums":true,"diagonals":true,"left":[5,0,0,0]}"#,
        r#"{"kind":"skyscrapers","size":2,"givens":[[1,1],[0,0]]}"#,
    ];
    let encodings = [Encoding::Auto, Encoding::Candidates, Encoding::Compact];
    for (text, encoding, at_most_one) in
        itertools::iproduct!(puzzles, encodings, [AtMostOne::Auto, AtMostOne::Pairwise, AtMostOne::Product])
    {
        let formula = Formula::new(&puzzle(text), encoding, at_most_one).unwrap();
        assert_eq!(
            count_models(&formula) as u64,
            Solver::new().count(&puzzle(text)).unwrap().count,
            "{text} {encoding:?} {at_most_one:?}"
        );
    }
}

fn formula(puzzle: &Puzzle) -> Formula {
    Formula::new(puzzle, Encoding::Auto, AtMostOne::Auto).unwrap()
}

#[test]
fn the_text_is_strict_and_an_id_stays_in_its_comment() {
    let text = dimacs(&formula(&puzzle(support::TOWERS)).id(Some(Id::Text("a\np cnf 1 1\r\x1b[31m".into()))));
    let (comments, body): (Vec<&str>, Vec<&str>) = text.lines().partition(|line| line.starts_with("c "));
    assert!(body[0].starts_with("p cnf ") && body[0].ends_with(&format!(" {}", body.len() - 1)));
    assert!(body[1..].iter().all(|clause| clause.ends_with(" 0") && !clause.contains("  ")));
    assert!(!text.contains(['\r', '\x1b']));
    for wanted in ["c var 1: row 1, column 1, height 1", "c row 2: no clues"] {
        assert!(comments.contains(&wanted), "{wanted}");
    }
}

fn decode(output: &str) -> Result<(Vec<Solution>, End), String> {
    let mut solutions = Vec::new();
    let outcome = formula(&queens(4)).decode(output.as_bytes(), |solution| {
        solutions.push(solution.clone());
        ControlFlow::Continue(())
    });
    outcome.map(|outcome| (solutions, outcome.end)).map_err(|error| error.to_string())
}

#[test]
fn each_solvers_output_is_read() {
    let (first, second) = (Solution::Queens(vec![1, 3, 0, 2]), Solution::Queens(vec![2, 0, 3, 1]));
    let two = "s SATISFIABLE\nv 2 8 9 15 0\ns SATISFIABLE\nv 3 5 12 14 0\n";
    let cases = [
        (
            "c hello\ns SATISFIABLE\nv -1 2 -3 -4 -5 -6 -7 8\nv 9 -10 -11 -12 -13 -14 15 -16 0\n".into(),
            vec![first.clone()],
            End::Stopped,
        ),
        ("SAT\r\n-1 2 8 9 15 0\r\n".into(), vec![first.clone()], End::Stopped),
        ("s SATISFIABLE\nv -1 2 8 9 15 -16 \n".into(), vec![first.clone()], End::Stopped),
        ("-1 2 8\n9 15".into(), vec![first.clone()], End::Stopped),
        ("[\n  2,\n  8,\n  9,\n  15\n]\n".into(), vec![first.clone()], End::Stopped),
        ("[-1, 2, 8, 9, 15]\n[3, 5, 12, 14]\n".into(), vec![first.clone(), second.clone()], End::Stopped),
        (format!("{two}c Models         : 2+\n"), vec![first.clone(), second.clone()], End::Stopped),
        (format!("{two}c Models         : 2\n"), vec![first.clone(), second.clone()], End::Complete),
        ("v 2 8 9 15 0\ns SATISFIABLE\nc Models : 2\n".into(), vec![first.clone()], End::Stopped),
        (format!("{two}s SOLUTIONS 2\n"), vec![first.clone(), second.clone()], End::Complete),
        (format!("{two}s UNSATISFIABLE\n"), vec![first, second], End::Complete),
        ("UNSAT\n".into(), vec![], End::Complete),
        ("c UNKNOWN\n".into(), vec![], End::TimedOut),
        ("s INDETERMINATE\n".into(), vec![], End::TimedOut),
    ];
    for (output, solutions, end) in cases {
        assert_eq!(decode(&output), Ok((solutions, end)), "{output}");
    }
}

#[test]
fn output_that_does_not_fit_is_an_error() {
    let cases = [
        ("s SATISFIABLE\nv 1 6 11 16 0\n", "breaks clause"),
        ("s SATISFIABLE\nv 2 8 9 15 17 0\n", "line 2, column 12: the formula has 16 variables"),
        ("s SATISFIABLE\nv 2 8 9\n", "cut short"),
        ("s SATISFIABLE\nv 2 -2 0\n", "both true and false"),
        ("v 2 8 9 15 0\nv 2 8 9 15 0\n", "repeats"),
        ("v 2 8 9 15 0\ns SOLUTIONS 2\n", "counts 2 models"),
        ("s UNSATISFIABLE\nv 2 8 9 15 0\n", "comes after"),
        ("SATISFIABLE\n", "prints no model"),
        ("", "not a SAT solver's output"),
    ];
    for (output, words) in cases {
        assert!(decode(output).unwrap_err().contains(words), "{:?}", decode(output));
    }
}

#[test]
fn a_formula_is_refuted_only_once_every_solution_is_excluded() {
    let mut formula = formula(&queens(6));
    assert!(formula.exclude(&Solution::Queens(vec![0; 6])).is_err());
    for solution in list(&Solver::new(), &queens(6)).0 {
        assert!(!formula.refute(std::io::sink(), None).unwrap());
        formula.exclude(&solution).unwrap();
    }
    assert!(formula.refute(std::io::sink(), None).unwrap());
}
