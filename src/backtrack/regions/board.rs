//! The search: branch on the row, column or region that has the fewest free cells.
//!
//! Those three kinds of *group* share one numbering: the rows, then the columns, then the regions.

use crate::backtrack::tree::{Board, Choice};
use crate::puzzle::{Position, Queens, Regions, Solution};
use crate::search::{Run, Work};
use crate::support::bits;
use crate::support::matching::Matching;
use crate::support::prose::listed;

const MOST: usize = Regions::MAX_SIZE;

/// Added to the count of a group that has its queen, which is then never the tightest.
const DONE: u16 = 1 << 15;

/// After this many dead ends without a solution, each step also looks for groups that have too little room between
/// them. That makes a step dearer, but ends searches that would otherwise take for ever.
const DEAD_ENDS_BEFORE_MATCHING: u32 = 300;

/// The [`Work`] of a look at one group.
const WORK_PER_GROUP: Work = 4;

#[derive(Clone)]
pub(in crate::backtrack) struct RegionBoard<'a> {
    regions: &'a Regions,
    size: usize,
    /// For each region and then each row, the columns of its cells.
    members: Vec<u32>,
    state: State,
    saved: Vec<State>,
    /// How often each group has run out of cells, from 1. One that often does is tried sooner.
    failures: [u32; 3 * MOST],
    dead_ends_in_a_row: u32,
    dead_ends_before_matching: u32,
    work: Work,
}

#[derive(Clone, Copy)]
struct State {
    /// For each row, the columns that may still take a queen.
    free: [u32; MOST],
    free_in_group: [u16; 3 * MOST],
    queens: [u8; MOST],
    is_broken: bool,
}

impl<'a> RegionBoard<'a> {
    pub fn new(puzzle: &Queens, regions: &'a Regions, run: &Run) -> Self {
        let size = puzzle.size();
        let state = State { free: [0; MOST], free_in_group: [0; 3 * MOST], queens: [0; MOST], is_broken: false };
        let members = vec![0; size * size];
        let saved = Vec::with_capacity(size);
        let mut board = Self {
            regions,
            size,
            members,
            state,
            saved,
            failures: [1; 3 * MOST],
            dead_ends_in_a_row: 0,
            dead_ends_before_matching: if run.is_impatient { 0 } else { DEAD_ENDS_BEFORE_MATCHING },
            work: 0,
        };
        for at in Position::all(size).filter(|&at| !puzzle.is_blocked(at)) {
            board.members[regions.of(at) * size + at.row] |= 1 << at.column;
            board.state.free[at.row] |= 1 << at.column;
            board.groups_of(at).into_iter().for_each(|group| board.state.free_in_group[group] += 1);
        }
        for at in puzzle.placed() {
            board.state.is_broken |= board.state.free[at.row] >> at.column & 1 == 0;
            board.place(at);
        }
        board
    }

    fn groups_of(&self, at: Position) -> [usize; 3] {
        [at.row, self.size + at.column, 2 * self.size + self.regions.of(at)]
    }

    #[inline(always)]
    fn cross_out(&mut self, row: usize, columns: u32) {
        for column in bits::ones(self.state.free[row] & columns) {
            self.groups_of(Position::new(row, column))
                .into_iter()
                .for_each(|group| self.state.free_in_group[group] -= 1);
        }
        self.state.free[row] &= !columns;
    }

    fn place(&mut self, at: Position) {
        let column = 1 << at.column;
        let region = self.regions.of(at) * self.size;
        for row in 0..self.size {
            let near = match row.abs_diff(at.row) {
                0 => u32::MAX,
                1 => column << 1 | column >> 1,
                _ => 0,
            };
            self.cross_out(row, near | column | self.members[region + row]);
        }
        self.groups_of(at).into_iter().for_each(|group| self.state.free_in_group[group] |= DONE);
        self.state.queens[at.row] = at.column as u8;
    }

