//! Queens with regions. Each region grows from a queen of the solution, and takes a cell only if the puzzle then stays
//! unique and no harder than was asked. Cells that no region has yet count as blocked.

use itertools::Itertools;

use crate::backtrack::Backtracker;
use crate::explain::Grade;
use crate::explain::regions::yields_to;
use crate::puzzle::{Position, Queens, Regions, Solution, pieces_by};
use crate::search::{Deadline, Flow, Halt, Run, Searcher};
use crate::support::bits;
use crate::support::random::Random;

/// How fast a region grows. The daily puzzles have one large region, a few of middling size, and several small ones.
const APPETITES: [usize; 8] = [2, 2, 3, 3, 4, 5, 7, 9];
const LARGEST_APPETITE: usize = 24;

/// For each row of the board, how often cells may be given up to make room before the attempt is abandoned.
const SETBACKS_PER_ROW: usize = 3;

/// Connected regions that these queens alone solve; or `None` if this attempt got stuck, or has regions of one cell.
/// An easy puzzle may have one of those.
pub(super) fn attempt(
    queens: Vec<Position>,
    wanted: Option<Grade>,
    random: &mut Random,
    deadline: &Deadline,
) -> Flow<Option<Regions>> {
    // Few unique puzzles are too hard for `hard`, so there it is quicker to grade them at the end.
    // A tiny region gives its queen away, which a hard one must not.
    let cap = wanted.filter(|&grade| grade < Grade::Hard);
    let head_start = if wanted >= Some(Grade::Hard) { 5 } else { 3 };
    let size = queens.len();
    let mut appetites = (0..size).map(|_| random.pick(&APPETITES)).collect_vec();
    appetites[random.below(size)] = LARGEST_APPETITE;
    let mut growth = Growth {
        size,
        owners: vec![None; size * size],
        refused: vec![0; size * size],
        queens,
        appetites,
        head_start,
        cap,
        deadline,
    };
    growth.queens.iter().for_each(|at| growth.owners[at.index(size)] = Some(at.row));

    for _ in 0..SETBACKS_PER_ROW * size {
        while let Some((at, region)) = growth.next_claim(random) {
            growth.claim(at, region)?;
        }
        let stuck = Position::all(size).filter(|&at| growth.owner(at).is_none()).collect_vec();
        if stuck.is_empty() {
            let free_queens = growth.sizes().into_iter().filter(|&cells| cells == 1).count();
            let is_dull = free_queens > usize::from(wanted == Some(Grade::Easy));
            return Ok((!is_dull).then(|| growth.finished()));
        }
        growth.make_room(random.pick(&stuck), random)?;
    }
    Ok(None)
}

struct Growth<'a> {
    size: usize,
    /// A region has the number of its queen's row.
    queens: Vec<Position>,
    appetites: Vec<usize>,
    /// Every region grows to this size, if it can, before any grows further.
    head_start: usize,
    owners: Vec<Option<usize>>,
    /// For each cell, the regions that have tried it. More cells never make a puzzle easier, so they need not again.
    refused: Vec<u32>,
    cap: Option<Grade>,
    deadline: &'a Deadline,
}

