//! A search's steps as text.

use itertools::Itertools;

use super::envelope::drawn;
use crate::format::Record;
use crate::search::Scene;

impl Scene {
    /// The lines that `--trace` prints, indented by the depth. They are comments, so that the text around them stays
    /// readable as an answer.
    pub fn to_text(&self, record: &Record) -> String {
        let board = self.board.as_ref().map(|board| drawn(record, board, &[])).unwrap_or_default();
        let below_header = board.lines().skip(1);
        let indent = |index: usize| 2 * self.depth + if index == 0 { 0 } else { 4 };
        let lines = self.text.lines().chain(below_header).enumerate();
        lines.map(|(index, line)| format!("# {:1$}{line}", "", indent(index))).join("\n")
    }
}
