//! Books: what is on each page, and the warnings that go with them.

use itertools::Itertools;

use crate::support::{Ran, TOWERS, run, run_in};

fn ran(command: &str, input: &str) -> Ran {
    run(&command.split(' ').collect_vec(), input)
}

fn between<'a>(text: &'a str, open: &str, close: &'a str) -> Vec<&'a str> {
    text.split(open).skip(1).map(|rest| rest.split_once(close).unwrap().0).collect()
}

fn pages(book: &str) -> Vec<&str> {
    between(book, "<section>", "</section>")
}

fn captions(text: &str) -> Vec<String> {
    between(text, "<figcaption><div>", "</div>")
        .iter()
        .map(|caption| caption.replace("<b>", "").replace("</b>", ""))
        .collect()
}

#[test]
fn a_book_has_a_title_page_contents_sections_numbered_pages_and_solutions() {
    let book =
        ran("generate --size 6,4 --difficulty hard,easy --count 3 --seed 1 --to html --title <A&B> --author <C>", "");
    let pages = pages(&book.out);
    assert!(pages[0].contains("<h1>&lt;A&amp;B&gt;</h1>") && book.err.is_empty());
    assert!(pages[0].contains("&lt;C&gt;") && pages[1].contains("Copyright © &lt;C&gt;"));
    let headings = pages.iter().flat_map(|page| between(page, "<h2>", "</h2>")).collect_vec();
    assert_eq!(headings, ["Rules", "Examples", "Easy", "Hard", "Solutions"]);
    assert_eq!(between(pages[0], "<td>page ", "<"), ["3", "4", "5", "6", "7"]);
    assert_eq!(between(&book.out, "<footer>", "<"), ["3", "4", "5", "6", "7"]);
    assert_eq!(captions(pages[5])[2..4], ["9 4×4 · hard", "10 6×6 · hard"]);
    assert_eq!(captions(pages[6]), (1..=12).map(|number| number.to_string()).collect_vec());
    assert!(!book.out.contains("-1-1"));
}

#[test]
fn a_file_is_graded_and_sorted_and_each_variant_has_its_rule() {
    let generate = |options: &str| ran(&format!("generate --seed 1 --json {options}"), "").out;
    let named =
        generate("--kind queens --regions --size 7 --difficulty medium").replace("medium-queens-7x7-1-1", "Day 1");
    let file =
        generate("--size 6 --parks 2 --boxes 2x3 --difficulty hard") + &named + &generate("--size 5 --difficulty easy");
    let book = ran("solve --to html", &file).out;
    let pages = pages(&book);
    assert_eq!(
        captions(&book)[..3],
        ["1 5×5 Skyscrapers · easy", "2 7×7 Queens · medium · Day 1", "3 6×6 Skyscrapers · hard"]
    );
    assert_eq!(between(pages[2], "<b>", ".</b>"), ["Skyscrapers", "Parks", "Boxes", "Queens"]);
    assert_eq!(between(pages[2], "<i>", ".</i>"), ["Puzzles 1, 3", "Puzzle 3", "Puzzle 3", "Puzzle 2"]);
    assert_eq!(between(pages[3], "<b>", ".</b>"), ["Skyscrapers", "Queens"]);
    assert!(pages[6].contains("Heights 1–4 and 2 parks in each line. 2×3 boxes"));
    assert!(is_black_and_white(pages[7]) && !is_black_and_white(pages[5]));
    for format in ["html", "svg"] {
        assert!(is_black_and_white(&ran(&format!("solve --mono --to {format}"), &file).out));
        assert!(!is_black_and_white(&ran(&format!("solve --to {format}"), &file).out));
    }
}

fn is_black_and_white(markup: &str) -> bool {
    between(markup, "=\"#", "\"").iter().all(|colour| colour.as_bytes().chunks(colour.len() / 3).all_equal())
}

#[test]
fn no_text_or_line_is_finer_than_a_press_accepts_and_nothing_is_transparent() {
    let kinds = ["--size 4,9", "--size 6 --parks 1 --boxes 2x3 --diagonals", "--kind queens --regions --size 11"];
    let made =
        kinds.map(|options| ran(&format!("generate --seed 1 --json --difficulty easy --count 9 {options}"), "").out);
    let file = made.concat() + "queens:30\nAABB\nACCB\nDDCB\nDDDA\n";
    for options in ["--paper a5", "--paper 6x9 --mono", "--paper 7x10 --per-page 60", "--paper 8.5x11 --per-page 12"] {
        let book = ran(&format!("solve --to html {options}"), &file).out;
        assert!(!book.contains("opacity") && captions(&book).len() > 70);
        for drawing in between(&book, "<svg ", "</svg>") {
            let least = |attribute| {
                between(drawing, attribute, "\"").into_iter().map(|size| size.parse().unwrap()).fold(f64::MAX, f64::min)
            };
            let points = millimetres_per_unit(drawing) * 72.0 / 25.4;
            assert!(
                least("font-size=\"") * points >= 7.0 && least("stroke-width=\"") * points >= 0.75,
                "{options}: {drawing}"
            );
            assert_eq!(drawing.matches("stroke=").count(), drawing.matches("stroke-width=").count());
        }
    }
}

