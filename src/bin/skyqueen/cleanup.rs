//! Leaving nothing behind when the program ends early, by a signal or because its output is gone.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, Once, PoisonError};
use std::time::Duration;

use signal_hook::consts::{SIGINT, SIGTERM};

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
    HANDLER.call_once(watch_for_signals);
    let mut pending = lock(&PENDING);
    let ((made, undo), key) = (make()?, NEXT.fetch_add(1, Relaxed));
    pending.insert(key, Box::new(undo));
    Ok((made, Guard(key)))
}

fn watch_for_signals() {
    let caught = Arc::new(AtomicUsize::new(0));
    // A hang-up is left alone unless there is a terminal to lose, so that `nohup` keeps working.
    #[cfg(unix)]
    let hang_up = std::io::IsTerminal::is_terminal(&std::io::stderr()).then_some(signal_hook::consts::SIGHUP);
    #[cfg(not(unix))]
    let hang_up = None;
    for signal in [SIGINT, SIGTERM].into_iter().chain(hang_up) {
        // Without the handler the signal still ends the program, only less tidily.
        let _ = signal_hook::flag::register_usize(signal, Arc::clone(&caught), signal as usize);
    }
    std::thread::spawn(move || {
        while caught.load(Relaxed) == 0 {
            std::thread::sleep(Duration::from_millis(20));
        }
        // What a shell reports for a process that the signal ended.
        exit(128 + caught.load(Relaxed) as i32)
    });
}

impl Drop for Guard {
    fn drop(&mut self) {
        if let Some(undo) = lock(&PENDING).remove(&self.0) {
            undo();
        }
    }
}

pub fn exit(code: i32) -> ! {
    // The lock is held to the end, so that no thread starts anything new.
    let mut pending = lock(&PENDING);
    std::mem::take(&mut *pending).into_values().rev().for_each(|undo| undo());
    std::process::exit(code)
}
