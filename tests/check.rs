//! The reasons behind a verdict on a puzzle or an answer.

mod support;

use skyqueen::{Answer, Diagnosis, Engine, Fact, Judgement, Position, Puzzle, Side, Skyscrapers, Solver, Verdict};
use support::{fixture, puzzle};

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
            match Solver::new().engine(Engine::Backtrack).diagnose(&changed.into()).unwrap() {
                Diagnosis::Unsolvable(facts) => Some((facts, Fact::Clue { side, index, value })),
                Diagnosis::Unique(_) | Diagnosis::Ambiguous(..) => None,
            }
        });
        let (facts, typo) = facts.unwrap();
        assert!(facts.contains(&typo) && !is_solvable_with(&original, facts.iter().copied()));
        for dropped in &facts {
            assert!(is_solvable_with(&original, facts.iter().copied().filter(|fact| fact != dropped)));
        }
    }
}

#[test]
fn placed_queens_are_traced_too() {
    let diagnose = |text| Solver::new().diagnose(&puzzle(text)).unwrap();
    assert_eq!(diagnose("queens:3"), Diagnosis::Unsolvable(vec![]));
    let corner = Fact::Placed(Position::new(0, 0));
    assert_eq!(diagnose(r#"{"kind":"queens","size":6,"placed":[[0,0],[1,3]]}"#), Diagnosis::Unsolvable(vec![corner]));
}

fn judge(text: &str, answer: &str) -> Judgement {
    Solver::new().judge(&puzzle(text), &Answer::read(answer.as_bytes(), &puzzle(text)).unwrap()).unwrap()
}

const SMALL: &str = "3:1/2/2/3/2/1/1/2/3/2/2/1";

#[test]
fn a_full_answer_has_each_broken_rule_named() {
    assert_eq!(judge(SMALL, "3 1 2\n2 3 1\n1 2 3").verdict, Verdict::Correct);
    let judgement = judge(SMALL, "3 2 1\n2 3 1\n1 2 3");
    let texts: Vec<&str> = judgement.violations.iter().map(|broken| broken.text.as_str()).collect();
    let clue = "row 1 from the right sees 1, 2, 3, which is 3 buildings, and the clue is 2";
    assert_eq!(
        (judgement.verdict, texts),
        (Verdict::Wrong, vec!["column 2 has 2 twice", "column 3 has 1 twice", clue])
    );
}

#[test]
fn a_partial_answer_has_its_wrong_entries_named() {
    let on_track = judge(SMALL, "3 . .\n. . 1\n. . .");
    assert_eq!((on_track.verdict, on_track.remaining), (Verdict::OnTrack, 7));
    let wrong = judge(SMALL, "3 . .\n. . 2\n. . .");
    assert_eq!((wrong.verdict, wrong.wrong), (Verdict::Wrong, vec![Position::new(1, 2)]));
    assert_eq!(judge("3:1/1//////////", "3 . .\n. . .\n. . .").verdict, Verdict::Unsolvable);
}

#[test]
fn entries_that_are_each_possible_may_still_conflict() {
    let judgement = judge("queens:6", "[1,null,null,null,null,2]");
    assert_eq!((judgement.verdict, judgement.wrong.len(), judgement.conflicting.len()), (Verdict::Wrong, 0, 2));
}

#[cfg(feature = "cli")]
#[test]
fn entries_typed_into_the_puzzle_are_suspected_when_it_has_no_solution() {
    const TYPED_IN: &str = ". . 2 1 .\n3 ? . . .\n. . . . .\n. . . . 2\n. 2 . . .";
    let advice = "give the original and your work separately";
    let (slip, right) = (TYPED_IN.replace('?', "2"), TYPED_IN.replace('?', "1"));
    for (command, puzzle, is_advised) in [
        ("check", &slip[..], true),
        ("hint", &slip, true),
        ("check", &right, false),
        ("hint", &right, false),
        ("check", "Q . . .\n. . . .\n. . . .\n. . . .", true),
        ("check", "queens:3", false),
    ] {
        assert_eq!(support::run(&[command, "-"], puzzle).err.contains(advice), is_advised, "{command}\n{puzzle}");
    }
}
