//! A queens answer: a board, the column of each row's queen, pairs of row and column, or the names of squares.

use itertools::Itertools;

use super::boards;
use super::played::Played;
use crate::format::layout::board::{Census, Sign, lists_columns};
use crate::format::offer::{Fit, Layout, Offer};
use crate::format::sheet::line::words;
use crate::format::sheet::{Row, Sheet};
use crate::format::tokens::{self, Mark};
use crate::puzzle::{Answer, Family, Pieces, Position, Queens};
use crate::support::source::{Blame, Fault, Parsed};

pub(crate) fn offers(sheet: &Sheet, board: &Queens) -> Vec<Offer<Played>> {
    let below_size = sheet.split_size().filter(|&(size, _)| size == board.size()).map(|(_, rest)| rest);
    let inner = sheet.without_coordinates();
    let mut offers = Vec::from_iter(squares(sheet, board));
    for sheet in [sheet].into_iter().chain(&below_size) {
        offers.extend(numbers(sheet, board.size()));
    }
    offers.extend([sheet].into_iter().chain(&below_size).chain(&inner).map(|sheet| drawn(sheet, board)));
    offers
}

fn drawn(sheet: &Sheet, board: &Queens) -> Offer<Played> {
    let size = board.size();
    let cells = match sheet.square(size, "the answer") {
        Ok(cells) => cells,
        Err((fit, fault)) => return Layout::Board.offer(fit, Err(fault)),
    };
    let read = || {
        let census = Census::of(cells.clone())?;
        let standing = |sign| {
            cells.clone().filter(move |(_, cell)| Sign::of(cell).is_ok_and(|found| found == sign)).map(|(at, _)| at)
        };
        // A mark may be a queen unless the puzzle's own blocked cells account for it.
        let is_players = |&sign: &Sign| census.has(sign) && !standing(sign).all(|at| board.is_blocked(at));
        let others = [Sign::Cross, Sign::Star, Sign::Hash, Sign::Ring].into_iter().filter(is_players).collect_vec();
        let (queen, note) = match others.iter().find(|&&sign| census.has_one_in_each_row(sign, size)) {
            _ if census.has(Sign::Queen) => (Sign::Queen, None),
            _ if census.has(Sign::One) => (Sign::One, None),
            Some(&sign) => {
                (sign, Some("the answer has no Q, so the mark that stands once in each row was read as a queen"))
            }
            None if others.is_empty() => (Sign::Queen, None),
            // Only a board with regions has crosses that are judged.
            None if !matches!(board.family(), Family::Regions(..)) => {
                let cause = "the answer has no Q, so its marks can be queens or crossed-out cells; write Q for a queen";
                return Err(Fault::doubt(sheet.start(), cause, []));
            }
            None => (
                Sign::Queen,
                Some("the answer has no Q, so its marks were read as crossed-out cells; write Q for a queen"),
            ),
        };
        // On a plain board, an x may be how a program prints an empty cell.
        let has_crosses = matches!(board.family(), Family::Regions(..)) && queen != Sign::Cross;
        let crosses = standing(Sign::Cross).filter(|_| has_crosses).collect();
        Ok(Played::new(Pieces { queens: standing(queen).collect(), crosses }.into_answer(size), note))
    };
    Layout::Board.offer(Fit::Whole, read())
}

