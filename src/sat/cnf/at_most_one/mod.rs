//! At most one of a group, with a file for each way to say it.
//!
//! Most papers let a helper take either value where it does not matter. The clauses that [`Cnf::fix`] adds settle it,
//! so that each solution has one model.

mod bimander;
mod binary;
mod commander;
mod ladder;
mod pairwise;
mod product;
mod sequential;

use std::fmt::Display;

use super::clauses::Cnf;
use super::literal::Lit;
use crate::support::names::known_by_name;

/// Pairs propagate fastest, and up to here they are at most about 500 clauses.
const LONGEST_PAIRWISE: usize = 32;

/// How "at most one of these" is written as clauses. `docs/encodings.md` compares them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "lowercase"))]
pub enum AtMostOne {
    /// Pairwise for short groups, product for long ones, and a ladder for the heights of a Skyscrapers cell.
    #[default]
    Auto,
    /// A clause for each pair: no helper variables, but quadratic.
    Pairwise,
    /// The group is laid out as a grid, with a helper for each row and column: about two clauses a literal.
    Product,
    /// A helper for each literal says that it or an earlier one holds.
    Sequential,
    /// The helpers are true up to the literal that holds, and false from there.
    Ladder,
    /// A tree in which each helper stands for three below it.
    Commander,
    /// The helpers spell the number of the literal that holds.
    Binary,
    /// They spell the number of its pair.
    Bimander,
}

impl AtMostOne {
    /// Every method.
    pub const ALL: &[Self] = &[
        Self::Auto,
        Self::Pairwise,
        Self::Product,
        Self::Sequential,
        Self::Ladder,
        Self::Commander,
        Self::Binary,
        Self::Bimander,
    ];

    /// The name used on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Pairwise => "pairwise",
            Self::Product => "product",
            Self::Sequential => "sequential",
            Self::Ladder => "ladder",
            Self::Commander => "commander",
            Self::Binary => "binary",
            Self::Bimander => "bimander",
        }
    }

    fn longest_pairwise(self) -> usize {
        if self == Self::Auto { LONGEST_PAIRWISE } else { product::SHORTEST - 1 }
    }

    /// A close upper bound on the clauses that a group of this many variables takes.
    pub(crate) fn clauses(self, group: usize) -> usize {
        match self {
            _ if group < 2 => 0,
            Self::Auto | Self::Product => product::clauses(group, self.longest_pairwise()),
            Self::Pairwise => pairwise::clauses(group),
            Self::Sequential | Self::Ladder => 4 * group,
            Self::Commander => 7 * group / 2 + 4,
            Self::Binary => (group + 1) * binary::bits_for(group),
            Self::Bimander => (group + 1) * binary::bits_for(group.div_ceil(2)) + group / 2,
        }
    }
}

known_by_name!(AtMostOne, AtMostOne::ALL);

impl Cnf {
    /// The literals are the choices for `subject`, such as "the queen of row 2".
    pub fn exactly_one(&mut self, literals: &[Lit], method: AtMostOne, subject: &dyn Display) {
        self.add(literals.iter().copied());
        self.at_most_one(literals, method, subject);
    }

    pub fn at_most_one(&mut self, literals: &[Lit], method: AtMostOne, subject: &dyn Display) {
        if let Some(chosen) = literals.iter().position(|&literal| literal == Lit::TRUE) {
            for &other in literals[..chosen].iter().chain(&literals[chosen + 1..]) {
                self.add([!other]);
            }
            return;
        }
        let group: Vec<Lit> = literals.iter().copied().filter(|&literal| literal != Lit::FALSE).collect();
        match method {
            _ if group.len() < 2 => {}
            AtMostOne::Auto | AtMostOne::Product => product::encode(self, &group, method.longest_pairwise(), subject),
            AtMostOne::Pairwise => pairwise::encode(self, &group),
            AtMostOne::Sequential => sequential::encode(self, &group, subject),
            AtMostOne::Ladder => ladder::encode(self, &group, subject),
            AtMostOne::Commander => commander::encode(self, &group, subject),
            AtMostOne::Binary => binary::encode(self, &group, subject),
            AtMostOne::Bimander => bimander::encode(self, &group, subject),
        }
    }
}
