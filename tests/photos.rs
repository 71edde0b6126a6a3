//! Reading Skyscrapers, and regions by their borders, from drawn pictures and simulated photographs.

use std::path::Path;

use image::RgbImage;
use itertools::{Itertools, iproduct};
use rayon::prelude::*;
use skyqueen::jobs::{Check, Control, Status};
use skyqueen::parts::Code;
use skyqueen::{Cell, Grade, Grid, Position, Puzzle, Record, Side, Skyscrapers, Solution, Solver};

use crate::support;
use crate::support::camera::photograph;
use crate::support::fixture;
use crate::support::screen::read_picture;
use crate::support::sketch::{Dice, HANDS, Sketch, Style};

fn read_file(bytes: &[u8]) -> skyqueen::Result<Record> {
    read_picture(&image::load_from_memory(bytes).unwrap().into_rgb8())
}

/// Of every size from 4 to 9, each with its solution.
fn puzzles() -> Vec<(Skyscrapers, Grid)> {
    let solved = |record: Record| match Solver::new().solve(&record.puzzle).unwrap() {
        Some(Solution::Skyscrapers(grid)) => (record.puzzle.try_into().unwrap(), grid),
        other => panic!("{other:?}"),
    };
    fixture("towers-graded").into_iter().step_by(3).map(solved).collect()
}

/// None, a few or all of the cells that are not given.
fn some_entries(puzzle: &Skyscrapers, solution: &Grid, dice: &mut Dice) -> Grid {
    let mut entries = Grid::new(puzzle.size()).unwrap();
    let share = [0.0, 0.3, 1.0][dice.below(3)];
    for (at, height) in solution.filled().filter(|&(at, _)| puzzle.givens()[at] == Cell::Unknown) {
        entries[at] = if dice.between(0.0, 1.0) < share { height } else { Cell::Unknown };
    }
    entries
}

/// How many of 200 pictures are read rightly. Any other is refused, or lacks only what a note names.
fn read_rightly(picture: impl Fn(&Skyscrapers, &Grid, &mut Dice) -> RgbImage + Sync) -> usize {
    let puzzles = puzzles();
    let is_right = |&seed: &u64| {
        let mut dice = Dice::new(seed);
        let (puzzle, solution) = &puzzles[dice.below(puzzles.len())];
        let entries = some_entries(puzzle, solution, &mut dice);
        let picture = picture(puzzle, &entries, &mut dice);
        let read = read_picture(&picture);
        let is_right = read.as_ref().is_ok_and(|record| {
            record.puzzle == puzzle.clone().into() && record.entries.iter().flat_map(Grid::filled).eq(entries.filled())
        });
        if !is_right {
            println!("seed {seed}: {:?}", read.as_ref().map(Record::notes));
        }
        if let Some(record) = read.ok().filter(|record| !is_right && record.doubt().is_none()) {
            assert!(record.notes().iter().any(|note| note.code == Code::LeftOut), "seed {seed} is misread in silence");
            assert_eq!(Solver::new().solve(&record.puzzle).unwrap(), Some(Solution::Skyscrapers(solution.clone())));
        }
        is_right
    };
    let right = (1000..1200).into_par_iter().filter(is_right).count();
    println!("{right} of 200 are read rightly");
    right
}

#[test]
#[ignore = "takes a minute"]
fn nearly_all_clean_pictures_are_read_and_none_wrongly_in_silence() {
    let picture = |puzzle: &_, entries: &_, dice: &mut Dice| {
        Sketch::skyscrapers(puzzle, entries, Style::on_a_screen(dice)).picture
    };
    assert!(read_rightly(picture) >= 196);
}

#[test]
#[ignore = "takes a minute"]
fn most_photographs_are_read_and_none_wrongly_in_silence() {
    let picture = |puzzle: &Skyscrapers, entries: &_, dice: &mut Dice| {
        let sheet = Sketch::skyscrapers(puzzle, entries, Style::printed(dice)).picture;
        image::load_from_memory(&photograph(&sheet, sheet.width(), dice)).unwrap().into_rgb8()
    };
    assert!(read_rightly(picture) >= 180);
}

