//! Puzzles that a setter has in mind: without givens, from a theme, on a pattern, or for a technique.

use itertools::{Itertools, iproduct};
use skyqueen::jobs::{Control, Generate, NewPuzzle};
use skyqueen::parts::Technique;
use skyqueen::{Engine, Error, Grade, Kind, Position, Puzzle, Rules, Side, Skyscrapers, Solution, Solver};

use crate::support::{explained, generated, list, puzzle, regions, techniques};

const THEME: &str = "6:2/2/2/2/2///////////////////,n3u";

/// Each clue and given, by its place.
fn shown(puzzle: &Puzzle) -> Vec<(String, i16)> {
    let puzzle = Skyscrapers::try_from(puzzle.clone()).unwrap();
    let slots = iproduct!(Side::ALL, 0..puzzle.size());
    let clues = slots.filter_map(|(side, index)| Some((format!("{side} {index}"), puzzle.clue(side, index)? as i16)));
    clues.chain(puzzle.givens().filled().map(|(at, cell)| (at.to_string(), cell.number()))).collect()
}

fn places(puzzle: &Puzzle) -> Vec<String> {
    shown(puzzle).into_iter().map(|(place, _)| place).collect()
}

fn rules(puzzle: &Puzzle) -> Rules {
    Skyscrapers::try_from(puzzle.clone()).unwrap().rules()
}

/// The puzzles, once both engines have found each unique, and it has been graded afresh.
fn proper(request: Generate) -> Vec<Puzzle> {
    let wanted = request.difficulty.first().copied();
    let check = |NewPuzzle { record, solution, grade, .. }| {
        assert_eq!(list(&Solver::new().engine(Engine::Both).limit(2), &record.puzzle).0, [solution.unwrap()]);
        assert!(wanted.is_none_or(|wanted| Some(wanted) == grade && record.puzzle.grade().unwrap().grade == grade));
        record.puzzle
    };
    generated(request).into_iter().map(check).collect()
}

fn refusal(request: Generate) -> String {
    match request.run(&Control::default()) {
        Err(error) => error.to_string(),
        Ok(_) => panic!("{request:?} is not refused"),
    }
}

#[test]
fn large_puzzles_need_no_givens_and_are_not_all_alike() {
    let request = Generate::default().no_givens(true).seed(1);
    let puzzles =
        [proper(request.clone().size([7, 8]).count(2)), proper(request.size([9]).difficulty([Grade::Medium]))];
    for puzzle in puzzles.concat() {
        assert!(places(&puzzle).iter().all(|place| !place.starts_with("row")), "{puzzle}");
        assert!(shown(&puzzle).iter().any(|&(_, clue)| clue <= 3), "{puzzle}");
        // In a cyclic grid, all but one of a row's steps are of 1.
        let Some(Solution::Skyscrapers(grid)) = Solver::new().solve(&puzzle).unwrap() else { panic!() };
        let steps = grid.rows().flat_map(|row| row.iter().tuple_windows());
        let (small, others): (Vec<_>, Vec<_>) =
            steps.partition(|(one, next)| one.number().abs_diff(next.number()) == 1);
        assert!(small.len() < 2 * others.len(), "{grid}");
    }
}

#[test]
fn a_theme_is_kept_and_nothing_is_added_that_could_go() {
    let theme = puzzle(THEME);
    for grade in [None].into_iter().chain(Grade::ALL.map(Some)) {
        let request = Generate::default().theme(theme.clone()).difficulty(Vec::from_iter(grade)).count(2);
        for made in proper(request) {
            assert!(shown(&theme).iter().all(|fact| shown(&made).contains(fact)), "{made}");
            let board = Skyscrapers::try_from(made.clone()).unwrap();
            let added = board.givens().filled().map(|(at, _)| at).filter(|&at| at != Position::new(2, 2));
            for at in added.filter(|_| grade != Some(Grade::Expert)) {
                let mut without = board.clone();
                without.set_given(at, skyqueen::Cell::Unknown).unwrap();
                let harder = Puzzle::from(without).grade().unwrap().grade;
                assert!(harder.is_none() || grade.is_some() && harder > grade, "{made} needs nothing at {at}");
            }
        }
    }
}

