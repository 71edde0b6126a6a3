//! The techniques, a function each.

use itertools::Itertools;

use super::board::{Board, GroupKind, Groups};
use super::cells::Cells;
use super::deduction::Deduction;
use crate::explain::technique::Grade;
use crate::puzzle::{Position, Regions};
use crate::support::bits;
use crate::support::matching::Matching;

type Finder = fn(&Board) -> Option<Deduction>;

const FINDERS: [(Grade, Finder); 6] = [
    (Grade::Easy, last_cell),
    (Grade::Easy, confined),
    (Grade::Medium, wipe_out),
    (Grade::Medium, |board| confined_together(board, 2)),
    (Grade::Hard, |board| confined_together(board, Regions::MAX_SIZE)),
    (Grade::Hard, line_pair),
];

/// The easiest step that helps.
pub(super) fn next(board: &Board, hardest: Grade) -> Option<Deduction> {
    FINDERS.iter().filter(|(grade, _)| *grade <= hardest).find_map(|(_, find)| find(board))
}

/// A group with no free cell at all comes first, since it ends a what-if.
fn last_cell(board: &Board) -> Option<Deduction> {
    let mut found = None;
    for (group, free) in board.open_groups() {
        match (free.rows().count_ones(), free.columns().count_ones()) {
            (0, _) => return Some(Deduction::NoRoom { inner: group, outer: Groups { members: 0, ..group } }),
            (1, 1) if found.is_none() => found = free.iter().next().map(|at| Deduction::LastCell(group, at)),
            _ => {}
        }
    }
    found
}

/// For each group of the `inner` kind, the groups of the `outer` one that its free cells lie in.
struct Spans {
    inner: GroupKind,
    outer: GroupKind,
    of: [u32; Regions::MAX_SIZE],
}

impl Spans {
    /// Regions in rows and in columns, and the other way round.
    fn all(board: &Board) -> [Self; 4] {
        let region = GroupKind::Region;
        let row = GroupKind::Row;
        let column = GroupKind::Column;
        let mut all = [(region, row), (region, column), (row, region), (column, region)].map(|(inner, outer)| Self {
            inner,
            outer,
            of: [0; Regions::MAX_SIZE],
        });
        for at in board.free.iter() {
            let region = board.geometry.regions.of(at);
            for (spans, (inner, outer)) in
                all.iter_mut().zip([(region, at.row), (region, at.column), (at.row, region), (at.column, region)])
            {
                spans.of[inner] |= 1 << outer;
            }
        }
        all
    }

    /// These inner groups, and the outer ones that they span.
    fn groups(&self, members: u32) -> (Groups, Groups) {
        let spanned = bits::ones(members).fold(0, |spanned, inner| spanned | self.of[inner]);
        (Groups { kind: self.inner, members }, Groups { kind: self.outer, members: spanned })
    }

    /// These inner groups span as many outer ones. That helps if some other group reaches into those.
    fn confined(&self, board: &Board, members: u32) -> Option<Deduction> {
        let (inner, outer) = self.groups(members);
        let mut others = bits::ones(board.open(self.inner).members & !members);
        others.any(|other| self.of[other] & outer.members != 0).then_some(Deduction::Confined { inner, outer })
    }
}

fn confined(board: &Board) -> Option<Deduction> {
    Spans::all(board).iter().find_map(|spans| {
        let narrow = bits::ones(board.open(spans.inner).members).filter(|&inner| spans.of[inner].is_power_of_two());
        narrow.filter_map(|inner| spans.confined(board, 1 << inner)).next()
    })
}

/// The smallest set of up to `most` groups that is confined to as many others. Trying every set would take too long on
/// a wide board. But once each group is matched with one that it spans, such a set is just a group and its rivals.
fn confined_together(board: &Board, most: usize) -> Option<Deduction> {
    let mut smallest = None;
    let mut too_many = most as u32 + 1;
    for spans in Spans::all(board) {
        let open = board.open(spans.inner).members;
        let sets = match Matching::of(&spans.of, open) {
            Ok(matching) => bits::ones(open).map(|inner| matching.rivals(inner, &spans.of)).collect_vec(),
            Err(crowded) if crowded.count_ones() <= too_many => {
                let (inner, outer) = spans.groups(crowded);
                return Some(Deduction::NoRoom { inner, outer });
            }
            Err(_) => Vec::new(),
        };
        for set in sets {
            if set.count_ones() < too_many
                && let Some(deduction) = spans.confined(board, set)
            {
                smallest = Some(deduction);
                too_many = set.count_ones();
            }
        }
    }
    smallest
}

/// Of the groups that can be wiped out, the one with the fewest free cells is the easiest to see.
fn wipe_out(board: &Board) -> Option<Deduction> {
    let wiped = board.open_groups().filter_map(|(group, free)| {
        let attackers = attacked_in_every_case(board, free.iter().map(|at| board.geometry.attacks(at)))?;
        Some((free.len(), Deduction::WipeOut(group, attackers)))
    });
    wiped.min_by_key(|&(cells, _)| cells).map(|(_, deduction)| deduction)
}

fn line_pair(board: &Board) -> Option<Deduction> {
    let pairs = [GroupKind::Row, GroupKind::Column].into_iter().flat_map(|kind| {
        let two_lines = bits::ones(board.open(kind).members).array_combinations();
        two_lines.map(move |[one, other]| Groups { kind, members: 1 << one | 1 << other })
    });
    let helpful = pairs.filter_map(|lines| {
        let attacks = |[one, other]: [Position; 2]| board.geometry.attacks(one) | board.geometry.attacks(other);
        let attacked = attacked_in_every_case(board, ways_to_fill(board, lines).map(attacks))?;
        Some((ways_to_fill(board, lines).count(), Deduction::LinePair(lines, attacked)))
    });
    helpful.min_by_key(|&(ways, _)| ways).map(|(_, deduction)| deduction)
}

/// Each way for two lines to have queens that are at peace.
pub(super) fn ways_to_fill(board: &Board, lines: Groups) -> impl Iterator<Item = [Position; 2]> {
    let (first, second) = lines.each().map(|line| board.free_in(line)).collect_tuple().unwrap_or_default();
    first.iter().flat_map(move |one| (second - board.geometry.attacks(one)).iter().map(move |other| [one, other]))
}

/// The free cells that are in each of these sets, if there are any.
fn attacked_in_every_case(board: &Board, mut cases: impl Iterator<Item = Cells>) -> Option<Cells> {
    cases.try_fold(board.free, |common, attacked| Some(common & attacked).filter(|common| !common.is_empty()))
}
