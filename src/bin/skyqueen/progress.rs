//! The progress bar. It appears only on a terminal, and only once a run has gone on for a while.

use std::io::IsTerminal;
use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressStyle};

const PATIENCE: Duration = Duration::from_secs(1);

const STEPS: u64 = 1_000_000_000;

pub struct Bar {
    started: Instant,
    shown: Option<ProgressBar>,
}

impl Bar {
    pub fn new() -> Self {
        Self { started: Instant::now(), shown: None }
    }

    /// `fraction` is unknown for a stream, or for a search that cannot tell how far it is.
    pub fn update(&mut self, finished: u64, fraction: Option<f64>) {
        if self.shown.is_none() && self.started.elapsed() >= PATIENCE && std::io::stderr().is_terminal() {
            self.shown = Some(ProgressBar::new(STEPS).with_finish(ProgressFinish::AndClear));
        }
        let Some(bar) = &self.shown else { return };
        let done = if finished > 0 { format!(", {finished} done") } else { String::new() };
        let elapsed = self.started.elapsed();
        let left =
            fraction.and_then(|done| Duration::try_from_secs_f64(elapsed.as_secs_f64() * (1.0 - done) / done).ok());
        let (template, message) = match left {
            Some(left) => ("{wide_bar} {percent}%, {msg}", format!("about {} left{done}", HumanDuration(left))),
            None => ("{spinner} {msg}", format!("{}{done}", HumanDuration(elapsed))),
        };
        bar.set_style(ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar()));
        bar.set_message(message);
        bar.set_position((fraction.unwrap_or(0.0) * STEPS as f64) as u64);
        bar.tick();
    }

    /// Takes the bar off the screen while something else is written.
    pub fn suspend(&self, write: impl FnOnce()) {
        match &self.shown {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }
}