#[test]
fn pencil_marks_and_handwriting_are_left_out_with_a_note() {
    for ((puzzle, solution), seed) in puzzles().into_iter().step_by(3).zip(0..) {
        let mut dice = Dice::new(seed);
        let style = Style::printed(&mut dice);
        let mut sketch = Sketch::skyscrapers(&puzzle, &Grid::new(puzzle.size()).unwrap(), style);
        let hand = HANDS[dice.below(2)];
        let colour = [style.ink, style.pen, [110; 3]][dice.below(3)];
        for (at, height) in solution.filled().filter(|&(at, _)| puzzle.givens()[at] == Cell::Unknown).step_by(2) {
            let [x, y] = [at.column as f32, at.row as f32];
            let height = height.number() as usize;
            if seed % 2 == 0 {
                let centre = [x, y].map(|along| along + dice.between(-0.12, 0.12));
                sketch.digit(centre, height, (hand, dice.between(0.4, 0.6)), colour);
                continue;
            }
            // The middle one of nine places may be the only mark in its cell.
            for (across, down) in [(0.0, 0.0), (-0.3, -0.3), (0.3, 0.0)].into_iter().take(1 + dice.below(3)) {
                sketch.digit([x + across, y + down], height, (style.font, 0.2), colour);
            }
        }
        let record = read_file(&photograph(&sketch.picture, sketch.picture.width(), &mut dice)).unwrap();
        let Puzzle::Skyscrapers(read) = &record.puzzle else { panic!("seed {seed}") };
        assert!(read.givens().filled().all(|(at, given)| puzzle.givens()[at] == given), "seed {seed}: {read}");
        assert!(record.entries.is_none(), "seed {seed}: {:?}", record.entries);
        assert!(record.notes().iter().any(|note| note.code == Code::LeftOut), "seed {seed}");
        let verdict = |record: &Record| Check::default().run(record, &Control::default()).map(|reply| reply.status());
        assert_eq!(verdict(&record).unwrap_err().code(), Code::Doubtful, "seed {seed}");
        if record.doubt().is_none() {
            let typed = record.with_answer("mine", solution.to_string().as_bytes()).unwrap();
            assert_eq!(verdict(&typed).unwrap(), Status::Correct, "seed {seed}");
        }
    }
}

#[test]
fn a_photograph_of_regions_is_read_by_its_borders_with_or_without_colours() {
    for ((size, in_colour), seed) in iproduct!(5..=10, [false, true]).zip(0..) {
        let board = support::generated_board(support::regions(size, Grade::Medium).seed(seed));
        let mut dice = Dice::new(seed);
        let sheet = Sketch::regions(&board, in_colour, Style::printed(&mut dice)).picture;
        let record =
            read_file(&photograph(&sheet, sheet.width(), &mut dice)).unwrap_or_else(|error| panic!("{seed}: {error}"));
        assert_eq!(record.notes(), [], "{seed}");
        assert_eq!((record.puzzle, record.entries), (board.into(), None), "{seed}");
    }
}

#[test]
fn a_clue_that_is_blotted_or_cut_off_is_a_doubt() {
    let (puzzle, _) =
        puzzles().into_iter().find(|(puzzle, _)| (0..4).all(|index| puzzle.clue(Side::Left, index).is_some())).unwrap();
    let style = Style { cell: 50.0, clue_distance: 1.0, ..Style::printed(&mut Dice::new(1)) };
    let drawn = || Sketch::skyscrapers(&puzzle, &Grid::new(puzzle.size()).unwrap(), style);
    let doubt = |picture: &RgbImage| read_picture(picture).unwrap().doubt().unwrap().text.clone();
    let mut blotted = drawn();
    blotted.rectangle([-1.0, 1.0], [0.35, 0.4], 0.1, style.ink);
    assert!(doubt(&blotted.picture).contains("the left clue of row 2 could not be read"));
    let whole = drawn().picture;
    let cut = image::imageops::crop_imm(&whole, 105, 0, whole.width(), whole.height()).to_image();
    assert!(doubt(&cut).contains("may not show all the left clues"));
}

