//! Leaving nothing behind when the program ends early, by a signal or because its output is gone.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use crate::exit::Exit;
use crate::{diagnostics, signals};

type Action = Box<dyn FnOnce() + Send>;

static PENDING: Mutex<BTreeMap<u64, Action>> = Mutex::new(BTreeMap::new());

/// No lock here guards anything that a panic could leave half changed.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Undoes something when it is dropped, or when the program ends early.
pub struct Guard(u64);

/// Makes something, along with the action that undoes it. A signal cannot come between the two.
pub fn guarded<T, A>(make: impl FnOnce() -> std::io::Result<(T, A)>) -> std::io::Result<(T, Guard)>
where
    A: FnOnce() + Send + 'static,
{
    static HANDLER: Once = Once::new();
    static NEXT: AtomicU64 = AtomicU64::new(0);
    HANDLER.call_once(|| signals::watch(|| exit(Exit::Invalid as i32)));
    let mut pending = lock(&PENDING);
    let (made, undo) = make()?;
    let key = NEXT.fetch_add(1, Relaxed);
    pending.insert(key, Box::new(undo));
    Ok((made, Guard(key)))
}

/// Says something if a signal ends the program while the guard is held.
pub fn last_words(words: impl FnOnce() -> String + Send + 'static) -> std::io::Result<Guard> {
    let say = || signals::is_caught().then(words).iter().for_each(|words| diagnostics::print(words));
    guarded(|| Ok(((), say))).map(|((), guard)| guard)
}

/// Runs a last step, such as putting a file in place, that a signal must not cut in two.
pub fn uninterrupted<T>(step: impl FnOnce() -> T) -> T {
    let _pending = lock(&PENDING);
    step()
}

impl Drop for Guard {
    fn drop(&mut self) {
        if let Some(undo) = lock(&PENDING).remove(&self.0) {
            undo();
        }
    }
}

/// Undoes whatever is unfinished, and ends the program: by the signal if one has come, and else with this code.
pub fn exit(code: i32) -> ! {
    // The lock is held to the end, so that no thread starts anything new.
    let mut pending = lock(&PENDING);
    std::mem::take(&mut *pending).into_values().rev().for_each(|undo| undo());
    signals::die_if_caught();
    std::process::exit(code)
}
