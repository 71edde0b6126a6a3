//! A shard of an empty board as restricted boards, so that another engine can count it.

use itertools::{Either, iproduct};

use super::shard::Shard;
use super::splits::{Half, Splits};
use crate::backtrack::queens::lanes::FEWEST_ROWS;
use crate::puzzle::{Position, Queens};
use crate::support::error::Result;

impl Shard {
    /// Each board, how many solutions each of its own stands for, and how much of the shard it is.
    pub(crate) fn boards(self, size: usize) -> impl Iterator<Item = Result<(Queens, u64, f64)>> {
        if size / 2 < FEWEST_ROWS {
            return Either::Left((self.index() == 1).then(|| Ok((Queens::new(size)?, 1, 1.0))).into_iter());
        }
        let splits = Splits::new(size);
        let (indices, in_shard) = self.deal(splits.len());
        Either::Right(indices.filter_map(move |index| splits.get(index)).flat_map(move |split| {
            let share = 1.0 / (in_shard as f64 * (split.tops.len() * split.bottoms.len()) as f64);
            iproduct!(split.tops, split.bottoms).map(move |(top, bottom)| {
                let weight = if top.is_tied || bottom.is_tied { split.weight } else { 2 * split.weight };
                Ok((board(size, &top, &bottom)?, weight, share))
            })
        }))
    }
}

fn board(size: usize, top: &Half, bottom: &Half) -> Result<Queens> {
    let mut board = Queens::new(size)?;
    for at in Position::all(size) {
        let allowed = match (top.rows.get(at.row), bottom.rows.get(size - 1 - at.row)) {
            (Some(rule), _) => rule.allowed & top.columns,
            (_, Some(rule)) => rule.allowed & bottom.columns,
            _ => !(top.columns | bottom.columns),
        };
        if allowed >> at.column & 1 == 0 {
            board.block(at)?;
        }
    }
    Ok(board)
}
