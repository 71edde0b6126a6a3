//! Each format gives the puzzle that it spells, and whatever is written reads back.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use skyqueen::parts::Remedy;
use skyqueen::{Cell, Format, Id, Kind, Position, Puzzle, Queens, ReadOptions, Record, Rules, Side, Skyscrapers};

/// No turn or flip of this puzzle is the same puzzle.
const CLUES: &str =
    r#""kind":"skyscrapers","size":4,"top":[0,0,2,3],"bottom":[1,0,0,2],"left":[4,0,2,0],"right":[0,3,0,0]"#;
const GIVENS: &str = r#""givens":[[0,0,0,0],[0,0,1,0],[0,0,0,0],[0,3,0,0]]"#;

fn read_with(text: &str, options: ReadOptions) -> Vec<Record> {
    crate::support::read_insisting(text.as_bytes(), options)
        .into_iter()
        .map(|record| record.unwrap_or_else(|error| panic!("{error}\n{text}")))
        .collect()
}

fn read(text: &str) -> Record {
    let mut records = read_with(text, ReadOptions::default());
    assert_eq!(records.len(), 1, "{text}");
    records.remove(0)
}

fn as_json(text: &str) -> String {
    Format::Json.write_puzzle(&read(text)).unwrap()
}

fn from(format: Format) -> ReadOptions {
    let mut options = ReadOptions::default();
    options.format = Some(format);
    options
}

#[test]
fn every_spelling_of_a_puzzle_gives_that_puzzle() {
    for text in [
        "4://2/3/1///2/4//2///3//,f1f3b",
        "4dh://2/3/1///2/4//2///3//,f1f3b",
        "//2/3/1///2/4//2///3//,f1f3b",
        "sgtpuzzles:towers:4://2/3/1///2/4//2///3//,f1f3b",
        "https://example.org/towers.html#4%3A%2F%2F2/3/1///2/4//2///3//%2Cf1f3b",
        "https://puzz.link/p?skyscrapers/4/4/h231h24g2h3hl1l3h",
        "https://puzz.link/p?type=editor&skyscrapers/4/4/h231h24g2h3hl1l3h&fbclid=a/b",
        "http://pzv.jp/p.html?building_play/4/4/h231h24g2h3hl1l3",
        "4 4 4\n- - 2 3\n1 - - 2\n4 - 2 -\n- 3 - -\n- - - -\n- - 1 -\n- - - -\n- 3 - -",
        ". . 2 3\n4 . . . . .\n. . . 1 . 3\n2 . . . . .\n. . 3 . . .\n1 . . 2",
        "0 0 0 2 3 0\n4 0 0 0 0 0\n0 0 0 1 0 3\n2 0 0 0 0 0\n0 0 3 0 0 0\n0 1 0 0 2 0",
        ",,,2,3,\n4,,,,,\n,,,1,,3\n2,,,,,\n,,3,,,\n,1,,,2,",
        "       2 3\n\n4\n       1    3\n2\n     3\n\n   1     2",
    ] {
        assert_eq!(as_json(text), format!("{{{CLUES},{GIVENS}}}"), "{text}");
    }
}

#[test]
fn sides_are_read_whatever_stands_round_them() {
    let expected = as_json("top: 2 0 1 3 bottom: 0 2 3 1 left: 3 1 0 2 right: 2 2 0 1");
    for text in [
        "4\n2 0 1 3\n0 2 3 1\n3 1 0 2\n2 2 0 1",
        "4x4\n2 0 1 3 0 2 3 1 3 1 0 2 2 2 0 1",
        "$ ./rush01 \"2 0 1 3 0 2 3 1 3 1 0 2 2 2 0 1\"",
        "$clues = [2,0,1,3,2,2,0,1,1,3,2,0,2,0,1,3];",
        "2 0 1 3 # top\n3 1 0 2 # left\n2 2 0 1 # right\n0 2 3 1 # bottom",
        "Top\n2 0 1 3\nLeft\n3 1 0 2\nRight\n2 2 0 1\nBottom\n0 2 3 1",
        "- Top: 2 0 1 3\n- Left: 3 1 0 2\n- Right: 2 2 0 1\n- Bottom: 0 2 3 1",
        "**Top:** 2 0 1 3\n**Left:** 3 1 0 2\n**Right:** 2 2 0 1\n**Bottom:** 0 2 3 1",
        "top = [2,0,1,3] # left to right\nbottom = [0,2,3,1]\nleft = [3,1,0,2]\nright = [2,2,0,1]",
    ] {
        assert_eq!(as_json(text), expected, "{text}");
    }
}

