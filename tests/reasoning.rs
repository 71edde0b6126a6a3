//! Explanations, hints and grades.

use itertools::Itertools;
use skyqueen::jobs::{Control, Hint, Hinted, Status};
use skyqueen::parts::Step;
use skyqueen::{Cell, Grade, Position, Puzzle, Side, Skyscrapers};

use crate::support::sound::assert_sound;
use crate::support::{answered, explained, fixture, meta, puzzle, techniques};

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
    let used = records.chain(fixture("variants")).flat_map(|record| techniques(&explained(&record.puzzle)).into_keys());
    assert_eq!(
        used.sorted().dedup().join(" "),
        "clue-at-a-glance naked-single hidden-single seen-so-far too-many-seen too-few-seen intersection \
         naked-set hidden-set one-clue x-wing fish chain both-clues what-if"
    );
}

/// A quarter turn clockwise, or a mirror image.
fn turned(puzzle: &Skyscrapers, mirror: bool) -> Skyscrapers {
    let last = puzzle.size() - 1;
    let mut image = Skyscrapers::new(puzzle.size(), puzzle.rules()).unwrap();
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
        let Puzzle::Skyscrapers(puzzle) = &record.puzzle else { panic!() };
        let original = explained(&record.puzzle);
        for image in [true, false].map(|mirror| explained(&turned(puzzle, mirror).into())) {
            assert_eq!((image.grade, techniques(&image)), (original.grade, techniques(&original)));
        }
    }
}

#[test]
fn a_hint_ends_at_the_next_placement_and_starts_with_any_mistake() {
    let puzzle = puzzle("3:1/2/2/3/2/1/1/2/3/2/2/1");
    let hint = |answer: &str| Hint::default().run(&answered(&puzzle, answer), &Control::default()).unwrap().found;
    let Hinted::Steps(next) = hint("3 1 2\n2 3 1\n1 . 3") else { panic!() };
    assert_eq!(
        next.steps.iter().map(|step| step.placed.clone()).collect_vec(),
        [[(Position::new(2, 1), Cell::Height(2))]]
    );
    assert!(matches!(hint("3 2 .\n. . .\n. . ."), Hinted::Mistake(judged) if judged.wrong == [Position::new(0, 1)]));
}

#[test]
fn a_guess_is_never_offered() {
    let ambiguous = puzzle("3:1///////////").explain().unwrap();
    let unsolvable = puzzle("3:1/1//////////").hint().unwrap();
    assert_eq!((ambiguous.status, ambiguous.steps), (Status::Ambiguous, vec![]));
    assert_eq!((unsolvable.status, unsolvable.steps), (Status::Unsolvable, vec![]));
}

#[test]
fn scores_order_the_puzzles_of_a_size_by_grade_and_then_by_effort() {
    fn length(steps: &[Step]) -> usize {
        steps.iter().map(|step| 1 + length(&step.chain)).sum()
    }
    let records = fixture("towers-graded").into_iter().filter(|record| record.puzzle.size() == 7);
    let mut agreeing = 0;
    let mut pairs = 0;
    let scored = records.map(|record| (explained(&record.puzzle), record.puzzle.grade().unwrap().score.unwrap()));
    for [(one, score), (other, other_score)] in scored.collect_vec().iter().array_combinations() {
        let by_score = score.cmp(other_score);
        if one.grade == other.grade {
            agreeing += usize::from(by_score == length(&one.steps).cmp(&length(&other.steps)));
            pairs += 1;
        } else {
            assert_eq!(by_score, one.grade.cmp(&other.grade));
        }
    }
    assert!(10 * agreeing > 7 * pairs, "{agreeing} of {pairs}");
}
