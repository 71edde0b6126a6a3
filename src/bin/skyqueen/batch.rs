//! Working through a stream of jobs on all cores, with the output in input order and memory bounded.
//!
//! Each job writes to its own [`JobOutput`]. The oldest unfinished job's output goes straight out; the others are
//! held back, and a job that gets too far ahead waits.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::ControlFlow;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use skyqueen::jobs::Control;
use skyqueen::parts::{Code, Note, Progress};

use crate::cleanup::lock;
use crate::diagnostics;
use crate::exit::Fallible;
use crate::input::Sourced;
use crate::output::Output;
use crate::progress::Bar;

/// What a pipe holds, so a larger write would gain nothing.
const WRITE_AT: usize = 64 << 10;

/// How far the other jobs may get ahead of a slow one.
const MOST_HELD_BYTES: usize = 1 << 20;
const MOST_HELD_JOBS: usize = 1024;

/// A rough length for a held diagnostic, which spares adding them up.
const BYTES_PER_DIAGNOSTIC: usize = 100;

/// There are few kinds of note, but one that quotes the input can differ for every record.
const MOST_REMEMBERED_NOTES: usize = 100;

/// How often held output is let out and the progress bar is redrawn.
const TICK: Duration = Duration::from_millis(50);

const EXIT_OF_A_PANIC: i32 = 101;

/// Text on its way out.
#[derive(Default)]
struct Held {
    results: String,
    diagnostics: Vec<Diagnostic>,
}

enum Diagnostic {
    Always(String),
    /// Shown only if no earlier one had this key, since every record of a batch may raise it.
    Once {
        key: String,
        text: String,
    },
}

/// The stream that every job's output ends up in.
struct Sink<'a> {
    output: &'a mut Output,
    unwritten: String,
    last_write: Instant,
    notes_shown: BTreeSet<String>,
    bar: Bar,
    /// The job whose output may be written.
    turn: u64,
    /// For each running job: its gauge, and how much of the batch is before it and after it.
    running: BTreeMap<u64, (Progress, Option<(f64, f64)>)>,
    /// How many jobs wait for their turn. Waking nobody would still cost a system call for each job.
    sleepers: usize,
    /// Set once no more output is wanted.
    closed: bool,
}

impl Sink<'_> {
    fn accept(&mut self, held: &mut Held) {
        if !self.closed {
            self.unwritten += &held.results;
        }
        held.results.clear();
        for diagnostic in held.diagnostics.drain(..) {
            let text = match diagnostic {
                _ if self.closed => continue,
                Diagnostic::Once { key, .. } if self.notes_shown.contains(&key) => continue,
                Diagnostic::Once { key, text } if self.notes_shown.len() < MOST_REMEMBERED_NOTES => {
                    self.notes_shown.insert(key);
                    text
                }
                Diagnostic::Once { text, .. } | Diagnostic::Always(text) => text,
            };
            self.write();
            self.bar.suspend(|| diagnostics::print(&text));
        }
        if self.unwritten.len() >= WRITE_AT {
            self.write();
        }
    }

    fn write(&mut self) {
        if !self.unwritten.is_empty() {
            self.bar.suspend(|| self.output.put(self.unwritten.as_bytes()));
            self.unwritten.clear();
            self.last_write = Instant::now();
        }
    }

    fn tick(&mut self) {
        self.write();
        let fraction = self.running.get(&self.turn).and_then(|(gauge, span)| {
            let (before, after) = span.or((self.turn == 0).then_some((0.0, 1.0)))?;
            Some(before + (after - before) * gauge.fraction())
        });
        self.bar.update(self.turn, fraction);
    }
}

struct Shared<'a> {
    sink: Mutex<Sink<'a>>,
    turn_passed: Condvar,
}

impl<'a> Shared<'a> {
    fn wait_for_turn(&self, job: u64) -> MutexGuard<'_, Sink<'a>> {
        let mut sink = lock(&self.sink);
        sink.sleepers += 1;
        sink = self.turn_passed.wait_while(sink, |sink| sink.turn < job).unwrap_or_else(PoisonError::into_inner);
        sink.sleepers -= 1;
        sink
    }
}

/// What one job writes.
pub struct JobOutput<'s, 'a> {
    shared: &'s Shared<'a>,
    job: u64,
    held: Held,
    pub control: Control,
}

impl JobOutput<'_, '_> {
    /// Whether this is the first job of the batch.
    pub fn is_first(&self) -> bool {
        self.job == 0
    }

    /// Its place in the batch, from 1.
    pub fn number(&self) -> u64 {
        self.job + 1
    }

    /// What has been written and not yet let out, to be added to.
    pub fn results(&mut self) -> &mut String {
        &mut self.held.results
    }

    pub fn write(&mut self, text: &str) {
        self.held.results += text;
    }

    pub fn line(&mut self, text: &str) {
        self.held.results.extend([text, "\n"]);
    }

    /// Text for standard error, with its line breaks.
    pub fn diagnostic(&mut self, text: String) {
        self.held.diagnostics.push(Diagnostic::Always(text));
    }

    /// A remark for standard error. Of several equal ones, only the first is shown.
    pub fn once(&mut self, text: String) {
        self.held.diagnostics.push(Diagnostic::Once { key: text.clone(), text });
    }

