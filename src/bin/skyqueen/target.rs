//! Where a command's output goes, and in what format.

use std::path::{Path, PathBuf};

use same_file::Handle;
use skyqueen::jobs::Book;
use skyqueen::{Error, Format};

use crate::exit::Fallible;
use crate::extension;
use crate::output::Output;

#[derive(Clone)]
pub struct Target {
    pub format: Format,
    pub file: Option<PathBuf>,
    pub book: Book,
}

impl Target {
    pub fn new(to: Option<Format>, is_json: bool, file: Option<PathBuf>) -> Fallible<Self> {
        let format = match (to.or(is_json.then_some(Format::Json)), &file) {
            (Some(format), _) => format,
            (None, Some(file)) => extension::format_of(file).map_err(|error| error.at(file.display()))?,
            (None, None) => Format::Text,
        };
        Ok(Self { format, file, book: Book::default() })
    }

    /// Fails if the file is one of the `inputs`.
    pub fn open(&self, inputs: &[PathBuf]) -> Fallible<Output> {
        ensure_no_input(self.file.as_deref(), inputs)?;
        extension::warn_if_misleading(self.file.as_deref(), self.format.name());
        Output::open(self.file.as_deref())
    }
}

/// Whether one of these arguments reads the file, by any name.
pub fn is_an_input(file: &Path, inputs: &[PathBuf]) -> bool {
    // Opening a pipe would wait for its other end.
    let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
    let read_by = |input: &PathBuf| if input == Path::new("-") { Handle::stdin().ok() } else { handle(input) };
    handle(file).is_some_and(|file| inputs.iter().filter_map(read_by).any(|input| input == file))
}

pub fn ensure_no_input(file: Option<&Path>, inputs: &[PathBuf]) -> Fallible<()> {
    match file.filter(|file| is_an_input(file, inputs)) {
        Some(file) => Err(would_replace(file, Error::Refused("it would be lost".into()))),
        None => Ok(()),
    }
}

pub fn would_replace(file: &Path, loss: Error) -> Error {
    Error::Refused(format!("this is also an input, and {loss}; write to another file")).at(file.display())
}
