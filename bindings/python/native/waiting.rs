//! Long work runs on a thread of its own, while Python's thread waits without the interpreter's lock and hears Ctrl-C.

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use pyo3::prelude::*;
use skyqueen::jobs::Control;
use skyqueen::parts::Cancel;
use skyqueen::{Error, Result};

const BETWEEN_SIGNALS: Duration = Duration::from_millis(20);

/// How far a stream may run ahead of its reader. With less, the two threads would wake each other for every item.
const MOST_AHEAD: usize = 32;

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

pub fn interruptibly<T: Send>(py: Python, work: impl FnOnce(&Control) -> Result<T> + Send) -> PyResult<T> {
    let control = &cancellable();
    let (sender, receiver) = sync_channel(1);
    thread::scope(|scope| {
        thread::Builder::new().spawn_scoped(scope, move || drop(sender.send(work(control))))?;
        // If nothing comes, the work has panicked, and the scope passes that on.
        receive(py, &receiver.into(), control)?.ok_or_else(|| pyo3::exceptions::PyRuntimeError::new_err("no result"))
    })
}

/// `None` once the sender is gone. An exception from a signal's handler cancels the work.
fn receive<T: Send>(py: Python, receiver: &Mutex<Receiver<Result<T>>>, control: &Control) -> PyResult<Option<T>> {
    loop {
        py.check_signals().inspect_err(|_| cancel(control))?;
        match py.detach(|| receiver.lock().unwrap_or_else(PoisonError::into_inner).recv_timeout(BETWEEN_SIGNALS)) {
            Ok(item) => return raised(py, item).map(Some),
            Err(RecvTimeoutError::Disconnected) => return Ok(None),
            Err(RecvTimeoutError::Timeout) => {}
        }
    }
}

/// Items that a thread makes as they are taken. Dropping it ends the thread.
pub struct Stream<T> {
    receiver: Mutex<Receiver<Result<T>>>,
    control: Control,
}

type Sink<'a, T> = &'a mut dyn FnMut(Result<T>) -> ControlFlow<()>;

impl<T: Send + 'static> Stream<T> {
    pub fn start(
        control: Control,
        work: impl FnOnce(&Control, Sink<T>) -> Result<()> + Send + 'static,
    ) -> PyResult<Self> {
        let (sender, receiver) = sync_channel(MOST_AHEAD);
        let stream = Self { receiver: receiver.into(), control: control.clone() };
        thread::Builder::new().spawn(move || {
            let mut send = |item| match control.off_the_clock(|| sender.send(item)) {
                Ok(()) => ControlFlow::Continue(()),
                Err(_) => ControlFlow::Break(()),
            };
            // A panic must not pass for the end of the list.
            let end = catch_unwind(AssertUnwindSafe(|| work(&control, &mut send)));
            if let Err(error) = end.unwrap_or_else(|_| Err(Error::Mismatch("the search broke down".into()))) {
                let _ = send(Err(error));
            }
        })?;
        Ok(stream)
    }

    pub fn next(&self, py: Python) -> PyResult<Option<T>> {
        receive(py, &self.receiver, &self.control)
    }
}

impl<T> Drop for Stream<T> {
    fn drop(&mut self) {
        cancel(&self.control);
    }
}
