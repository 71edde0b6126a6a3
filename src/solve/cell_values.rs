//! What a model puts on the board. That need not be a solution, or even one value for each cell.

use serde::{Serialize, Serializer};
use serde_json::{Value, json};

use crate::puzzle::{Answer, Fact, Grid, Position, Puzzle, Solution};
use crate::sat::{Choice, Layout};
use crate::support::prose::listed;
use crate::verify::{Violation, verify, verify_so_far};

/// The queens, or the heights, whose variables are true in a model.
///
/// It serialises as a [`Solution`] does, except that a row or a cell that does not have exactly one value is a list.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "Array<number | Array<number | Array<number>>>"))]
pub struct CellValues {
    size: usize,
    is_queens: bool,
    /// For each row of a queens board, or each cell of a grid.
    slots: Vec<Vec<Fact>>,
}

impl CellValues {
    pub(crate) fn new(puzzle: &Puzzle, choices: impl IntoIterator<Item = Choice>) -> Self {
        let layout = Layout::of(puzzle);
        let mut slots = vec![Vec::new(); layout.slots()];
        choices.into_iter().for_each(|choice| slots[choice / layout.slot_width()].push(layout.fact(choice)));
        Self { size: puzzle.size(), is_queens: matches!(puzzle, Puzzle::Queens(_)), slots }
    }

    /// Each queen or height.
    pub fn facts(&self) -> impl Iterator<Item = Fact> {
        self.slots.iter().flatten().copied()
    }

    /// As a player's answer, in which a cell with several heights is empty.
    pub fn to_answer(&self) -> Answer {
        if self.is_queens {
            return Answer::Queens(self.facts().filter_map(Fact::position).collect());
        }
        let mut grid = Grid::empty(self.size);
        for slot in &self.slots {
            if let [Fact::Given(at, cell)] = slot[..] {
                grid[at] = cell;
            }
        }
        Answer::Skyscrapers(grid)
    }

    /// The solution that it is, or the rules that it breaks.
    pub(crate) fn judge(&self, puzzle: &Puzzle) -> Result<Solution, Vec<Violation>> {
        let answer = self.to_answer();
        let mut broken: Vec<Violation> =
            self.slots.iter().enumerate().filter_map(|(index, slot)| self.fault_in(index, slot)).collect();
        broken.extend(verify_so_far(puzzle, &answer));
        if !broken.is_empty() {
            return Err(broken);
        }
        let solution = match answer {
            Answer::Skyscrapers(grid) => Solution::Skyscrapers(grid),
            Answer::Queens(queens) => Solution::Queens(queens.iter().map(|at| at.column).collect()),
        };
        let broken = verify(puzzle, &solution);
        if broken.is_empty() { Ok(solution) } else { Err(broken) }
    }

    /// What no answer can show. Two queens in a row are left to the verifier.
    fn fault_in(&self, index: usize, slot: &[Fact]) -> Option<Violation> {
        let at = Position::from_index(index, self.size);
        match slot {
            [] if self.is_queens => Some(Violation::new(format!("row {} has no queen", index + 1), [])),
            [] => Some(Violation::new(format!("{at} has no height"), [at])),
            [_, _, ..] if !self.is_queens => {
                let heights = listed(slot.iter().map(|&fact| number(fact)), "and");
                Some(Violation::new(format!("{at} has the heights {heights} at once"), [at]))
            }
            _ => None,
        }
    }
}

/// A height, or a queen's column.
fn number(fact: Fact) -> i64 {
    match fact {
        Fact::Given(_, cell) => cell.number().into(),
        queen => queen.position().map_or(0, |at| at.column as i64),
    }
}

impl Serialize for CellValues {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let value = |slot: &Vec<Fact>| match slot[..] {
            [only] => json!(number(only)),
            _ => slot.iter().map(|&fact| number(fact)).collect(),
        };
        let values: Vec<Value> = self.slots.iter().map(value).collect();
        if self.is_queens { values.serialize(serializer) } else { serializer.collect_seq(values.chunks(self.size)) }
    }
}
