//! Long work runs on a thread of its own, while Python's thread waits without the interpreter's lock and hears Ctrl-C.

use std::num::NonZeroUsize;
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use pyo3::prelude::*;
use skyqueen::jobs::Control;
use skyqueen::parts::Cancel;
use skyqueen::{Result, with_threads};

const BETWEEN_SIGNALS: Duration = Duration::from_millis(20);

/// The library's error as the package's exception.
pub fn raised<T>(py: Python, result: Result<T>) -> PyResult<T> {
    result.or_else(|error| {
        let note = skyqueen_common::fault(&error);
        Err(PyErr::from_value(py.import("skyqueen._errors")?.call_method1("from_json", (note,))?))
    })
}

pub fn cancellable() -> Control {
    let mut control = Control::default();
    control.cancel = Some(Cancel::new());
    control
}

pub fn cancel(control: &Control) {
    control.cancel.iter().for_each(Cancel::cancel);
}

pub fn interruptibly<T: Send>(
    py: Python,
    threads: NonZeroUsize,
    work: impl FnOnce(&Control) -> Result<T> + Send,
) -> PyResult<T> {
    let control = &cancellable();
    let (sender, receiver) = sync_channel(1);
    thread::scope(|scope| {
        thread::Builder::new()
            .spawn_scoped(scope, move || drop(sender.send(with_threads(threads, || work(control)))))?;
        // If nothing comes, the work has panicked, and the scope passes that on.
        receive(py, &receiver.into(), control)?.ok_or_else(|| pyo3::exceptions::PyRuntimeError::new_err("no result"))
    })
}

/// `None` once the sender is gone. An exception from a signal's handler cancels the work.
pub fn receive<T: Send>(py: Python, receiver: &Mutex<Receiver<Result<T>>>, control: &Control) -> PyResult<Option<T>> {
    loop {
        py.check_signals().inspect_err(|_| cancel(control))?;
        match py.detach(|| receiver.lock().unwrap_or_else(PoisonError::into_inner).recv_timeout(BETWEEN_SIGNALS)) {
            Ok(item) => return raised(py, item).map(Some),
            Err(RecvTimeoutError::Disconnected) => return Ok(None),
            Err(RecvTimeoutError::Timeout) => {}
        }
    }
}
