//! Both engines, both encodings and the generator, on one thread.
#![allow(missing_docs, reason = "criterion's macro makes a public function")]

#[path = "../tests/support/mod.rs"]
mod support;

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use skyqueen::{Encoding, Engine, Generator, Grade, Puzzle, Rules, Solver};
use support::{fixture, meta, queens};

fn native() -> Solver {
    Solver::new().engine(Engine::Backtrack)
}

fn sat(encoding: Encoding) -> Solver {
    Solver::new().engine(Engine::Sat).encoding(encoding)
}

/// Checks the answer once, outside the timed loop.
fn measure(criterion: &mut Criterion, group: &str, name: &str, expected: u64, work: impl Fn() -> u64) {
    criterion.benchmark_group(group).sampling_mode(SamplingMode::Flat).bench_function(name, |bencher| {
        assert_eq!(work(), expected);
        bencher.iter(&work);
    });
}

fn total(solver: &Solver, puzzles: &[Puzzle]) -> u64 {
    puzzles.iter().map(|puzzle| solver.count(puzzle).unwrap().count).sum()
}

fn fixtures(criterion: &mut Criterion) {
    let solvers = [
        ("backtrack", native()),
        ("sat", sat(Encoding::Auto)),
        ("sat-compact", sat(Encoding::Compact)),
        ("sat-candidates", sat(Encoding::Candidates)),
    ];
    // Each set, its limit, and how many of the solvers can take it in reasonable time.
    let sets = [
        ("towers-7", Some(2), 4),
        ("variants", Some(2), 4),
        ("towers-9", Some(2), 3),
        ("minimal-12", Some(2), 2),
        ("minimal-sums", Some(2), 2),
        ("all-clues-7", None, 1),
        ("queens-blocked-40", Some(1), 1),
    ];
    for (set, limit, able) in sets {
        let records = fixture(set);
        let known = records
            .iter()
            .map(meta)
            .map(|meta| meta["count"].as_u64().unwrap_or(u64::from(meta["solvable"] == true)))
            .sum();
        let puzzles: Vec<Puzzle> = records.into_iter().map(|record| record.puzzle).collect();
        for (name, solver) in &solvers[..able] {
            measure(criterion, set, name, known, || total(&solver.clone().limit(limit), &puzzles));
        }
    }
}

/// The usual scalar counter: bit masks, and only the left half of the first row.
fn scalar_count(size: u32) -> u64 {
    fn below(free: u32, left: u32, right: u32, mut untried: u32) -> u64 {
        let mut solutions = 0;
        while untried != 0 {
            let queen = untried & untried.wrapping_neg();
            untried ^= queen;
            let (free, left, right) = (free ^ queen, (left | queen) << 1, (right | queen) >> 1);
            let safe = free & !(left | right);
            solutions += if safe == 0 { u64::from(free == 0) } else { below(free, left, right, safe) };
        }
        solutions
    }
    assert!(size.is_multiple_of(2));
    2 * below((1 << size) - 1, 0, 0, (1 << (size / 2)) - 1)
}

fn counting_queens(criterion: &mut Criterion) {
    measure(criterion, "queens-16", "scalar-baseline", 14_772_512, || scalar_count(black_box(16)));
    measure(criterion, "queens-16", "backtrack", 14_772_512, || total(&native(), &[queens(16)]));
    measure(criterion, "queens-10", "sat", 724, || total(&sat(Encoding::Auto), &[queens(10)]));
}

fn generating(criterion: &mut Criterion) {
    for (name, size, grade) in
        [("9-medium", 9, Some(Grade::Medium)), ("9-expert", 9, Some(Grade::Expert)), ("12-minimal", 12, None)]
    {
        let generator = Generator::new(size, Rules::default()).unwrap().grade(grade);
        measure(criterion, "generate-5", name, 5, || {
            (0..5).filter(|&index| generator.generate(1, index).is_ok()).count() as u64
        });
    }
}

fn settings() -> Criterion {
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global().unwrap();
    Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2))
}

criterion_group! { name = benches; config = settings(); targets = fixtures, counting_queens, generating }
criterion_main!(benches);