    /// Each note with the name of its record. What is assumed of all the records of a file is said once.
    pub fn notes<'n>(&mut self, about: &Sourced, notes: impl IntoIterator<Item = &'n Note>) {
        for note in notes {
            let text = diagnostics::of_note_on(about.label().as_deref(), note);
            self.held.diagnostics.push(match (note.code, &about.record.id) {
                (Code::Assumed, None) => Diagnostic::Once { key: format!("{:?}{}", about.file(), note.text), text },
                _ => Diagnostic::Always(text),
            });
        }
    }

    /// Lets out what has been written so far, if it is this job's turn. A job with unbounded output must call this as
    /// it goes. One that is too far ahead waits here for its turn, with its time limit put off.
    pub fn stream(&mut self) {
        let held = self.held.results.len() + BYTES_PER_DIAGNOSTIC * self.held.diagnostics.len();
        let mut sink = match held {
            ..MOST_HELD_BYTES => lock(&self.shared.sink),
            _ => self.control.off_the_clock(|| self.shared.wait_for_turn(self.job)),
        };
        if sink.turn == self.job {
            sink.accept(&mut self.held);
        }
    }
}

/// The finished jobs that are waiting for an earlier one.
struct Finished<R, C> {
    waiting: BTreeMap<u64, (Held, R)>,
    bytes: usize,
    collect: C,
}

/// Runs `work` on each item, and hands the results to `collect` in order until it breaks.
///
/// Each item comes with how much of the batch is done once it is, where that is known.
pub fn run<T, R: Send>(
    items: impl Iterator<Item = (T, Option<f64>)> + Send,
    threads: usize,
    output: &mut Output,
    work: impl Fn(T, &mut JobOutput) -> R + Sync,
    collect: impl FnMut(R) -> ControlFlow<()> + Send,
) -> Fallible<()> {
    let sink = Sink {
        output,
        unwritten: String::new(),
        last_write: Instant::now(),
        notes_shown: BTreeSet::new(),
        bar: Bar::new(),
        turn: 0,
        running: BTreeMap::new(),
        sleepers: 0,
        closed: false,
    };
    let shared = Shared { sink: Mutex::new(sink), turn_passed: Condvar::new() };
    let finished = Mutex::new(Finished { waiting: BTreeMap::new(), bytes: 0, collect });
    let spans = items
        .scan(0.0, |before, (item, after)| Some((item, after.map(|after| (std::mem::replace(before, after), after)))));
    let queue = Mutex::new((0..).zip(spans).fuse());

    let worker = || {
        loop {
            let Some((job, (item, span))) = lock(&queue).next() else { return };
            let mut out = JobOutput { shared: &shared, job, held: Held::default(), control: Control::default() };
            lock(&shared.sink).running.insert(job, (out.control.progress.clone(), span));
            // The jobs after a lost one would wait for its turn for ever.
            let result = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| work(item, &mut out)));
            if hand_in(&shared, &finished, out, result.unwrap_or_else(|_| crate::cleanup::exit(EXIT_OF_A_PANIC)))
                .is_break()
            {
                return;
            }
        }
    };
    let (running, stopped) = std::sync::mpsc::channel::<()>();
    thread::scope(|scope| {
        let shared = &shared;
        thread::Builder::new().spawn_scoped(scope, move || {
            while stopped.recv_timeout(TICK) == Err(std::sync::mpsc::RecvTimeoutError::Timeout) {
                lock(&shared.sink).tick();
            }
        })?;
        for _ in 1..threads {
            let running = running.clone();
            thread::Builder::new().spawn_scoped(scope, move || (worker(), drop(running)))?;
        }
        worker();
        drop(running);
        Ok::<(), std::io::Error>(())
    })?;
    lock(&shared.sink).write();
    Ok(())
}

/// Breaks if no more jobs are wanted.
fn hand_in<R, C>(shared: &Shared, finished: &Mutex<Finished<R, C>>, out: JobOutput, result: R) -> ControlFlow<()>
where
    C: FnMut(R) -> ControlFlow<()>,
{
    let mut sink = lock(&shared.sink);
    let mut finished = lock(finished);
    sink.running.remove(&out.job);
    finished.bytes += out.held.results.len();
    finished.waiting.insert(out.job, (out.held, result));
    while let Some((mut held, result)) = finished.waiting.remove(&sink.turn) {
        finished.bytes -= held.results.len();
        // The result counts before its text is written, since writing to a closed pipe ends the program.
        let is_last = sink.closed || (finished.collect)(result).is_break();
        sink.accept(&mut held);
        sink.closed = is_last;
        sink.turn += 1;
    }
    // A lone answer goes out at once, for a program that waits for it; a flood goes out in large writes.
    if sink.last_write.elapsed() >= Duration::from_millis(1) {
        sink.write();
    }
    let is_far_ahead = finished.waiting.len() >= MOST_HELD_JOBS || finished.bytes >= MOST_HELD_BYTES;
    let closed = sink.closed;
    let has_passed = sink.turn > out.job;
    let has_sleepers = sink.sleepers > 0;
    drop((finished, sink));
    if has_passed && has_sleepers {
        shared.turn_passed.notify_all();
    } else if !has_passed && is_far_ahead {
        drop(shared.wait_for_turn(out.job));
    }
    if closed { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
}
