//! A record without its wrappers and decoration: rows of cells, each cell a slice of the text.

pub(super) mod labels;
pub(super) mod line;
pub(super) mod lists;
mod row;
mod rows;
mod square;

pub(super) use row::Row;
pub(super) use rows::Sheet;
