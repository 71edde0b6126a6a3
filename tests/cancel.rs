//! Every long call stops when it is cancelled. Uncancelled, most of these would run for minutes or for ever.

use std::time::Duration;

use skyqueen::{Answer, Cancel, DiffTest, End, Engine, Error, Generator, Rules, Shard, Solver};

use crate::support::{TOWERS, fixture, puzzle, queens};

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
    let shard = cancelled(|cancel| solver(cancel).count_shard(&endless[0], Shard::new(1, 2).unwrap()));
    assert_eq!(shard.unwrap().end, End::TimedOut);
}

#[test]
fn a_call_without_a_partial_result_is_undecided() {
    let hard = &fixture("minimal-16")[0].puzzle;
    let mut sums = Rules::default();
    sums.sums = true;
    assert_cancelled(cancelled(|cancel| solver(cancel).solutions(&queens(27))));
    assert_cancelled(cancelled(|cancel| solver(cancel).engine(Engine::Backtrack).explain(hard)));
    assert_cancelled(cancelled(|cancel| solver(cancel).minimize(hard)));
    assert_cancelled(cancelled(|cancel| Generator::new(16, sums)?.cancel_with(cancel).generate(1, 0)));
    assert_cancelled(cancelled(|cancel| solver(cancel).formula(&queens(900))));
}

#[test]
fn a_switch_that_is_already_thrown_stops_the_next_call() {
    let cancel = Cancel::new();
    let towers = puzzle(TOWERS);
    let formula = solver(&cancel).formula(&queens(3)).unwrap();
    cancel.cancel();
    assert_cancelled(formula.refute(std::io::sink(), None));
    assert_cancelled(solver(&cancel).diagnose(&towers));
    assert_cancelled(solver(&cancel).hint(&towers, None));
    assert_cancelled(solver(&cancel).judge(&queens(8), &Answer::Queens(Vec::new())));
    assert!(matches!(DiffTest::new().cancel_with(&cancel).compare(&towers), Err(Error::Undecided(_))));
}
