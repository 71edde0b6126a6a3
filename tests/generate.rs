//! Generated and minimized puzzles.

use itertools::Itertools;
use proptest::prelude::*;
use skyqueen::{
    Cell, Engine, Error, Format, Generator, Grade, Position, Puzzle, QueensGenerator, ReadOptions, Reader, Record,
    Rules, Series, Side, Skyscrapers, Solution, Solver,
};

use crate::support::sound::assert_sound;
use crate::support::{explained, fixture, list, puzzle};

fn classic(size: usize) -> Generator {
    Generator::new(size, Rules::default()).unwrap()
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
        let mut rules = Rules::default();
        (rules.parks, rules.sums, rules.diagonals, rules.boxes) = (parks, others[0], others[1], others[2].then_some((2, 3)));
        let wanted = Grade::ALL.get(grade).copied();
        let generated = Generator::new(6, rules).unwrap().grade(wanted).generate(seed, 0).unwrap();
        prop_assert!(is_unique(generated.puzzle.clone()));
        prop_assert_eq!(assert_sound(&generated.puzzle.clone().into()), wanted.unwrap_or(generated.grade));
        prop_assert_eq!(explained(&generated.puzzle.clone().into()).score, Some(generated.score));
        if wanted.is_none() {
            assert_minimal(&generated.puzzle);
        }
    }
}

#[test]
fn a_puzzle_without_givens_fits_a_bare_list_of_clues() {
    let generated = Generator::new(5, Rules::default()).unwrap().givens(false).generate(1, 0).unwrap();
    assert!(Format::Rush01.write_puzzle(&Record::new(generated.puzzle)).is_ok());
}

#[test]
fn a_hopeless_request_says_how_many_attempts_failed() {
    let hopeless = Generator::new(3, Rules::default()).unwrap().grade(Grade::Expert).generate(1, 0);
    assert!(matches!(hopeless, Err(Error::Undecided(cause)) if cause.contains("2000 attempts")));
}

#[test]
fn minimizing_leaves_nothing_that_can_go() {
    let full = &fixture("towers-graded")[45].puzzle;
    let Some(Puzzle::Skyscrapers(minimal)) = Solver::new().minimize(full).unwrap() else { panic!() };
    assert_minimal(&minimal);
    assert_eq!(Solver::new().solve(&minimal.into()).unwrap(), Solver::new().solve(full).unwrap());
    assert_eq!(Solver::new().minimize(&puzzle("3:1///////////")).unwrap(), None);
}

#[test]
fn a_puzzle_keeps_the_clues_that_were_asked_for_and_an_easy_one_all() {
    for (size, index) in (5..=7).cartesian_product(0..4) {
        let count = |generator: Generator| clue_count(&generator.generate(1, index).unwrap().puzzle);
        assert_eq!(count(classic(size).grade(Grade::Easy)), 4 * size);
        assert_eq!(count(classic(size).grade(Grade::Medium).clues(4 * size).unwrap()), 4 * size);
        assert_eq!(count(classic(size).clues(4 * size - 3).unwrap()), 4 * size - 3);
    }
    assert!(classic(4).clues(17).unwrap_err().to_string().contains("only 16 clues"));
}

#[test]
fn the_clues_and_givens_of_a_symmetric_puzzle_survive_a_half_turn() {
    let mut givens = 0;
    for (size, grade) in [6, 7].into_iter().cartesian_product([None].into_iter().chain(Grade::ALL.map(Some))) {
        let made = classic(size).grade(grade).symmetric(true).generate(1, 0).unwrap().puzzle;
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
    let series = Series::new(3)
        .skyscrapers(classic(5).grade(Grade::Expert), 8)
        .skyscrapers(classic(7).grade(Grade::Expert), 8)
        .queens(QueensGenerator::regions(8, Grade::Expert).unwrap(), 8);
    for record in series.map(|made| made.unwrap().record) {
        let steps = explained(&record.puzzle).steps;
        let chains = steps.iter().map(|step| &step.chain).filter(|chain| !chain.is_empty()).collect_vec();
        assert!((1..=3).contains(&chains.len()), "{}", record.puzzle);
        assert!(chains.iter().all(|chain| chain.len() <= 10 && chain.iter().all(|step| step.chain.is_empty())));
    }
}

#[test]
fn different_settings_give_different_grids() {
    let mut sums = Rules::default();
    sums.sums = true;
    let others =
        [classic(6), classic(6).symmetric(true), classic(6).clues(9).unwrap(), Generator::new(6, sums).unwrap()];
    let generators = Grade::ALL.map(|grade| classic(6).grade(grade)).into_iter().chain(others);
    assert!(generators.map(|generator| generator.generate(1, 0).unwrap().solution).all_unique());
    let with_regions =
        Grade::ALL.map(|grade| QueensGenerator::regions(9, grade).unwrap().generate(1, 0).unwrap().solution);
    assert!(with_regions.iter().all_unique());
}

#[test]
fn a_series_repeats_a_solution_only_when_none_is_left_and_then_says_so() {
    let series = [
        (576, Series::new(1).skyscrapers(classic(4).grade(Grade::Easy), 300).skyscrapers(classic(4), 280)),
        (14, Series::new(1).queens(QueensGenerator::regions(5, None).unwrap(), 18)),
    ];
    for (there_are, series) in series {
        let (records, solutions): (Vec<_>, Vec<_>) =
            series.map(Result::unwrap).map(|made| (made.record, made.solution)).unzip();
        assert!(solutions[..there_are].iter().all_unique() && records.len() == there_are + 4);
        assert_eq!(records.iter().positions(|record| !record.notes.is_empty()).collect_vec(), [there_are]);
    }
}

#[test]
fn a_series_ends_before_it_repeats_a_puzzle() {
    let made = Series::new(1).skyscrapers(classic(3), 500).collect_vec();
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
        let grid = classic(size).grade(Grade::Easy).generate(1, 0).unwrap().solution;
        let spaced = grid.to_string();
        let packed = if size < 10 { spaced.replace(' ', "") } else { spaced.clone() };
        for text in [&packed, &spaced.replace(' ', ","), &serde_json::to_string(&grid).unwrap()] {
            assert_eq!(puzzle(text), puzzle(&spaced), "{text}");
        }
        let twice = format!("{spaced}\n\n{spaced}\n");
        let batch = Reader::new(twice.as_bytes(), ReadOptions::default()).map(|record| record.unwrap().puzzle);
        assert_eq!(batch.collect_vec(), [puzzle(&spaced), puzzle(&spaced)]);
        let Some(Puzzle::Skyscrapers(minimal)) = Solver::new().minimize(&puzzle(&spaced)).unwrap() else { panic!() };
        assert!(clue_count(&minimal) > 0 && minimal.givens().filled().count() < size * size / 3);
        assert_eq!(Solver::new().solve(&minimal.into()).unwrap(), Some(Solution::Skyscrapers(grid)));
    }
    assert_eq!(Solver::new().minimize(&puzzle("1 2 3\n2 3 1\n3 1 1")).unwrap(), None);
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
