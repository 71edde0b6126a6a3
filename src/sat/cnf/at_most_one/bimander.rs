//! The bimander encoding: the group is cut into small squads, as for the commander encoding, and the helpers spell the
//! number of a squad, as in the binary one. With pairs it takes n/2 + n⌈log₂(n/2)⌉ clauses.
//!
//! Steffen Hölldobler and Van-Hau Nguyen, "On SAT-Encodings of the At-Most-One Constraint", ModRef 2013.

use std::fmt::Display;

use super::{binary, pairwise};
use crate::sat::cnf::clauses::Cnf;
use crate::sat::cnf::literal::Lit;

/// The paper tries n/2 squads and √n.
const SQUAD: usize = 2;

pub(super) fn encode(cnf: &mut Cnf, group: &[Lit], subject: &dyn Display) {
    for squad in group.chunks(SQUAD) {
        pairwise::encode(cnf, squad);
    }
    binary::spell_numbers(cnf, group, SQUAD, &format_args!("the pair that has the choice for {subject}"));
}
