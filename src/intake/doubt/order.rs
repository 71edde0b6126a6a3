//! The order of the sides, where the text does not state it. It is never switched unasked.
//!
//! | The assumed order gives | Another order gives one solution | Result |
//! |---|---|---|
//! | One solution, from one list or named sides | Either way | A note, which names the other if it has one too |
//! | One solution, from four lists | A different one | A doubt |
//! | Anything else | Yes | A doubt |
//! | Anything | No | A note |

use std::iter::once;

use itertools::Itertools;

use crate::format::clue_order::{AssumedOrder, ClueOrder, Spelling};
use crate::format::{Record, SideOrder};
use crate::intake::evidence::Solutions;
use crate::puzzle::{Puzzle, Side};
use crate::support::error::{Error, Result};
use crate::support::note::{Code, Note};

pub(super) fn settle(record: Record) -> Result<Record> {
    let (Some(assumed), Puzzle::Skyscrapers(puzzle)) = (record.assumed_order, &record.puzzle) else {
        return Ok(record);
    };
    let own = Solutions::of(&record.puzzle);
    let runner_up = if assumed.order == ClueOrder::Clockwise { ClueOrder::USUAL } else { ClueOrder::Clockwise };
    let stands = own.is_one() && assumed.written_as != Spelling::FourLists;
    let others = if stands { vec![runner_up] } else { other_orders(assumed) };
    let others = others.into_iter().map(|order| (order, Solutions::of(&assumed.order.reread(puzzle, order).into())));
    let others = others.collect_vec();
    let orders_with = |is_wanted: &dyn Fn(&Solutions) -> bool| {
        others.iter().filter(|(_, solutions)| is_wanted(solutions)).map(|&(order, _)| order).collect_vec()
    };
    let rivals = orders_with(&|solutions| solutions.is_one() && *solutions != own);
    if !stands && !rivals.is_empty() {
        return Err(doubt(assumed.order, &own, &rivals));
    }
    let taken = Note::new(Code::Assumed, format!("the clues were read {}, and not {runner_up}", assumed.order));
    let other = match own {
        Solutions::None => {
            other_reading(&orders_with(&|solutions| *solutions == Solutions::Several), "several solutions")
        }
        _ => other_reading(&rivals, "one solution too"),
    };
    Ok(record.noting([taken.settled_by([runner_up.remedy()])]).noting(other))
}

fn other_reading(orders: &[ClueOrder], solutions: &str) -> Option<Note> {
    let text = || format!("read {}, these clues have {solutions}", orders.iter().format("; or "));
    (!orders.is_empty())
        .then(|| Note::new(Code::OtherReading, text()).settled_by(orders.iter().map(|order| order.remedy())))
}

/// An order that starts at the left or the right is left out: it is one of these, mirrored in the diagonal.
fn other_orders(assumed: AssumedOrder) -> Vec<ClueOrder> {
    let first_sides: &[Side] = match assumed.written_as {
        Spelling::NamedSides => &[],
        Spelling::OneList => &[Side::Top],
        Spelling::FourLists => &[Side::Top, Side::Bottom],
    };
    let orders = Side::ALL.into_iter().permutations(4).filter(|sides| first_sides.contains(&sides[0]));
    let orders = orders.filter_map(|sides| Some(ClueOrder::Sides(SideOrder(sides.try_into().ok()?))));
    once(ClueOrder::Clockwise).chain(orders).filter(|&order| order != assumed.order).collect()
}

fn doubt(assumed: ClueOrder, own: &Solutions, rivals: &[ClueOrder]) -> Error {
    let another = if own.is_one() { "one other" } else { "exactly one" };
    let cause = format!(
        "the order of these clues is in doubt: read {assumed}, the puzzle {}; read {}, it has {another}",
        own.in_words(),
        rivals.iter().format("; or "),
    );
    Error::doubt(cause, rivals.iter().chain([&assumed]).map(|order| order.remedy()))
}
