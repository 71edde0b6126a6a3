//! The ladder encoding: the rungs y₁ … yₙ are true up to some point and false from there, and xᵢ holds just where they
//! change. The paper chooses exactly one of n values with n − 1 rungs; here a last value stands for none. It takes
//! 4n − 2 clauses, which already leave each helper one value.
//!
//! Ian Gent and Peter Nightingale, "A New Encoding of AllDifferent into SAT", ModRef 2004.

use std::fmt::Display;

use crate::sat::cnf::clauses::Cnf;
use crate::sat::cnf::literal::Lit;

pub(super) fn encode(cnf: &mut Cnf, group: &[Lit], subject: &dyn Display) {
    let mut below = Lit::TRUE;
    for (&x, i) in group.iter().zip(1..) {
        let y = cnf.helper(format_args!("the choice for {subject} is not among its first {i}"));
        // Ladder validity.
        cnf.add([!y, below]);
        // Channelling: x ↔ below ∧ ¬y.
        cnf.add([!x, below]);
        cnf.add([!x, !y]);
        cnf.add([!below, y, x]);
        below = y;
    }
}
