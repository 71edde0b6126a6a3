//! Items that a thread makes as they are taken.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, sync_channel};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::{process, thread};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use skyqueen::jobs::Control;
use skyqueen::{Error, Result, with_threads};

use crate::waiting::{cancel, receive};

/// How far a stream may run ahead of its reader. With less, the two threads would wake each other for every item.
const MOST_AHEAD: usize = 32;

const FORKED: &str = "this iterator was started before the process forked, and its search stayed with the parent; \
    fork before taking its first item, or make a new one in this process";

type Sink<'a, T> = &'a mut dyn FnMut(Result<T>) -> ControlFlow<()>;

/// The thread starts when the first item is asked for, so until then a fork loses nothing. Dropping this ends it.
pub struct Stream<T> {
    unstarted: Mutex<Option<Box<dyn FnOnce() + Send>>>,
    /// The process that has the thread.
    started_in: OnceLock<u32>,
    receiver: Mutex<Receiver<Result<T>>>,
    control: Control,
}

impl<T: Send + 'static> Stream<T> {
    pub fn new(
        control: &Control,
        threads: NonZeroUsize,
        work: impl FnOnce(&Control, Sink<T>) -> Result<()> + Send + 'static,
    ) -> Self {
        let (sender, receiver) = sync_channel(MOST_AHEAD);
        let shared = control.clone();
        let run = move || {
            let mut send = |item| match shared.off_the_clock(|| sender.send(item)) {
                Ok(()) => ControlFlow::Continue(()),
                Err(_) => ControlFlow::Break(()),
            };
            // A panic must not pass for the end of the list.
            let end = catch_unwind(AssertUnwindSafe(|| with_threads(threads, || work(&shared, &mut send))));
            if let Err(error) = end.unwrap_or_else(|_| Err(Error::Mismatch("the search broke down".into()))) {
                let _ = send(Err(error));
            }
        };
        Self {
            unstarted: Mutex::new(Some(Box::new(run))),
            started_in: OnceLock::new(),
            receiver: receiver.into(),
            control: control.clone(),
        }
    }

    pub fn next(&self, py: Python) -> PyResult<Option<T>> {
        if *self.started_in.get_or_init(process::id) != process::id() {
            return Err(PyRuntimeError::new_err(FORKED));
        }
        if let Some(run) = self.unstarted.lock().unwrap_or_else(PoisonError::into_inner).take() {
            thread::Builder::new().spawn(run)?;
        }
        receive(py, &self.receiver, &self.control)
    }
}

impl<T> Drop for Stream<T> {
    fn drop(&mut self) {
        cancel(&self.control);
        if self.started_in.get().is_some_and(|&started_in| started_in != process::id()) {
            // Closing the channel takes a lock that the parent's thread may have held at the fork.
            let (_, unused) = sync_channel(0);
            std::mem::forget(std::mem::replace(&mut self.receiver, unused.into()));
        }
    }
}