#[test]
fn a_theme_goes_with_rules_symmetry_and_no_givens() {
    let theme = puzzle(r#"{"kind":"skyscrapers","size":6,"parks":1,"top":[2,2,0,0,0,0]}"#);
    let mut boxes = Rules::default();
    boxes.boxes = Some((2, 3));
    let made = proper(Generate::default().theme(theme.clone()).rules(boxes).symmetric(true)).remove(0);
    assert_eq!((rules(&made).parks, rules(&made).boxes), (1, boxes.boxes));
    assert!(shown(&made).starts_with(&shown(&theme)) && places(&made).contains(&"bottom 5".into()), "{made}");

    let theme = puzzle(r#"{"kind":"skyscrapers","size":7,"top":[3,3,3,0,0,0,0]}"#);
    let made = proper(Generate::default().theme(theme.clone()).no_givens(true)).remove(0);
    assert!(shown(&made).starts_with(&shown(&theme)) && places(&made).iter().all(|place| !place.starts_with("row")));
}

#[test]
fn a_pattern_keeps_its_places_and_its_rules() {
    let mut sums = Rules::default();
    sums.sums = true;
    for (grade, rules_of_pattern) in
        [(Grade::Easy, Rules::default()), (Grade::Medium, sums), (Grade::Expert, Rules::default())]
    {
        let request = Generate::default().difficulty([grade]);
        let pattern = proper(request.clone().size([6]).rules(rules_of_pattern)).remove(0);
        let made = proper(request.pattern(pattern.clone()).count(3).exclude([pattern.clone()]));
        assert!(made.iter().chain([&pattern]).all_unique());
        assert!(made.iter().all(|made| places(made) == places(&pattern) && rules(made) == rules_of_pattern));
    }
    let all_ones = puzzle("5:1/1/1/1/1/1/1/1/1/1/1////1/1////1");
    let theme = puzzle("5:3///////////////////");
    let made = proper(Generate::default().pattern(all_ones.clone()).theme(theme.clone())).remove(0);
    assert!(places(&made) == places(&all_ones) && shown(&made).starts_with(&shown(&theme)), "{made}");
}

#[test]
fn each_technique_can_be_asked_for() {
    let mut boxes = Rules::default();
    boxes.boxes = Some((2, 3));
    for &technique in Technique::STEPS {
        let request = match technique {
            Technique::Intersection => Generate::default().size([6]).rules(boxes),
            _ if technique >= Technique::LastCell => regions(7, None),
            _ => Generate::default().size([6]),
        };
        let made = proper(request.technique(technique).seed(2)).remove(0);
        let explained = explained(&made);
        assert!(techniques(&explained).contains_key(&technique), "{technique} in {made}");
        assert_eq!(explained.grade, Some(technique.grade()));
    }
    let harder = Generate::default().theme(puzzle(THEME)).technique(Technique::NakedSet).difficulty([Grade::Hard]);
    assert!(techniques(&explained(&proper(harder)[0])).contains_key(&Technique::NakedSet));
}

#[test]
fn what_is_impossible_on_sight_is_refused_at_once() {
    let themed = || Generate::default().theme(puzzle(THEME));
    let of_six = || Generate::default().size([6]);
    let corner = || puzzle("6:1/1//////////////////////");
    for (request, words) in [
        (Generate::default().theme(corner()), "the top clue 1 of column 1; the top clue 1 of column 2"),
        (themed().size([5]), "one size"),
        (themed().no_givens(true), "no givens"),
        (themed().pattern(corner()), "no place for the top clue 2 of column 3"),
        (themed().kind(Kind::Queens).regions(true), "only Skyscrapers"),
        (Generate::default().theme(puzzle("queens:8")), "only a Skyscrapers puzzle"),
        (Generate::default().pattern(corner()).symmetric(true), "not symmetric"),
        (Generate::default().pattern(puzzle("3:///////////")), "no clue and no given"),
        (of_six().technique(Technique::XWing).difficulty([Grade::Medium]), "makes a puzzle hard, not medium"),
        (of_six().technique(Technique::Intersection), "needs `boxes`"),
        (of_six().technique(Technique::WipeOut), "is for queens"),
        (of_six().technique(Technique::Suggestion), "no step"),
        (regions(6, None).technique(Technique::Fish), "is for Skyscrapers"),
    ] {
        let message = refusal(request);
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_request_that_cannot_be_met_ends_with_what_came_closest() {
    for (request, words) in [
        (Generate::default().pattern(puzzle("3:1///////////")), "the closest has 2 solutions: {"),
        (Generate::default().size([3]).technique(Technique::Fish), "the closest is "),
    ] {
        let error = request.run(&Control::default()).unwrap().next().unwrap().unwrap_err();
        assert!(matches!(&error, Error::Undecided(message) if message.contains(words)), "{error}");
    }
}
