//! Lines that have too few others left between them. If ten rows have free cells in only nine columns, there is no
//! solution, but a search would try all orders of the nine first.
//!
//! Each row is matched to a column of its own. Where one cannot be, the rows that competed with it are the proof
//! (Hall's marriage theorem). The same goes for rows or columns against the diagonals of either direction.

use std::fmt;

use itertools::Itertools;

use super::open::OpenCells;
use crate::puzzle::{Position, Queens, Weights};
use crate::search::{Deadline, Flow};
use crate::support::bits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Direction {
    Rows,
    Columns,
    Rising,
    Falling,
}

impl Direction {
    /// The number of this direction's line through a cell, which is less than twice the size.
    fn line(self, at: Position, size: usize) -> usize {
        match self {
            Self::Rows => at.row,
            Self::Columns => at.column,
            Self::Rising => at.row + at.column,
            Self::Falling => at.row + size - 1 - at.column,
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
    direction: Direction,
    lines: Vec<usize>,
    among: Direction,
    places: Vec<usize>,
    pub cells: Vec<Position>,
}

impl Crowd {
    /// The smallest that the matchings come across in the time.
    pub fn on(board: &Queens, deadline: &Deadline) -> Option<Self> {
        crowds(&OpenCells::new(board)?, deadline).map_while(Result::ok).min_by_key(|crowd| crowd.lines.len())
    }

    /// Each of its lines weighs −1, and each of its places 1.
    pub(super) fn weights(&self, size: usize) -> Weights {
        let mut lists = [size, size, 2 * size - 1, 2 * size - 1].map(|lines| vec![0; lines]);
        self.lines.iter().for_each(|&line| lists[self.direction as usize][line] = -1);
        self.places.iter().for_each(|&place| lists[self.among as usize][place] = 1);
        let [rows, columns, sums, differences] = lists;
        Weights { rows, columns, sums, differences }
    }
}

impl fmt::Display for Crowd {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbered = |lines: &[usize]| lines.iter().map(|line| line + 1).join(", ");
        let name = self.direction.name();
        let lines = numbered(&self.lines);
        let places = self.places.len();
        if places == 0 {
            return write!(f, "{name} {lines} has no free cell");
        }
        let queens = self.lines.len();
        let among = self.among.name();
        let plural = if places == 1 { "" } else { "s" };
        write!(f, "{name}s {lines} need {queens} queens, and their free cells lie in only {places} {among}{plural}")?;
        match self.among {
            Direction::Rows | Direction::Columns => write!(f, " ({})", numbered(&self.places)),
            Direction::Rising => f.write_str(" running up to the right"),
            Direction::Falling => f.write_str(" running down to the right"),
        }
    }
}

pub(super) fn crowds(open: &OpenCells, deadline: &Deadline) -> impl Iterator<Item = Flow<Crowd>> {
    let directions = [Direction::Rows, Direction::Columns, Direction::Rising, Direction::Falling];
    let pairs =
        itertools::iproduct!([Direction::Rows, Direction::Columns], directions).filter(|(one, other)| one != other);
    pairs.filter_map(|(direction, among)| Matching::new(open, direction, among).crowd(deadline).transpose())
}

/// Gives each open line of one direction a *place*: a line of the other direction, through one of its free cells.
struct Matching<'a> {
    open: &'a OpenCells<'a>,
    direction: Direction,
    among: Direction,
    lines: Vec<usize>,
    /// The open lines that cross those.
    across: Vec<usize>,
    holder_of: Vec<Option<usize>>,
    place_of: Vec<Option<usize>>,
    /// For each line that has been asked to make way, a bit for each of its places.
    options: Vec<Option<Vec<u64>>>,
}

impl<'a> Matching<'a> {
    fn new(open: &'a OpenCells, direction: Direction, among: Direction) -> Self {
        let rows = open.rows().collect();
        let columns = open.columns().collect();
        let (lines, across) = if direction == Direction::Rows { (rows, columns) } else { (columns, rows) };
        let holder_of = vec![None; 2 * open.size()];
        let place_of = vec![None; open.size()];
        Self { open, direction, among, lines, across, holder_of, place_of, options: vec![None; open.size()] }
    }

    fn crowd(mut self, deadline: &Deadline) -> Flow<Option<Crowd>> {
        for line in self.lines.clone() {
            deadline.check()?;
            if let Err(mut lines) = self.find_place(line) {
                lines.sort_unstable();
                let places = lines.iter().filter_map(|&line| self.place_of[line]).sorted().collect();
                let cells = lines.iter().flat_map(|&line| self.free_cells(line)).sorted().collect();
                return Ok(Some(Crowd { direction: self.direction, lines, among: self.among, places, cells }));
            }
        }
        Ok(None)
    }

    fn free_cells(&self, line: usize) -> impl Iterator<Item = Position> {
        let cell = move |&other| match self.direction {
            Direction::Rows => Position::new(line, other),
            _ => Position::new(other, line),
        };
        self.across.iter().map(cell).filter(|&at| self.open.is_free(at))
    }

    fn places(&self, line: usize) -> impl Iterator<Item = usize> {
        self.free_cells(line).map(|at| self.among.line(at, self.open.size()))
    }

    /// The line's places that are not in `wanted` yet, which they join. A wide board asks the same lines again and
    /// again, so this goes a word at a time.
    fn want_more(&mut self, line: usize, wanted: &mut [u64]) -> Vec<usize> {
        let options = self.options[line].take().unwrap_or_else(|| {
            let mut options = vec![0; wanted.len()];
            self.places(line).for_each(|place| options[place / 64] |= 1 << (place % 64));
            options
        });
        let mut more = Vec::new();
        for (word, (options, wanted)) in options.iter().zip(wanted).enumerate() {
            more.extend(bits::ones(options & !*wanted).map(|bit| 64 * word + bit));
            *wanted |= options;
        }
        self.options[line] = Some(options);
        more
    }

    /// Searches breadth first through the lines that could make way. `Err` is all of those, when none can.
    fn find_place(&mut self, newcomer: usize) -> Result<(), Vec<usize>> {
        let mut vacant = self.places(newcomer).find(|&place| self.holder_of[place].is_none());
        let mut wanted = vec![0; self.holder_of.len().div_ceil(64)];
        let mut wanted_by = vec![newcomer; self.holder_of.len()];
        let mut rivals = vec![newcomer];
        let mut asked = 0;
        while vacant.is_none() {
            let Some(&line) = rivals.get(asked) else { return Err(rivals) };
            asked += 1;
            for place in self.want_more(line, &mut wanted) {
                wanted_by[place] = line;
                match self.holder_of[place] {
                    Some(holder) => rivals.push(holder),
                    None => vacant = Some(place),
                }
            }
        }
        // Each line on the way back takes the place that it wanted, and leaves its own to the one before.
        while let Some(place) = vacant {
            self.holder_of[place] = Some(wanted_by[place]);
            vacant = self.place_of[wanted_by[place]].replace(place);
        }
        Ok(())
    }
}
