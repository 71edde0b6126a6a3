//! A book to print: a title page, the rules, the puzzles by grade, and the solutions at the back.
//!
//! Every page is laid out here and not by the browser, so that it can have a number and be listed in the contents.

use std::io::{self, Write};
use std::num::NonZeroUsize;

use itertools::Itertools;

use super::figure::Figure;
use super::pages::{Area, Arrangement};
use super::paper::{Paper, Sheet};
use super::rules;
use super::shown::{ShownPuzzle, escaped};
use crate::explain::Grade;
use crate::puzzle::Kind;
use crate::support::prose::counted;

/// In millimetres: the margins above and below, and the heading.
const TOP: f64 = 12.0;
const BOTTOM: f64 = 16.0;
const HEADING: f64 = 8.0;

/// In square millimetres: enough for all the rules of one puzzle.
const ROOM_FOR_RULES: f64 = 8400.0;

const MOST_PUZZLES_PER_PAGE: usize = 6;
const MOST_SOLUTIONS_PER_PAGE: usize = 30;

#[derive(Clone, Debug, Default)]
pub(super) struct Design {
    pub title: Option<String>,
    pub paper: Paper,
    pub per_page: Option<NonZeroUsize>,
}

struct Section<'a> {
    heading: &'static str,
    figures: Vec<Figure<'a>>,
    pages: Vec<Arrangement>,
}

pub(super) fn write(puzzles: &[ShownPuzzle], design: &Design, out: &mut dyn Write) -> io::Result<()> {
    let by_grade = puzzles.iter().sorted_by_key(|shown| (shown.grade.is_none(), shown.grade));
    let puzzles = by_grade.zip(1..).map(|(shown, number)| ShownPuzzle { number, ..shown.clone() }).collect_vec();
    let kinds = puzzles.iter().map(|shown| if shown.puzzle.kind() == Kind::Queens { "Queens" } else { "Skyscrapers" });
    let title = design.title.as_deref().map_or_else(|| kinds.unique().join(" and "), escaped);
    // A lone puzzle is a sheet, which has its rules above it.
    let has_front = puzzles.len() > 1 || design.title.is_some();
    let (sections, mut rules) = (sections(&puzzles, design, has_front), rules::paragraphs(&puzzles));

    write_head(&title, &design.paper.sheet(), out)?;
    let mut page_number = 1;
    if has_front {
        let count = counted(puzzles.len(), "puzzle");
        writeln!(out, "<section>\n<h1>{title}</h1>\n<p>{count}</p>\n{}</section>", contents(&sections))?;
        writeln!(out, "<section>\n<h2>Rules</h2>\n{}<footer>2</footer>\n</section>", std::mem::take(&mut rules))?;
        page_number += 2;
    }
    for Section { heading, figures, pages } in &sections {
        let mut figures = figures.iter();
        for &page in pages {
            let heading = if page_number == 1 { title.as_str() } else { heading };
            writeln!(out, "<section>\n<h2>{heading}</h2>\n{}<div>", std::mem::take(&mut rules))?;
            figures.by_ref().take(page.boards).try_for_each(|figure| figure.write(page, out))?;
            writeln!(out, "</div>\n<footer>{page_number}</footer>\n</section>")?;
            page_number += 1;
        }
    }
    write!(out, "</body>\n</html>")
}

fn sections<'a>(puzzles: &'a [ShownPuzzle], design: &Design, has_front: bool) -> Vec<Section<'a>> {
    let sheet = design.paper.sheet();
    let area = Area { width: sheet.width - sheet.inner - sheet.outer, height: sheet.height - TOP - BOTTOM - HEADING };
    let needs = |figures: &[Figure]| figures.iter().map(|figure| figure.need()).collect_vec();
    let of_one_grade = |of_grade: &'a [ShownPuzzle]| {
        let figures = of_grade.iter().map(|shown| Figure { shown, solution: None }).collect_vec();
        let area = if has_front { area } else { Area { height: area.height - ROOM_FOR_RULES / area.width, ..area } };
        let pages = match design.per_page {
            Some(per_page) => area.fill_with(&needs(&figures), per_page),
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
    let solutions =
        |shown: &'a ShownPuzzle| (0..shown.solutions.len()).map(move |index| Figure { shown, solution: Some(index) });
    let figures = puzzles.iter().flat_map(solutions).collect_vec();
    if !figures.is_empty() {
        let pages = area.fill(&needs(&figures), MOST_SOLUTIONS_PER_PAGE);
        sections.push(Section { heading: "Solutions", figures, pages });
    }
    sections
}

fn contents(sections: &[Section]) -> String {
    let (mut rows, mut page) = (String::from("<tr><td>Rules</td><td></td><td>page 2</td></tr>\n"), 3);
    for Section { heading, figures, pages } in sections {
        let numbers =
            figures.iter().filter(|figure| figure.solution.is_none()).map(|figure| figure.shown.number).collect_vec();
        let which = if numbers.is_empty() { String::new() } else { rules::listed(&numbers) };
        rows += &format!("<tr><td>{heading}</td><td>{which}</td><td>page {page}</td></tr>\n");
        page += pages.len();
    }
    format!("<table>\n{rows}</table>\n")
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
