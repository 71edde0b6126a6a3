//! One line of a grid: what parts its cells, and what is only decoration.

use crate::format::tokens::{self, Mark};
use crate::support::source::offset_in;

pub(crate) fn is_bar(character: char) -> bool {
    matches!(character, '|' | '│' | '┃' | '║')
}

/// Some solvers draw one between each clue and the grid.
fn is_arrow(character: char) -> bool {
    matches!(character, '<' | '>' | '^' | '←'..='↓' | '▲'..='◄')
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';') || is_bar(character) || is_arrow(character)
}

/// The cells that are written out.
pub(crate) fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(is_separator).filter(|word| !word.is_empty() && !tokens::unquoted(word).is_empty())
}

/// A spreadsheet's errors start with `#` too, and must not pass for a comment that hides the rest of their row.
fn starts_comment(text: &str) -> bool {
    const ERRORS: [&str; 7] = ["N/A", "DIV/0!", "NAME?", "NULL!", "NUM!", "REF!", "VALUE!"];
    text.strip_prefix('#').is_some_and(|rest| !ERRORS.iter().any(|error| rest.starts_with(error)))
}

/// A whole line of comment, or the fence of a Markdown code block.
pub(crate) fn is_comment(line: &str) -> bool {
    let bare = tokens::unquoted(line);
    let follows_cells = line[..offset_in(line, bare)].matches([',', ';']).count() > 1;
    starts_comment(bare) && !follows_cells || bare.starts_with("```") || bare.starts_with("// ")
}

pub(crate) fn without_comment(line: &str) -> &str {
    line.match_indices('#').find(|&(at, _)| starts_comment(&line[at..])).map_or(line, |(at, _)| &line[..at])
}

/// A horizontal line of a box or a table, or a line of arrows. A row of single dashes is a row of blanks.
pub(super) fn is_ruling(line: &str) -> bool {
    let is_drawing = |character: char| ('\u{2500}'..='\u{257f}').contains(&character) && !is_bar(character);
    let is_box = line.chars().all(|mark| is_separator(mark) || is_drawing(mark) || "+-=:".contains(mark))
        && (["--", "==", "+-", ":-", "-:"].iter().any(|stroke| line.contains(stroke)) || line.contains(is_drawing));
    let is_head = |character: char| is_arrow(character) || matches!(character, 'v' | 'V');
    // A row of blanks between `>` and `<` has only two.
    is_box || line.chars().all(|mark| is_separator(mark) || is_head(mark)) && line.matches(is_head).count() > 2
}

/// Whether a word is one cell, or several that are run together.
fn is_cell(word: &str) -> bool {
    let is_mark = |mark| tokens::is_single_mark(mark) || matches!(mark, '[' | ']');
    Mark::of(word).is_some() || tokens::unquoted(word).chars().all(is_mark)
}

/// Whether a line has nothing but cells, if `#` is taken for one.
pub(crate) fn is_only_cells(line: &str) -> bool {
    words(line).next().is_some() && words(line).all(is_cell) && !is_date(line)
}

/// On a line of its own, `12/25` is a title and no cell's pencil marks.
fn is_date(line: &str) -> bool {
    Mark::of(line) == Some(Mark::Pencilled) && !line.contains([',', ';', '\t'])
}

/// Whether a line is part of a grid, even one with a slip in it, rather than a title.
pub(crate) fn is_cells(line: &str) -> bool {
    /// Enough to tell, however long the line is.
    const LOOKED_AT: usize = 200;
    let line = without_comment(line);
    if is_date(line) {
        return false;
    }
    let (cells, others) = words(line).take(LOOKED_AT).fold((0, 0), |(cells, others), word| match is_cell(word) {
        true => (cells + 1, others),
        false => (cells, others + 1),
    });
    let is_name = |word: &str| !is_cell(word) && word.chars().filter(|letter| letter.is_alphabetic()).count() >= 3;
    let is_packed_row = || {
        let marks = line.chars().filter(|&mark| tokens::is_single_mark(mark) && !matches!(mark, '1'..='9'));
        cells + others == 1 && 2 * marks.count() > line.len()
    };
    others == 0 || cells > others && !words(line).next().is_some_and(is_name) || is_ruling(line) || is_packed_row()
}

/// The character that a spreadsheet put between the cells of these lines, where two in a row make an empty cell.
pub(crate) fn delimiter<'a>(lines: impl Iterator<Item = &'a str> + Clone) -> Option<char> {
    [';', ',', '\t'].into_iter().find(|&delimiter| {
        lines.clone().any(|line| line.contains(delimiter))
            && lines.clone().all(|line| line.split(delimiter).all(|cell| words(cell).nth(1).is_none()))
    })
}

/// How many columns of a terminal a text takes.
pub(crate) fn screen_width(text: &str) -> isize {
    const TAB: isize = 8;
    text.chars().fold(0, |width, character| if character == '\t' { width / TAB * TAB + TAB } else { width + 1 })
}