impl Growth<'_> {
    fn owner(&self, at: Position) -> Option<usize> {
        self.owners[at.index(self.size)]
    }

    fn sizes(&self) -> Vec<usize> {
        let mut sizes = vec![0; self.size];
        self.owners.iter().flatten().for_each(|&region| sizes[region] += 1);
        sizes
    }

    /// A region by its appetite, and a cell beside it.
    fn next_claim(&self, random: &mut Random) -> Option<(Position, usize)> {
        let mut claims = Vec::new();
        let sizes = self.sizes();
        for at in Position::all(self.size).filter(|&at| self.owner(at).is_none()) {
            let owners = at.beside(self.size).filter_map(|other| self.owner(other));
            let untried = owners.filter(|region| self.refused[at.index(self.size)] >> region & 1 == 0);
            claims.extend(untried.map(|region| (at, region)));
        }
        let hungry = bits::ones(claims.iter().fold(0u32, |regions, (_, region)| regions | 1 << region));
        let smallest =
            hungry.clone().min_by_key(|&region| sizes[region]).filter(|&region| sizes[region] < self.head_start);
        let region = smallest.or_else(|| random.pick_by_weight(hungry, |&region| self.appetites[region]))?;
        random.pick_by_weight(claims.into_iter().filter(|claim| claim.1 == region), |&(at, _)| self.appeal(at, region))
    }

    /// The daily regions are bars, hooks and frames more than blobs. So a cell is liked if it touches little of its
    /// region, and most if it carries a straight line on.
    fn appeal(&self, at: Position, region: usize) -> usize {
        let is_own = |other: &Position| other.row.max(other.column) < self.size && self.owner(*other) == Some(region);
        let Ok(from) = at.beside(self.size).filter(is_own).exactly_one() else { return 1 };
        let beyond = Position::new((2 * from.row).wrapping_sub(at.row), (2 * from.column).wrapping_sub(at.column));
        match (from.beside(self.size).filter(is_own).count(), is_own(&beyond)) {
            (..=1, true) => 120,
            (..=1, false) => 50,
            _ => 8,
        }
    }

    fn claim(&mut self, at: Position, region: usize) -> Flow {
        self.owners[at.index(self.size)] = Some(region);
        let board = self.board();
        if self.rival(&board, at)?.is_some() || self.cap.is_some_and(|cap| !yields_to(&board, cap)) {
            self.owners[at.index(self.size)] = None;
            self.refused[at.index(self.size)] |= 1 << region;
        }
        Ok(())
    }

    /// The queens of a solution that has one on this cell.
    fn rival(&self, board: &Queens, at: Position) -> Flow<Option<Vec<Position>>> {
        let mut board = board.clone();
        let mut rival = None;
        board.place(at)?;
        let searched = Backtracker::default().list(&board.into(), &Run::new(Some(1), self.deadline), &mut |solution| {
            rival = Some(solution);
            Err(Halt::Enough)
        });
        match rival {
            Some(Solution::Queens(columns)) => Ok(Some(Position::of_queens(&columns).collect())),
            _ => searched.map(|()| None),
        }
    }

    /// Gives a cell that no region could take to one of them after all, and gives up others until the puzzle is fit.
    fn make_room(&mut self, stuck: Position, random: &mut Random) -> Flow {
        let neighbours = stuck.beside(self.size).filter_map(|at| self.owner(at)).collect_vec();
        if neighbours.is_empty() {
            return Ok(());
        }
        self.owners[stuck.index(self.size)] = Some(random.pick(&neighbours));
        while self.owner(stuck).is_some() {
            let board = self.board();
            let culprits = match self.rival(&board, stuck)? {
                Some(rival) => rival,
                None if self.cap.is_none_or(|cap| yields_to(&board, cap)) => break,
                None => Position::all(self.size).filter(|&at| self.owner(at).is_some()).collect(),
            };
            // The large regions can best spare a cell.
            let culprits = culprits.into_iter().filter(|at| *at != stuck && !self.queens.contains(at));
            let sizes = self.sizes();
            let spared = random.pick_by_weight(culprits, |&at| self.owner(at).map_or(0, |region| sizes[region].pow(2)));
            self.give_up(spared.unwrap_or(stuck));
        }
        self.refused.fill(0);
        Ok(())
    }

    /// Whatever is then cut off from its queen goes too.
    fn give_up(&mut self, at: Position) {
        self.owners[at.index(self.size)] = None;
        for piece in pieces_by(self.size, |one, other| self.owner(one) == self.owner(other)) {
            if self.owner(piece[0]).is_some_and(|region| !piece.contains(&self.queens[region])) {
                piece.iter().for_each(|at| self.owners[at.index(self.size)] = None);
            }
        }
    }

    fn board(&self) -> Queens {
        let mut board = Queens::from(self.with_numbers(|owner| owner));
        for at in Position::all(self.size).filter(|&at| self.owner(at).is_none()) {
            board.block(at).expect("the cell is on the board");
        }
        board
    }

    /// The regions are numbered afresh in reading order, since their old numbers give the queens' rows away.
    fn finished(&self) -> Regions {
        let order = self.owners.iter().flatten().unique().collect_vec();
        self.with_numbers(|owner| order.iter().position(|&&other| other == owner).unwrap_or(owner))
    }

    fn with_numbers(&self, number: impl Fn(usize) -> usize) -> Regions {
        let numbers = self.owners.iter().map(|owner| number(owner.unwrap_or(0))).collect_vec();
        Regions::from_numbers(self.size, &numbers).expect("each region has its queen's cell")
    }
}

/// A queen in each row and column, with none touching, every such board being as likely as any other. There are none
/// for sizes 2 and 3. On larger boards, about one shuffle in eight will do.
pub(crate) fn queens_apart(size: usize, random: &mut Random) -> Vec<Position> {
    let mut columns = if matches!(size, 2 | 3) { Vec::new() } else { (0..size).collect_vec() };
    while columns.iter().tuple_windows().any(|(upper, lower)| upper.abs_diff(*lower) == 1) {
        random.shuffle(&mut columns);
    }
    Position::of_queens(&columns).collect()
}
