//! What every job that searches is told: its settings, which deserialise, and its controls, which do not.

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;

use crate::format::Record;
use crate::sat::Encoding;
use crate::sat::cnf::AtMostOne;
use crate::search::{Cancel, Deadline, Progress, Stoppage};
use crate::solve::{Engine, Formula, Runner, Solver};
use crate::support::error::{Error, Result};
use crate::support::note::{Code, Note};
use crate::support::seconds::seconds;
use crate::support::setters::setters;

/// How to search. In a request, these keys stand beside the request's own.
///
/// Where it is deserialised without an `engine`, any option of the SAT engine chooses that engine.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(from = "Stated")]
#[non_exhaustive]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Search {
    /// The engine.
    pub engine: Engine,
    /// How Skyscrapers clues become clauses.
    pub encoding: Encoding,
    /// How "at most one" becomes clauses.
    pub at_most_one: AtMostOne,
    /// Gives varisat exactly the formula that [`Encode`](super::Encode) makes.
    pub no_presolve: bool,
    /// The time allowed for each puzzle. It deserialises from seconds.
    #[cfg_attr(feature = "typescript", ts(as = "Option<f64>"))]
    pub timeout: Option<Duration>,
}

/// The keys of a [`Search`], as far as they are given.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Stated {
    engine: Option<Engine>,
    encoding: Option<Encoding>,
    at_most_one: Option<AtMostOne>,
    no_presolve: bool,
    #[serde(deserialize_with = "seconds")]
    timeout: Option<Duration>,
}

impl From<Stated> for Search {
    fn from(stated: Stated) -> Self {
        Self::stated(stated.engine, stated.encoding, stated.at_most_one, stated.no_presolve).timeout(stated.timeout)
    }
}

setters!(Search {
    engine: Engine,
    encoding: Encoding,
    at_most_one: AtMostOne,
    no_presolve: bool,
    timeout: impl Into<Option<Duration>>,
});

/// Gives a request the setters of its `search`.
macro_rules! search_setters {
    ($request:ty) => {
        $crate::support::setters::setters!($request { search: Search });

        impl $request {
            /// Sets the engine.
            #[must_use]
            pub fn engine(mut self, engine: $crate::solve::Engine) -> Self {
                self.search.engine = engine;
                self
            }

            /// Sets how Skyscrapers clues become clauses.
            #[must_use]
            pub fn encoding(mut self, encoding: $crate::sat::Encoding) -> Self {
                self.search.encoding = encoding;
                self
            }

            /// Sets how "at most one" becomes clauses.
            #[must_use]
            pub fn at_most_one(mut self, at_most_one: $crate::sat::cnf::AtMostOne) -> Self {
                self.search.at_most_one = at_most_one;
                self
            }

            /// Gives varisat exactly the formula that is exported.
            #[must_use]
            pub fn no_presolve(mut self, no_presolve: bool) -> Self {
                self.search.no_presolve = no_presolve;
                self
            }

            /// Sets the time allowed for each puzzle.
            #[must_use]
            pub fn timeout(mut self, timeout: impl Into<Option<std::time::Duration>>) -> Self {
                self.search.timeout = timeout.into();
                self
            }
        }
    };
}

pub(super) use search_setters;

impl Search {
    /// From the options that a user has given. Without an engine, any of the others chooses [`Engine::Sat`], since the
    /// backtracker might otherwise answer and make no use of them.
    pub fn stated(
        engine: Option<Engine>,
        encoding: Option<Encoding>,
        at_most_one: Option<AtMostOne>,
        no_presolve: bool,
    ) -> Self {
        let is_about_sat = encoding.is_some() || at_most_one.is_some() || no_presolve;
        Self {
            engine: engine.unwrap_or(if is_about_sat { Engine::Sat } else { Engine::Auto }),
            encoding: encoding.unwrap_or_default(),
            at_most_one: at_most_one.unwrap_or_default(),
            no_presolve,
            timeout: None,
        }
    }

    /// A note if an option of the SAT engine is set, and the engine is another.
    pub(super) fn unused_options(&self) -> Option<Note> {
        let is_about_sat = self.encoding != Encoding::Auto || self.at_most_one != AtMostOne::Auto || self.no_presolve;
        let text = || format!("the `{}` engine makes no formula, so the options for one were not used", self.engine);
        (is_about_sat && matches!(self.engine, Engine::Backtrack | Engine::Textbook))
            .then(|| Note::new(Code::LeftOut, text()))
    }

    /// Every job that answers for a record starts here.
    pub(super) fn solver(&self, record: &Record, control: &Control) -> Result<Solver> {
        record.ensure_certain()?;
        if let (Engine::Backtrack | Engine::Textbook, Some(_)) = (self.engine, &control.runner) {
            let cause = format!("another SAT solver goes with the `sat` and `both` engines, not `{}`", self.engine);
            return Err(Error::Invalid(cause));
        }
        let solver = Solver::new().engine(self.engine).encoding(self.encoding).at_most_one(self.at_most_one);
        Ok(solver
            .no_presolve(self.no_presolve)
            .run_by(control.runner.clone())
            .progress(&control.progress)
            .until(&control.deadline())
            .timeout(self.timeout))
    }
}

/// The caller's hold on a running job. Clones share it, so another thread can have one.
#[derive(Clone, Debug, Default)]
pub struct Control {
    /// How far a listing or a count has come.
    pub progress: Progress,
    /// A switch that stops the job. Looking out for one costs the SAT engine about a tenth of its speed.
    pub cancel: Option<Cancel>,
    stoppage: Stoppage,
    runner: Option<Arc<Runner>>,
}

impl Control {
    /// Stops the job once this switch is thrown.
    #[must_use]
    pub fn cancel_with(self, cancel: &Cancel) -> Self {
        Self { cancel: Some(cancel.clone()), ..self }
    }

    /// Puts another SAT solver in varisat's place, as [`Solver::external`] does.
    #[must_use]
    pub fn with_solver(
        self,
        solve: impl Fn(&Formula, Option<Duration>) -> Result<Vec<u8>> + Send + Sync + 'static,
    ) -> Self {
        Self { runner: Some(Runner::new(Box::new(solve))), ..self }
    }

    /// Stops the job's clock during `wait`, for a caller that is not ready for the next piece of a stream.
    pub fn off_the_clock<T>(&self, wait: impl FnOnce() -> T) -> T {
        self.stoppage.during(wait)
    }

    pub(super) fn deadline(&self) -> Deadline {
        Deadline::new(self.cancel.clone(), self.stoppage.clone())
    }
}
