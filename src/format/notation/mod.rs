//! The formats that say what they are, so that there is nothing to guess. Each has a grammar of its own.

pub(crate) mod essence;
pub(crate) mod fen;
pub(crate) mod header;
pub(crate) mod json;
pub(crate) mod json_value;
mod linkedin;
pub(crate) mod puzzlink;
pub(crate) mod star_battle;
pub(crate) mod towers;
pub(crate) mod towers_save;
