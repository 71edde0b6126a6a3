//! The binary, or bitwise, encoding: each literal forces the helpers to spell its own number, so no two can hold. It
//! takes n⌈log₂ n⌉ clauses and ⌈log₂ n⌉ helpers.
//!
//! Alan Frisch, Timothy Peugniez, Anthony Doggett and Peter Nightingale, "Solving Non-Boolean Satisfiability Problems
//! with Stochastic Local Search: A Comparison of Encodings", Journal of Automated Reasoning 35, 2005.

use std::fmt::Display;

use crate::sat::cnf::clauses::Cnf;
use crate::sat::cnf::literal::Lit;

pub(super) fn encode(cnf: &mut Cnf, group: &[Lit], subject: &dyn Display) {
    spell_numbers(cnf, group, 1, &format_args!("the choice for {subject}"));
}

/// Each run of `alike` literals shares a number.
pub(super) fn spell_numbers(cnf: &mut Cnf, group: &[Lit], alike: usize, numbered: &dyn Display) {
    for bit in 0..bits_for(group.len().div_ceil(alike)) {
        let helper = cnf.helper(format_args!("bit {bit} is set in the number, from 0, of {numbered}"));
        let members = || group.iter().enumerate().map(|(index, &x)| (x, (index / alike) >> bit & 1 == 1));
        for (x, has_bit) in members() {
            cnf.add([!x, helper.signed(has_bit)]);
        }
        // Where none holds, they spell 0.
        cnf.fix(members().filter_map(|(x, has_bit)| has_bit.then_some(x)).chain([!helper]));
    }
}

pub(super) fn bits_for(numbers: usize) -> usize {
    numbers.next_power_of_two().ilog2() as usize
}
