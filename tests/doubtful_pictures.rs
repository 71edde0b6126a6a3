//! Pictures that could be taken for another puzzle: each is read rightly, or refused with its real cause.

use image::{Rgb, RgbImage, imageops};
use itertools::{Itertools, iproduct};
use skyqueen::{Cell, Grade, Grid, Position, Queens, ReadOptions, Record, Rules, Side, Skyscrapers, Solution, Solver};

use crate::support::screen::{Screen, read_picture};
use crate::support::sketch::{Colour, Dice, Sketch, Style};
use crate::support::{fixture, generated_board, regions};

const BLACK: Colour = [20; 3];
const GREEN: Colour = [0, 140, 0];
const BLUE: Colour = [30, 70, 190];
const RED: Colour = [255, 0, 0];

fn style() -> Style {
    Style { cell: 40.0, digit: 0.45, clue_distance: 1.0, ..Style::printed(&mut Dice::new(1)) }
}

fn write(sketch: &mut Sketch, at: Position, height: Cell, ink: Colour) {
    let centre = [at.column as f32, at.row as f32];
    sketch.digit(centre, height.number() as usize, (style().font, style().digit), ink);
}

fn unplayed(puzzle: &Skyscrapers, style: Style) -> Sketch {
    Sketch::skyscrapers(puzzle, &Grid::new(puzzle.size()).unwrap(), style)
}

fn blank(size: usize) -> Skyscrapers {
    Skyscrapers::new(size, Rules::default()).unwrap()
}

/// What a job that answers would fail with.
fn refusal(picture: &RgbImage) -> String {
    match read_picture(picture) {
        Ok(record) => record.doubt().expect("it is answered").text.clone(),
        Err(error) => error.to_string(),
    }
}

/// A hard 6×6, which has no given to spare, and its solution.
fn with_givens() -> (Skyscrapers, Grid) {
    let text = "skyscrapers size=6\n. . 2 2 2 3 . .\n4 . . . . . . .\n. . . 3 . . . .\n. . . 1 . . . 3\n\
                . . . . . . . 3\n. . . . . . . .\n2 . . . . . . 3\n. 4 . . 2 . . .";
    let puzzle = text.parse::<skyqueen::Puzzle>().unwrap();
    let Some(Solution::Skyscrapers(solution)) = Solver::new().solve(&puzzle).unwrap() else { panic!() };
    (puzzle.try_into().unwrap(), solution)
}

/// The clues in one ink, and each given in the ink for its place.
fn inked(puzzle: &Skyscrapers, clues: Colour, given: impl Fn(Position) -> Colour) -> Sketch {
    let mut bare = puzzle.clone();
    puzzle.givens().filled().for_each(|(at, _)| bare.set_given(at, Cell::Unknown).unwrap());
    let mut sketch = unplayed(&bare, Style { ink: clues, ..style() });
    puzzle.givens().filled().for_each(|(at, height)| write(&mut sketch, at, height, given(at)));
    sketch
}

fn assert_read(sketch: &Sketch, puzzle: &Skyscrapers, entries: &[Position]) {
    let record = read_picture(&sketch.picture).unwrap();
    assert_eq!(record.doubt(), None);
    assert_eq!(record.puzzle, puzzle.clone().into());
    assert_eq!(record.entries.iter().flat_map(Grid::filled).map(|(at, _)| at).collect_vec(), entries);
}

#[test]
fn givens_need_not_have_the_ink_of_the_clues() {
    let (puzzle, solution) = with_givens();
    assert_read(&inked(&puzzle, GREEN, |_| BLACK), &puzzle, &[]);
    assert_read(&inked(&puzzle, BLACK, |_| BLUE), &puzzle, &[]);
    let entered = Position::new(0, 0);
    for pen in [BLUE, GREEN] {
        let mut sketch = inked(&puzzle, GREEN, |_| BLACK);
        write(&mut sketch, entered, solution[entered], pen);
        assert_read(&sketch, &puzzle, &[entered]);
    }
}

#[test]
fn a_given_that_is_red_because_an_entry_repeats_it_stays_a_given() {
    let (puzzle, solution) = with_givens();
    let repeated = Position::new(1, 2);
    let slip = Position::new(1, 0);
    let mut sketch = inked(&puzzle, BLACK, |at| if at == repeated { RED } else { BLACK });
    write(&mut sketch, slip, solution[repeated], RED);
    assert_read(&sketch, &puzzle, &[slip]);
}

#[test]
fn empty_tabs_are_no_clues() {
    let (puzzle, _) = with_givens();
    let with_tabs = |puzzle: &Skyscrapers, side: f32| {
        let mut sketch = unplayed(puzzle, Style { digit: 0.34, ..style() });
        for (edge, index) in iproduct!(Side::ALL, 0..6).filter(|&(edge, index)| puzzle.clue(edge, index).is_none()) {
            let along = index as f32;
            let centre = [[along, -1.0], [along, 6.0], [-1.0, along], [6.0, along]][edge as usize];
            sketch.rectangle(centre, [side + 0.06; 2], 0.1, BLACK);
            sketch.rectangle(centre, [side; 2], 0.1, [204; 3]);
        }
        sketch
    };
    for side in [0.4, 0.5, 0.7] {
        assert_read(&with_tabs(&puzzle, side), &puzzle, &[]);
    }
    let all_empty = refusal(&with_tabs(&blank(6), 0.7).picture);
    assert!(all_empty.contains("neither clues nor regions"), "{all_empty}");
}

