//! Statistics and progress say what happened.

use std::ops::ControlFlow;
use std::time::Duration;

use skyqueen::parts::{Encoding, Progress};
use skyqueen::{Engine, Puzzle, Scene, Side, Solver};

use crate::support::{self, TOWERS, fixture, puzzle, queens};

const LATIN_SQUARE: &str = r#"{"kind":"skyscrapers","size":5,"top":[2,0,0,0,0]}"#;
const RESTRICTED: &str = r#"{"kind":"queens","size":12,"blocked":[[0,0]]}"#;

fn with(engine: Engine) -> Solver {
    Solver::new().engine(engine)
}

#[test]
fn the_nodes_are_the_choices_of_the_trace() {
    for puzzle in [queens(7), puzzle(RESTRICTED), fixture("minimal-10").remove(0).puzzle] {
        let mut choices = 0;
        let watch = |scene: &Scene| {
            choices += u64::from(scene.text.starts_with("try "));
            ControlFlow::Continue(())
        };
        let stats = Solver::new().narrate(&puzzle, watch, |_| ControlFlow::Continue(())).unwrap().stats;
        assert!(choices > 0 && stats.elapsed > Duration::ZERO);
        assert_eq!((stats.nodes, stats.variables, stats.clauses), (choices, 0, 0));
        assert_eq!(support::list(&with(Engine::Both), &puzzle).1.stats.nodes, choices);
    }
}

#[test]
fn every_way_of_counting_reports_its_nodes() {
    for puzzle in [queens(12), puzzle(RESTRICTED), puzzle(LATIN_SQUARE)] {
        assert!(with(Engine::Backtrack).count(&puzzle).unwrap().stats.nodes > 100);
    }
}

#[test]
fn the_size_of_a_formula_is_that_of_its_clauses() {
    // 8 rows and columns with a clause and 6 pairs each, and 28 pairs on diagonals.
    let solved = with(Engine::Sat).count(&queens(4)).unwrap().stats;
    assert_eq!((solved.variables, solved.clauses, solved.nodes), (16, 84, 0));
    let formula = Solver::new().formula(&puzzle(TOWERS)).unwrap();
    let highest = formula.clauses().flatten().map(|literal| literal.unsigned_abs() as usize).max();
    assert_eq!((Some(formula.stats().variables), formula.stats().clauses), (highest, formula.clauses().count()));
    assert!(formula.stats().elapsed > Duration::ZERO);
}

#[test]
fn conflicts_are_counted_only_on_request() {
    let count = |solver: Solver| solver.count(&queens(8)).unwrap().stats;
    let asked = count(with(Engine::Sat).count_conflicts(true));
    assert!(asked.conflicts > 92, "{asked:?}");
    assert_eq!(asked.blocking_clauses, 92);
    assert_eq!(count(with(Engine::Sat)).conflicts, 0);
}

#[test]
fn without_presolving_the_solver_gets_the_exported_formula() {
    for puzzle in [puzzle(TOWERS), puzzle(RESTRICTED), fixture("towers-7").remove(0).puzzle] {
        let solved = |solver: Solver| solver.limit(2).count(&puzzle).unwrap().stats;
        let exported = Solver::new().formula(&puzzle).unwrap().stats();
        let whole = solved(with(Engine::Sat).no_presolve(true));
        assert_eq!((whole.variables, whole.clauses), (exported.variables, exported.clauses));
        assert!(solved(with(Engine::Sat)).clauses < exported.clauses);
    }
}

#[test]
#[cfg(feature = "cli")]
fn an_option_of_the_sat_engine_chooses_it() {
    for options in [&["--encoding", "compact"][..], &["--at-most-one", "auto"], &["--no-presolve"]] {
        for command in ["solve", "count"] {
            let ran = support::run(&[&[command, "queens:6", "--json"], options].concat(), "");
            assert_eq!(ran.json()["engine"], "sat", "{command} {options:?}");
        }
    }
    let unused = support::run(&["solve", TOWERS, "--engine", "backtrack", "--no-presolve"], "");
    assert!(unused.code == 0 && unused.err.contains("makes no formula"), "{}", unused.err);
}