    fn first_free(&self, group: usize) -> Option<Position> {
        let size = self.size;
        let free = &self.state.free[..self.size];
        let first_in = |(row, columns): (usize, u32)| Some(Position::new(row, bits::ones(columns).next()?));
        if group < size {
            first_in((group, free[group]))
        } else if group < 2 * size {
            free.iter().map(|columns| columns & 1 << (group - size)).enumerate().find_map(first_in)
        } else {
            let members = &self.members[(group - 2 * size) * size..];
            free.iter().zip(members).map(|(columns, members)| columns & members).enumerate().find_map(first_in)
        }
    }

    fn counts(&self) -> &[u16] {
        &self.state.free_in_group[..3 * self.size]
    }

    /// Whether the open rows can each have a column, and the open regions each a row and each a column.
    fn has_room(&mut self) -> bool {
        let size = self.size;
        let mut rows = [0; MOST];
        let mut columns = [0; MOST];
        for (region, row) in itertools::iproduct!(0..size, 0..size) {
            let free = self.state.free[row] & self.members[region * size + row];
            rows[region] |= u32::from(free != 0) << row;
            columns[region] |= free;
        }
        self.work += WORK_PER_GROUP * (size * size) as Work;
        [self.state.free, rows, columns].iter().all(|options| {
            let open = (0..size).fold(0, |open, group| open | u32::from(options[group] != 0) << group);
            Matching::of(options, open).is_ok()
        })
    }
}

impl Board for RegionBoard<'_> {
    fn settle(&mut self) -> bool {
        while !self.state.is_broken {
            self.work += WORK_PER_GROUP * 3 * self.size as Work;
            let Some(group) = self.counts().iter().position(|&free| free <= 1) else {
                if self.dead_ends_in_a_row < self.dead_ends_before_matching || self.has_room() {
                    return true;
                }
                break;
            };
            let Some(only) = self.first_free(group) else {
                self.failures[group] = self.failures[group].saturating_add(1);
                break;
            };
            self.place(only);
        }
        self.dead_ends_in_a_row = self.dead_ends_in_a_row.saturating_add(1);
        false
    }

    fn obstacle(&self) -> String {
        let size = self.size;
        let lack = match self.counts().iter().position(|&free| free == 0) {
            _ if self.state.is_broken => return "a placed queen is attacked, or stands on a blocked cell".into(),
            Some(row) if row < size => format!("row {} has no cell left to try", row + 1),
            Some(column) if column < 2 * size => format!("column {} has no cell left to try", column - size + 1),
            Some(region) => format!("region {} has no cell left to try", self.regions.label(region - 2 * size)),
            None => "the open rows, columns and regions cannot be paired off".into(),
        };
        let filled_rows = (0..size).filter(|&row| self.state.free_in_group[row] >= DONE);
        let queens = filled_rows.map(|row| Position::new(row, self.state.queens[row].into()).short_name());
        match listed(queens, "and") {
            queens if queens.is_empty() => lack,
            queens => format!("with a chosen or forced queen at {queens}, {lack}"),
        }
    }

    fn choose(&mut self) -> Option<Choice> {
        // The fewest free cells for each failure, compared without dividing.
        let mut tightest = None;
        let mut options = 1;
        let mut failures = 0;
        for (group, (&free, &failed)) in self.counts().iter().zip(&self.failures).enumerate() {
            if (free < DONE) & (u64::from(free) * failures < options * u64::from(failed)) {
                tightest = Some(group);
                options = free.into();
                failures = failed.into();
            }
        }
        if tightest.is_none() {
            self.dead_ends_in_a_row = 0;
        }
        Some(Choice { at: self.first_free(tightest?)?, cell: None, options: options as usize })
    }

    fn take(&mut self, choice: Choice) {
        self.saved.push(self.state);
        self.place(choice.at);
    }

    fn undo(&mut self) {
        self.state = self.saved.pop().unwrap_or(self.state);
    }

    fn rule_out(&mut self, choice: Choice) {
        self.cross_out(choice.at.row, 1 << choice.at.column);
    }

    fn solution(&self) -> Solution {
        Solution::Queens(self.state.queens[..self.size].iter().map(|&column| column.into()).collect())
    }

    fn patience(&self) -> u64 {
        2 * u64::from(DEAD_ENDS_BEFORE_MATCHING)
    }

    fn work(&self) -> Work {
        self.work
    }
}
