//! Which cases a differential test is asked to have.

use serde::Deserialize;

use crate::puzzle::Kind;
use crate::support::setters::setters;

pub(super) const USUAL_CASES: usize = 5000;
pub(super) const USUAL_MAX_SIZE: usize = 80;

/// The random cases of a differential test. Each is put to an [`Examinee`](crate::jobs::Examinee), on any
/// thread, and a [`Tally`](crate::jobs::Tally) takes the trials in order.
///
/// ```
/// use skyqueen::jobs::{Difftest, Examinee, Status, Tally};
///
/// let test = Difftest::default().seed(1).count(5).max_size(5);
/// let examinee = Examinee::engines();
/// let mut tally = Tally::new(&examinee, Some(test.seed));
/// for case in test.cases(&examinee)? {
///     if tally.add(examinee.ask(&case?)?).is_break() {
///         break;
///     }
/// }
/// assert_eq!(tally.finish(|case| case.to_string())?.status(), Status::Agreed);
/// # Ok::<(), skyqueen::Error>(())
/// ```
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Difftest {
    /// Selects the cases.
    pub seed: u64,
    /// How many; by default 5,000, or as many as a program's protocol has.
    pub cases: Option<usize>,
    /// The widest board.
    pub max_size: Option<usize>,
    /// For a program, only this size.
    pub size: Option<usize>,
    /// For a program, only this kind.
    pub kind: Option<Kind>,
    /// For an encoder of Skyscrapers, only cases without givens.
    pub no_givens: bool,
}

setters!(Difftest {
    seed: u64,
    max_size: impl Into<Option<usize>>,
    size: impl Into<Option<usize>>,
    kind: impl Into<Option<Kind>>,
    no_givens: bool,
});

impl Difftest {
    /// Sets the number of [`cases`](field@Self::cases).
    #[must_use]
    pub fn count(self, cases: impl Into<Option<usize>>) -> Self {
        Self { cases: cases.into(), ..self }
    }
}
