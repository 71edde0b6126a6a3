//! The pairwise, or binomial, encoding: no two hold together. It takes n(n − 1)/2 clauses and no helpers.

use crate::sat::cnf::clauses::Cnf;
use crate::sat::cnf::literal::Lit;

pub(super) fn encode(cnf: &mut Cnf, group: &[Lit]) {
    for (index, &first) in group.iter().enumerate() {
        for &second in &group[index + 1..] {
            cnf.add([!first, !second]);
        }
    }
}

pub(super) fn clauses(group: usize) -> usize {
    group.saturating_mul(group.saturating_sub(1)) / 2
}
