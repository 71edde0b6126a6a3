//! I/O errors that say which file they are about.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

/// The same error, with the path before its message.
pub fn at(path: &Path) -> impl Fn(io::Error) -> io::Error {
    move |error| io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}

/// A new file whose errors name it.
pub struct NamedFile {
    file: File,
    name: Box<Path>,
}

impl NamedFile {
    /// `name` is what the user knows the file as, which differs from `path` while it is staged.
    pub fn create(path: &Path, name: &Path) -> io::Result<Self> {
        Ok(Self { file: File::create(path).map_err(at(name))?, name: name.into() })
    }
}

impl Write for NamedFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes).map_err(at(&self.name))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush().map_err(at(&self.name))
    }
}
