//! The formats that say what they are, so that there is nothing to guess. Each has a grammar of its own.

pub(super) mod essence;
pub(super) mod fen;
pub(super) mod header;
pub(super) mod json;
pub(super) mod json_value;
mod linkedin;
pub(super) mod puzzlink;
pub(super) mod star_battle;
pub(super) mod towers;
pub(super) mod towers_save;
