//! Generated and minimized puzzles.

use itertools::Itertools;
use proptest::prelude::*;
use skyqueen::jobs::{Clues, Control, Generate, IndexEntry, NewPuzzle};
use skyqueen::{
    Cell, Engine, Error, Format, Grade, Kind, Position, Puzzle, ReadOptions, Reader, Record, Rules, Side, Skyscrapers,
    Solution, Solver,
};

use crate::support::sound::assert_sound;
use crate::support::{explained, fixture, generated, list, meta, puzzle, regions};

fn classic(size: usize, grade: impl Into<Option<Grade>>) -> Generate {
    Generate::default().size([size]).difficulty(Vec::from_iter(grade.into())).seed(1)
}

fn skyscrapers(made: &NewPuzzle) -> Skyscrapers {
    made.record.puzzle.clone().try_into().unwrap()
}

fn first(request: Generate) -> NewPuzzle {
    generated(request).remove(0)
}

fn minimized(puzzle: &Puzzle) -> Option<Skyscrapers> {
    puzzle.minimize().unwrap().puzzle.map(|record| record.puzzle.try_into().unwrap())
}

fn clue_count(puzzle: &Skyscrapers) -> usize {
    Side::ALL
        .into_iter()
        .cartesian_product(0..puzzle.size())
        .filter_map(|(side, index)| puzzle.clue(side, index))
        .count()
}

fn is_unique(puzzle: Skyscrapers) -> bool {
    list(&Solver::new().engine(Engine::Both).limit(2), &puzzle.into()).0.len() == 1
}

