//! How many threads a call may use.
//!
//! Every call states its number of threads. The library would otherwise start rayon's pool to ask it, and a process
//! that is forked at that moment waits for the pool for ever.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::LazyLock;
use std::thread::available_parallelism;

use pyo3::prelude::*;
use serde_json::value::RawValue;
use skyqueen::{Error, Result, with_threads};
use skyqueen_common::{self as common, to_json};

/// As on the command line.
const MOST_PER_CORE: NonZeroUsize = NonZeroUsize::new(4).unwrap();

/// Finding out takes as long as a small search.
static CORES: LazyLock<NonZeroUsize> = LazyLock::new(|| available_parallelism().unwrap_or(NonZeroUsize::MIN));

/// How many threads the options ask for, and the other options.
pub fn take_jobs(options: &str) -> Result<(NonZeroUsize, String)> {
    let mut keys: BTreeMap<String, Box<RawValue>> = common::options(options)?;
    let jobs = keys.remove("jobs").map(|jobs| jobs.get().parse::<NonZeroUsize>()).transpose();
    let jobs = jobs.map_err(|_| Error::Invalid("expected a whole number from 1".into()).at("jobs"))?;
    let threads = jobs.unwrap_or(*CORES).min(CORES.saturating_mul(MOST_PER_CORE));
    Ok((threads, to_json(keys)?))
}

/// Runs short work on Python's own thread, without the interpreter's lock.
pub fn on_this_thread<T: Send>(py: Python, work: impl FnOnce() -> T + Send) -> T {
    py.detach(|| with_threads(NonZeroUsize::MIN, work))
}
