//! A book to print: its front matter, the puzzles by grade, and the solutions at the back.
//!
//! Every page is laid out here and not by the browser, so that it can have a number and be listed in the contents.

use std::io::{self, Write};

use itertools::Itertools;

use super::design::Design;
use super::figure::Figure;
use super::front;
use super::pages::{Area, Arrangement};
use super::paper::{GUTTERS, Sheet};
use super::rules;
use super::shown::{ShownPuzzle, escaped};
use crate::explain::Grade;
use crate::puzzle::Kind;

/// In millimetres: the margins above and below, and the heading.
const TOP: f64 = 12.0;
const BOTTOM: f64 = 16.0;
const HEADING: f64 = 8.0;

/// In square millimetres: enough for all the rules of one puzzle.
const ROOM_FOR_RULES: f64 = 8400.0;

const MOST_PUZZLES_PER_PAGE: usize = 6;
const MOST_SOLUTIONS_PER_PAGE: usize = 30;

struct Section<'a> {
    heading: &'static str,
    figures: Vec<Figure<'a>>,
    pages: Vec<Arrangement>,
}

impl Section<'_> {
    fn entry(&self) -> front::Entry {
        let puzzles = self.figures.iter().filter(|figure| figure.solution.is_none());
        (self.heading, puzzles.map(|figure| figure.shown.number).collect(), self.pages.len())
    }
}

pub(super) fn write(puzzles: &[ShownPuzzle], design: &Design, out: &mut dyn Write) -> io::Result<()> {
    let by_grade = puzzles.iter().sorted_by_key(|shown| (shown.grade.is_none(), shown.grade));
    let puzzles = by_grade.zip(1..).map(|(shown, number)| ShownPuzzle { number, ..shown.clone() }).collect_vec();
    let kinds = puzzles.iter().map(|shown| if shown.puzzle.kind() == Kind::Queens { "Queens" } else { "Skyscrapers" });
    let title = design.title.as_deref().map_or_else(|| kinds.unique().join(" and "), escaped);
    // A lone puzzle is a sheet, which has its rules above it.
    let has_front = puzzles.len() > 1 || design.title.is_some() || design.author.is_some();
    // A wider gutter may itself add pages.
    let layouts = GUTTERS.into_iter().map(|(most_pages, gutter)| {
        let sheet = design.paper.sheet(gutter);
        (most_pages, sections(&puzzles, design, &sheet, has_front), sheet)
    });
    let pages_of =
        |sections: &[Section]| front::PAGES + sections.iter().map(|section| section.pages.len()).sum::<usize>();
    let (_, sections, sheet) =
        { layouts }.find(|(most, sections, _)| pages_of(sections) <= *most).expect("the last gutter suits any book");

    write_head(&title, &sheet, out)?;
    let mut page_number = 1;
    let mut rules = rules::paragraphs(&puzzles);
    if has_front {
        front::write(&title, &puzzles, sections.iter().map(Section::entry).collect(), design, out)?;
        page_number = front::PAGES + 1;
        rules = String::new();
    }
    for Section { heading, figures, pages } in &sections {
        let mut figures = figures.iter();
        for &page in pages {
            let heading = if page_number == 1 { title.as_str() } else { heading };
            writeln!(out, "<section>\n<h2>{heading}</h2>\n{}<div>", std::mem::take(&mut rules))?;
            figures.by_ref().take(page.boards).try_for_each(|figure| figure.write(page, design.is_mono, out))?;
            writeln!(out, "</div>\n<footer>{page_number}</footer>\n</section>")?;
            page_number += 1;
        }
    }
    write!(out, "</body>\n</html>")
}

fn sections<'a>(puzzles: &'a [ShownPuzzle], design: &Design, sheet: &Sheet, has_front: bool) -> Vec<Section<'a>> {
    let names_its_kind = !puzzles.iter().map(|shown| rules::name_of_kind(&shown.puzzle)).all_equal();
    let area = Area { width: sheet.width - sheet.inner - sheet.outer, height: sheet.height - TOP - BOTTOM - HEADING };
    let needs = |figures: &[Figure]| figures.iter().map(|figure| figure.need()).collect_vec();
    let of_one_grade = |of_grade: &'a [ShownPuzzle]| {
        let figures = of_grade.iter().map(|shown| Figure { shown, solution: None, names_its_kind }).collect_vec();
        let area = if has_front { area } else { Area { height: area.height - ROOM_FOR_RULES / area.width, ..area } };
        let pages = match design.per_page {
            Some(per_page) => area.fill_with(&figures.iter().map(|figure| figure.least_need()).collect_vec(), per_page),
            None => area.fill(&needs(&figures), MOST_PUZZLES_PER_PAGE),
        };
        let heading = match of_grade[0].grade {
            Some(Grade::Easy) => "Easy",
            Some(Grade::Medium) => "Medium",
            Some(Grade::Hard) => "Hard",
            Some(Grade::Expert) => "Expert",
            None if of_grade.len() == puzzles.len() => "Puzzles",
            None => "More puzzles",
        };
        Section { heading, figures, pages }
    };
    let mut sections = puzzles.chunk_by(|one, next| one.grade == next.grade).map(of_one_grade).collect_vec();
    let solutions = |shown: &'a ShownPuzzle| {
        (0..shown.solutions.len()).map(move |index| Figure { shown, solution: Some(index), names_its_kind })
    };
    let figures = puzzles.iter().flat_map(solutions).collect_vec();
    if !figures.is_empty() {
        let pages = area.fill(&needs(&figures), MOST_SOLUTIONS_PER_PAGE);
        sections.push(Section { heading: "Solutions", figures, pages });
    }
    sections
}

fn write_head(title: &str, &Sheet { width, height, inner, outer }: &Sheet, out: &mut dyn Write) -> io::Result<()> {
    // A page that is exactly as high as the paper may spill by rounding.
    let page_height = height - 0.5;
    writeln!(
        out,
        "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n<title>{title}</title>\n<style>\n\
         @page {{ size: {width}mm {height}mm; margin: 0; }}\n\
         section {{ width: {width}mm; height: {page_height}mm; padding: {TOP}mm {outer}mm {BOTTOM}mm {inner}mm; }}\n\
         section:nth-of-type(even) {{ padding: {TOP}mm {inner}mm {BOTTOM}mm {outer}mm; }}\n\
         h2 {{ height: {HEADING}mm; }}\n\
         {}</style>\n</head>\n<body>",
        include_str!("book.css")
    )
}