fn millimetres_per_unit(drawing: &str) -> f64 {
    let units: f64 = between(drawing, "viewBox=\"", "\"")[0].rsplit(' ').next().unwrap().parse().unwrap();
    between(drawing, "width:", "mm")[0].parse::<f64>().unwrap() / units
}

#[test]
fn a_thicker_book_has_a_wider_gutter() {
    for (puzzles, inches) in [(10, 0.375), (310, 0.625), (710, 0.875)] {
        let book = ran("convert --to html --paper a5 --per-page 1", &"queens:4\n".repeat(puzzles)).out;
        let inner: f64 = between(&book, "mm; padding: ", "mm;")[0].rsplit(' ').next().unwrap().parse().unwrap();
        assert!((inches..inches + 0.25).contains(&(inner / 25.4)), "{puzzles}: {inner}");
    }
}

#[test]
fn cells_have_room_for_pencil_marks_on_every_paper() {
    for (paper, has_gutter) in [("a4", false), ("letter", false), ("6x9", true), ("a5", true)] {
        let book =
            ran(&format!("generate --size 4,5,7,9 --difficulty easy --count 4 --seed 1 --to html --paper {paper}"), "")
                .out;
        for figure in between(&book[book.find("<h2>Easy").unwrap()..book.find("<h2>Solutions").unwrap()], "<svg ", ">")
        {
            assert!(40.0 * millimetres_per_unit(figure) >= 10.0, "{paper}: {figure}");
        }
        let margins = between(&book, " padding: ", ";");
        assert_eq!(margins[0] != margins[1], has_gutter);
    }
}

#[test]
fn a_page_has_as_many_puzzles_as_were_asked_for() {
    let book = ran("generate --size 9 --difficulty easy --count 11 --seed 1 --to html --per-page 5", "").out;
    assert_eq!(pages(&book)[4..7].iter().map(|page| captions(page).len()).collect_vec(), [5, 5, 1]);
    assert!(ran("generate --size 4 --per-page 5", "").err.contains("need --to html"));
}

#[test]
fn a_puzzle_that_is_not_unique_gets_a_warning() {
    for command in ["solve", "convert"] {
        let book = ran(&format!("{command} {TOWERS} 3:1/////////// queens:6 --to html"), "");
        assert_eq!(
            book.err,
            "warning: puzzle 2 of the input: this puzzle is not unique: it has more than one solution\n"
        );
        assert_eq!(captions(&book.out)[1..3], ["2 3×3 Skyscrapers", "3 6×6 N-Queens"]);
    }
    assert!(ran("convert 3:1/1////////// --to html", "").err.contains("has no solution"));
}

#[test]
fn a_file_whose_name_promises_another_format_gets_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    for (command, is_misleading) in [
        ("convert queens:4 --to text -o a.html", true),
        ("convert queens:4 --to html -o a.PDF", true),
        ("count queens:4 --to text -o a.json", true),
        ("encode queens:4 -o a.svg", true),
        ("difftest queens:4 --to text -o a.json", true),
        ("convert queens:4 --to html -o a.htm", false),
        ("count queens:4 --json -o a.jsonl", false),
        ("encode queens:4 -o a.cnf", false),
        ("convert queens:4 -o a.puzzle", false),
    ] {
        let ran = run_in(folder.path(), &command.split(' ').collect_vec(), "");
        assert_eq!((ran.code, ran.err.contains("warning: the file's name")), (0, is_misleading), "{command}");
    }
}

#[test]
fn the_rules_speak_of_letters_only_where_a_region_is_in_pieces() {
    let speaks_of_letters = |regions| ran("convert - --to html --mono", regions).out.contains("the same letter");
    assert!(!speaks_of_letters("AAABBB ABBBCC ADDEEC FFDDEC FEEEEC FCCCCC"));
    assert!(speaks_of_letters("AAABBA ABBBCC ADDEEC FFDDEC FEEEEC FCCCCC"));
}
