//! Finding a few facts that are enough, among many.
//!
//! Facts are dropped for as long as `holds` stays true of the rest. If adding facts never makes it false, nothing more
//! can be dropped from the result. After an error, the facts are those of which it last held.

/// Tries runs of facts before single ones, so that a few needed facts among thousands take few calls.
pub(crate) fn pare_down<T: Clone, E>(
    facts: &mut Vec<T>,
    mut holds: impl FnMut(&[T]) -> Result<bool, E>,
) -> Result<(), E> {
    // Quarters, since a half seldom goes whole when several facts are needed.
    let mut run = facts.len().div_ceil(4);
    while run > 1 {
        drop_runs(facts, run, &mut holds)?;
        run = run.div_ceil(4);
    }
    drop_each(facts, holds)
}

/// Tries each fact once, in order.
pub(crate) fn drop_each<T: Clone, E>(facts: &mut Vec<T>, holds: impl FnMut(&[T]) -> Result<bool, E>) -> Result<(), E> {
    drop_runs(facts, 1, holds)
}

fn drop_runs<T: Clone, E>(
    facts: &mut Vec<T>,
    run: usize,
    mut holds: impl FnMut(&[T]) -> Result<bool, E>,
) -> Result<(), E> {
    let mut start = 0;
    while start < facts.len() {
        let rest = [&facts[..start], &facts[facts.len().min(start + run)..]].concat();
        if holds(&rest)? { *facts = rest } else { start += run }
    }
    Ok(())
}
