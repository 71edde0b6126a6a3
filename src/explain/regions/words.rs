//! Putting deductions into the words that players use.

use itertools::Itertools;

use super::board::{Board, GroupKind, Groups};
use super::cells::Cells;
use super::deduction::Deduction;
use super::finders::ways_to_fill;
use crate::explain::reasoner::Deduced;
use crate::explain::step::{Area, Step};
use crate::puzzle::{Cell, Position};
use crate::support::bits;
use crate::support::prose::{MOST_LISTED, capitalised, listed, word_count};

/// This leaves room for citations.
const MOST_WORDS_WITH_CELLS: usize = 56;

/// An attack along a line or by touch is plain to see, and this kind is not.
const BY_REGION: &str = ", since a queen attacks her whole region";

/// Replays pruned deductions on the reader's board, where every cell is free that no step told of crossing out.
///
/// `within` is the number of the what-if that they are the chain of, if any, with its full stop.
pub(super) fn narrate(mut board: Board, deductions: &[(Deduction, Cells)], within: &str) -> Vec<Step> {
    let mut taken_by_step: Vec<Cells> = Vec::new();
    let step = |((deduction, premises), number): (&(Deduction, Cells), usize)| {
        let mut step = told(&board, deduction);
        if let Deduction::WhatIf { at, chain, .. } = deduction {
            step.chain = narrate(board.with_queen(*at), chain, &format!("{within}{number}."));
        }
        let needed = taken_by_step.iter().positions(|&taken| !(taken & *premises).is_empty());
        let step = step.citing(needed.map(|index| index + 1), within);
        let free = board.free;
        deduction.apply_to(&mut board);
        taken_by_step.push(free - board.free);
        step
    };
    deductions.iter().zip(1..).map(step).collect()
}

fn told(board: &Board, deduction: &Deduction) -> Step {
    let removed = deduction.removed(board);
    let bare = |at| (at, Cell::Unknown);
    let area = |groups| Area { name: name(board, groups), cells: board.geometry.cells(groups).iter().collect() };
    let (area, focus) = match *deduction {
        Deduction::LastCell(groups, _) => (area(groups), board.geometry.cells(groups)),
        Deduction::NoRoom { inner, outer } if outer.len() == 0 => (area(inner), board.geometry.cells(inner)),
        Deduction::Confined { inner, .. } | Deduction::NoRoom { inner, .. } => (area(inner), board.free_in(inner)),
        Deduction::WipeOut(groups, _) | Deduction::LinePair(groups, _) => {
            (area(groups), board.free_in(groups) | removed)
        }
        Deduction::WhatIf { at, .. } => (area(Groups::one(GroupKind::Region, board.geometry.regions.of(at))), removed),
    };
    Step {
        placed: Vec::from_iter(deduction.placed().map(bare)),
        removed: removed.iter().map(bare).collect(),
        focus: focus.iter().collect(),
        ..Step::new(deduction.technique(), capitalised(&sentence(board, deduction)), area)
    }
}

