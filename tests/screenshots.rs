//! Reading a board from a picture.

use image::imageops::{self, FilterType};
use image::{Rgb, RgbImage};
use itertools::{Itertools, iproduct};
use skyqueen::{Cell, Grade, Position, Queens, ReadOptions, Record};

use crate::support::camera::jpeg;
use crate::support::screen::{Screen, read_picture};
use crate::support::{generated_board, regions};

fn board(size: usize) -> Queens {
    generated_board(regions(size, Grade::Medium).seed(1))
}

fn marks() -> Vec<(Position, Cell)> {
    let crosses = (0..5).map(|column| (Position::new(3, column), Cell::CROSS));
    [(Position::new(0, 0), Cell::QUEEN), (Position::new(1, 4), Cell::QUEEN)].into_iter().chain(crosses).collect()
}

#[test]
fn a_board_is_read_at_any_scale_on_any_background_and_after_compression() {
    let looks = [([250; 3], [0; 3], 0.08), ([27, 31, 35], [0; 3], 0.2), ([148, 190, 252], [110; 3], 0.2)];
    for (size, (background, lines, cross)) in [5, 9, 12].into_iter().zip(looks) {
        let board = board(size);
        let cursor = Some(Position::new(2, 1));
        let drawn = Screen { background, lines, cross, cursor, ..Screen::default() }.draw(&board, &marks());
        for (scale, quality) in iproduct!([0.5, 0.8, 1.0, 1.7], [None, Some(70)]) {
            let [width, height] = [drawn.width(), drawn.height()].map(|length| (length as f32 * scale) as u32);
            let scaled = imageops::resize(&drawn, width, height, FilterType::Triangle);
            let picture = quality.map(|quality| image::load_from_memory(&jpeg(&scaled, quality)).unwrap().into_rgb8());
            let case = format!("size {size}, scale {scale}, quality {quality:?}");
            let record = read_picture(&picture.unwrap_or(scaled)).unwrap_or_else(|error| panic!("{case}: {error}"));
            assert_eq!((&record.puzzle, record.notes()), (&board.clone().into(), &[][..]), "{case}");
            assert_eq!(record.entries.unwrap().filled().collect_vec(), marks(), "{case}");
        }
    }
}

#[test]
fn a_row_of_buttons_as_large_as_the_cells_is_no_part_of_the_board() {
    let board = board(7);
    let screen = Screen { corner: (10, 60), cell: 40, lines: [255; 3], ..Screen::default() };
    let mut picture = screen.draw(&board, &[]);
    let first_row = imageops::crop_imm(&picture, 10, 60, 160, 40).to_image();
    imageops::replace(&mut picture, &first_row, 50, 352);
    assert_eq!(read_picture(&picture).unwrap().puzzle, board.into());
}

#[test]
fn the_cursor_may_be_on_any_cell() {
    let board = board(8);
    for cursor in iproduct!(0..8, 0..8).map(|(row, column)| Position::new(row, column)) {
        let screen = Screen { cursor: Some(cursor), width: 300, height: 320, cell: 28, ..Screen::default() };
        assert_eq!(read_picture(&screen.draw(&board, &[])).unwrap().puzzle, board.clone().into(), "{cursor}");
    }
}

#[test]
fn a_picture_that_leaves_doubt_is_refused() {
    let whole = Screen::default().draw(&board(7), &[]);
    let changed = |change: &dyn Fn(&mut RgbImage)| {
        let mut picture = whole.clone();
        change(&mut picture);
        picture
    };
    let over_a_cell = |colour: fn(u32, u32) -> [u8; 3]| {
        changed(&|picture| imageops::replace(picture, &RgbImage::from_fn(38, 38, |x, y| Rgb(colour(x, y))), 97, 117))
    };
    let second =
        Screen { width: 380, height: 390, ..Screen::default() }.draw(&generated_board(regions(7, None).seed(2)), &[]);
    let cases = [
        (RgbImage::new(1, 1), "found no board"),
        (RgbImage::new(300, 2), "found no board"),
        (imageops::crop_imm(&whole, 0, 0, 640, 300).to_image(), "found no board"),
        (
            changed(&|picture| imageops::replace(picture, &RgbImage::from_pixel(80, 38, Rgb([20, 200, 20])), 97, 117)),
            "with 8 colours",
        ),
        (
            over_a_cell(|x, y| if (x + y) % 12 < 6 { [220, 0, 0] } else { [250; 3] }),
            "row 2, column 2 has no one colour",
        ),
        (
            changed(&|picture| {
                imageops::replace(picture, &imageops::crop_imm(&second, 45, 65, 320, 320).to_image(), 320, 395)
            }),
            "more than one board",
        ),
    ];
    for (picture, words) in cases {
        let error = read_picture(&picture).unwrap_err().to_string();
        assert!(error.contains(words), "{words}: {error}");
    }
    assert!(Record::from_screenshot(2, 2, &[0; 15], ReadOptions::default()).is_err());
    assert!(Record::from_screenshot(usize::MAX, 2, &[], ReadOptions::default()).is_err());
}

#[test]
fn the_photographs_of_phones_with_50_million_pixels_are_within_the_limit() {
    assert!(Record::ensure_screenshot_size(8160, 6144).is_ok());
    assert!(Record::ensure_screenshot_size(8192, 6144).is_ok());
    assert!(Record::ensure_screenshot_size(9248, 6944).is_err());
}

