//! Finding a few facts that are enough, among many.

use crate::error::Result;
use crate::puzzle::Fact;

/// Drops facts for as long as `holds` stays true of the rest.
///
/// If adding facts never makes `holds` false, nothing more can be dropped from the result. Runs of facts are tried
/// before single ones, so that a few needed facts among thousands take few calls.
pub(crate) fn pare_down(mut facts: Vec<Fact>, mut holds: impl FnMut(&[Fact]) -> Result<bool>) -> Result<Vec<Fact>> {
    let mut run = facts.len();
    loop {
        // Quarters, since a half seldom goes whole when several facts are needed.
        run = run.div_ceil(4).max(1);
        let mut start = 0;
        while start < facts.len() {
            let rest = [&facts[..start], &facts[facts.len().min(start + run)..]].concat();
            if holds(&rest)? { facts = rest } else { start += run }
        }
        if run == 1 {
            return Ok(facts);
        }
    }
}
