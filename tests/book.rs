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
    let book = ran("generate --size 6,4 --difficulty hard,easy --count 3 --seed 1 --to html --title <A&B>", "");
    let pages = pages(&book.out);
    assert!(pages[0].contains("<h1>&lt;A&amp;B&gt;</h1>") && book.err.is_empty());
    let headings = pages.iter().flat_map(|page| between(page, "<h2>", "</h2>")).collect_vec();
    assert_eq!(headings, ["Rules", "Easy", "Hard", "Solutions"]);
    assert_eq!(between(pages[0], "<td>page ", "<"), ["2", "3", "4", "5"]);
    assert_eq!(between(&book.out, "<footer>", "<"), ["2", "3", "4", "5"]);
    assert_eq!(captions(pages[3])[2..4], ["9 4×4 · hard", "10 6×6 · hard"]);
    assert_eq!(captions(pages[4]), (1..=12).map(|number| number.to_string()).collect_vec());
    assert!(!book.out.contains("easy-1-1"));
}

#[test]
fn a_file_is_graded_and_sorted_and_each_variant_has_its_rule() {
    let generate = |options: &str| ran(&format!("generate --seed 1 --json {options}"), "").out;
    let named = generate("--kind queens --regions --size 7 --difficulty medium").replace("medium-1-1", "Day 1");
    let file =
        generate("--size 6 --parks 2 --boxes 2x3 --difficulty hard") + &named + &generate("--size 5 --difficulty easy");
    let book = ran("solve --to html", &file).out;
    let pages = pages(&book);
    assert_eq!(captions(&book)[..3], ["1 5×5 · easy", "2 7×7 · medium · Day 1", "3 6×6 · hard"]);
    assert_eq!(between(pages[1], "<b>", ".</b>"), ["Skyscrapers", "Parks", "Boxes", "Queens with regions"]);
    assert_eq!(between(pages[1], "<i>", ".</i>"), ["Puzzles 1, 3", "Puzzle 3", "Puzzle 3", "Puzzle 2"]);
    assert!(pages[4].contains("Heights 1–4 and 2 parks in each line. 2×3 boxes"));
    let is_grey = |colour: &&str| colour.as_bytes().chunks(colour.len() / 3).all_equal();
    assert!(
        between(pages[5], "=\"#", "\"").iter().all(is_grey) && !between(pages[3], "=\"#", "\"").iter().all(is_grey)
    );
}

#[test]
fn cells_have_room_for_pencil_marks_on_every_paper() {
    for (paper, has_gutter) in [("a4", false), ("letter", false), ("6x9", true)] {
        let book =
            ran(&format!("generate --size 4,5,7,9 --difficulty easy --count 4 --seed 1 --to html --paper {paper}"), "")
                .out;
        for figure in between(book.split_once("<h2>Solutions").unwrap().0, "<svg ", ">") {
            let units: f64 = between(figure, "viewBox=\"", "\"")[0].rsplit(' ').next().unwrap().parse().unwrap();
            let millimetres: f64 = between(figure, "width:", "mm")[0].parse().unwrap();
            assert!(40.0 * millimetres / units >= 10.0, "{paper}: {figure}");
        }
        let margins = between(&book, " padding: ", ";");
        assert_eq!(margins[0] != margins[1], has_gutter);
    }
}

#[test]
fn a_page_has_as_many_puzzles_as_were_asked_for() {
    let book = ran("generate --size 9 --difficulty easy --count 11 --seed 1 --to html --per-page 5", "").out;
    assert_eq!(pages(&book)[2..5].iter().map(|page| captions(page).len()).collect_vec(), [5, 5, 1]);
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
        assert_eq!(captions(&book.out)[1..3], ["2 3×3", "3 6×6"]);
    }
    assert!(ran("convert 3:1/1////////// --to html", "").err.contains("has no solution"));
}

#[test]
fn a_file_whose_name_promises_another_format_gets_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    for (command, is_misleading) in [
        ("convert queens:4 -o a.html", true),
        ("convert queens:4 --to html -o a.PDF", true),
        ("count queens:4 -o a.json", true),
        ("encode queens:4 -o a.svg", true),
        ("difftest queens:4 -o a.json", true),
        ("convert queens:4 --to html -o a.htm", false),
        ("count queens:4 --json -o a.jsonl", false),
        ("encode queens:4 -o a.cnf", false),
        ("convert queens:4 -o a.puzzle", false),
    ] {
        let ran = run_in(folder.path(), &command.split(' ').collect_vec(), "");
        assert_eq!((ran.code, ran.err.contains("warning: the file's name")), (0, is_misleading), "{command}");
    }
}