/// A column for each row, or a pair for each queen. Whether they count from 0 or from 1 shows once one is 0 or N.
fn numbers(sheet: &Sheet, size: usize) -> Vec<Offer<Played>> {
    let Some(first) = sheet.rows().next() else { return Vec::new() };
    if let Some(second) = sheet.rows().filter(|&row| lists_columns(row)).nth(1) {
        let fault = Fault::new(second.start(), "expected one list of columns, and this is a second");
        return vec![Layout::FromOne.offer(Fit::Whole, Err(fault))];
    }
    let rows = sheet.rows().count();
    let are_pairs = size > 2 && sheet.rows().all(|row| row.cells().take(3).count() == 2) && (rows > 1 || first.is_list);
    if are_pairs && let [_, second, ..] = &boards::of_pairs(sheet.text, sheet.rows(), size)[..] {
        let fault = Fault::new(second[0].start(), "expected the queens of one board, and here a second starts");
        return vec![Layout::FromZero.offer(Fit::Exact, Err(fault))];
    }
    let is_packed = rows == 1 && (3..10).contains(&size) && first.cells().count() == 1;
    let cells = || sheet.rows().flat_map(move |row| Row { is_packed, ..row }.cells());
    let is_number = |cell: &str| Mark::of(cell).is_some_and(|mark| mark != Mark::Pencilled);
    if !are_pairs && rows > 1 && rows != cells().count()
        || !cells().any(|cell| cell.contains(char::is_numeric) || cell == "null")
        || !cells().all(is_number)
    {
        return Vec::new();
    }
    if !are_pairs && cells().count() != size {
        let cause = format!("expected {size} columns, one for each row, and found {}", cells().count());
        return vec![Layout::FromZero.offer(Fit::CLOSE, Err(Fault::new(first.start(), cause)))];
    }
    let read = |base: usize| -> Parsed<Vec<Position>> {
        let index = |cell: &str| match tokens::whole_number(tokens::bare(cell))
            .map(|number| (number as usize).wrapping_sub(base))
        {
            Some(index) if index >= size => {
                Err(Fault::new(cell, format!("expected a number from {base} to {}", size - 1 + base)))
            }
            index => Ok(index),
        };
        let queen = |(row, column): (Option<usize>, Option<usize>)| Some(Position::new(row?, column?));
        match are_pairs {
            true => cells().map(index).process_results(|indices| indices.tuples().filter_map(queen).collect()),
            false => {
                cells().map(index).process_results(|columns| (0..).map(Some).zip(columns).filter_map(queen).collect())
            }
        }
    };
    let from_one = |note| read(1).map(|queens| Played::new(Answer::Queens(queens), note));
    if lists_columns(first) {
        return vec![Layout::FromOne.offer(Fit::Exact, from_one(None))];
    }
    let from_one = from_one(Some("the answer's numbers were counted from 1"));
    // A list in brackets counts from 0 where it can, as JSON does. Someone who counts from 1 may write 0 for no queen.
    let is_doubtful = from_one.is_ok() || !are_pairs && cells().filter(|&cell| cell == "0").nth(1).is_some();
    let note =
        is_doubtful.then_some("the answer's numbers were counted from 0; write `null` for a row without a queen");
    let from_zero = read(0).map(|queens| Played::new(Answer::Queens(queens), note));
    let is_json = sheet.is_list() || first.start().starts_with('[');
    let fit = if is_json && from_zero.is_ok() { Fit::Exact } else { Fit::Whole };
    vec![Layout::FromZero.offer(fit, from_zero), Layout::FromOne.offer(Fit::Whole, from_one)]
}

/// A square's file, from 0, and its rank, from 1: `a4` or `Qa4`.
fn chess_square(word: &str) -> Option<(usize, usize)> {
    let (letters, rank) = tokens::span(word, |letter| letter.is_ascii_alphabetic());
    let ([file] | [b'Q', file]) = letters.as_bytes() else { return None };
    Some((usize::from(file.to_ascii_lowercase() - b'a'), rank.parse().ok()?))
}

fn square_names(text: &str) -> impl Iterator<Item = &str> {
    words(text).map(|word| tokens::bare(word.trim_matches(['{', '}', '.']))).filter(|word| !word.is_empty())
}

pub(crate) fn names_squares(line: &str) -> bool {
    let is_square = |word| chess_square(word).is_some() || Position::from_short_name(word).is_some();
    square_names(line).next().is_some() && square_names(line).all(is_square)
}

/// Chess squares, whose ranks count from the bottom, or cells such as `r1c2`.
fn squares(sheet: &Sheet, board: &Queens) -> Option<Offer<Played>> {
    let size = board.size();
    if sheet.rows().next().is_none() || !sheet.rows().all(|row| names_squares(row.text)) {
        return None;
    }
    let names = || sheet.rows().flat_map(|row| square_names(row.text));
    let position = |name: &str| match (chess_square(name), Position::from_short_name(name)) {
        (_, Some(at)) => at.ensure_within(size).blame(name).map(|()| at),
        (Some((file, rank)), _) if file < size && (1..=size).contains(&rank) => Ok(Position::new(size - rank, file)),
        _ => Err(Fault::new(name, format!("this square is off the {size}×{size} board"))),
    };
    // On an empty board it makes no difference which way up the answer is.
    let matters = !board.is_empty() && names().any(|name| chess_square(name).is_some());
    let note = matters.then_some("the squares were read as in chess, with a1 at the bottom left");
    let queens = names().map(position).try_collect();
    Some(Layout::Board.offer(Fit::Exact, queens.map(|queens| Played::new(Answer::Queens(queens), note))))
}
