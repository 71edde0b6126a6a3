//! Putting off a fatal signal for long enough to tidy up.

use std::ffi::c_int;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::signal::*;

/// The signal that has come, or 0.
static CAUGHT: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);

/// From now on a fatal signal calls `on_signal`, on a thread of its own. If that cannot be arranged, the signal still
/// ends the program, only less tidily.
#[cfg(unix)]
pub fn watch(on_signal: fn() -> !) {
    /// What a person, a closing terminal or a resource limit sends to end a program.
    const FATAL: [c_int; 9] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGALRM, SIGUSR1, SIGUSR2, SIGXCPU, SIGXFSZ];

    // `nohup` and a shell's background jobs start a program with signals ignored, and a handler would undo that.
    let ignored = ignored_signals();
    let watched: Vec<c_int> = FATAL.into_iter().filter(|&signal| ignored & bit_of(signal) == 0).collect();
    let Ok(mut signals) = signal_hook::iterator::Signals::new(&watched) else { return };
    for signal in watched {
        // Another thread may end the program before ours wakes, as when the same Ctrl-C closes its pipe.
        let _ = signal_hook::flag::register_usize(signal, Arc::clone(&CAUGHT), signal as usize);
    }
    std::thread::spawn(move || {
        if let Some(signal) = signals.forever().next() {
            CAUGHT.store(signal as usize, Relaxed);
            on_signal()
        }
    });
}

/// The same for Ctrl-C on Windows, where `signal_hook` has no iterator.
#[cfg(windows)]
pub fn watch(on_signal: fn() -> !) {
    let _ = ctrlc::set_handler(move || {
        CAUGHT.store(SIGINT as usize, Relaxed);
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

#[cfg(unix)]
fn bit_of(signal: c_int) -> u64 {
    1 << (signal - 1)
}

/// A bit for each signal. Only Linux lets safe code ask. Elsewhere, a run without a terminal is taken for a background
/// job, which ignores all but SIGTERM.
#[cfg(unix)]
fn ignored_signals() -> u64 {
    use std::io::IsTerminal;

    #[cfg(target_os = "linux")]
    if let Ok(process) = <procfs_core::process::Stat as procfs_core::FromRead>::from_file("/proc/self/stat") {
        return process.sigignore;
    }
    if std::io::stderr().is_terminal() { 0 } else { !bit_of(SIGTERM) }
}
