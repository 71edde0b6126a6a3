//! At most one of a group: pairwise, or the product encoding.
//!
//! Jingchao Chen, "A New SAT Encoding of the At-Most-One Constraint", ModRef 2010.

use super::clauses::Cnf;
use super::literal::Lit;
use crate::support::names::known_by_name;

/// How "at most one of these" is written as clauses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum AtMostOne {
    /// Pairwise for short groups, product for long ones, and a ladder for the heights of a Skyscrapers cell.
    #[default]
    Auto,
    /// A clause for each pair: no helper variables, but quadratic.
    Pairwise,
    /// The group is laid out as a grid, with a helper for each row and column: about two clauses a literal.
    Product,
}

impl AtMostOne {
    /// The name used on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Pairwise => "pairwise",
            Self::Product => "product",
        }
    }

    /// The width of the product's grid, or `None` where the group is written pairwise.
    fn grid_width(self, group: usize) -> Option<usize> {
        let smallest_product = match self {
            // Pairs propagate fastest, and up to here they are at most about 500 clauses.
            Self::Auto => 33,
            Self::Pairwise => usize::MAX,
            // The smallest group that fills a grid.
            Self::Product => 4,
        };
        (group >= smallest_product).then(|| (group - 1).isqrt() + 1)
    }

    /// An upper bound on the clauses that a group of this many variables takes.
    pub(crate) fn clauses(self, group: usize) -> usize {
        match self.grid_width(group) {
            None => group.saturating_mul(group.saturating_sub(1)) / 2,
            Some(width) => {
                let height = group.div_ceil(width);
                2 * group + width + height + self.clauses(width) + self.clauses(height)
            }
        }
    }
}

known_by_name!(AtMostOne, [AtMostOne::Auto, AtMostOne::Pairwise, AtMostOne::Product]);

impl Cnf {
    pub fn exactly_one(&mut self, literals: &[Lit], method: AtMostOne) {
        self.add(literals.iter().copied());
        self.at_most_one(literals, method);
    }

    pub fn at_most_one(&mut self, literals: &[Lit], method: AtMostOne) {
        if let Some(chosen) = literals.iter().position(|&literal| literal == Lit::TRUE) {
            for &other in literals[..chosen].iter().chain(&literals[chosen + 1..]) {
                self.add([!other]);
            }
            return;
        }
        let open: Vec<Lit> = literals.iter().copied().filter(|&literal| literal != Lit::FALSE).collect();
        let Some(width) = method.grid_width(open.len()) else {
            for (index, &first) in open.iter().enumerate() {
                for &second in &open[index + 1..] {
                    self.add([!first, !second]);
                }
            }
            return;
        };
        // The textbook only lets an input imply its helpers. Full definitions keep the model count exact.
        let rows: Vec<Lit> = open.chunks(width).map(|row| self.or(row)).collect();
        let column = |start: usize| open[start..].iter().copied().step_by(width).collect::<Vec<_>>();
        let columns: Vec<Lit> = (0..width).map(|start| self.or(&column(start))).collect();
        self.at_most_one(&rows, method);
        self.at_most_one(&columns, method);
    }
}