#[test]
fn sides_that_may_run_another_way_say_how_they_were_read() {
    let clockwise = "[[2,0,1], // top\n[2,2,0], // right\n[3,2,0], // bottom\n[0,1,3]] // left";
    assert_eq!(read(clockwise).notes()[0].remedies, [Remedy::Format("codewars")]);
    let plain = read("top: 2 0 1 bottom: 0 2 3 left: 3 1 0 right: 2 2 0");
    assert!(plain.notes().is_empty());
    assert_eq!(read_with(clockwise, from(Format::Codewars))[0].puzzle, plain.puzzle);
    let reversed = "top = [2,0,1]\nbottomReversed = [3,2,0]\nleft = [3,1,0]\nright = [2,2,0]";
    assert!(reversed.parse::<Puzzle>().unwrap_err().to_string().contains("left to right"));
}

#[test]
fn an_address_that_is_marked_as_a_variant_says_so() {
    let variant = "https://puzz.link/p?skyscrapers/v:/2/2/1m";
    assert!(variant.parse::<Puzzle>().unwrap_err().to_string().contains("variant"));
    assert_eq!(read_with(variant, from(Format::PuzzLink))[0].puzzle.size(), 2);
    assert!(read("https://puzz.link/p?skyscrapers/2/2/1m").notes().is_empty());
}

#[test]
fn a_list_of_clues_names_the_order_it_was_read_in() {
    for (text, format) in [
        ("3 0 2 2 0 0 0 0 0 3 2 0 2 0 2 0 0 0 4 2", Format::Rush01),
        ("[3,0,2,2,0, 0,0,0,4,2, 3,0,0,0,0, 2,0,2,0,2]", Format::Codewars),
    ] {
        assert_eq!(read(text).puzzle, crate::support::puzzle(crate::support::TOWERS));
        let order = if format == Format::Rush01 { "as top, bottom, left, right" } else { "clockwise" };
        assert!(read(text).notes()[0].text.contains(&format!("were read {order}")));
        assert!(read_with(text, from(format))[0].notes().is_empty());
        let other = if format == Format::Rush01 { Format::Codewars } else { Format::Rush01 };
        assert_eq!(read(text).notes()[0].remedies, [Remedy::Format(other.name())]);
        assert_ne!(read(text).puzzle, read_with(text, from(other))[0].puzzle);
    }
}

#[test]
fn a_batch_of_lists_is_not_taken_for_a_frame_without_top_and_bottom() {
    let list = "4 3 2 1 1 2 2 2 4 3 2 1 1 2 2 2\n";
    for count in 1..=20 {
        let records = read_with(&list.repeat(count), ReadOptions::default());
        assert_eq!(records.iter().map(|record| record.puzzle.size()).collect::<Vec<_>>(), vec![4; count]);
    }
}

#[test]
fn lists_that_make_a_frame_are_a_frame_with_a_note() {
    let text = "0 1 2 0 0 1 2 0\n".repeat(8);
    assert_eq!(read(&text).puzzle.size(), 6);
    assert!(read(&text).notes().iter().any(|note| note.remedies.contains(&Remedy::Format("rush01"))));
    assert_eq!(read_with(&text, from(Format::Rush01)).len(), 8);
}