#[test]
fn a_turned_picture_is_told_which_way_to_turn() {
    let upright = unplayed(&with_givens().0, style()).picture;
    assert!(refusal(&imageops::rotate90(&upright)).ends_with("turn it a quarter to the left"));
    assert!(refusal(&imageops::rotate180(&upright)).ends_with("turn it upside down"));
    assert!(refusal(&imageops::rotate270(&upright)).ends_with("turn it a quarter to the right"));
}

#[test]
fn a_sudoku_is_named() {
    let mut sketch = unplayed(&blank(9), style());
    for edge in [2.5, 5.5] {
        sketch.rectangle([edge, 4.0], [0.1, 9.0], 0.0, BLACK);
        sketch.rectangle([4.0, edge], [9.0, 0.1], 0.0, BLACK);
    }
    for (row, column) in iproduct!(0..9, 0..9).filter(|(row, column)| (2 * row + column) % 3 == 1) {
        let digit = Cell::Height((3 * row + row / 3 + column) as u8 % 9 + 1);
        write(&mut sketch, Position::new(row, column), digit, BLACK);
    }
    assert!(refusal(&sketch.picture).contains("looks like a Sudoku"));
    let sideways = refusal(&imageops::rotate90(&sketch.picture));
    assert!(sideways.contains("looks like a Sudoku") || sideways.contains("not upright"), "{sideways}");
}

#[test]
fn a_board_above_9_is_not_taken_for_a_part_of_it() {
    let nine: Skyscrapers = fixture("towers-9").remove(0).puzzle.try_into().unwrap();
    let mut ten = blank(10);
    for (side, index) in iproduct!(Side::ALL, 0..9) {
        nine.clue(side, index).into_iter().for_each(|clue| ten.set_clue(side, index, clue).unwrap());
    }
    nine.givens().filled().for_each(|(at, given)| ten.set_given(at, given).unwrap());
    assert!(refusal(&unplayed(&ten, style()).picture).contains("seems to be 10×10"));
}

#[test]
fn sums_are_named_with_or_without_their_rule() {
    let sums = Rules::default().sums(true);
    let mut puzzle = Skyscrapers::new(4, sums).unwrap();
    iproduct!(Side::ALL, 0..4).for_each(|(side, index)| puzzle.set_clue(side, index, [7, 4, 9, 8][index]).unwrap());
    assert!(refusal(&unplayed(&puzzle, style()).picture).contains("sums of heights"));
    let error = Record::from_screenshot(1, 1, &[0; 4], ReadOptions::default().rules(sums)).unwrap_err();
    assert!(error.to_string().contains("sums of heights"));
}

/// A board with a mark on some of its queens' cells, each a little further along its pixels than the last.
fn marked(count: usize, is_inked: impl Fn(f32, f32) -> bool) -> (Record, Vec<(Position, Cell)>) {
    let board: Queens = generated_board(regions(7, Grade::Medium).seed(1));
    let Some(Solution::Queens(columns)) = Solver::new().solve(&board.clone().into()).unwrap() else { panic!() };
    let queens = (0..count).map(|row| (Position::new(row, columns[row]), Cell::QUEEN)).collect_vec();
    let Screen { corner, cell, .. } = Screen::default();
    let mut picture = Screen::default().draw(&board, &[]);
    for (&(at, _), x, y) in iproduct!(&queens, 0..cell, 0..cell) {
        let [across, down] = [x, y].map(|along| (along as f32 + at.row as f32 / 7.0) / cell as f32 - 0.5);
        if is_inked(across, down) {
            picture[(corner.0 + at.column as u32 * cell + x, corner.1 + at.row as u32 * cell + y)] = Rgb(BLACK);
        }
    }
    (read_picture(&picture).unwrap(), queens)
}

fn crown(width: f32) -> impl Fn(f32, f32) -> bool {
    move |across, down| {
        let valley = (0.25 - (across.abs() / width - 0.25).abs()) * 2.0;
        across.abs() < width / 2.0 && (valley - 0.42..0.42).contains(&(down / width))
    }
}

#[test]
fn small_crowns_and_thin_rings_are_all_queens() {
    let ring = |radius: f32| move |across: f32, down: f32| (across.hypot(down) - radius).abs() < 0.014;
    let crowns = [0.22, 0.27, 0.3, 0.33].map(|width| marked(7, crown(width)));
    let rings = [0.2, 0.26, 0.32, 0.38].map(|radius| marked(7, ring(radius)));
    for (case, (record, queens)) in crowns.into_iter().chain(rings).enumerate() {
        assert_eq!(record.doubt(), None, "{case}");
        assert_eq!(record.entries.unwrap().filled().collect_vec(), queens, "{case}");
    }
}

#[test]
fn a_few_marks_that_are_too_small_to_tell_are_a_doubt() {
    let (record, _) = marked(2, crown(0.23));
    assert!(record.doubt().unwrap().text.contains("may be queens or crosses"));
}

#[test]
#[cfg(feature = "pictures")]
fn a_picture_in_doubt_is_no_answer_either() {
    let file = std::fs::read(crate::support::root().join("tests/guessed/right-clues-cut.png")).unwrap();
    let record = skyqueen::Reader::new(&file[..], ReadOptions::default()).only().unwrap();
    let error = Record::new(record.puzzle).with_answer("mine", &file[..]).unwrap_err();
    assert_eq!(error.code(), skyqueen::parts::Code::Doubtful, "{error}");
}
