//! Running somebody else's SAT solver: without a shell, under a time limit, and leaving nothing behind.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use skyqueen::{Error, Formula};

use crate::cleanup;
use crate::exit::Fallible;
use crate::named::{self, NamedFile};

/// A solver that prints more than this is not answering a small puzzle.
const MOST_OUTPUT: u64 = 64 << 20;

/// By convention: no opinion, satisfiable, unsatisfiable.
const ORDERLY_EXITS: [i32; 3] = [0, 10, 20];

pub struct External {
    words: Vec<String>,
    time_limit: Duration,
}

impl External {
    pub fn new(command: &str, time_limit: Duration) -> Fallible<Self> {
        let words = shlex::split(command).filter(|words| !words.is_empty());
        Ok(Self {
            words: words.ok_or_else(|| Error::Invalid("--solver needs a command, with its quotes closed".into()))?,
            time_limit,
        })
    }

    pub fn solve(&self, formula: &Formula) -> skyqueen::Result<Vec<u8>> {
        let (folder, _remove_folder) = cleanup::guarded(|| {
            let folder =
                tempfile::Builder::new().prefix("skyqueen-").tempdir().map_err(named::at(&std::env::temp_dir()))?;
            Ok((folder.path().to_owned(), move || drop(folder)))
        })?;
        let [cnf, printed, result] = ["formula.cnf", "printed", "result"].map(|name| folder.join(name));
        formula.write_dimacs(NamedFile::create(&cnf, &cnf)?)?;
        let mut command = self.command(&cnf, &result);
        command
            .stdin(File::open(&cnf).map_err(named::at(&cnf))?)
            .stdout(File::create(&printed).map_err(named::at(&printed))?)
            .stderr(Stdio::null())
            .env("TMPDIR", &folder);
        let (mut child, end_group) = cleanup::guarded(|| spawn_in_group(&mut command))
            .map_err(|error| io::Error::new(error.kind(), format!("cannot start `{}`: {error}", self.words[0])))?;
        let status = self.wait(&mut child, &printed);
        drop(end_group);
        // Where there are no process groups this is what ends it. It fails only if the child has gone already.
        let _ = child.kill();
        child.wait()?;
        match status? {
            status if status.code().is_some_and(|code| ORDERLY_EXITS.contains(&code)) => {
                let (mut output, answer) = (Vec::new(), if result.exists() { result } else { printed });
                let read = File::open(&answer).and_then(|file| file.take(MOST_OUTPUT).read_to_end(&mut output));
                read.map_err(named::at(&answer))?;
                Ok(output)
            }
            status => Err(Error::Undecided(format!("crashed ({status})"))),
        }
    }

    fn command(&self, cnf: &Path, result: &Path) -> Command {
        let mut command = Command::new(&self.words[0]);
        command.args(self.words[1..].iter().map(|word| match word.as_str() {
            "{cnf}" => cnf.into(),
            "{out}" => result.into(),
            _ => OsString::from(word),
        }));
        if !self.words.iter().any(|word| word == "{cnf}") {
            command.arg(cnf);
        }
        command
    }

    fn wait(&self, child: &mut Child, printed: &Path) -> skyqueen::Result<ExitStatus> {
        let started = Instant::now();
        loop {
            match child.try_wait()? {
                Some(status) => return Ok(status),
                None if started.elapsed() > self.time_limit => {
                    return Err(Error::Undecided(format!("timed out after {:?}", self.time_limit)));
                }
                None if fs::metadata(printed).map_err(named::at(printed))?.len() > MOST_OUTPUT => {
                    return Err(Error::Undecided("was stopped for printing without end".into()));
                }
                None => std::thread::sleep(
                    (started.elapsed() / 8).clamp(Duration::from_micros(200), Duration::from_millis(10)),
                ),
            }
        }
    }
}

/// Starts the child, and returns an action that ends it and whatever it has started.
#[cfg(unix)]
fn spawn_in_group(command: &mut Command) -> io::Result<(Child, impl FnOnce() + use<>)> {
    use std::os::unix::process::CommandExt;

    use rustix::process::{Pid, Signal, kill_process_group};

    let child = command.process_group(0).spawn()?;
    let group = Pid::from_child(&child);
    // It fails only if the group is empty by now.
    Ok((child, move || kill_process_group(group, Signal::KILL).unwrap_or_default()))
}

#[cfg(not(unix))]
fn spawn_in_group(command: &mut Command) -> io::Result<(Child, impl FnOnce() + use<>)> {
    Ok((command.spawn()?, || ()))
}
