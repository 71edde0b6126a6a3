//! The part of the board that a deduction is about.

use std::slice;

use itertools::Itertools;

use super::names::Names;
use super::square::lines;
use crate::explain::skyscrapers::deduction::{Deduction, Reason};
use crate::explain::skyscrapers::geometry::View;
use crate::explain::step::Area;
use crate::puzzle::{House, Side};

pub(super) fn of(names: Names, deduction: &Deduction) -> Area {
    let positions = &names.0.geometry.positions;
    let size = names.0.geometry.puzzle.size();
    let of_house = |house: House| Area { name: house.to_string(), cells: house.cells(size).collect() };
    let of_cells = |cells: Vec<usize>| Area {
        cells: cells.iter().map(|&cell| positions[cell]).collect(),
        name: names.cells(cells, "and"),
    };
    match &deduction.reason {
        Reason::OnlyTheTallest(view) | Reason::AllSeen(view) | Reason::TooTall(view) => of_house(view.house),
        Reason::Clues(study, _) => of_house(study.views[0].house),
        Reason::HiddenSingle(group)
        | Reason::Intersection { group, .. }
        | Reason::NakedSet { group, .. }
        | Reason::HiddenSet { group, .. }
        | Reason::NoPlace { group, .. } => of_house(group.house),
        Reason::Fish { lines: base, .. } => {
            Area { name: lines(base), cells: base.iter().flat_map(|line| line.house.cells(size)).collect() }
        }
        Reason::Chain(links) => of_cells(links.iter().map(|link| link.cell).collect()),
        Reason::NoCandidate(cell) => of_cells(vec![*cell]),
        Reason::NakedSingle | Reason::WhatIf(_) => {
            of_cells(deduction.placed.iter().chain(&deduction.removed).map(|found| found.cell).collect())
        }
    }
}

pub(super) fn clues(deduction: &Deduction) -> Vec<(Side, usize)> {
    let views: &[View] = match &deduction.reason {
        Reason::OnlyTheTallest(view) | Reason::AllSeen(view) | Reason::TooTall(view) => slice::from_ref(view),
        Reason::Clues(study, _) => study.views,
        _ => &[],
    };
    views.iter().map(|view| (view.side, view.index)).sorted().collect()
}
