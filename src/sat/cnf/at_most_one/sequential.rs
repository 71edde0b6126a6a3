//! The sequential counter for a bound of one: sᵢ is set once one of x₁ … xᵢ holds, and then no later one may. It takes
//! 3n − 4 clauses and n − 1 helpers.
//!
//! Carsten Sinz, "Towards an Optimal CNF Encoding of Boolean Cardinality Constraints", CP 2005.

use std::fmt::Display;

use crate::sat::cnf::clauses::Cnf;
use crate::sat::cnf::literal::Lit;

pub(super) fn encode(cnf: &mut Cnf, group: &[Lit], subject: &dyn Display) {
    // s₀ is false, which drops the clauses that the paper leaves out for x₁.
    let mut before = Lit::FALSE;
    for (&x, i) in group.iter().zip(1..) {
        cnf.add([!x, !before]);
        if i < group.len() {
            let s = cnf.helper(format_args!("the choice for {subject} is among its first {i}"));
            cnf.add([!x, s]);
            cnf.add([!before, s]);
            cnf.fix([!s, before, x]);
            before = s;
        }
    }
}
