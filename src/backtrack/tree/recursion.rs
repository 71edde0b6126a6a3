//! The recursion itself: choose, go deeper, undo.

use super::board::{Board, Choice};
use crate::search::Flow;

/// Hears of each move of the search, and ends it by returning `Err`. `depth` is the number of open choices.
pub(super) trait Observer<B> {
    fn dead_end(&mut self, board: &B, depth: usize) -> Flow;

    fn solved(&mut self, board: &B, depth: usize) -> Flow;

    /// True if the observer has dealt with every solution of this settled board, so that the search can leave it.
    fn takes_over(&mut self, _board: &mut B) -> Flow<bool> {
        Ok(false)
    }

    fn choosing(&mut self, board: &B, choice: Choice, depth: usize) -> Flow;

    fn undone(&mut self, _choice: Choice, _depth: usize) -> Flow {
        Ok(())
    }
}

/// The widest boards keep thousands of choices open. No thread is sure of the stack for as many calls, and WebAssembly
/// cannot ask for more.
const DEEPEST_CALL: usize = 200;

/// Visits every solution once. Each has the choice in hand or lacks it: those that have it are found one level down,
/// and the others by the next turn of the loop. An `Err` leaves the open choices on the board.
pub(super) fn search<B: Board>(board: &mut B, depth: usize, observer: &mut impl Observer<B>) -> Flow {
    if depth >= DEEPEST_CALL {
        return search_without_calls(board, depth, observer);
    }
    while let Some(choice) = make_a_choice(board, depth, observer)? {
        search(board, depth + 1, observer)?;
        take_back(board, choice, depth, observer)?;
    }
    Ok(())
}

/// `None` if this level has nothing more to try. It stays out of line, so that the filters' variables are on the stack
/// only once.
#[inline(never)]
fn make_a_choice<B: Board>(board: &mut B, depth: usize, observer: &mut impl Observer<B>) -> Flow<Option<Choice>> {
    if !board.settle() {
        observer.dead_end(board, depth)?;
        return Ok(None);
    }
    let Some(choice) = board.choose() else {
        observer.solved(board, depth)?;
        return Ok(None);
    };
    if observer.takes_over(board)? {
        return Ok(None);
    }
    observer.choosing(board, choice, depth)?;
    board.take(choice);
    Ok(Some(choice))
}

/// Undoes a choice whose solutions have all been visited, and forbids it.
pub(super) fn take_back<B: Board>(
    board: &mut B,
    choice: Choice,
    depth: usize,
    observer: &mut impl Observer<B>,
) -> Flow {
    board.undo();
    observer.undone(choice, depth)?;
    board.rule_out(choice);
    Ok(())
}

/// The same moves as [`search`], with the open choices in a list.
fn search_without_calls<B: Board>(board: &mut B, depth: usize, observer: &mut impl Observer<B>) -> Flow {
    let mut open = Vec::new();
    loop {
        if let Some(choice) = make_a_choice(board, depth + open.len(), observer)? {
            open.push(choice);
        } else if let Some(choice) = open.pop() {
            take_back(board, choice, depth + open.len(), observer)?;
        } else {
            return Ok(());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Position, Solution};
    use crate::search::Work;

    /// Four rows that each take any of three columns. The last number is the next column to try.
    #[derive(Clone)]
    struct Columns(Vec<usize>);

    impl Board for Columns {
        fn settle(&mut self) -> bool {
            self.0.last() < Some(&3)
        }

        fn choose(&mut self) -> Option<Choice> {
            let row = self.0.len() - 1;
            (row < 4).then(|| Choice { at: Position::new(row, self.0[row]), cell: None, options: 3 })
        }

        fn take(&mut self, _choice: Choice) {
            self.0.push(0);
        }

        fn undo(&mut self) {
            self.0.pop();
        }

        fn rule_out(&mut self, choice: Choice) {
            self.0[choice.at.row] += 1;
        }

        fn solution(&self) -> Solution {
            Solution::Queens(self.0[..4].to_vec())
        }

        fn patience(&self) -> u64 {
            u64::MAX
        }

        fn work(&self) -> Work {
            0
        }
    }

    impl Observer<Columns> for Vec<(String, usize)> {
        fn dead_end(&mut self, _board: &Columns, depth: usize) -> Flow {
            self.push(("dead end".into(), depth));
            Ok(())
        }

        fn solved(&mut self, board: &Columns, depth: usize) -> Flow {
            self.push((format!("solved {:?}", board.solution()), depth));
            Ok(())
        }

        fn choosing(&mut self, _board: &Columns, choice: Choice, depth: usize) -> Flow {
            self.push((format!("try {}", choice.at), depth));
            Ok(())
        }

        fn undone(&mut self, choice: Choice, depth: usize) -> Flow {
            self.push((format!("undo {}", choice.at), depth));
            Ok(())
        }
    }

    #[test]
    fn the_moves_are_the_same_below_the_deepest_call() {
        let moves_from = |start: usize| {
            let mut moves = Vec::new();
            search(&mut Columns(vec![0]), start, &mut moves).unwrap();
            Vec::from_iter(moves.into_iter().map(|(text, depth)| (text, depth - start)))
        };
        let by_calls = moves_from(0);
        assert_eq!(by_calls.iter().filter(|(text, _)| text.starts_with("solved")).count(), 81);
        assert_eq!(moves_from(DEEPEST_CALL - 2), by_calls);
        assert_eq!(moves_from(DEEPEST_CALL), by_calls);
    }
}