#[test]
fn a_board_that_is_cut_off_is_not_taken_for_a_smaller_one() {
    let framed =
        Queens::with_regions((0..6).map(|row| [0, 1, 2, 3, 4, 5].map(|column| if column == 5 { 5 } else { row })));
    let whole = Screen::default().draw(&framed.unwrap(), &[]);
    assert!(read_picture(&whole).is_ok());
    assert!(read_picture(&imageops::crop_imm(&whole, 0, 0, 50 + 240, 70 + 240).to_image()).is_err());
}

#[test]
fn a_mark_that_is_no_crown_or_cross_is_left_out_with_a_note() {
    let shapes: [fn(i32, i32) -> bool; 2] =
        [|x, y| (-3..=y + 3).contains(&x) && y < 6, |x, y| x.abs().min(y.abs()) < 2 && x.abs().max(y.abs()) < 11];
    for is_inked in shapes {
        let mut picture = Screen::default().draw(&board(7), &[]);
        for (x, y) in iproduct!(-12..12, -12..12).filter(|&(x, y)| is_inked(x, y)) {
            picture.put_pixel((116 + x) as u32, (136 + y) as u32, Rgb([0; 3]));
        }
        let record = read_picture(&picture).unwrap();
        assert!(record.entries.is_none() && record.notes()[0].text.contains("row 2, column 2 is neither"));
    }
}

#[test]
fn a_board_that_is_not_unique_gets_a_note() {
    let stripes = Queens::with_regions((0..5).map(|row| [row; 5])).unwrap();
    assert!(
        read_picture(&Screen::default().draw(&stripes, &[])).unwrap().notes()[0]
            .text
            .contains("more than one solution")
    );
}

#[test]
#[cfg(feature = "cli")]
fn a_hint_from_a_file_names_colours_and_starts_from_the_players_work() {
    let folder = tempfile::tempdir().unwrap();
    let board = board(6);
    let run = |arguments: &[&str]| crate::support::run_in(folder.path(), arguments, "");
    let skyqueen::Answer::Queens(queens) =
        skyqueen::Solver::new().solve(&board.clone().into()).unwrap().unwrap().into()
    else {
        panic!()
    };
    let save = |name: &str, marks: &[(Position, Cell)]| {
        Screen::default().draw(&board, marks).save(folder.path().join(name)).unwrap()
    };

    save("nearly.jpg", &queens[1..].iter().map(|&at| (at, Cell::QUEEN)).collect_vec());
    let hint = run(&["hint", "nearly.jpg", "--json"]).json();
    assert_eq!(hint["steps"][0]["placed"], serde_json::json!([queens[0]]));
    let colour = ["purple", "orange", "blue", "green", "grey", "red"][board.region(queens[0]).unwrap()];
    assert!(hint["steps"][0]["text"].as_str().unwrap().contains(&format!("the {colour} region")), "{hint}");
    assert!(run(&["convert", "nearly.jpg", "--json"]).json().get("placed").is_none());

    save("slip.png", &[(queens[2], Cell::CROSS)]);
    assert_eq!(run(&["hint", "slip.png", "--json"]).json()["wrong"], serde_json::json!([queens[2]]));
    assert_eq!(run(&["check", "nearly.jpg", "slip.png", "--json"]).json()["wrong"], serde_json::json!([queens[2]]));
    assert_eq!(run(&["count", "slip.png", "queens:4", "nearly.jpg"]).out, "1\n2\n1\n");
}

#[test]
#[cfg(feature = "cli")]
fn a_file_that_cannot_be_decoded_is_an_error() {
    let good = jpeg(&RgbImage::new(16, 16), 90);
    let mut huge = good.clone();
    let frame = huge.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    huge[frame + 5..frame + 9].copy_from_slice(&[0x30, 0, 0x30, 0]);
    let mut progressive = good.clone();
    progressive[frame + 1] = 0xc2;
    progressive[frame + 5..frame + 9].copy_from_slice(&[0x18, 0, 0x18, 0]);
    let cases = [
        (huge, "12288×12288 is over the limit"),
        (progressive, "too much time or memory"),
        // What follows a whole picture does it no harm.
        ([&good[..], b"\0"].concat(), "found no board"),
        (b"\0\0\0\x18ftypheic".to_vec(), "is HEIC"),
        (good[..40].to_vec(), "is damaged"),
        (b"BM\x36\x03\0\0\0\0\0\0\x36\0\0\0".to_vec(), "is BMP"),
        (b"II*\0\x08\0\0\0".to_vec(), "is TIFF"),
        (good[..good.len() - 4].to_vec(), "is cut short"),
        (b"GIF89a...".to_vec(), "is GIF"),
    ];
    for (bytes, words) in cases {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("shot"), bytes).unwrap();
        let ran = crate::support::run_in(folder.path(), &["hint", "shot"], "");
        assert!(ran.code == 2 && ran.err.contains(words), "{}", ran.err);
    }
}

#[test]
#[cfg(feature = "cli")]
fn regions_that_start_with_the_letters_of_a_bitmap_are_text() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("board"), "BMMM\nBBCC\nBDDC\nDDDC\n").unwrap();
    let ran = crate::support::run_in(folder.path(), &["convert", "board", "--json"], "");
    assert_eq!(ran.json()["size"], 4, "{}", ran.err);
}
