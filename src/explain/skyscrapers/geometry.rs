//! The cells, houses and clues of a puzzle, numbered so that all its rotations and reflections look the same.
//!
//! Every technique scans in the order of these numbers. That is why turning a puzzle cannot change its grade.

use itertools::Itertools;

use super::memo::Memo;
use crate::puzzle::{House, Position, Rules, Side, Skyscrapers, Symmetry};
use crate::support::bits;

/// A set of levels, where a level is a height, or 0 for a park.
pub(super) type Levels = u64;

/// A line's candidates, its near clue and perhaps its far one, and the number of a way to argue from them.
type Question = (Vec<Levels>, (usize, Option<usize>), u8);

/// A clue and what it looks at.
pub(super) struct View {
    pub side: Side,
    pub index: usize,
    pub house: House,
    pub clue: usize,
    /// Nearest first.
    pub cells: Vec<usize>,
}

pub(super) struct Group {
    pub house: House,
    /// Ascending.
    pub cells: Vec<usize>,
    pub views: Vec<View>,
}

pub(super) struct Geometry<'a> {
    pub puzzle: &'a Skyscrapers,
    pub rules: Rules,
    pub tallest: usize,
    pub all_levels: Levels,
    /// Where each cell is on the user's board.
    pub positions: Vec<Position>,
    symmetry: Symmetry,
    pub groups: Vec<Group>,
    /// For each cell, the groups that it is in, as a bit set.
    pub groups_of: Vec<u128>,
    /// For each cell of a line, the levels that are wrong there. What-ifs meet nine lines in ten again.
    pub remembered_lines: Memo<Question, Vec<Levels>>,
}

impl<'a> Geometry<'a> {
    pub fn new(puzzle: &'a Skyscrapers) -> Self {
        let size = puzzle.size();
        let rules = puzzle.rules();
        let tallest = puzzle.tallest();
        let symmetry = Symmetry::canonical_for(puzzle);
        let number = |at| symmetry.position(at, size).index(size);
        let view = |(side, index)| {
            let cells = House::sight(side, index, size).map(number).collect();
            Some(View { side, index, house: House::of_clue(side, index), clue: puzzle.clue(side, index)?, cells })
        };
        let group = |house: House| {
            let views =
                Side::slots(size).filter(|&(side, index)| House::of_clue(side, index) == house).filter_map(view);
            let cells = house.cells(size).map(number).sorted().collect();
            Group { house, cells, views: views.sorted_by_key(|view| view.cells[0]).collect() }
        };
        // A box may have the same cells as a line, and then comes after it.
        let groups = House::all(puzzle).map(group).sorted_by(|one, other| one.cells.cmp(&other.cells)).collect_vec();
        let mut groups_of = vec![0; size * size];
        for (index, group) in groups.iter().enumerate() {
            group.cells.iter().for_each(|&cell| groups_of[cell] |= 1 << index);
        }
        let positions = Position::all(size).sorted_by_key(|&at| number(at)).collect();
        let all_levels = bits::below(tallest + 1) & !Levels::from(rules.parks == 0);
        Self {
            puzzle,
            rules,
            tallest,
            all_levels,
            positions,
            symmetry,
            groups,
            groups_of,
            remembered_lines: Memo::new(),
        }
    }

    pub fn cell_at(&self, at: Position) -> usize {
        self.symmetry.position(at, self.puzzle.size()).index(self.puzzle.size())
    }

    pub fn groups_through(&self, cell: usize) -> impl Iterator<Item = &Group> {
        bits::wide_ones(self.groups_of[cell]).map(|group| &self.groups[group])
    }

    /// Whether two different cells share a group.
    pub fn are_peers(&self, one: usize, other: usize) -> bool {
        one != other && self.groups_of[one] & self.groups_of[other] != 0
    }

    /// How often each group holds a level.
    pub fn quota(&self, level: usize) -> usize {
        if level == 0 { self.rules.parks } else { 1 }
    }
}
