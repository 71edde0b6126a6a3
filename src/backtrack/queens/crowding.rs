//! Lines that have too few others left between them. If ten rows have free cells in only nine columns, there is no
//! solution, but a search would try all orders of the nine first.
//!
//! Each row is matched to a column of its own. Where one cannot be, the rows that competed with it are the proof
//! (Hall's marriage theorem). The same goes for rows or columns against the diagonals of either direction.

use std::fmt;

use itertools::Itertools;

use super::open::OpenCells;
use crate::puzzle::{Position, Queens};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Family {
    Rows,
    Columns,
    Rising,
    Falling,
}

impl Family {
    /// The number of this family's line through a cell, which is less than twice the size.
    fn line(self, at: Position, size: usize) -> usize {
        match self {
            Self::Rows => at.row,
            Self::Columns => at.column,
            Self::Rising => at.row + at.column,
            Self::Falling => at.row + size - at.column,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Rows => "row",
            Self::Columns => "column",
            Self::Rising | Self::Falling => "diagonal",
        }
    }
}

/// Some rows or columns, and the lines, one fewer, that hold all their free cells.
#[derive(Debug)]
pub(crate) struct Crowd {
    family: Family,
    lines: Vec<usize>,
    among: Family,
    places: Vec<usize>,
    pub cells: Vec<Position>,
}

impl Crowd {
    /// The smallest that the matchings come across.
    pub fn on(board: &Queens) -> Option<Self> {
        crowds(&OpenCells::new(board)?).min_by_key(|crowd| crowd.lines.len())
    }
}

impl fmt::Display for Crowd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbered = |lines: &[usize]| lines.iter().map(|line| line + 1).join(", ");
        let (name, lines, places) = (self.family.name(), numbered(&self.lines), self.places.len());
        if places == 0 {
            return write!(f, "{name} {lines} has no free cell");
        }
        let (queens, among, plural) = (self.lines.len(), self.among.name(), if places == 1 { "" } else { "s" });
        write!(f, "{name}s {lines} need {queens} queens, and their free cells lie in only {places} {among}{plural}")?;
        match self.among {
            Family::Rows | Family::Columns => write!(f, " ({})", numbered(&self.places)),
            Family::Rising => f.write_str(" running up to the right"),
            Family::Falling => f.write_str(" running down to the right"),
        }
    }
}

pub(super) fn crowds(open: &OpenCells) -> impl Iterator<Item = Crowd> {
    let families = [Family::Rows, Family::Columns, Family::Rising, Family::Falling];
    let pairs = itertools::iproduct!([Family::Rows, Family::Columns], families).filter(|(one, other)| one != other);
    pairs.filter_map(|(family, among)| Matching::new(open, family, among).crowd())
}

/// Gives each open line of one family a *place*: a line of the other family, through one of its free cells.
struct Matching<'a> {
    open: &'a OpenCells<'a>,
    family: Family,
    among: Family,
    lines: Vec<usize>,
    /// The open lines that cross those.
    across: Vec<usize>,
    holder_of: Vec<Option<usize>>,
    place_of: Vec<Option<usize>>,
}

impl<'a> Matching<'a> {
    fn new(open: &'a OpenCells, family: Family, among: Family) -> Self {
        let (rows, columns) = (open.rows().collect(), open.columns().collect());
        let (lines, across) = if family == Family::Rows { (rows, columns) } else { (columns, rows) };
        let (holder_of, place_of) = (vec![None; 2 * open.size()], vec![None; open.size()]);
        Self { open, family, among, lines, across, holder_of, place_of }
    }

    fn crowd(mut self) -> Option<Crowd> {
        let mut lines = self.lines.clone().into_iter().find_map(|line| self.find_place(line).err())?;
        lines.sort_unstable();
        let places = lines.iter().filter_map(|&line| self.place_of[line]).sorted().collect();
        let cells = lines.iter().flat_map(|&line| self.free_cells(line)).sorted().collect();
        Some(Crowd { family: self.family, lines, among: self.among, places, cells })
    }

    fn free_cells(&self, line: usize) -> impl Iterator<Item = Position> {
        let cell = move |&other| match self.family {
            Family::Rows => Position::new(line, other),
            _ => Position::new(other, line),
        };
        self.across.iter().map(cell).filter(|&at| self.open.is_free(at))
    }

    /// Searches breadth first through the lines that could make way. `Err` is all of those, when none can.
    fn find_place(&mut self, newcomer: usize) -> Result<(), Vec<usize>> {
        let (mut rivals, mut wanted_by) = (vec![newcomer], vec![None; self.holder_of.len()]);
        let mut asked = 0;
        let vacant = 'search: loop {
            let Some(&line) = rivals.get(asked) else { return Err(rivals) };
            asked += 1;
            for place in self.free_cells(line).map(|at| self.among.line(at, self.open.size())) {
                if wanted_by[place].is_none() {
                    wanted_by[place] = Some(line);
                    let Some(holder) = self.holder_of[place] else { break 'search place };
                    rivals.push(holder);
                }
            }
        };
        // Each line on the way back takes the place that it wanted, and leaves its own to the one before.
        let mut vacant = Some(vacant);
        while let Some((place, line)) = vacant.and_then(|place| Some((place, wanted_by[place]?))) {
            self.holder_of[place] = Some(line);
            vacant = self.place_of[line].replace(place);
        }
        Ok(())
    }
}
