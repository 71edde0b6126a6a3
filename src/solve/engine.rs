//! The choice of engine.

use crate::support::names::known_by_name;

/// Which engine to use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "lowercase"))]
pub enum Engine {
    /// The two engines side by side. The first to finish answers, and the other confirms where that costs little.
    #[default]
    Auto,
    /// The SAT engine and no other.
    Sat,
    /// The native backtracker and no other.
    Backtrack,
    /// The two engines, with their verdicts, counts and complete solution sets compared.
    Both,
    /// The plain backtrackers of the two articles, for learning from. They take classic Skyscrapers to 9×9, and queens
    /// to 32×32.
    Textbook,
}

impl Engine {
    /// The name used on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Sat => "sat",
            Self::Backtrack => "backtrack",
            Self::Both => "both",
            Self::Textbook => "textbook",
        }
    }
}

known_by_name!(Engine, [Engine::Auto, Engine::Sat, Engine::Backtrack, Engine::Both, Engine::Textbook]);
