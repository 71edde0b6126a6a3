//! The engines, the steps from the textbook one to the tuned one, reading and generating, on one thread.

mod steps;
#[path = "../../tests/support/mod.rs"]
mod support;

use std::hint::black_box;

use divan::{Bencher, Divan, bench};
use image::RgbImage;
use serde_json::json;
use skyqueen::jobs::{Check, Control, Generate, Status};
use skyqueen::parts::{Encoding, Grade, Grid, Kind, ReadOptions};
use skyqueen::{Engine, Puzzle, Reader, Record, Solver};
use steps::Step;
use support::camera::photograph;
use support::screen::Screen;
use support::sketch::{Dice, Sketch, Style};
use support::{fixture, meta, queens};

fn main() {
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global().unwrap();
    Divan::default().sample_count(10).max_time(std::time::Duration::from_secs(3)).config_with_args().main();
}

/// Checks the answer too.
fn measure(bencher: Bencher, expected: u64, work: impl Fn() -> u64) {
    bencher.bench_local(|| assert_eq!(work(), expected));
}

fn total(solver: &Solver, puzzles: &[Puzzle]) -> u64 {
    puzzles.iter().map(|puzzle| solver.count(puzzle).unwrap().count).sum()
}

fn with(engine: Engine) -> Solver {
    Solver::new().engine(engine)
}

/// A set whose counts are known is counted, and of any other one solution is found.
fn measure_set(bencher: Bencher, solver: Solver, set: &str) {
    let records = fixture(set);
    let counts: Option<u64> = records.iter().map(|record| meta(record)["count"].as_u64()).sum();
    let solvable = records.iter().filter(|record| meta(record)["solvable"] == true).count() as u64;
    let puzzles: Vec<Puzzle> = records.into_iter().map(|record| record.puzzle).collect();
    let solver = solver.limit(counts.is_none().then_some(1));
    measure(bencher, counts.unwrap_or(solvable), || total(&solver, &puzzles));
}

#[bench(args = ["towers-7", "towers-9", "variants", "minimal-12", "minimal-sums", "all-clues-7", "regions", "queens-blocked-40"])]
fn backtrack(bencher: Bencher, set: &str) {
    measure_set(bencher, with(Engine::Backtrack), set);
}

#[bench(args = ["minimal-14", "minimal-16", "queens-shapes", "queens-sparse", "counts-loose"])]
fn backtrack_hard(bencher: Bencher, set: &str) {
    measure_set(bencher, with(Engine::Backtrack), set);
}

#[bench(args = ["towers-7", "towers-9", "variants", "minimal-12", "minimal-sums", "regions"])]
fn sat(bencher: Bencher, set: &str) {
    measure_set(bencher, with(Engine::Sat), set);
}

#[bench(args = ["towers-7", "towers-9", "variants"])]
fn sat_compact(bencher: Bencher, set: &str) {
    measure_set(bencher, with(Engine::Sat).encoding(Encoding::Compact), set);
}

#[bench(args = ["towers-7", "variants"])]
fn sat_candidates(bencher: Bencher, set: &str) {
    measure_set(bencher, with(Engine::Sat).encoding(Encoding::Candidates), set);
}

#[bench]
fn sat_queens_10(bencher: Bencher) {
    measure(bencher, 724, || total(&with(Engine::Sat), &[queens(10)]));
}

fn count_queens(step: &str, size: u32) -> u64 {
    match step {
        "bit-masks" | "mirror" => steps::count_queens(black_box(size), step == "mirror"),
        engine => total(&with(engine.parse().unwrap()), &[queens(size as usize)]),
    }
}

#[bench(args = ["textbook", "bit-masks", "mirror", "backtrack"])]
fn steps_queens_12(bencher: Bencher, step: &str) {
    measure(bencher, 14_200, || count_queens(step, 12));
}

#[bench(args = ["mirror", "backtrack"])]
fn steps_queens_16(bencher: Bencher, step: &str) {
    measure(bencher, 14_772_512, || count_queens(step, 16));
}