#[test]
fn the_sample_pictures_are_read() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pictures");
    for line in std::fs::read_to_string(folder.join("expected.jsonl")).unwrap().lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let expected = skyqueen::Reader::new(case["puzzle"].to_string().as_bytes(), Default::default()).only().unwrap();
        let record = read_file(&std::fs::read(folder.join(case["file"].as_str().unwrap())).unwrap()).unwrap();
        let size = record.puzzle.size();
        let cells = || iproduct!(0..size, 0..size).map(|(row, column)| Position::new(row, column));
        match (&record.puzzle, &expected.puzzle) {
            // The numbers of regions are in the order in which they are met.
            (Puzzle::Queens(one), Puzzle::Queens(other)) => {
                assert_eq!(cells().map(|at| (one.region(at), other.region(at))).unique().count(), size, "{line}");
            }
            (one, other) => assert_eq!(one, other, "{line}"),
        }
        assert_eq!(record.entries, expected.entries, "{line}");
        assert_eq!(record.doubt(), None, "{line}");
    }
}

#[test]
fn a_straightened_photograph_has_each_cell_in_its_place() {
    const CELL: usize = 60;
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pictures");
    let photo = image::open(folder.join("photo-borders.jpg")).unwrap().into_rgba8();
    let (width, height) = (photo.width() as usize, photo.height() as usize);
    let size = Record::from_screenshot(width, height, &photo, Default::default()).unwrap().puzzle.size();
    let side = size * CELL + CELL / 2;
    let straight = Record::straighten_screenshot(width, height, &photo, side).unwrap();
    let red = |x: usize, y: usize| straight[4 * (y * side + x)];
    // The board's thick frame runs along all four sides, a quarter of a cell in.
    for (along, frame) in iproduct!((0..size).map(|cell| cell * CELL + 3 * CELL / 4), [CELL / 4, side - CELL / 4]) {
        let paper = red(along, frame.clamp(CELL / 2, side - CELL / 2));
        assert!(red(along, frame) < paper / 2 && red(frame, along) < paper / 2, "{along} {frame}");
    }
}

#[test]
#[cfg(feature = "cli")]
#[ignore = "needs chromium"]
fn a_photograph_of_our_own_book_gives_its_puzzle_back() {
    let folder = tempfile::tempdir().unwrap();
    let kinds =
        ["--size 4", "--size 7", "--size 9", "--kind queens --regions --size 8", "--kind queens --regions --size 9"];
    for ((options, ink), seed) in iproduct!(kinds, ["", " --mono"]).zip(0..) {
        let generate = |output: &str| {
            let command = format!("generate {options} --difficulty medium --seed {seed} {output}");
            crate::support::run_in(folder.path(), &command.split(' ').collect_vec(), "").out
        };
        generate(&format!("--to html --paper a5 -o sheet.html{ink}"));
        let flags = ["--headless", "--no-sandbox", "--force-device-scale-factor=2", "--window-size=620,920"];
        let mut browser = std::process::Command::new("chromium");
        browser.args(flags).args(["--screenshot=sheet.png", "sheet.html"]).current_dir(&folder).output().unwrap();
        let sheet = image::open(folder.path().join("sheet.png")).unwrap().into_rgb8();
        let read = read_file(&photograph(&sheet, 1200, &mut Dice::new(seed))).unwrap();
        assert_eq!((read.puzzle, read.entries), (generate("--json").parse().unwrap(), None), "{options}{ink}");
    }
}
