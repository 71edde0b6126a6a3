//! Steps as they are told: like ones together, and a what-if in two parts round its chain.

use itertools::Itertools;

use super::step::{Gist, Step};

/// One step, or a run of steps that would say nearly the same.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Passage<'a> {
    /// The steps in order.
    pub steps: &'a [Step],
    /// For a run, their reason and then a line for each. For a what-if, only what is supposed.
    pub text: String,
    /// What a what-if concludes, to tell after its chain.
    pub ending: Option<&'a str>,
}

impl<'a> Passage<'a> {
    /// Each of the steps is in one.
    pub fn all(steps: &'a [Step]) -> impl Iterator<Item = Self> {
        steps.chunk_by(are_alike).map(Self::of)
    }

    fn of(steps: &'a [Step]) -> Self {
        let first = &steps[0];
        let gists = steps.iter().flat_map(|step| &step.gist);
        let (text, ending) = match (&first.gist, first.text.split_once(". ")) {
            (Some(Gist { shared, .. }), _) if steps.len() > 1 => {
                (format!("{shared}\n{}", gists.map(|gist| &gist.own).format("\n")), None)
            }
            (_, Some((supposed, ending))) if !first.chain.is_empty() => (format!("{supposed}."), Some(ending)),
            _ => (first.text.clone(), None),
        };
        Self { steps, text, ending }
    }
}

/// A gist has no room to cite other steps.
fn are_alike(one: &Step, next: &Step) -> bool {
    let shared = |step: &Step| step.gist.as_ref().filter(|_| step.because.is_empty()).map(|gist| gist.shared);
    shared(one).is_some() && shared(one) == shared(next)
}
