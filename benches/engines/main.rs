//! The engines, the steps from the textbook one to the tuned one, both encodings and the generator, on one thread.
#![allow(missing_docs, reason = "criterion's macro makes a public function")]

mod steps;
#[path = "../../tests/support/mod.rs"]
mod support;

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, SamplingMode, criterion_group, criterion_main};
use skyqueen::{Encoding, Engine, Generator, Grade, Puzzle, QueensGenerator, ReadOptions, Reader, Rules, Solver};
use steps::Step;
use support::screen::{Screen, read_picture};
use support::{fixture, meta, queens};

fn native() -> Solver {
    Solver::new().engine(Engine::Backtrack)
}

fn textbook() -> Solver {
    Solver::new().engine(Engine::Textbook)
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

fn counting_queens(criterion: &mut Criterion) {
    measure(criterion, "steps-queens-12", "textbook", 14_200, || total(&textbook(), &[queens(12)]));
    measure(criterion, "steps-queens-12", "bit-masks", 14_200, || steps::count_queens(black_box(12), false));
    for (group, size, known) in [("steps-queens-12", 12, 14_200), ("steps-queens-16", 16, 14_772_512)] {
        measure(criterion, group, "mirror", known, || steps::count_queens(black_box(size), true));
        measure(criterion, group, "backtrack", known, || total(&native(), &[queens(size as usize)]));
    }
    measure(criterion, "queens-10", "sat", 724, || total(&sat(Encoding::Auto), &[queens(10)]));
}

fn skyscrapers_step_by_step(criterion: &mut Criterion) {
    let graded = fixture("towers-graded").into_iter().map(|record| record.puzzle);
    let puzzles: Vec<Puzzle> = graded.filter(|puzzle| puzzle.size() == 7).step_by(4).collect();
    let (group, known) = ("steps-towers-7", puzzles.len() as u64);
    measure(criterion, group, "textbook", known, || total(&textbook(), &puzzles));
    for (name, step) in [("bit-sets", Step::BitSets), ("propagation", Step::Propagation), ("cells", Step::Cells)] {
        measure(criterion, group, name, known, || puzzles.iter().map(|puzzle| steps::count_grids(puzzle, step)).sum());
    }
    measure(criterion, group, "backtrack", known, || total(&native(), &puzzles));
}

fn generating(criterion: &mut Criterion) {
    for (size, grade) in Grade::ALL.map(|grade| (9, Some(grade))).into_iter().chain([(12, None)]) {
        let name = &format!("{size}-{}", grade.map_or("minimal", Grade::name));
        let generator = Generator::new(size, Rules::default()).unwrap().grade(grade);
        measure(criterion, "generate-5", name, 5, || {
            (0..5).filter(|&index| generator.generate(1, index).is_ok()).count() as u64
        });
    }
}

fn regions(criterion: &mut Criterion) {
    let text = std::fs::read(support::fixture_path("regions")).unwrap();
    let known = fixture("regions").len() as u64;
    for (name, solver) in [("backtrack", native()), ("sat", sat(Encoding::Auto)), ("auto", Solver::new())] {
        measure(criterion, "regions-with-reading", name, known, || {
            let records = Reader::new(&text[..], ReadOptions::default());
            records.map(|record| solver.clone().limit(2).count(&record.unwrap().puzzle).unwrap().count).sum()
        });
    }
    for grade in Grade::ALL {
        let generator = QueensGenerator::regions(9, grade).unwrap();
        measure(criterion, "generate-20-regions-9", grade.name(), 20, || {
            (0..20).filter(|&index| generator.generate(1, index).is_ok()).count() as u64
        });
    }
    let board = fixture("regions").into_iter().find(|record| record.puzzle.size() == 9).unwrap().puzzle;
    let phone = Screen { width: 1080, height: 2400, corner: (36, 600), cell: 112, ..Screen::default() };
    let mut png = std::io::Cursor::new(Vec::new());
    phone.draw(&board.try_into().unwrap(), &[]).write_to(&mut png, image::ImageFormat::Png).unwrap();
    measure(criterion, "screenshot", "phone-png", 9, || {
        read_picture(&image::load_from_memory(png.get_ref()).unwrap().into_rgb8()).unwrap().puzzle.size() as u64
    });
}

fn settings() -> Criterion {
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global().unwrap();
    Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(2))
}

criterion_group! {
    name = benches;
    config = settings();
    targets = fixtures, counting_queens, skyscrapers_step_by_step, generating, regions
}
criterion_main!(benches);