#[test]
fn copies_from_towers_need_nothing_between_them() {
    let copy = "          \n\n2  3 2 1 4  1\n2  1 4 3 2  3\n1  4 3 2 1  4\n2  2 1 4 3  2\n\n   2 3 1 2\n";
    let expected = read("4:////2/3/1/2/2/2/1/2/1/3/4/2,3_2_1_4_1_4_3_2_4_3_2_1_2_1_4_3").puzzle;
    for between in ["", "\n", "\n\n"] {
        let records = read_with(&[copy; 3].join(between), ReadOptions::default());
        assert_eq!(records.iter().map(|record| &record.puzzle).collect::<Vec<_>>(), [&expected; 3]);
    }
}

#[test]
fn a_size_that_rests_on_spacing_alone_is_named() {
    let frame = |bottom: &str| format!("  2   3    \n1          \n        1 2\n    4      \n           \n{bottom}\n");
    assert!(read(&frame("           ")).notes()[0].text.contains("the size 4 is a guess"));
    assert!(read(&frame("    2      ")).notes().is_empty());
}

#[test]
fn every_spelling_of_a_queens_board_gives_that_board() {
    for text in [
        ". Q . .\n. . . x\n. . . .\n. . . .",
        ".q..\n...X\n....\n....",
        "letting n be 4\nletting init = [[0,1]]\nletting blocks = [\n[2,4],\n]",
        "n = 4\n# a comment does not end the instance\ninit = [[0,1]]\n$ nor this\nblocks = [[2,4]]",
    ] {
        assert_eq!(as_json(text), r#"{"kind":"queens","size":4,"placed":[[0,1]],"blocked":[[1,3]]}"#, "{text}");
    }
    assert_eq!(
        as_json("n = 4\nnumdiags = 2\ndiags = [[1,1],[0,0]]"),
        r#"{"kind":"queens","size":4,"blocked":[[0,1],[0,3],[1,0]]}"#
    );
}

#[test]
fn puzzlekit_states_parks_and_diagonals() {
    assert_eq!(
        as_json("3 3 2 D\n1 - -\n- - -\n- 2 -\n- - -\n- - -\n- - -\n- - -"),
        r#"{"kind":"skyscrapers","size":3,"top":[1,0,0],"bottom":[0,0,0],"left":[0,2,0],"right":[0,0,0],"parks":1,"diagonals":true}"#
    );
}

#[test]
fn a_players_entries_stay_apart_from_the_givens() {
    // Column comes before row, the move on a given does not count, and the last move was undone.
    let towers = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :6:Towers\nCPARAMS :3:4de\n\
                  DESC    :28://2/3/1///2/4//2///3//,f1f3b\nSTATEPOS:1:5\n\
                  MOVE    :6:R1,0,2\nMOVE    :6:P3,3,4\nMOVE    :6:R2,1,4\nMOVE    :1:M\nMOVE    :6:R0,0,1";
    let pzprv3 = "pzprv3\nskyscrapers\n4\n4\n. . . 2 3 .\n4 . 2 . . .\n. . . q1 . 3\n2 . . . . .\n\
                  . . q3 . .[4,,,] .\n. 1 . . 2 .";
    for text in [towers, pzprv3, &pzprv3.replace('\n', "/")] {
        let entries = r#""entries":[[0,2,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]"#;
        assert!(as_json(text).starts_with(&format!(r#"{{{CLUES},{GIVENS},{entries},"marks":"#)), "{text}");
    }
}

#[test]
fn a_square_of_blanks_needs_its_kind() {
    let text = ". . . .\n".repeat(4);
    let fault = text.parse::<Puzzle>().unwrap_err().to_note();
    assert!(fault.text.contains("queens board of size 4") && fault.text.contains("frame of size 2"));
    assert_eq!(fault.remedies, [Remedy::Kind("queens"), Remedy::Kind("skyscrapers")]);
    for (kind, size) in [(Kind::Queens, 4), (Kind::Skyscrapers, 2)] {
        let mut options = ReadOptions::default();
        options.kind = Some(kind);
        assert_eq!(read_with(&text, options)[0].puzzle.size(), size);
        assert_eq!(read_with(&",,,\n".repeat(4), options)[0].puzzle.size(), size);
    }
}

#[test]
fn zeros_and_ones_that_also_make_a_frame_need_their_kind() {
    let text = "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0";
    assert!(text.parse::<Puzzle>().unwrap_err().to_note().remedies.contains(&Remedy::Kind("queens")));
    let mut options = ReadOptions::default();
    options.kind = Some(Kind::Queens);
    assert_eq!(read_with(text, options)[0].puzzle, read(".Q..\n...Q\nQ...\n..Q.").puzzle);
}

#[test]
fn a_format_says_what_it_would_lose() {
    for (text, format, lost) in [
        ("4://2/3/1///2/4//2///3//,f1f3b", Format::Rush01, "givens: 2 would be lost"),
        (r#"{"kind":"skyscrapers","size":4,"parks":1}"#, Format::Towers, "`parks=1` would be lost"),
        (r#"{"kind":"skyscrapers","size":4,"sums":true}"#, Format::PuzzLink, "`sums` would be lost"),
        ("queens:4", Format::Codewars, "a queens board"),
        (r#"{"kind":"queens","size":4,"placed":[[0,1]],"blocked":[[0,1]]}"#, Format::Text, "a queen and a block"),
    ] {
        let error = format.write_puzzle(&read(text)).unwrap_err().to_string();
        assert!(error.contains(lost), "{error}");
    }
}

/// Fills from none to all of the clues, and of the cells if `has_givens`.
fn skyscrapers(size: usize, rules: Rules, has_givens: bool) -> impl Strategy<Value = Puzzle> {
    (0..=4u16, 0..=4u16, prop::collection::vec(any::<u16>(), size * (size + 4))).prop_map(
        move |(clues, givens, dice)| {
            let mut puzzle = Skyscrapers::new(size, rules).unwrap();
            let largest_clue = if rules.sums { size * (size + 1) / 2 } else { size };
            for (index, &die) in dice.iter().enumerate() {
                let line = index / size;
                let place = index % size;
                let value = usize::from(die / 4);
                if line < 4 && die % 4 < clues {
                    puzzle.set_clue(Side::ALL[line], place, 1 + value % largest_clue).unwrap();
                } else if line >= 4 && has_givens && die % 4 < givens {
                    let height = 1 + value % size;
                    let cell = if height > puzzle.tallest() { Cell::Park } else { Cell::Height(height as u8) };
                    puzzle.set_given(Position::new(line - 4, place), cell).unwrap();
                }
            }
            puzzle.into()
        },
    )
}

fn rules(size: usize) -> impl Strategy<Value = Rules> {
    let boxes: Vec<_> = (1..=size).filter(|&high| size.is_multiple_of(high)).map(|high| (high, size / high)).collect();
    (0..size.min(3), any::<(bool, bool)>(), prop::option::of(prop::sample::select(boxes))).prop_map(
        |(parks, (sums, diagonals), boxes)| {
            let mut rules = Rules::default();
            rules.parks = parks;
            rules.sums = sums;
            rules.diagonals = diagonals;
            rules.boxes = boxes;
            rules
        },
    )
}

fn queens(size: usize) -> impl Strategy<Value = Puzzle> {
    prop::collection::btree_map((0..size, 0..size), any::<bool>(), 0..=size).prop_map(move |cells| {
        let mut board = Queens::new(size).unwrap();
        for ((row, column), is_queen) in cells {
            let mark = if is_queen { Queens::place } else { Queens::block };
            mark(&mut board, Position::new(row, column)).unwrap();
        }
        board.into()
    })
}

fn id() -> impl Strategy<Value = Id> {
    let awkward = prop::sample::select("\"\\#,; \n\u{a0}\u{feff}\u{200b}\u{202e}{[".chars().collect::<Vec<_>>());
    let text = prop::collection::vec(prop_oneof![any::<char>(), awkward], 0..8);
    prop_oneof![any::<i64>().prop_map(Id::Number), text.prop_map(|text| Id::Text(text.into_iter().collect()))]
}

/// Any record of this size that the format can hold.
fn record(format: Format, size: usize) -> BoxedStrategy<Record> {
    if !matches!(format, Format::Text | Format::Json) {
        let has_givens = matches!(format, Format::Towers | Format::PuzzLink);
        return skyscrapers(size, Rules::default(), has_givens).prop_map(Record::new).boxed();
    }
    let puzzle =
        prop_oneof![2 => rules(size).prop_flat_map(move |rules| skyscrapers(size, rules, true)), 1 => queens(size)];
    let named = |(puzzle, id): (Puzzle, _)| {
        let mut record = Record::new(puzzle);
        record.id = id;
        record
    };
    (puzzle, prop::option::of(id())).prop_map(named).boxed()
}

/// Runs `test` on `cases` seeded values.
fn for_all<T: std::fmt::Debug>(cases: u32, seed: usize, values: impl Strategy<Value = T>, test: impl Fn(T)) {
    let rng_seed = RngSeed::Fixed(seed as u64);
    let config = ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() };
    proptest!(config, |(value in values)| test(value));
}

fn assert_reads_back(format: Format, records: &[Record], between: &str) {
    let text = records.iter().map(|record| format.write_puzzle(record).unwrap()).collect::<Vec<_>>().join(between);
    let essentials = |records: &[Record]| {
        records.iter().map(|record| (record.puzzle.clone(), record.id.clone())).collect::<Vec<_>>()
    };
    for options in [ReadOptions::default(), from(format)] {
        assert_eq!(essentials(&read_with(&text, options)), essentials(records), "{text}");
    }
}

fn two_way_formats() -> impl Iterator<Item = Format> {
    Format::ALL.iter().copied().filter(|format| format.is_readable() && format.is_writable())
}

#[test]
fn a_puzzle_of_any_size_reads_back() {
    for format in two_way_formats() {
        for size in 1..=Skyscrapers::MAX_SIZE {
            for_all(12, size, record(format, size), |record| assert_reads_back(format, &[record], ""));
        }
    }
}

#[test]
fn a_batch_reads_back() {
    for format in two_way_formats() {
        // Four bare lists for size 1 can make a frame.
        let sizes = if format == Format::Rush01 { 2..10usize } else { 1..10 };
        let batch = prop::collection::vec(sizes.prop_flat_map(move |size| record(format, size)), 2..7);
        for_all(100, 0, batch, |records| {
            assert_reads_back(format, &records, "\n");
            assert_reads_back(format, &records, "\n\n");
        });
    }
}

#[test]
fn a_json_array_keeps_entries_and_meta() {
    let first = r#"{"id":7,"kind":"queens","size":3,"meta":{"b":[1.50,{"a":"}"}],"a":null}}"#;
    let second = format!("{{{CLUES},{}}}", GIVENS.replace("givens", "entries"));
    let records = read_with(&format!("[\n  {first},\n  {second}\n]"), ReadOptions::default());
    let written: Vec<_> = records.iter().map(|record| Format::Json.write_puzzle(record).unwrap()).collect();
    assert_eq!(written, [first, &second]);
}

#[test]
fn a_large_queens_board_reads_back() {
    for text in ["queens:10000000", r#"{"kind":"queens","size":130,"placed":[[129,3]],"blocked":[[0,128]]}"#] {
        assert_reads_back(Format::Text, &[read(text), read("queens:2")], "\n");
    }
}

#[test]
fn a_side_with_its_clues_run_together_needs_no_colon() {
    let expected: Puzzle = "5:3//2/2//////3/2//2//2////4/2".parse().unwrap();
    for text in ["top 3.22.\nbottom ....3\nleft 2.2.2\nright ...42", "top 30220\nbottom 00003\nleft 20202\nright 00042"]
    {
        assert_eq!(text.parse::<Puzzle>().unwrap(), expected);
        assert_eq!(format!("Top 100\n{}", text.replace('\n', " ")).parse::<Puzzle>().unwrap(), expected);
    }
}
