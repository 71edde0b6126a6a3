//! Symmetry breaking for an empty queens board: of a solution's rotations and reflections, only the first in numerical
//! order is a model.
//!
//! Read the cells row by row as one long binary number. An earlier queen makes a greater number, so the board must be
//! no less than any of its seven images. Each comparison is a *lex-leader* constraint.
//!
//! James Crawford, Matthew Ginsberg, Eugene Luks and Amitabha Roy, "Symmetry-Breaking Predicates for Search Problems",
//! KR 1996.

use super::encoded::{Encoded, too_many_clauses};
use super::groups::ClauseGroup;
use crate::puzzle::{Position, Symmetry};
use crate::sat::cnf::{Lit, MAX_CLAUSES};
use crate::support::error::Result;

pub(super) fn keep_the_first(encoded: &mut Encoded, size: usize) -> Result<()> {
    if encoded.cnf.clause_count() + 7 * 5 * size * size > MAX_CLAUSES {
        return Err(too_many_clauses("breaking the symmetries takes 35 for each cell"));
    }
    for symmetry in Symmetry::all().skip(1) {
        let corners = [0, size - 1].map(|column| symmetry.position(Position::new(0, column), size).short_name());
        let [from, to] = &corners;
        encoded.begin(|| {
            ClauseGroup::new(format!("the board comes no later than its image whose first row is {from} to {to}"), [])
        });
        let mut equal_so_far = Lit::TRUE;
        for at in Position::all(size).filter(|&at| at != symmetry.position(at, size)) {
            let [own, image] = [at, symmetry.position(at, size)].map(|at| encoded.literal(at.index(size)));
            let cnf = &mut encoded.cnf;
            cnf.add([!equal_so_far, own, !image]);
            let equal =
                cnf.helper(format_args!("up to {at}, the board equals its image whose first row is {from} to {to}"));
            // Given the clause above, they still agree unless the board has a queen here and the image has none.
            cnf.add([!equal_so_far, own, equal]);
            cnf.add([!equal_so_far, !image, equal]);
            cnf.add([!equal, equal_so_far]);
            cnf.add([!equal, !own, image]);
            equal_so_far = equal;
        }
    }
    Ok(())
}
