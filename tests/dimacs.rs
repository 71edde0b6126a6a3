//! Exported formulas, and what other solvers print for them.

use std::ops::ControlFlow;

use itertools::Itertools;
use serde_json::json;
use skyqueen::Record;
use skyqueen::jobs::{Control, Encode};
use skyqueen::parts::Encoding;
use skyqueen::{AtMostOne, End, Formula, Id, Puzzle, Side, Solution, Solver};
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
    for (text, encoding, at_most_one) in itertools::iproduct!(puzzles, encodings, AtMostOne::ALL.iter().copied()) {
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
    let first = Solution::Queens(vec![1, 3, 0, 2]);
    let second = Solution::Queens(vec![2, 0, 3, 1]);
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
        ("v 2 8 9 15 17 -99 0\nv 2 8 9 15 -17 99 0\n".into(), vec![Solution::Queens(vec![1, 3, 0, 2])], End::Stopped),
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
        ("s SATISFIABLE\nv 1 6 11 16 0\n", "row 1, column 1 and at row 2, column 2 attack each other"),
        ("UNSAT\n", "with 0 solutions, and the puzzle has 2"),
        ("v 2 8 9 15 0\ns SOLUTIONS 1\n", "with 1 solution, and the puzzle has 2"),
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
fn a_model_is_decoded_by_its_authors_numbering() {
    let request = Encode::default().numbering("10*c + r".parse().unwrap());
    let decode = |size, output: &str| {
        let mut solutions = Vec::new();
        let reply =
            request.decode(&Record::new(queens(size)), &Control::default(), ("mine", output.as_bytes()), |found| {
                solutions.push(found.clone());
                ControlFlow::Continue(())
            });
        (solutions, reply.unwrap().found.complete)
    };
    assert_eq!(decode(4, "SAT\n1 2 21 42 13 34 -11 0\n"), (vec![Solution::Queens(vec![1, 3, 0, 2])], false));
    assert_eq!(decode(3, "UNSAT\n"), (vec![], true));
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

fn encoded(text: &str, request: serde_json::Value) -> skyqueen::Result<Formula> {
    serde_json::from_value::<Encode>(request).unwrap().run(&Record::new(puzzle(text)), &Control::default())
}

#[test]
fn symmetry_breaking_leaves_one_model_for_each_class() {
    let classes = |size| count_models(&encoded(&format!("queens:{size}"), json!({"fundamental": true})).unwrap());
    assert_eq!((1..=9).map(classes).collect_vec(), [1, 0, 0, 1, 2, 1, 6, 12, 46]);
    assert!(encoded(support::TOWERS, json!({"fundamental": true})).is_err());
}

#[test]
fn a_loose_formula_is_projected_and_its_repeated_solutions_are_read_once() {
    let formula = encoded("queens:4", json!({"loose": true, "at_most_one": "binary"})).unwrap();
    assert!(dimacs(&formula).starts_with("c t pmc\n") && count_models(&formula) > 2);
    let twice = "v 2 8 9 15 17 0\nv 2 8 9 15 -17 0\n".as_bytes();
    assert_eq!(formula.decode(twice, |_| ControlFlow::Continue(())).unwrap().count, 1);
}

#[test]
fn every_variable_has_one_name_of_its_own() {
    let with_rules =
        r#"{"kind":"skyscrapers","size":6,"parks":2,"sums":true,"diagonals":true,"boxes":[2,3],"left":[7,0,0,0,0,0]}"#;
    let puzzles = ["queens:10", "AAABBB ABBBCC ADDEEC FFDDEC FEEEEC FCCCCC", support::TOWERS, with_rules];
    for (text, method, encoding) in itertools::iproduct!(puzzles, AtMostOne::ALL, ["candidates", "compact"]) {
        let formula = encoded(text, json!({"names": true, "at_most_one": method, "encoding": encoding})).unwrap();
        let written = dimacs(&formula);
        let named = written.lines().filter_map(|line| line.strip_prefix("c var ")?.split_once(": ")).collect_vec();
        assert!(named.iter().map(|name| name.0.parse()).eq((1..=formula.stats().variables).map(Ok)), "{text} {method}");
        assert_eq!(named.iter().map(|name| name.1).duplicates().next(), None, "{text} {method}");
    }
}

#[test]
fn every_clause_is_in_one_group() {
    let with_rules =
        r#"{"kind":"skyscrapers","size":6,"parks":2,"sums":true,"diagonals":true,"boxes":[2,3],"left":[7,0,0,0,0,0]}"#;
    let restricted = r#"{"kind":"queens","size":8,"placed":[[3,1]],"blocked":[[0,0]]}"#;
    let puzzles = [restricted, "AAABBB ABBBCC ADDEEC FFDDEC FEEEEC FCCCCC", support::TOWERS, with_rules];
    for (text, method, encoding) in itertools::iproduct!(puzzles, AtMostOne::ALL, ["candidates", "compact"]) {
        let formula = encoded(text, json!({"names": true, "at_most_one": method, "encoding": encoding})).unwrap();
        let grouped = formula.groups().iter().flat_map(|group| group.clauses.clone());
        assert!(grouped.eq(0..formula.stats().clauses), "{text} {method} {encoding}");
        let comments = dimacs(&formula).lines().filter(|line| line.starts_with("c clauses ")).count();
        assert_eq!(comments, formula.groups().len());
    }
}

#[test]
fn a_clues_clauses_are_found_and_put_into_words() {
    let formula = encoded("4:4///////////////", json!({"names": true, "encoding": "candidates"})).unwrap();
    let group = formula.groups().iter().filter(|group| group.clues == [(Side::Top, 0)]).exactly_one().unwrap();
    assert_eq!(group.cells.iter().map(|at| (at.row, at.column)).collect_vec(), [(0, 0), (1, 0), (2, 0), (3, 0)]);
    assert!(group.text.ends_with("4 from the top, and is its only candidate row"), "{}", group.text);
    let clauses = formula.clauses().collect_vec();
    let words = clauses[group.clauses.clone()].iter().map(|clause| formula.in_words(clause)).collect_vec();
    assert!(words.iter().any(|sentence| sentence == "if column 1 is 1 2 3 4, then r4c1 is 4"), "{words:?}");
}

#[test]
fn a_candidate_row_has_the_variable_of_its_name() {
    let formula = encoded(support::TOWERS, json!({"names": true, "encoding": "candidates"})).unwrap();
    let names = formula.names().collect_vec();
    let group = formula.groups().iter().find(|group| group.clues.contains(&(Side::Right, 3))).unwrap();
    assert_eq!(group.candidates.len(), 10);
    for row in &group.candidates {
        assert_eq!(names[row.variable - 1], format!("row 4 is {}", row.cells.iter().format(" ")));
    }
}

#[test]
fn a_blocking_clause_is_the_one_that_is_added() {
    let mut formula = Solver::new().formula(&queens(4)).unwrap();
    let solution = Solution::Queens(vec![1, 3, 0, 2]);
    assert_eq!(formula.blocking_clause(&solution), [-2, -8, -9, -15]);
    formula.exclude(&solution).unwrap();
    assert_eq!(formula.clauses().last(), Some(formula.blocking_clause(&solution)));
}

#[test]
fn the_names_are_true_of_the_model() {
    // The solution's first row is 1 5 3 4 2, its third 2 1 5 3 4, and its fourth 5 3 4 2 1.
    for (encoding, name, holds) in [
        ("candidates", "row 1 is 1 5 3 4 2", true),
        ("candidates", "row 1 is 2 5 3 4 1", false),
        ("compact", "at least 2 of row 4's first 2 cells are seen from the right", true),
        ("compact", "row 3, column 2 is seen from the left", false),
        ("compact", "one of row 3's first 2 cells from the left is at least 3 tall", false),
        ("compact", "row 2, column 2 is at least 4 tall", true),
    ] {
        let formula = encoded(support::TOWERS, json!({"names": true, "encoding": encoding})).unwrap();
        let mut solver = varisat::Solver::new();
        solver.add_dimacs_cnf(dimacs(&formula).as_bytes()).unwrap();
        assert!(solver.solve().unwrap());
        let variable = formula.names().position(|found| found == name).expect(name);
        assert_eq!(solver.model().unwrap()[variable].is_positive(), holds, "{name}");
    }
}

#[test]
fn each_solution_is_in_exactly_one_cube() {
    let with_parks = r#"{"kind":"skyscrapers","size":4,"parks":1,"top":[2,0,0,0]}"#;
    for (text, wanted) in itertools::iproduct!(["queens:8", "AABB AABB CCDB CDDD", with_parks], [1, 4, 100]) {
        let formula = encoded(text, json!({"cubes": wanted})).unwrap();
        let written = dimacs(&formula);
        let names = formula.names().collect_vec();
        let cubes = written.lines().filter_map(|line| line.strip_prefix('a')?.strip_suffix(" 0")).collect_vec();
        assert!(written.contains("\np inccnf\n") && (cubes.len() >= wanted || text.starts_with('A') && wanted == 100));
        for solution in list(&Solver::new(), &puzzle(text)).0 {
            let holds = |variable: &str| {
                let index = variable.parse::<usize>().unwrap() - 1;
                match &solution {
                    Solution::Queens(columns) => columns[index / columns.len()] == index % columns.len(),
                    Solution::Skyscrapers(grid) => match grid.rows().flatten().nth(index / 4).unwrap().number() {
                        -1 => names[index].ends_with("park"),
                        height => names[index].ends_with(&format!("height {height}")),
                    },
                }
            };
            assert_eq!(cubes.iter().filter(|cube| cube.split_whitespace().all(holds)).count(), 1, "{text}");
        }
    }
}

#[cfg(all(feature = "cli", unix))]
#[test]
#[ignore = "needs picosat and cadical"]
fn picosat_counts_as_we_do() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| support::shell(line, folder.path()).out;
    let counted = |formula: &str| -> u64 {
        run(&format!("{formula} | picosat --all -n")).rsplit(' ').next().unwrap().trim().parse().unwrap()
    };
    for text in ["queens:8", "AAAABB AAAABB CCDDBB CCDDEE CCFFEE FFFFEE", "4:2///3//////2//////"] {
        let ours = Solver::new().count(&puzzle(text)).unwrap().count;
        for method in AtMostOne::ALL {
            assert_eq!(counted(&format!("skyqueen encode '{text}' --at-most-one {method}")), ours, "{text} {method}");
        }
        let cubes =
            run(&format!("skyqueen encode '{text}' --cubes 10 | tee cubes.icnf | sed -n 's/^a \\(.*\\)0$/\\1/p'"));
        let in_cube = |cube: &str| {
            let units = cube.split_whitespace().map(|literal| format!("{literal} 0\\n")).join("");
            let header = format!("awk '/^p/ {{ $4 += {} }} 1'", cube.split_whitespace().count());
            counted(&format!("(skyqueen encode '{text}' | {header}; printf '{units}')"))
        };
        assert_eq!(cubes.lines().map(in_cube).sum::<u64>(), ours, "{text}");
        assert!(run(&format!("cadical cubes.icnf | skyqueen decode '{text}'")).contains("1 solution"), "{text}");
    }
    assert_eq!(counted("skyqueen encode queens:8 --fundamental"), 12);
}
