//! Explanations, hints, grades and generated puzzles.

mod support;

use itertools::Itertools;
use proptest::prelude::*;
use skyqueen::{
    Answer, Cell, Engine, Error, Format, Generator, Grade, Position, Puzzle, Reasoning, Record, Rules, Side,
    Skyscrapers, Solution, Solver, Step, Technique,
};
use support::{explained, fixture, list, meta, puzzle};

fn native() -> Solver {
    Solver::new().engine(Engine::Backtrack)
}

/// What-ifs end in a contradiction, and a single's sentence names its own cell alone.
fn assert_well_formed(steps: &[Step]) {
    for step in steps {
        assert_eq!(
            step.technique == Technique::WhatIf,
            step.chain.last().is_some_and(|last| last.technique == Technique::Contradiction)
        );
        if let (Technique::HiddenSingle, [(at, Cell::Height(_))]) = (step.technique, &step.placed[..]) {
            assert!(step.text.contains(&format!("only at r{}c{}. ", at.row + 1, at.column + 1)), "{}", step.text);
        }
        assert_well_formed(&step.chain);
    }
}

fn assert_sound(puzzle: &Puzzle) -> Grade {
    let (Puzzle::Skyscrapers(skyscrapers), Some(Solution::Skyscrapers(solution))) =
        (puzzle, native().solve(puzzle).unwrap())
    else {
        panic!()
    };
    let (explanation, mut grid) = (explained(puzzle), skyscrapers.givens().clone());
    for step in &explanation.steps {
        assert!(step.removed.iter().all(|&(at, cell)| solution[at] != cell), "{}", step.text);
        step.placed.iter().for_each(|&(at, cell)| assert_eq!(std::mem::replace(&mut grid[at], cell), Cell::Unknown));
    }
    assert_eq!(grid, solution);
    assert_well_formed(&explanation.steps);
    assert_eq!(
        explanation.techniques().into_keys().map(Technique::grade).max().unwrap_or(Grade::Easy),
        explanation.grade
    );
    explanation.grade
}

#[test]
fn explanations_reach_the_solution_and_grades_follow_towers() {
    for record in fixture("towers-graded").iter().filter(|record| record.puzzle.size() <= 7) {
        let theirs =
            ["easy", "hard", "extreme", "unreasonable"].iter().position(|&name| meta(record)["grade"] == name).unwrap();
        let ours = assert_sound(&record.puzzle);
        assert!((ours as usize).abs_diff(theirs) <= 1 && (ours < Grade::Expert || theirs == 3), "{:?}", record.id);
    }
    fixture("variants").iter().for_each(|record| _ = assert_sound(&record.puzzle));
}

/// Each technique is tested alone beside its code. This shows that the reasoner gets round to it.
#[test]
fn every_technique_is_needed_by_some_fixture() {
    let records = fixture("towers-graded").into_iter().filter(|record| record.puzzle.size() <= 8);
    let used = records.chain(fixture("variants")).flat_map(|record| explained(&record.puzzle).techniques().into_keys());
    assert_eq!(
        used.sorted().dedup().join(" "),
        "clue-at-a-glance naked-single hidden-single seen-so-far too-many-seen too-few-seen intersection \
         naked-set hidden-set one-clue x-wing fish chain both-clues what-if"
    );
}

/// A quarter turn clockwise, or a mirror image.
fn turned(puzzle: &Skyscrapers, mirror: bool) -> Skyscrapers {
    let (last, mut image) = (puzzle.size() - 1, Skyscrapers::new(puzzle.size(), puzzle.rules()).unwrap());
    for (side, index) in Side::ALL.into_iter().cartesian_product(0..=last) {
        let (to, place) = match (mirror, side) {
            (true, Side::Top | Side::Bottom) => (side, last - index),
            (true, Side::Left) | (false, Side::Top) => (Side::Right, index),
            (true, Side::Right) | (false, Side::Bottom) => (Side::Left, index),
            (false, Side::Left) => (Side::Top, last - index),
            (false, Side::Right) => (Side::Bottom, last - index),
        };
        image.set_clue(to, place, puzzle.clue(side, index).unwrap_or(0)).unwrap();
    }
    for (Position { row, column }, cell) in puzzle.givens().filled() {
        image
            .set_given(if mirror { Position::new(row, last - column) } else { Position::new(column, last - row) }, cell)
            .unwrap();
    }
    image
}

#[test]
fn turning_a_puzzle_changes_neither_its_grade_nor_the_techniques_used() {
    for record in fixture("towers-graded").iter().filter(|record| record.puzzle.size() == 6).step_by(2) {
        let (Puzzle::Skyscrapers(puzzle), original) = (&record.puzzle, explained(&record.puzzle)) else { panic!() };
        for image in [true, false].map(|mirror| explained(&turned(puzzle, mirror).into())) {
            assert_eq!((image.grade, image.techniques()), (original.grade, original.techniques()));
        }
    }
}

#[test]
fn a_hint_ends_at_the_next_placement_and_starts_with_any_mistake() {
    let puzzle = puzzle("3:1/2/2/3/2/1/1/2/3/2/2/1");
    let hint =
        |answer: &str| Solver::new().hint(&puzzle, Some(&Answer::read(answer.as_bytes(), &puzzle).unwrap())).unwrap();
    let Reasoning::Explained(next) = hint("3 1 2\n2 3 1\n1 . 3") else { panic!() };
    assert_eq!(
        next.steps.iter().map(|step| step.placed.clone()).collect_vec(),
        [[(Position::new(2, 1), Cell::Height(2))]]
    );
    assert!(
        matches!(hint("3 2 .\n. . .\n. . ."), Reasoning::Mistaken(judged) if judged.wrong == [Position::new(0, 1)])
    );
}

#[test]
fn a_guess_is_never_offered() {
    assert_eq!(Solver::new().explain(&puzzle("3:1///////////")).unwrap(), Reasoning::Ambiguous);
    assert_eq!(Solver::new().hint(&puzzle("3:1/1//////////"), None).unwrap(), Reasoning::Unsolvable);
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
    assert_eq!(native().solve(&minimal.into()).unwrap(), native().solve(full).unwrap());
    assert_eq!(Solver::new().minimize(&puzzle("3:1///////////")).unwrap(), None);
}

#[test]
fn scores_order_the_puzzles_of_a_size_by_grade_and_then_by_effort() {
    fn length(steps: &[Step]) -> usize {
        steps.iter().map(|step| 1 + length(&step.chain)).sum()
    }
    let records = fixture("towers-graded").into_iter().filter(|record| record.puzzle.size() == 7);
    let (mut agreeing, mut pairs) = (0, 0);
    for (one, other) in records.map(|record| explained(&record.puzzle)).collect_vec().iter().tuple_combinations() {
        let by_score = one.score.unwrap().cmp(&other.score.unwrap());
        if one.grade == other.grade {
            agreeing += usize::from(by_score == length(&one.steps).cmp(&length(&other.steps)));
            pairs += 1;
        } else {
            assert_eq!(by_score, one.grade.cmp(&other.grade));
        }
    }
    assert!(10 * agreeing > 7 * pairs, "{agreeing} of {pairs}");
}
