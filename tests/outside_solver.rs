//! Another SAT solver as the engine.

use std::time::Duration;

use skyqueen::{End, Engine, Error, Formula, Solver};
use varisat::ExtendFormula;

use crate::support::{TOWERS, queens, root, run, shell};

/// Prints one model as a bare list, as a script round a SAT library would.
fn one_model(formula: &Formula, _: Option<Duration>) -> skyqueen::Result<Vec<u8>> {
    let mut solver = varisat::Solver::new();
    for clause in formula.clauses() {
        solver
            .add_clause(&clause.iter().map(|&literal| varisat::Lit::from_dimacs(literal as isize)).collect::<Vec<_>>());
    }
    Ok(if solver.solve().unwrap() { format!("{:?}", solver.model().unwrap()).into() } else { "UNSAT".into() })
}

#[test]
fn blocking_clauses_get_every_solution_out_of_a_solver_that_finds_one() {
    let solver = Solver::new().engine(Engine::Both).external(one_model);
    let outcome = solver.count(&queens(7)).unwrap();
    assert_eq!((outcome.count, outcome.end), (40, End::Complete));
    assert_eq!(solver.clone().fundamental(true).solutions(&queens(7)).unwrap().len(), 6);
    assert_eq!(solver.solve(&queens(3)).unwrap(), None);
}

#[test]
fn a_false_answer_is_a_mismatch_and_no_answer_is_undecided() {
    let count = |engine, output: &'static str| {
        Solver::new().engine(engine).external(move |_, _| Ok(output.into())).count(&queens(4)).unwrap_err()
    };
    assert!(matches!(count(Engine::Sat, "v 1 6 11 16 0"), Error::Mismatch(_)));
    // The second time, this model breaks its own blocking clause.
    assert!(matches!(count(Engine::Sat, "v 2 8 9 15 0"), Error::Mismatch(cause) if cause.contains("ruled out")));
    assert!(matches!(count(Engine::Both, "s UNSATISFIABLE"), Error::Mismatch(_)));
    assert!(matches!(count(Engine::Sat, "s UNKNOWN"), Error::Undecided(_)));
    assert!(matches!(count(Engine::Sat, "hello"), Error::Undecided(_)));
}

#[test]
fn the_command_line_says_what_became_of_the_solver() {
    let cases: [(&[&str], _, _); 5] = [
        (&["--solver", "sh -c 'echo UNSAT'", "--engine", "both"], 4, "--solver \"sh -c 'echo UNSAT'\""),
        (&["--solver", "sh -c 'sleep 1000'", "--timeout", "0.2"], 3, "at least 0 (out of time)"),
        (&["--solver", "sh -c 'echo oops >&2; exit 7'"], 3, "exit code 7); its standard error ends: oops"),
        (&["--solver", "no-such-solver"], 2, "cannot start `no-such-solver`"),
        (&["--solver", "true", "--engine", "backtrack"], 2, "not `backtrack`"),
    ];
    for (options, code, words) in cases {
        let ran = run(&[&["count", "queens:4"], options].concat(), "");
        assert!(ran.code == code && format!("{}{}", ran.out, ran.err).contains(words), "{options:?}: {}", ran.err);
    }
}

#[test]
fn at_most_one_changes_the_formula_and_not_the_count() {
    let counted = |method| {
        run(&["count", "queens:8", "--engine", "sat", "--stats", "--json", "--at-most-one", method], "").json()
    };
    let pairwise = counted("pairwise");
    let product = counted("product");
    assert_eq!((&pairwise["count"], &product["count"]), (&92.into(), &92.into()));
    assert!(pairwise["stats"]["variables"].as_u64() < product["stats"]["variables"].as_u64());
}

#[test]
#[ignore = "needs cadical, minisat, clasp, z3 and picosat"]
fn real_solvers_agree_with_the_backtracker() {
    for solver in ["cadical", "minisat {cnf} {out}", "clasp", "clasp -n 0", "z3", "picosat --all"] {
        let puzzles = format!("queens:1 queens:3 queens:6 {TOWERS} fixtures/variants.jsonl");
        let ran = shell(&format!("skyqueen solve {puzzles} --all --engine both --json --solver '{solver}'"), root());
        assert_eq!((ran.code, ran.err.as_str()), (1, ""), "{solver}");
        assert!(ran.lines().iter().all(|result| result["complete"] == true), "{solver}");
        assert_eq!(ran.lines()[2]["count"], 4, "{solver}");
    }
    for solver in ["clasp", "z3"] {
        let ran = run(&["difftest", "--seed", "3", "--cases", "60", "--solver", solver], "");
        assert_eq!(ran.code, 0, "{solver}: {}", ran.out);
    }
}
