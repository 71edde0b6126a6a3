//! The closed-form solution of an empty board.

/// The column, from 0, of each row's queen. `size` is at least 4.
pub(crate) fn construct(size: usize) -> Vec<usize> {
    // Counted from 1: the even columns and then the odd ones, a knight's move apart.
    let mut even: Vec<usize> = (2..=size).step_by(2).collect();
    let mut odd: Vec<usize> = (1..=size).step_by(2).collect();
    // For these sizes the two runs would share diagonals.
    match size % 6 {
        2 => {
            odd.swap(0, 1);
            odd[2..].rotate_left(1);
        }
        3 => {
            even.rotate_left(1);
            odd.rotate_left(2);
        }
        _ => {}
    }
    even.into_iter().chain(odd).map(|column| column - 1).collect()
}
