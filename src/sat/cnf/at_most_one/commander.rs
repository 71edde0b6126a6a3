//! The commander encoding: the group is cut into squads, each with a commander that holds just if one of its squad
//! does. The commanders then form a group of their own. It takes about 3.5n clauses and n/2 helpers, and the paper's
//! own clauses already leave each helper one value.
//!
//! Will Klieber and Gihwon Kwon, "Efficient CNF Encoding for Selecting 1 from N Objects", CFV 2007.

use std::fmt::Display;

use super::pairwise;
use crate::sat::cnf::clauses::Cnf;
use crate::sat::cnf::literal::Lit;

/// The paper shows that this gives the fewest clauses.
const SQUAD: usize = 3;

pub(super) fn encode(cnf: &mut Cnf, group: &[Lit], subject: &dyn Display) {
    // Each of these stands for this many of the group.
    let mut ranks = group.to_vec();
    let mut span = 1;
    while ranks.len() > SQUAD {
        span *= SQUAD;
        let commander = |(index, squad): (usize, &[Lit])| {
            let first = index * span + 1;
            let last = group.len().min((index + 1) * span);
            pairwise::encode(cnf, squad);
            cnf.or(squad, format_args!("the choice for {subject} is among its numbers {first} to {last}"))
        };
        ranks = ranks.chunks(SQUAD).enumerate().map(commander).collect();
    }
    pairwise::encode(cnf, &ranks);
}
