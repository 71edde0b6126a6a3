//! A sheet as a plain square of cells with nothing round it: a queens board, or a Skyscrapers answer.

use itertools::Itertools;

use super::labels::are_coordinates;
use super::line::{delimiter, is_bar};
use super::row::Row;
use super::rows::Sheet;
use crate::format::offer::Fit;
use crate::format::tokens;
use crate::puzzle::Position;
use crate::support::source::{Fault, offset_in};

impl<'a> Sheet<'a> {
    /// Each cell with its place, or how far the sheet is from a square of this size. The square may also be one row:
    /// all its cells in turn, or a word or a `/` for each of its rows. `name` is what to call it.
    pub fn square(
        &self,
        size: usize,
        name: &str,
    ) -> Result<impl Iterator<Item = (Position, &'a str)> + Clone, (Fit, Fault)> {
        let mut rows = self.rows().collect_vec();
        // The size may be any number that the text or the caller states.
        let area = size.saturating_mul(size);
        let mut all_in_one = None;
        if let [row] = rows[..]
            && size > 1
        {
            let is_whole_row = |word: &str| tokens::unquoted(word).chars().count() == size;
            if row.cells().all(is_whole_row) && row.cells().count() == size {
                rows = row.cells().map(Row::line).collect();
            } else {
                all_in_one = Some(row).filter(|&row| cells_of(row, area).len() == area);
            }
            if all_in_one.is_none() && row.text.matches('/').count() == size - 1 {
                rows = row.text.split('/').map(Row::line).collect();
            }
        }
        let width = all_in_one.map_or(size, |_| area);
        let misfits = rows.iter().filter(|&&row| cells_of(row, width).len() != width).collect_vec();
        let fit = Fit::miss(rows.len() - misfits.len(), rows.len().max(size));
        if all_in_one.is_none() && rows.len() != size && misfits.len() < rows.len().div_ceil(2).max(1) {
            let cause = format!("{name} needs {size} rows, and this one has {}", rows.len());
            return Err((fit, Fault::new(self.start(), cause)));
        }
        if let Some(&&row) = misfits.first() {
            let found = cells_of(row, size).len();
            let found = if found > size { "more".into() } else { found.to_string() };
            return Err((
                fit,
                Fault::new(row.start(), format!("each row of {name} needs {size} cells, and this row has {found}")),
            ));
        }
        Ok(Position::all(size).zip(rows.into_iter().flat_map(move |row| cells_of(row, width))))
    }

    /// The same without the numbers or letters of its rows and columns, if it has any.
    pub fn without_coordinates(&self) -> Option<Self> {
        let mut rows = self.rows().collect_vec();
        let before = rows.len();
        let is_heading = |row: &Row| row.label.is_empty() && are_coordinates(row.cells());
        rows.pop_if(|row| is_heading(row));
        rows.drain(..usize::from(rows.first().is_some_and(is_heading)));
        let mut has_any = rows.len() < before;
        if are_coordinates(rows.iter().map(|row| row.cells().next().unwrap_or_default())) {
            for row in &mut rows {
                let first = row.cells().next().unwrap_or(row.text);
                let rest = &row.text[offset_in(row.text, first) + first.len()..];
                row.text = rest.strip_prefix([',', ';', '\t']).unwrap_or(rest);
            }
            has_any = true;
        }
        if are_coordinates(rows.iter().map(|row| row.cells().last().unwrap_or_default())) {
            for row in &mut rows {
                row.text = &row.text[..row.cells().last().map_or(0, |last| offset_in(row.text, last))];
            }
            has_any = true;
        }
        has_any.then(|| Self { lines: rows, ..self.clone() })
    }
}

/// One row's cells, whether they are spaced, ruled off, delimited or run together; up to one more than `size`.
fn cells_of(row: Row<'_>, size: usize) -> Vec<&str> {
    let written = row.cells().take(size.saturating_add(1)).collect_vec();
    let fields = |is_divider: fn(char) -> bool| {
        row.text.split(is_divider).take(size.saturating_add(3)).map(str::trim).collect_vec()
    };
    // Wider than this, the bars are the two sides of a box.
    let are_narrow = || row.text.split(is_bar).all(|field| field.chars().count() < 5);
    let is_outside = |field: &str| field.is_empty();
    match (&fields(is_bar)[..], &fields(|mark| mark == ']')[..]) {
        (_, [boxes @ .., after]) if boxes.len() == size && size > 1 && is_outside(after) => {
            return boxes.iter().map(|cell| cell.trim_start_matches('[').trim()).collect();
        }
        _ if written.len() == size => return written,
        ([left, cells @ .., right], _) if cells.len() == size && is_outside(left) && is_outside(right) => {
            return cells.to_vec();
        }
        (cells, _) if cells.len() == size && size > 1 && written.len() < size && are_narrow() => return cells.to_vec(),
        _ => {}
    }
    match (delimiter([row.text].into_iter()), &written[..]) {
        (_, [together])
            if size > 1
                && together.chars().nth(1).is_some()
                && (row.is_list || !row.text.contains([',', ';', '\t'])) =>
        {
            tokens::characters(tokens::unquoted(together)).take(size.saturating_add(1)).collect()
        }
        (Some(delimiter), _) if !row.is_list => {
            row.text.split(delimiter).take(size.saturating_add(1)).map(str::trim).collect()
        }
        _ => written,
    }
}
