//! What two queens may not share on a board with regions.

use super::violation::Violation;
use crate::puzzle::{Position, Regions};

/// One queen in each row, none of them in the same region, leaves no region without one.
pub(super) fn conflict(regions: &Regions, one: Position, other: Position) -> Option<Violation> {
    let down = one.row.abs_diff(other.row);
    let across = one.column.abs_diff(other.column);
    let fault = match (down, across) {
        (0, _) => format!("are both in row {}", one.row + 1),
        (_, 0) => format!("are both in column {}", one.column + 1),
        (1, 1) => "touch".into(),
        _ if regions.of(one) == regions.of(other) => format!("are both in {}", regions.name(regions.of(one))),
        _ => return None,
    };
    Some(Violation::new(format!("the queens at {one} and at {other} {fault}"), [one, other]))
}