fn sentence(board: &Board, deduction: &Deduction) -> String {
    let name = |groups| name(board, groups);
    let removed = deduction.removed(board);
    match *deduction {
        Deduction::LastCell(group, at) => {
            let which = if board.geometry.cells(group).len() == 1 { "only" } else { "last free" };
            format!("{} is the {which} cell of {}, so put a queen there.", at.short_name(), name(group))
        }
        Deduction::Confined { inner, outer } => {
            let inner_name = name(inner);
            let outer_name = name(outer);
            let queens = match inner.len() {
                1 => format!("the queen of {outer_name} is on one of them"),
                count => format!("the {count} queens of those {}s are among them", noun(outer.kind)),
            };
            let reason = format!("the free cells of {inner_name} all lie in {outer_name}, so {queens}");
            let named = format!("{reason}. Cross out {}.", all_cells(removed, "and"));
            match word_count(&named) <= MOST_WORDS_WITH_CELLS {
                true => named,
                false => format!("{reason}. Cross out every other free cell of {outer_name}."),
            }
        }
        Deduction::WipeOut(group, _) => {
            let victims = cells(board.free_in(group), "and").map(|cells| format!(" ({cells})")).unwrap_or_default();
            let attackers = all_cells(removed, "or");
            let them = them(removed);
            let mut attacks = removed.iter().cartesian_product(board.free_in(group).iter().collect_vec());
            let how = if attacks.all(|(queen, cell)| in_reach(queen, cell)) { "" } else { BY_REGION };
            format!(
                "a queen at {attackers} would attack every free cell of {}{victims}{how}. Cross {them} out.",
                name(group)
            )
        }
        Deduction::LinePair(lines, _) => {
            let ways =
                ways_to_fill(board, lines).map(|pair| pair.map(Position::short_name).join(" with ")).collect_vec();
            let reaches_all =
                |pair: [Position; 2]| removed.iter().all(|cell| pair.iter().any(|&queen| in_reach(queen, cell)));
            let how = if ways_to_fill(board, lines).all(reaches_all) { "" } else { BY_REGION };
            let lines = name(lines);
            let attacked = all_cells(removed, "and");
            let them = them(removed);
            match ways.len() {
                0 => format!(
                    "any two queens in {lines} would attack each other. No cell is safe, so cross out {attacked}."
                ),
                1..=MOST_LISTED => format!(
                    "the queens of {lines} can only be {}. Each pair attacks {attacked}{how}. Cross {them} out.",
                    listed(ways, "or")
                ),
                count => format!(
                    "the queens of {lines} can be at peace in {count} ways. \
                     Each pair attacks {attacked}{how}. Cross {them} out."
                ),
            }
        }
        Deduction::WhatIf { at, .. } => {
            format!("suppose a queen at {0}. That leads to a dead end, so cross out {0}.", at.short_name())
        }
        Deduction::NoRoom { inner, outer } if outer.len() == 0 => {
            format!("now {} has no free cell for its queen.", name(inner))
        }
        Deduction::NoRoom { inner, outer } => {
            format!("now {} need {} queens, and their free cells all lie in {}.", name(inner), inner.len(), name(outer))
        }
    }
}

fn in_reach(queen: Position, cell: Position) -> bool {
    let down = queen.row.abs_diff(cell.row);
    let across = queen.column.abs_diff(cell.column);
    down.min(across) == 0 || down.max(across) == 1
}

fn noun(kind: GroupKind) -> &'static str {
    match kind {
        GroupKind::Region => "region",
        GroupKind::Row => "row",
        GroupKind::Column => "column",
    }
}

/// "row 3", "columns 1 and 2", "the blue and red regions", or where a colour has no name, "regions A and C".
fn name(board: &Board, groups: Groups) -> String {
    let regions = board.geometry.regions;
    let members = bits::ones(groups.members);
    let noun = format!("{}{}", noun(groups.kind), if groups.len() == 1 { "" } else { "s" });
    if groups.kind != GroupKind::Region {
        return format!("{noun} {}", listed(members.map(|line| line + 1), "and"));
    }
    match members.clone().map(|region| regions.colour_name(region)).collect::<Option<Vec<_>>>() {
        Some(colours) => format!("the {} {noun}", listed(colours, "and")),
        None => format!("{noun} {}", listed(members.map(|region| regions.label(region)), "and")),
    }
}

fn all_cells(cells: Cells, conjunction: &str) -> String {
    listed(cells.iter().map(Position::short_name), conjunction)
}

/// `None` if they are too many to list.
fn cells(cells: Cells, conjunction: &str) -> Option<String> {
    (cells.len() <= MOST_LISTED).then(|| all_cells(cells, conjunction))
}

fn them(cells: Cells) -> &'static str {
    if cells.len() == 1 { "it" } else { "them" }
}