fn assert_minimal(puzzle: &Skyscrapers) {
    assert!(is_unique(puzzle.clone()));
    for (side, index) in Side::ALL
        .into_iter()
        .cartesian_product(0..puzzle.size())
        .filter(|&(side, index)| puzzle.clue(side, index).is_some())
    {
        let mut without = puzzle.clone();
        without.set_clue(side, index, 0).unwrap();
        assert!(!is_unique(without));
    }
    for (at, _) in puzzle.givens().filled() {
        let mut without = puzzle.clone();
        without.set_given(at, Cell::Unknown).unwrap();
        assert!(!is_unique(without));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 40,
        failure_persistence: None,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn generated_puzzles_are_unique_and_have_their_grade(seed: u64, grade in 0..5usize, parks in 0..3usize, others: [bool; 3]) {
        let rules = Rules::default().parks(parks).sums(others[0]).diagonals(others[1]).boxes(others[2].then_some((2, 3)));
        let wanted = Grade::ALL.get(grade).copied();
        let made = first(classic(6, wanted).rules(rules).seed(seed));
        prop_assert!(is_unique(skyscrapers(&made)));
        prop_assert_eq!(Some(assert_sound(&made.record.puzzle)), wanted.or(made.grade));
        prop_assert_eq!(made.record.puzzle.grade().unwrap().score.map(u64::from), meta(&made.record)["score"].as_u64());
        if wanted.is_none() {
            assert_minimal(&skyscrapers(&made));
        }
    }
}

#[test]
fn a_puzzle_without_givens_fits_a_bare_list_of_clues() {
    let made = first(classic(5, None).no_givens(true));
    assert!(Format::Rush01.write_puzzle(&Record::new(made.record.puzzle)).is_ok());
}

#[test]
fn a_hopeless_request_says_how_many_attempts_failed() {
    let hopeless = classic(3, Grade::Expert).run(&Control::default()).unwrap().next().unwrap();
    assert!(matches!(hopeless, Err(Error::Undecided(cause)) if cause.contains("2000 attempts")));
}

#[test]
fn minimizing_leaves_nothing_that_can_go() {
    let full = &fixture("towers-graded")[45].puzzle;
    let minimal = minimized(full).unwrap();
    assert_minimal(&minimal);
    assert_eq!(Solver::new().solve(&minimal.into()).unwrap(), Solver::new().solve(full).unwrap());
    assert_eq!(minimized(&puzzle("3:1///////////")), None);
}

#[test]
fn a_puzzle_keeps_the_clues_that_were_asked_for_and_an_easy_one_all() {
    for size in 5..=7 {
        let counts = |request: Generate| {
            generated(request.count(4)).iter().map(|made| clue_count(&skyscrapers(made))).collect_vec()
        };
        assert_eq!(counts(classic(size, Grade::Easy)), [4 * size; 4]);
        assert_eq!(counts(classic(size, Grade::Medium).clues(Clues::All)), [4 * size; 4]);
        assert_eq!(counts(classic(size, None).clues(Clues::AtLeast(4 * size - 3))), [4 * size - 3; 4]);
    }
    let too_many = classic(4, None).clues(Clues::AtLeast(17)).run(&Control::default());
    assert!(too_many.err().unwrap().to_string().contains("only 16 clues"));
}

#[test]
fn the_clues_and_givens_of_a_symmetric_puzzle_survive_a_half_turn() {
    let mut givens = 0;
    for (size, grade) in [6, 7].into_iter().cartesian_product([None].into_iter().chain(Grade::ALL.map(Some))) {
        let made = skyscrapers(&first(classic(size, grade).symmetric(true)));
        let last = size - 1;
        for (index, (side, opposite)) in
            (0..size).cartesian_product([(Side::Top, Side::Bottom), (Side::Left, Side::Right)])
        {
            assert_eq!(made.clue(side, index).is_some(), made.clue(opposite, last - index).is_some());
        }
        for (at, _) in made.givens().filled() {
            assert_ne!(made.givens()[Position::new(last - at.row, last - at.column)], Cell::Unknown);
            givens += 1;
        }
        assert!(is_unique(made));
    }
    assert!(givens > 20, "{givens}");
}

#[test]
fn an_expert_puzzle_has_a_few_short_what_ifs() {
    let requests = [classic(5, Grade::Expert).size([5, 7]), regions(8, Grade::Expert)];
    for NewPuzzle { record, .. } in requests.into_iter().flat_map(|request| generated(request.seed(3).count(8))) {
        let steps = explained(&record.puzzle).steps;
        let chains = steps.iter().map(|step| &step.chain).filter(|chain| !chain.is_empty()).collect_vec();
        assert!((1..=3).contains(&chains.len()), "{}", record.puzzle);
        assert!(chains.iter().all(|chain| chain.len() <= 10 && chain.iter().all(|step| step.chain.is_empty())));
    }
}

#[test]
fn different_settings_give_different_grids() {
    let plain = || classic(6, None);
    let others = [
        plain(),
        plain().symmetric(true),
        plain().clues(Clues::AtLeast(9)),
        plain().rules(Rules::default().sums(true)),
    ];
    let requests = Grade::ALL.map(|grade| classic(6, grade)).into_iter().chain(others);
    assert!(requests.map(|request| first(request).solution).all_unique());
    let with_regions = Grade::ALL.map(|grade| first(regions(9, grade).seed(1)).solution);
    assert!(with_regions.iter().all_unique());
}

#[test]
fn a_series_repeats_a_solution_only_when_none_is_left_and_then_says_so() {
    for (there_are, request) in [(576, classic(4, None).count(580)), (14, regions(5, None).seed(1).count(18))] {
        let (records, solutions): (Vec<_>, Vec<_>) =
            generated(request).into_iter().map(|made| (made.record, made.solution)).unzip();
        assert!(solutions[..there_are].iter().all_unique() && records.len() == there_are + 4);
        assert_eq!(records.iter().positions(|record| !record.notes().is_empty()).collect_vec(), [there_are]);
    }
}

#[test]
fn a_series_ends_before_it_repeats_a_puzzle() {
    let made = classic(3, None).count(500).run(&Control::default()).unwrap().collect_vec();
    let (last, puzzles) = made.split_last().unwrap();
    assert!(puzzles.len() > 12 && puzzles.iter().map(|made| &made.as_ref().unwrap().record.puzzle).all_unique());
    assert!(last.as_ref().unwrap_err().to_string().contains("that is new"));
}

#[cfg(feature = "cli")]
#[test]
fn an_excluded_puzzle_comes_back_in_none_of_its_images() {
    let generate = |arguments: &str, excluded: &str| {
        let arguments = format!("generate --seed 1 --json --exclude - {arguments}");
        crate::support::run(&arguments.split(' ').collect_vec(), excluded)
    };
    // A lone queen on a 3×3 board is in a corner, on an edge or in the centre.
    let corner_and_edge = [0, 1].map(|column| format!(r#"{{"kind":"queens","size":3,"placed":[[0,{column}]]}}"#));
    let boards = generate("--kind queens --size 3 --placed 1 --count 9", &corner_and_edge.join("\n")).lines();
    assert_eq!(
        boards.iter().map(|board| board["placed"].to_string()).dedup_with_count().collect_vec(),
        [(9, "[[1,1]]".into())]
    );

    for arguments in ["--size 4 --count 5", "--kind queens --regions --size 6 --count 5"] {
        let first = generate(arguments, "queens:1");
        let both = first.out.clone() + &generate(arguments, &first.out).out;
        assert_eq!(both.lines().map(puzzle).unique().count(), 10);
    }
}

#[cfg(feature = "cli")]
#[test]
fn lists_give_each_combination_easiest_first_on_any_number_of_threads() {
    let run = |jobs| {
        let arguments = "generate --size 5,4 --difficulty hard,easy --count 30 --seed 2 --json -j";
        crate::support::run(&arguments.split(' ').chain([jobs]).collect_vec(), "").lines()
    };
    let lines = run("1");
    let sorts = lines.iter().map(|line| format!("{} {}", line["meta"]["grade"].as_str().unwrap(), line["size"]));
    let runs = sorts.dedup_with_count().map(|(count, sort)| format!("{count} {sort}")).join(", ");
    assert_eq!(runs, "30 easy 4, 30 easy 5, 30 hard 4, 30 hard 5");
    assert!(lines.iter().map(|line| line["id"].to_string()).all_unique());
    assert_eq!(lines, run("4"));
}

#[test]
fn a_bare_solved_grid_is_minimized_to_a_puzzle_with_clues() {
    for size in [3, 4, 5, 9, 10] {
        let Some(Solution::Skyscrapers(grid)) = first(classic(size, Grade::Easy)).solution else { panic!() };
        let spaced = grid.to_string();
        let packed = if size < 10 { spaced.replace(' ', "") } else { spaced.clone() };
        for text in [&packed, &spaced.replace(' ', ","), &serde_json::to_string(&grid).unwrap()] {
            assert_eq!(puzzle(text), puzzle(&spaced), "{text}");
        }
        let twice = format!("{spaced}\n\n{spaced}\n");
        let batch = Reader::new(twice.as_bytes(), ReadOptions::default()).map(|record| record.unwrap().puzzle);
        assert_eq!(batch.collect_vec(), [puzzle(&spaced), puzzle(&spaced)]);
        let minimal = minimized(&puzzle(&spaced)).unwrap();
        assert!(clue_count(&minimal) > 0 && minimal.givens().filled().count() < size * size / 3);
        assert_eq!(Solver::new().solve(&minimal.into()).unwrap(), Some(Solution::Skyscrapers(grid)));
    }
    assert_eq!(minimized(&puzzle("1 2 3\n2 3 1\n3 1 1")), None);
}

#[test]
fn no_solvable_clues_of_four_sides_are_taken_for_a_solved_grid() {
    let (grids, _) = list(&Solver::new(), &Skyscrapers::new(4, Rules::default()).unwrap().into());
    let grids = grids.iter().map(|grid| puzzle(&grid.to_string())).collect_vec();
    assert_eq!(grids.len(), 576);
    for (grid, format) in grids.iter().cartesian_product([Format::Rush01, Format::Codewars]) {
        let Puzzle::Skyscrapers(grid) = grid else { panic!() };
        let mut options = ReadOptions::default();
        options.format = Some(format);
        let as_clues = Reader::new(grid.givens().to_string().as_bytes(), options).only().unwrap().puzzle;
        assert_eq!(Solver::new().solve(&as_clues).unwrap(), None, "{as_clues}");
    }
}

#[test]
fn solvable_queens_boards_can_be_completed_and_all_differ() {
    for (size, placed, blocked) in [(8, 4, 0), (8, 0, 50), (6, 2, 20), (30, 15, 300)] {
        let request =
            Generate::default().kind(Kind::Queens).size([size]).placed(placed).blocked(blocked).solvable(true);
        let boards = generated(request.count(50)).into_iter().map(|made| made.record.puzzle).collect_vec();
        assert!(boards.iter().all_unique());
        for board in boards {
            let fixed = skyqueen::Queens::try_from(board.clone()).unwrap();
            assert_eq!((fixed.placed().count(), fixed.blocked().count()), (placed, blocked));
            assert!(Solver::new().solve(&board).unwrap().is_some(), "{board}");
        }
    }
    let request = Generate::default().kind(Kind::Queens).solvable(true);
    for impossible in [request.clone().size([3]).placed(1), request.size([4]).blocked(13)] {
        assert!(matches!(impossible.run(&Control::default()).err(), Some(Error::Invalid(_))));
    }
}

#[test]
fn a_new_puzzle_can_be_traced_into_a_folder_of_formulas() {
    let made = [classic(5, Grade::Easy), classic(6, Grade::Easy), regions(6, Grade::Easy).seed(1)].map(first);
    let names = made.iter().map(|made| made.record.id.as_ref().unwrap().to_string()).collect_vec();
    assert_eq!(names, ["easy-5x5-1-1", "easy-6x6-1-1", "easy-queens-6x6-1-1"]);
    let record = &made[0].record;
    assert_eq!(meta(record)["version"], env!("CARGO_PKG_VERSION"));

    let formula = Solver::new().formula(&record.puzzle).unwrap();
    let entry: serde_json::Value = serde_json::from_str(&IndexEntry::new(1, record, &formula).to_json()).unwrap();
    assert_eq!((&entry["meta"], &entry["version"]), (&meta(record), &meta(record)["version"]));
    let mut dimacs = Vec::new();
    formula.write_dimacs(&mut dimacs).unwrap();
    assert!(String::from_utf8(dimacs).unwrap().contains(&format!("\nc version: {}\n", skyqueen::VERSION)));
}
