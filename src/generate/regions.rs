//! Queens with regions.

use itertools::Itertools;

use crate::puzzle::Position;
use crate::random::Random;

/// A queen in each row and column, with none touching, every such board being as likely as any other. There are none
/// for sizes 2 and 3. On larger boards, about one shuffle in eight will do.
pub(crate) fn queens_apart(size: usize, random: &mut Random) -> Vec<Position> {
    let mut columns = if matches!(size, 2 | 3) { Vec::new() } else { (0..size).collect_vec() };
    while columns.iter().tuple_windows().any(|(upper, lower)| upper.abs_diff(*lower) == 1) {
        random.shuffle(&mut columns);
    }
    Position::of_queens(&columns).collect()
}
