//! Where results go: standard output, or a file that appears whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use skyqueen::report::Report;
use skyqueen::{Error, Format};

use crate::cleanup::{self, Guard};
use crate::diagnostics;
use crate::exit::{Exit, Fallible};

/// A name for something temporary next to `path`, from where it can be renamed into place.
pub fn temporary_beside<T>(path: &Path, create: impl Fn(&Path) -> io::Result<T>) -> io::Result<(T, PathBuf)> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::metadata(folder)?;
    let made = tempfile::Builder::new().prefix(".skyqueen-").make_in(folder, create)?;
    made.keep().map_err(|failed| failed.error)
}

pub struct Output {
    writer: Box<dyn Write + Send>,
    staged: Option<Staged>,
}

struct Staged {
    temporary: PathBuf,
    path: PathBuf,
    _remove_if_unfinished: Guard,
}

impl Output {
    pub fn open(path: Option<&Path>) -> Fallible<Self> {
        match path.filter(|&path| path != Path::new("-")) {
            None => Ok(Self { writer: Box::new(io::stdout()), staged: None }),
            Some(path) => Self::open_file(path).map_err(|error| Error::from(error).at(path.display())),
        }
    }

    fn open_file(path: &Path) -> io::Result<Self> {
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            // A device or a pipe must be written to, not replaced.
            return Ok(Self { writer: Box::new(File::options().write(true).open(path)?), staged: None });
        }
        // Through a link, it is the file linked to that is replaced.
        let path = fs::canonicalize(path).unwrap_or_else(|_| path.into());
        let ((file, temporary), guard) = cleanup::guarded(|| {
            let (file, temporary) = temporary_beside(&path, |path| File::create_new(path))?;
            Ok(((file, temporary.clone()), move || drop(fs::remove_file(temporary))))
        })?;
        existing.map(|existing| file.set_permissions(existing.permissions())).transpose()?;
        Ok(Self { writer: Box::new(file), staged: Some(Staged { temporary, path, _remove_if_unfinished: guard }) })
    }

    /// Whether finishing would replace one of these files.
    pub fn replaces_any(&self, inputs: &[PathBuf]) -> bool {
        let is_input = |staged: &Staged| {
            inputs.iter().any(|input| fs::canonicalize(input).is_ok_and(|input| input == staged.path))
        };
        self.staged.as_ref().is_some_and(is_input)
    }

    /// Puts the file in place. Dropping the output instead leaves what was there before.
    pub fn finish(self) -> Fallible<()> {
        drop(self.writer);
        let Some(staged) = self.staged else { return Ok(()) };
        fs::rename(&staged.temporary, &staged.path).map_err(|error| Error::from(error).at(staged.path.display()))
    }

    /// Writes a command's one result, and finishes.
    pub fn finish_with(mut self, report: &Report, format: Format) -> Fallible {
        let text = if format == Format::Json { report.to_json() } else { report.to_string() };
        self.put((text + "\n").as_bytes());
        self.finish().map(|()| report.status().into())
    }

    /// Ends the program if the output fails, since other threads may be deep in work whose results nobody will see.
    pub fn put(&mut self, bytes: &[u8]) {
        match self.writer.write_all(bytes).and_then(|()| self.writer.flush()) {
            Ok(()) => {}
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe => cleanup::exit(Exit::Done as i32),
            Err(error) => {
                diagnostics::print(&diagnostics::of_error(&Error::from(error).at("cannot write the output")));
                cleanup::exit(Exit::Invalid as i32)
            }
        }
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
