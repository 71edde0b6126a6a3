//! Putting off a fatal signal for long enough to tidy up.

use std::ffi::c_int;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use signal_hook::consts::signal::*;

/// What a person, a closing terminal or a resource limit sends to end a program.
#[cfg(unix)]
const FATAL: &[c_int] = &[SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ];
#[cfg(not(unix))]
const FATAL: &[c_int] = &[SIGINT, SIGTERM];

/// Too short for a person to notice.
const POLL: Duration = Duration::from_millis(20);

/// The signal that has come, or 0.
static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// From now on a fatal signal calls `on_signal`, on a thread of its own.
pub fn watch(on_signal: fn() -> !) {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    for &signal in FATAL.iter().filter(|&&signal| !is_ignored(signal, &status)) {
        // Without the handler the signal still ends the program, only less tidily.
        let _ = signal_hook::flag::register_usize(signal, Arc::clone(&CAUGHT), signal as usize);
    }
    std::thread::spawn(move || {
        while !is_caught() {
            std::thread::sleep(POLL);
        }
        on_signal()
    });
}

pub fn is_caught() -> bool {
    CAUGHT.load(Relaxed) != 0
}

/// An exit code would not do: a shell stops a loop only if the program died by the signal itself.
pub fn die_if_caught() {
    if let signal @ 1.. = CAUGHT.load(Relaxed) {
        let _ = signal_hook::low_level::emulate_default_handler(signal as c_int);
    }
}

/// `nohup` and a shell's background jobs start a program with signals ignored, and a handler would undo that.
///
/// Only Linux lets safe code ask. Elsewhere, a run without a terminal is taken for one of those.
fn is_ignored(signal: c_int, status: &str) -> bool {
    let mask = status.lines().find_map(|line| u128::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    match mask {
        Some(mask) => mask >> (signal - 1) & 1 == 1,
        None => cfg!(unix) && signal != SIGTERM && !std::io::IsTerminal::is_terminal(&std::io::stderr()),
    }
}