#[bench(args = ["textbook", "bit-sets", "propagation", "cells", "backtrack"])]
fn steps_towers_7(bencher: Bencher, step: &str) {
    let graded = fixture("towers-graded").into_iter().map(|record| record.puzzle);
    let puzzles: Vec<Puzzle> = graded.filter(|puzzle| puzzle.size() == 7).step_by(4).collect();
    let by = |step| puzzles.iter().map(|puzzle| steps::count_grids(puzzle, step)).sum();
    measure(bencher, puzzles.len() as u64, || match step {
        "bit-sets" => by(Step::BitSets),
        "propagation" => by(Step::Propagation),
        "cells" => by(Step::Cells),
        engine => total(&with(engine.parse().unwrap()), &puzzles),
    });
}

fn measure_generating(bencher: Bencher, kind: Kind, size: usize, grade: Option<Grade>) {
    let mut job = Generate::default();
    job.kind = kind;
    job.regions = kind == Kind::Queens;
    job.size = vec![size];
    job.difficulty = Vec::from_iter(grade);
    job.seed = 1;
    job.count = 5;
    measure(bencher, 5, || job.run(&Control::default()).unwrap().flatten().count() as u64);
}

#[bench(args = Grade::ALL)]
fn generate_five_9x9(bencher: Bencher, grade: Grade) {
    measure_generating(bencher, Kind::Skyscrapers, 9, Some(grade));
}

#[bench]
fn generate_five_minimal_12x12(bencher: Bencher) {
    measure_generating(bencher, Kind::Skyscrapers, 12, None);
}

#[bench(args = Grade::ALL)]
fn generate_five_9x9_with_regions(bencher: Bencher, grade: Grade) {
    measure_generating(bencher, Kind::Queens, 9, Some(grade));
}

#[bench(args = ["towers-graded", "regions"])]
fn read_json_lines(bencher: Bencher, set: &str) {
    let text = std::fs::read(support::fixture_path(set)).unwrap();
    let read = || Reader::new(&text[..], ReadOptions::default()).flatten().count() as u64;
    measure(bencher, fixture(set).len() as u64, read);
}

#[bench(args = ["json", "text"])]
fn check_10_000_right_6x6_answers(bencher: Bencher, spelling: &str) {
    let line = |record: Record| {
        let mut line = json!(record.puzzle);
        let solution = Solver::new().solve(&record.puzzle).unwrap().unwrap();
        line["answer"] = if spelling == "json" { json!(solution) } else { json!(solution.to_string()) };
        format!("{line}\n")
    };
    let lines =
        Vec::from_iter(fixture("towers-graded").into_iter().filter(|record| record.puzzle.size() == 6).map(line));
    let batch: String = lines.iter().cycle().take(10_000).map(String::as_str).collect();
    let is_correct =
        |record: &Record| Check::default().run(record, &Control::default()).unwrap().status() == Status::Correct;
    measure(bencher, 10_000, || {
        Reader::new(batch.as_bytes(), ReadOptions::default()).flatten().filter(is_correct).count() as u64
    });
}

/// With decoding the file.
fn read_file(bencher: Bencher, file: &[u8], size: u64) {
    measure(bencher, size, || Reader::new(file, ReadOptions::default()).only().unwrap().puzzle.size() as u64);
}

fn nine_by_nine(style: Style) -> RgbImage {
    let puzzle = fixture("towers-9").remove(0).puzzle.try_into().unwrap();
    Sketch::skyscrapers(&puzzle, &Grid::new(9).unwrap(), style).picture
}

#[bench(args = [Kind::Queens, Kind::Skyscrapers])]
fn read_a_phones_screenshot(bencher: Bencher, kind: Kind) {
    let board = fixture("regions").into_iter().find(|record| record.puzzle.size() == 9).unwrap().puzzle;
    let phone = Screen { width: 1080, height: 2400, corner: (36, 600), cell: 112, ..Screen::default() };
    let mut screen = phone.draw(&board.try_into().unwrap(), &[]);
    let mut png = std::io::Cursor::new(Vec::new());
    if kind == Kind::Skyscrapers {
        image::imageops::replace(
            &mut screen,
            &nine_by_nine(Style { cell: 90.0, ..Style::printed(&mut Dice::new(1)) }),
            -70,
            500,
        );
    }
    screen.write_to(&mut png, image::ImageFormat::Png).unwrap();
    read_file(bencher, png.get_ref(), 9);
}

#[bench]
fn read_a_photo_of_12_million_pixels(bencher: Bencher) {
    let mut dice = Dice::new(1);
    let sheet = nine_by_nine(Style { cell: 160.0, ..Style::printed(&mut dice) });
    read_file(bencher, &photograph(&sheet, 3000, &mut dice), 9);
}
