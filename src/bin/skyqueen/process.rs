//! Running somebody else's program: without a shell, under a time limit, and leaving nothing behind.

use std::ffi::OsString;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use fs_err::{self as fs, File};
use skyqueen::Error;
use skyqueen::parts::{Ending, Transcript};

use crate::cleanup::{self, Guard};
use crate::exit::Fallible;

/// A program that prints more than this is not answering a small puzzle.
const MOST_OUTPUT: u64 = 64 << 20;

/// Only the end of standard error is ever shown.
const KEPT_OF_ERRORS: u64 = 16 << 10;

/// A command, split into words as a shell would.
#[derive(Clone)]
pub struct Program {
    name: String,
    pub arguments: Vec<String>,
}

/// The files of one run. They are removed when it is dropped.
pub struct Scratch {
    folder: PathBuf,
    _remove_folder: Guard,
}

impl Scratch {
    pub fn new() -> io::Result<Self> {
        let (folder, _remove_folder) = cleanup::guarded(|| {
            let folder = tempfile::Builder::new().prefix("skyqueen-").tempdir()?;
            Ok((folder.path().to_owned(), move || drop(folder)))
        })?;
        Ok(Self { folder, _remove_folder })
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }
}

impl Program {
    /// `option` is where the command was given.
    pub fn new(command: &str, option: &str) -> Fallible<Self> {
        let mut words = split(command).into_iter();
        let name =
            words.next().ok_or_else(|| Error::Invalid(format!("{option} needs a command, with its quotes closed")))?;
        Ok(Self { name, arguments: words.collect() })
    }

    /// Runs it with these arguments in place of its own, and the file `input` as its standard input.
    pub fn run(
        &self,
        arguments: &[OsString],
        input: &Path,
        scratch: &Scratch,
        limit: Duration,
    ) -> io::Result<Transcript> {
        let printed = ["output", "errors"].map(|name| scratch.file(name));
        let [output, errors] = &printed;
        let mut command = Command::new(&self.name);
        command
            .args(arguments)
            .stdin(File::open(input)?.into_file())
            .stdout(File::create(output)?.into_file())
            .stderr(File::create(errors)?.into_file())
            .envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, &scratch.folder)));
        let (mut child, end_group) =
            cleanup::guarded(|| spawn_in_group(&mut command)).map_err(|error| self.cannot_start(&error))?;
        let started = Instant::now();
        let ending = wait(&mut child, &printed, limit);
        let elapsed = started.elapsed();
        drop(end_group);
        // Where there are no process groups this is what ends it. It fails only if the child has gone already.
        let _ = child.kill();
        child.wait()?;
        let mut transcript = Transcript::new(ending?, read_start(output)?);
        transcript.elapsed = elapsed;
        transcript.errors = read_end(errors)?;
        Ok(transcript)
    }

    /// Runs it on a case, which is both its last argument and its standard input.
    pub fn ask(&self, question: &str, limit: Duration) -> Fallible<Transcript> {
        let scratch = Scratch::new()?;
        let input = scratch.file("case");
        fs::write(&input, format!("{question}\n"))?;
        let arguments = self.arguments.iter().map(String::as_str).chain([question]).map(OsString::from);
        Ok(self.run(&Vec::from_iter(arguments), &input, &scratch, limit)?)
    }

    fn cannot_start(&self, error: &io::Error) -> io::Error {
        let name = &self.name;
        let path = Path::new(&self.name);
        let advice = match path.extension() {
            _ if !path.is_file() => String::new(),
            Some(extension) if extension != "out" => {
                format!("; source code needs building, or its interpreter, as in `python3 {name}`")
            }
            _ if error.kind() == io::ErrorKind::NotFound && path.components().count() == 1 => {
                format!("; for the file in this folder, write `./{name}`")
            }
            _ => String::new(),
        };
        io::Error::new(error.kind(), format!("cannot start `{name}`: {error}{advice}"))
    }
}

/// A backslash in a Windows path is no escape. Nor is one before a letter anywhere, where it would escape nothing.
fn split(command: &str) -> Vec<String> {
    /// No argument can have this in it.
    const STAND_IN: char = '\0';
    let is_plain = |next: char| cfg!(windows) && next != '"' || next.is_alphanumeric() || next == '.';
    let pairs = command.chars().zip(command.chars().skip(1).chain([' ']));
    let hidden: String =
        pairs.map(|(mark, next)| if mark == '\\' && is_plain(next) { STAND_IN } else { mark }).collect();
    shlex::split(&hidden).unwrap_or_default().iter().map(|word| word.replace(STAND_IN, "\\")).collect()
}

/// As much of a file as a program may print.
pub fn read_start(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_OUTPUT).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn read_end(path: &Path) -> io::Result<Vec<u8>> {
    let mut file = File::open(path)?;
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(KEPT_OF_ERRORS)))?;
    file.take(KEPT_OF_ERRORS).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn wait(child: &mut Child, printed: &[PathBuf], limit: Duration) -> io::Result<Ending> {
    let started = Instant::now();
    loop {
        let status = child.try_wait()?;
        for file in printed {
            if fs::metadata(file)?.len() > MOST_OUTPUT {
                return Ok(Ending::Flooded);
            }
        }
        match status {
            Some(status) => return Ok(ending_of(status)),
            None if started.elapsed() > limit => return Ok(Ending::TimedOut(limit)),
            None => {
                std::thread::sleep((started.elapsed() / 8).clamp(Duration::from_micros(200), Duration::from_millis(10)))
            }
        }
    }
}

fn ending_of(status: ExitStatus) -> Ending {
    status.code().map_or_else(|| Ending::Crashed(status.to_string()), Ending::of_exit_code)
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
