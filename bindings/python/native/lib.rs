//! The compiled half of the Python package. `_native.pyi` has its types.

mod stream;
mod threads;
mod waiting;

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, PoisonError};

use pyo3::prelude::*;
use skyqueen::jobs::{Check, Control, Status};
use skyqueen::{Reader, Result};
use skyqueen_common::{self as common, Told, to_json};

use crate::stream::Stream;
use crate::threads::{on_this_thread, take_jobs};
use crate::waiting::{cancel, cancellable, interruptibly, raised};

#[pyclass(frozen, module = "skyqueen._native")]
struct Record(Arc<skyqueen::Record>);

impl From<skyqueen::Record> for Record {
    fn from(record: skyqueen::Record) -> Self {
        Self(record.into())
    }
}

#[pymethods]
impl Record {
    fn about(&self, py: Python) -> PyResult<String> {
        raised(py, common::about(&self.0))
    }

    fn to_json(&self, py: Python) -> PyResult<String> {
        raised(py, to_json(&*self.0))
    }

    fn extras(&self, py: Python) -> PyResult<String> {
        raised(py, to_json(self.0.extras()))
    }

    fn ask(&self, py: Python, job: &str, options: &str, given: Option<&[u8]>) -> PyResult<String> {
        if job == "check"
            && let Some(told) = raised(py, on_this_thread(py, || self.if_correct(options, given)))?
        {
            return Ok(told);
        }
        // Most scores take no search either.
        if job == "score"
            && let Ok(told) = on_this_thread(py, || common::ask(&self.0, job, options, given, &cancelled()))
        {
            return Ok(told);
        }
        let (threads, options) = raised(py, take_jobs(options))?;
        interruptibly(py, threads, |control| common::ask(&self.0, job, &options, given, control))
    }

    fn minimize(&self, py: Python, options: &str) -> PyResult<Self> {
        let (threads, options) = raised(py, take_jobs(options))?;
        interruptibly(py, threads, |control| common::minimize(&self.0, &options, control)).map(Self::from)
    }

    fn solutions(&self, py: Python, options: &str) -> PyResult<Solutions> {
        let (threads, options) = raised(py, take_jobs(options))?;
        let record = self.0.clone();
        let stream = Stream::new(&cancellable(), threads, move |control, send| {
            let notes = common::list(&record, &options, control, |solution| send(to_json(solution)))?;
            let _ = send(to_json(serde_json::json!({ "notes": notes })));
            Ok(())
        });
        Ok(Solutions(stream))
    }

    fn has_the_puzzle_of(&self, other: &Self) -> bool {
        self.0.puzzle == other.0.puzzle
    }

    fn hash_of_puzzle(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(&self.0.puzzle)
    }
}

impl Record {
    /// A right answer takes no search, and less time than starting a thread.
    fn if_correct(&self, options: &str, answer: Option<&[u8]>) -> Result<Option<String>> {
        let record = common::answered(&self.0, answer)?;
        let reply = common::options::<Check>(options)?.run(&record, &cancelled()).ok();
        reply
            .filter(|reply| reply.status() == Status::Correct)
            .map(|reply| to_json(Told::in_words(reply, &record)))
            .transpose()
    }
}

/// Any search under it ends before it begins.
fn cancelled() -> Control {
    let control = cancellable();
    cancel(&control);
    control
}

/// Each solution as a list, and then an object with the notes.
#[pyclass(frozen, module = "skyqueen._native")]
struct Solutions(Stream<String>);

#[pymethods]
impl Solutions {
    fn next(&self, py: Python) -> PyResult<Option<String>> {
        self.0.next(py)
    }
}

#[pyclass(frozen, module = "skyqueen._native")]
struct NewPuzzles(Stream<skyqueen::Record>);

#[pymethods]
impl NewPuzzles {
    #[new]
    fn new(py: Python, options: &str) -> PyResult<Self> {
        let (threads, options) = raised(py, take_jobs(options))?;
        let control = cancellable();
        let mut series = raised(py, on_this_thread(py, || common::generate(&options, &control)))?;
        let stream = Stream::new(&control, threads, move |_, send| {
            let _: ControlFlow<()> = series.try_for_each(send);
            Ok(())
        });
        Ok(Self(stream))
    }

    fn next(&self, py: Python) -> PyResult<Option<Record>> {
        Ok(self.0.next(py)?.map(Record::from))
    }
}

#[pyclass(frozen, module = "skyqueen._native")]
struct Records(Mutex<Reader<'static>>);

#[pymethods]
impl Records {
    #[new]
    fn new(py: Python, source: &[u8], options: &str) -> PyResult<Self> {
        raised(py, common::reader(source.into(), options)).map(|reader| Self(reader.into()))
    }

    fn next(&self, py: Python) -> PyResult<Option<Record>> {
        let record = on_this_thread(py, || self.0.lock().unwrap_or_else(PoisonError::into_inner).next());
        Ok(raised(py, record.transpose())?.map(Record::from))
    }
}

#[pyfunction]
fn read(py: Python, source: &[u8], options: &str) -> PyResult<Record> {
    raised(py, on_this_thread(py, || common::reader(source.into(), options)?.only())).map(Record::from)
}

#[pyfunction]
fn restore(py: Python, json: &str, extras: &str) -> PyResult<Record> {
    raised(py, on_this_thread(py, || common::restore(json, extras))).map(Record::from)
}

#[pymodule]
mod _native {
    #[pymodule_export]
    const VERSION: &str = skyqueen::VERSION;

    #[pymodule_export]
    use super::{NewPuzzles, Record, Records, Solutions, read, restore};
}
