//! The product encoding: the group is laid out as a grid, of which at most one row and one column may be in use. It
//! takes about 2n clauses and 2√n helpers.
//!
//! Jingchao Chen, "A New SAT Encoding of the At-Most-One Constraint", ModRef 2010.

use std::fmt::Display;

use super::pairwise;
use crate::sat::cnf::clauses::Cnf;
use crate::sat::cnf::literal::Lit;

/// The smallest group that fills a grid.
pub(super) const SHORTEST: usize = 4;

fn width_for(group: usize) -> usize {
    (group - 1).isqrt() + 1
}

pub(super) fn encode(cnf: &mut Cnf, group: &[Lit], longest_pairwise: usize, subject: &dyn Display) {
    if group.len() <= longest_pairwise {
        return pairwise::encode(cnf, group);
    }
    let width = width_for(group.len());
    let rows: Vec<Vec<Lit>> = group.chunks(width).map(Vec::from).collect();
    let columns = (0..width).map(|start| group[start..].iter().copied().step_by(width).collect()).collect();
    let helpers = [("row", rows), ("column", columns)].map(|(name, lines)| {
        let in_use = |(line, number): (Vec<Lit>, usize)| {
            let [_, _, ..] = line[..] else { return line[0] };
            let helper =
                cnf.helper(format_args!("the choice for {subject} is in {name} {number} of a grid {width} wide"));
            line.iter().for_each(|&member| cnf.add([!member, helper]));
            cnf.fix(line.into_iter().chain([!helper]));
            helper
        };
        (name, lines.into_iter().zip(1..).map(in_use).collect::<Vec<_>>())
    });
    for (name, helpers) in helpers {
        encode(cnf, &helpers, longest_pairwise, &format_args!("the grid {name} of {subject}"));
    }
}

pub(super) fn clauses(group: usize, longest_pairwise: usize) -> usize {
    if group <= longest_pairwise {
        return pairwise::clauses(group);
    }
    let width = width_for(group);
    let height = group.div_ceil(width_for(group));
    2 * group + width + height + clauses(width, longest_pairwise) + clauses(height, longest_pairwise)
}
