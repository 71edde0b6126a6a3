//! Every long call stops when it is cancelled. Uncancelled, most of these would run for minutes or for ever.

use std::time::Duration;

use skyqueen::jobs::{Check, Control, Count, Examinee, Explain, Generate, Hint, Minimize, Status};
use skyqueen::parts::Shard;
use skyqueen::{Cancel, End, Engine, Error, Grid, Record, Rules, Solver};

use crate::support::{TOWERS, fixture, puzzle, queens, with_entries};

/// Throws the switch from another thread, while `call` is most likely under way.
fn cancelled<T>(call: impl FnOnce(&Cancel) -> T) -> T {
    let cancel = Cancel::new();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            std::thread::sleep(Duration::from_millis(30));
            cancel.cancel();
        });
        call(&cancel)
    })
}

fn solver(cancel: &Cancel) -> Solver {
    Solver::new().cancel_with(cancel)
}

fn control(cancel: &Cancel) -> Control {
    Control::default().cancel_with(cancel)
}

#[track_caller]
fn assert_cancelled<T>(result: skyqueen::Result<T>) {
    assert!(matches!(result, Err(Error::Undecided(cause)) if cause == "cancelled"));
}

#[test]
fn a_count_ends_with_a_lower_bound() {
    let endless = [queens(27), puzzle(r#"{"kind":"skyscrapers","size":9}"#)];
    for (engine, puzzle) in itertools::iproduct!([Engine::Auto, Engine::Sat, Engine::Backtrack, Engine::Both], &endless)
    {
        assert_eq!(cancelled(|cancel| solver(cancel).engine(engine).count(puzzle)).unwrap().end, End::TimedOut);
    }
    let half = Count::default().shard(Shard::new(1, 2).unwrap());
    let shard = cancelled(|cancel| half.run(&Record::new(queens(27)), &control(cancel)));
    assert_eq!(shard.unwrap().status(), Status::Undecided);
}

#[test]
fn a_call_without_a_partial_result_is_undecided() {
    let hard = &fixture("minimal-16")[0];
    let with_sums = Generate::default().size([16]).rules(Rules::default().sums(true)).seed(1);
    assert_cancelled(cancelled(|cancel| solver(cancel).solutions(&queens(27))));
    assert_cancelled(cancelled(|cancel| Explain::default().engine(Engine::Backtrack).run(hard, &control(cancel))));
    // Once it has begun to drop clues, it has the puzzle so far to show.
    match cancelled(|cancel| Minimize::default().run(hard, &control(cancel))) {
        Ok(reply) => assert!(reply.found.error.unwrap().starts_with("cancelled")),
        cut_short => assert_cancelled(cut_short),
    }
    assert_cancelled(cancelled(|cancel| with_sums.run(&control(cancel))?.next().unwrap()));
    assert_cancelled(cancelled(|cancel| solver(cancel).formula(&queens(900))));
}

#[test]
fn a_switch_that_is_already_thrown_stops_the_next_call() {
    let cancel = Cancel::new();
    let towers = Record::new(puzzle(TOWERS));
    let formula = solver(&cancel).formula(&queens(3)).unwrap();
    cancel.cancel();
    assert_cancelled(formula.refute(std::io::sink(), None));
    assert_cancelled(Check::default().run(&towers, &control(&cancel)));
    assert_cancelled(Hint::default().run(&towers, &control(&cancel)));
    assert_cancelled(Check::default().run(&with_entries(&queens(8), Grid::new(8).unwrap()), &control(&cancel)));
    assert!(Examinee::engines().cancel_with(&cancel).ask(&towers.puzzle).unwrap().undecided().is_some());
}
