//! A picture that is cut anywhere gives its own puzzle, or none that is answered.

use image::{RgbImage, imageops};
use itertools::iproduct;
use rayon::prelude::*;
use skyqueen::{Grade, Grid, Position, Puzzle, Queens, Skyscrapers};

use crate::support::screen::{Screen, read_picture};
use crate::support::sketch::{Dice, Sketch, Style};
use crate::support::{fixture, generated_board, regions};

/// How many pixels are lost at the top, bottom, left and right.
type Cuts = [u32; 4];

/// How many of the cut pictures are answered.
fn answered(whole: &RgbImage, puzzle: &Puzzle, cuts: Vec<Cuts>, seed: u64) -> usize {
    let is_answered = |cuts: &Cuts| {
        let [top, bottom, left, right] = *cuts;
        let cut = imageops::crop_imm(whole, left, top, whole.width() - left - right, whole.height() - top - bottom);
        let record = read_picture(&cut.to_image()).ok().filter(|record| record.doubt().is_none());
        record.inspect(|record| assert!(record.puzzle == *puzzle, "seed {seed}, cuts {cuts:?}")).is_some()
    };
    cuts.par_iter().filter(|cuts| is_answered(cuts)).count()
}

/// Without its last row and column, it is another board with one solution.
fn board_round_a_smaller_one(size: usize, seed: u64) -> Queens {
    let last = size - 1;
    let inner = generated_board(regions(last, Grade::Medium).seed(seed));
    let region = |row: usize, column: usize| match Position::new(row.min(last - 1), column.min(last - 1)) {
        _ if row == last && column == last => last,
        nearest => inner.region(nearest).unwrap(),
    };
    Queens::with_regions((0..size).map(|row| Vec::from_iter((0..size).map(|column| region(row, column))))).unwrap()
}

fn cut_regions(seed: u64) -> usize {
    let mut dice = Dice::new(seed);
    let size = 6 + dice.below(2);
    let board = board_round_a_smaller_one(size, seed);
    let cell = 24 + dice.below(12) as u32;
    let (whole, margin) = if seed.is_multiple_of(3) {
        let side = size as u32 * cell + 100;
        (Screen { width: side, height: side, corner: (50, 50), cell, ..Screen::default() }.draw(&board, &[]), 50)
    } else {
        let style = Style { cell: cell as f32, line: 0.04, ..Style::printed(&mut dice) };
        (Sketch::regions(&board, seed % 3 == 1, style).picture, (2.3 * style.cell) as u32)
    };
    // The other two sides keep a margin, or end with the frame.
    let kept = [margin - 12, margin - 1];
    let offsets = iproduct!(margin - 8..margin + cell + 8, kept);
    let cuts = offsets.map(|(lost, kept)| [kept, lost, kept, lost + dice.below(2) as u32]).collect();
    answered(&whole, &board.into(), cuts, seed)
}

fn cut_skyscrapers(seed: u64, largest: usize) -> usize {
    let mut dice = Dice::new(seed);
    let mut records = fixture("towers-graded");
    records.retain(|record| record.puzzle.size() <= largest);
    let puzzle: Skyscrapers = records.swap_remove(dice.below(records.len())).puzzle.try_into().unwrap();
    let style = Style { cell: 30.0, ..Style::on_a_screen(&mut dice) };
    let whole = Sketch::skyscrapers(&puzzle, &Grid::new(puzzle.size()).unwrap(), style).picture;
    // From beyond the clues to within the second cell.
    let cuts = (20..110).map(|lost| {
        let first = dice.below(4);
        let second = dice.below(4);
        std::array::from_fn(|side| if side == first || side == second { lost } else { 20 })
    });
    answered(&whole, &puzzle.into(), cuts.collect(), seed)
}

#[test]
fn regions_that_are_cut_at_any_offset_are_read_rightly_or_refused() {
    assert!((0..3).map(cut_regions).sum::<usize>() > 0);
}

#[test]
fn skyscrapers_that_is_cut_at_any_offset_is_read_rightly_or_refused() {
    assert!(cut_skyscrapers(0, 5) > 0);
}

#[test]
#[ignore = "takes minutes"]
fn many_boards_that_are_cut_at_any_offset_are_read_rightly_or_refused() {
    let regions: usize = (3..24).map(cut_regions).sum();
    let skyscrapers: usize = (1..12).map(|seed| cut_skyscrapers(seed, 6)).sum();
    println!("{regions} pictures of regions and {skyscrapers} of Skyscrapers are answered");
}
