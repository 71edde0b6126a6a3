//! Where results go: standard output, or a file that appears whole or not at all.

use std::fmt::Display;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use skyqueen::jobs::{Finding, Reply};
use skyqueen::{Error, Format};

use crate::exit::{Exit, Fallible};
use crate::staging::{self, StagedFile};
use crate::{cleanup, diagnostics};

type Writer = Box<dyn Write + Send>;

pub struct Output {
    writer: Writer,
    /// For messages.
    name: String,
    staged: Option<StagedFile>,
}

impl Output {
    pub fn open(path: Option<&Path>) -> Fallible<Self> {
        let Some(path) = path.filter(|&path| path != Path::new("-")) else {
            return Ok(Self { writer: Box::new(io::stdout()), name: "standard output".into(), staged: None });
        };
        let name = path.display().to_string();
        let (writer, staged) = open_file(path).map_err(|error| Error::from(error).at(&name))?;
        Ok(Self { writer, name, staged })
    }

    /// Puts the file in place. Dropping the output instead leaves what was there before.
    pub fn finish(self) -> Fallible<()> {
        drop(self.writer);
        self.staged.map_or(Ok(()), StagedFile::finish).map_err(|error| Error::from(error).at(self.name))
    }

    /// Writes a command's one result, and finishes.
    pub fn finish_with(mut self, reply: &Reply<impl Finding + Display>, format: Format) -> Fallible {
        let text = if format == Format::Json { reply.to_json() } else { reply.found.to_string() };
        reply.notes.iter().for_each(|note| diagnostics::print(&diagnostics::of_note(note)));
        Exit::from(reply.status()).record();
        self.put((text + "\n").as_bytes());
        self.finish().map(|()| Exit::highest_recorded())
    }

    /// Ends the program if the output fails, since other threads may be deep in work whose results nobody will see.
    /// A closed pipe is no failure of its own.
    pub fn put(&mut self, bytes: &[u8]) {
        match self.writer.write_all(bytes).and_then(|()| self.writer.flush()) {
            Ok(()) => {}
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => cleanup::exit(Exit::highest_recorded() as i32),
            Err(error) => {
                diagnostics::print(&diagnostics::of_error(&Error::from(error).at(&self.name)));
                cleanup::exit(Exit::Invalid as i32)
            }
        }
    }
}

fn open_file(path: &Path) -> io::Result<(Writer, Option<StagedFile>)> {
    let append = || Ok((Box::new(File::options().append(true).open(path)?) as Writer, None));
    match staging::through_links(path).find_map(|step| descriptor(&step)) {
        // Opened anew, these would have a position of their own, and write over what their other users write.
        Some(Descriptor::Output) => Ok((Box::new(io::stdout()), None)),
        Some(Descriptor::Error) => Ok((Box::new(io::stderr()), None)),
        Some(Descriptor::Other) => append(),
        // A device or a pipe must be written to, not replaced.
        None if staging::existing(path)?.is_some_and(|existing| !existing.is_file()) => append(),
        None => StagedFile::create(path).map(|(file, staged)| (Box::new(file) as Writer, Some(staged))),
    }
}

/// A stream that is open already, such as `/dev/stdout`. It may lead to a file, which is not ours to replace.
enum Descriptor {
    Output,
    Error,
    Other,
}

fn descriptor(path: &Path) -> Option<Descriptor> {
    let folder = fs::canonicalize(staging::folder_of(path)).ok()?;
    let is_ours = fs::canonicalize("/dev/fd").is_ok_and(|ours| ours == folder);
    match path.file_name()?.to_str()? {
        "1" if is_ours => Some(Descriptor::Output),
        "2" if is_ours => Some(Descriptor::Error),
        _ => (is_ours || folder.starts_with("/proc") && folder.ends_with("fd")).then_some(Descriptor::Other),
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.put(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