fn clued_lines(puzzle: &Puzzle) -> usize {
    let Puzzle::Skyscrapers(puzzle) = puzzle else { panic!() };
    let lines = itertools::iproduct!([[Side::Top, Side::Bottom], [Side::Left, Side::Right]], 0..puzzle.size());
    lines.filter(|(ends, index)| ends.iter().any(|&side| puzzle.clue(side, *index).is_some())).count()
}

#[test]
fn the_default_solver_uses_candidate_rows_where_they_are_few() {
    let mut candidates = 0;
    let mut compact = 0;
    for record in fixture("towers-7") {
        let stats = Solver::new().limit(2).count(&record.puzzle).unwrap().stats;
        assert_eq!(stats.candidate_lines + stats.compact_lines, clued_lines(&record.puzzle));
        candidates += stats.candidate_lines;
        compact += stats.compact_lines;
    }
    assert!(5 * candidates >= candidates + compact, "{candidates} lines against {compact}");
}

#[test]
fn a_chosen_encoding_takes_every_line() {
    let towers = puzzle(TOWERS);
    let lines = clued_lines(&puzzle(TOWERS));
    for (encoding, expected) in [(Encoding::Candidates, (lines, 0)), (Encoding::Compact, (0, lines))] {
        let stats = with(Engine::Sat).encoding(encoding).count(&towers).unwrap().stats;
        assert_eq!((stats.candidate_lines, stats.compact_lines), expected);
    }
}

#[test]
fn progress_follows_a_listing_from_nothing_to_all() {
    let cases = [(Engine::Backtrack, queens(10)), (Engine::Backtrack, puzzle(RESTRICTED)), (Engine::Sat, queens(10))];
    let progress = Progress::default();
    for (engine, puzzle) in cases.into_iter().chain([(Engine::Backtrack, puzzle(LATIN_SQUARE))]) {
        let mut readings = Vec::new();
        let visit = |_: &_| {
            readings.push(progress.fraction());
            ControlFlow::Continue(())
        };
        with(engine).progress(&progress).for_each(&puzzle, visit).unwrap();
        assert!(readings[0] < 0.1 && readings.is_sorted() && progress.fraction() > 0.999, "{puzzle}");
        // The SAT engine reports a whole round of cubes before it hands out their solutions.
        let halfway = readings[readings.len() / 2];
        assert!(engine == Engine::Sat || (0.25..0.75).contains(&halfway), "{halfway} of {puzzle}");
    }
}

#[test]
fn progress_reaches_the_end_of_a_count_and_no_sooner() {
    let progress = Progress::default();
    let solver = with(Engine::Backtrack).progress(&progress);
    for puzzle in [queens(13), puzzle(RESTRICTED), puzzle(LATIN_SQUARE)] {
        let total = solver.count(&puzzle).unwrap().count;
        assert!(progress.fraction() > 0.999, "{puzzle}");
        solver.clone().limit(total / 4).count(&puzzle).unwrap();
        assert!((0.05..0.6).contains(&progress.fraction()), "{} of {puzzle}", progress.fraction());
    }
}

#[test]
#[cfg(feature = "cli")]
fn the_command_line_shows_the_statistics_under_their_names() {
    let stats = with(Engine::Both).count(&puzzle(TOWERS)).unwrap().stats;
    let arguments = ["count", TOWERS, "--engine", "both", "--stats"];
    let json = &support::run(&[&arguments[..], &["--json"]].concat(), "").json()["stats"];
    let expected = [stats.nodes as usize, stats.variables, stats.clauses, stats.candidate_lines, stats.compact_lines];
    let keys = ["nodes", "variables", "clauses", "candidate_lines", "compact_lines"];
    assert!(json["seconds"].as_f64() > Some(0.0) && keys.iter().zip(expected).all(|(key, value)| json[key] == value));
    let [nodes, variables, clauses, candidates, compact] = expected;
    let conflicts = &json["conflicts"];
    let text = format!(
        "{nodes} node, {variables} variables, {clauses} clauses, {candidates} lines as candidates, {compact} compact, \
         {conflicts} conflicts, 1 blocking clause\n"
    );
    assert!(support::run(&arguments, "").err.ends_with(&text));
    let native = support::run(&["count", "queens:12", "--engine", "backtrack", "--stats"], "").err;
    assert!(native.ends_with(" nodes\n") && !native.contains("clause"), "{native}");
    assert!(!support::run(&["encode", TOWERS, "--stats"], "").err.starts_with("stats: 0.000ns"));
}
