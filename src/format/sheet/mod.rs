//! A record without its wrappers and decoration: rows of cells, each cell a slice of the text.

pub(crate) mod labels;
pub(crate) mod line;
pub(crate) mod lists;
mod row;
mod rows;
mod square;

pub(crate) use row::Row;
pub(crate) use rows::Sheet;
