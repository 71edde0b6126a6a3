//! Files and folders that appear whole or not at all: each is made under a temporary name, and moved into place.

use std::fs::{self, File, Metadata};
use std::io;
use std::path::{Path, PathBuf};

use skyqueen::Error;
use tempfile::TempPath;

use crate::cleanup::{self, Guard};
use crate::exit::Fallible;

/// As many links as Linux follows.
const MOST_LINKS: usize = 40;

/// Each path on the way through any links, from the path itself to one that is no link and need not exist.
///
/// `fs::canonicalize` would not do: it fails on a dangling link, and does not show a `/dev/stdout` on the way.
pub fn through_links(path: &Path) -> impl Iterator<Item = PathBuf> {
    let next = |link: &PathBuf| fs::read_link(link).ok().map(|target| folder_of(link).join(target));
    std::iter::successors(Some(path.to_owned()), next).take(MOST_LINKS)
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// What is there, if anything.
pub fn existing(path: &Path) -> io::Result<Option<Metadata>> {
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound && path.file_name().is_some() => Ok(None),
        found => found.map(Some),
    }
}

fn temporary_names() -> tempfile::Builder<'static, 'static> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(".skyqueen-");
    builder
}

pub struct StagedFile {
    temporary: TempPath,
    pub path: PathBuf,
    _remove_on_signal: Guard,
}

impl StagedFile {
    /// Fails now, before any work is done, if the file could not be put in place later.
    pub fn create(path: &Path) -> io::Result<(File, Self)> {
        // Through a link, it is the file linked to that is written.
        let path = through_links(path).last().unwrap_or_default();
        let old = existing(&path)?;
        ensure_writable(&path, old.as_ref())?;
        let (new, guard) = cleanup::guarded(|| {
            let new = temporary_names().make_in(folder_of(&path), |name| new_file(name, old.is_some()))?;
            let name = new.path().to_owned();
            Ok((new, move || drop(fs::remove_file(name))))
        })?;
        let (file, temporary) = new.into_parts();
        if let Some(old) = &old {
            take_place_of(&file, old)?;
        }
        Ok((file, Self { temporary, path, _remove_on_signal: guard }))
    }

    /// Puts the file in place. Dropping it instead leaves what was there before.
    pub fn finish(self) -> io::Result<()> {
        cleanup::uninterrupted(|| self.temporary.persist(&self.path).map_err(io::Error::from))
    }
}

/// A rename would replace even a file that may not be written to.
fn ensure_writable(path: &Path, old: Option<&Metadata>) -> io::Result<()> {
    match old {
        Some(old) if old.permissions().readonly() => {
            Err(io::Error::new(io::ErrorKind::PermissionDenied, "this file is read-only"))
        }
        Some(_) => File::options().write(true).open(path).map(drop),
        None if ends_in_a_name(path) => Ok(()),
        None => Err(io::Error::new(io::ErrorKind::IsADirectory, "this names a folder, not a file")),
    }
}

/// To the letter: `Path` itself overlooks a final `/` or `/.`.
fn ends_in_a_name(path: &Path) -> bool {
    path.file_name().is_some_and(|name| path.as_os_str().as_encoded_bytes().ends_with(name.as_encoded_bytes()))
}

/// A file that replaces another starts private, since whoever opened it meanwhile could go on reading it.
fn new_file(path: &Path, is_private: bool) -> io::Result<File> {
    let mut options = File::options();
    if is_private {
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    let file = options.write(true).create_new(true).open(path);
    file.map_err(|error| io::Error::new(error.kind(), format!("cannot make a file in its folder: {error}")))
}

/// Gives the new file the old one's permissions, and its owner and group as far as the system allows.
#[cfg(unix)]
fn take_place_of(new: &File, old: &Metadata) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};

    const OF_THE_GROUP: u32 = 0o070;
    const OF_OTHERS: u32 = 0o007;
    // Only root can give a file away.
    let _ = fchown(new, Some(old.uid()), None);
    let mut mode = old.mode();
    if fchown(new, None, Some(old.gid())).is_err() {
        // Another group gets no more than anyone had.
        mode &= !OF_THE_GROUP | (mode & OF_OTHERS) << 3;
    }
    new.set_permissions(fs::Permissions::from_mode(mode))
}

#[cfg(not(unix))]
fn take_place_of(new: &File, old: &Metadata) -> io::Result<()> {
    new.set_permissions(old.permissions())
}

pub struct StagedFolder {
    pub temporary: PathBuf,
    path: PathBuf,
    /// The path as it was given, for messages.
    name: PathBuf,
    /// An empty folder that is there already is filled, not replaced: it may be someone's working folder.
    is_inside: bool,
    _remove_if_unfinished: Guard,
}

impl StagedFolder {
    /// Fails unless the path is new or an empty folder.
    pub fn create(name: &Path) -> Fallible<Self> {
        Self::stage(name).map_err(|error| Error::from(error).at(name.display()))
    }

    /// A new file in the folder. An error in writing to it names it by where it will be.
    pub fn create_file(&self, name: &str) -> io::Result<fs_err::File> {
        let file = fs_err::File::create(self.temporary.join(name))?;
        Ok(fs_err::File::from_parts(file.into_file(), self.name.join(name)))
    }

    /// Fails if the folder has been given any content in the meantime.
    pub fn finish(self) -> Fallible<()> {
        cleanup::uninterrupted(|| self.put_in_place()).map_err(|error| Error::from(error).at(self.name.display()))
    }

    fn stage(name: &Path) -> io::Result<Self> {
        let path = through_links(&name.components().collect::<PathBuf>()).last().unwrap_or_default();
        let is_inside = existing(&path)?.is_some();
        if is_inside && !(path.is_dir() && fs::read_dir(&path)?.next().is_none()) {
            return Err(not_empty());
        }
        let parent = if is_inside { &path } else { folder_of(&path) };
        // The error for a missing folder should not speak of the temporary name.
        fs::metadata(parent)?;
        let (temporary, guard) = cleanup::guarded(|| {
            let folder = temporary_names().tempdir_in(parent)?;
            Ok((folder.path().to_owned(), move || drop(folder)))
        })?;
        Ok(Self { temporary, path, name: name.to_owned(), is_inside, _remove_if_unfinished: guard })
    }

    fn put_in_place(&self) -> io::Result<()> {
        if !self.is_inside {
            return fs::rename(&self.temporary, &self.path);
        }
        if fs::read_dir(&self.path)?.count() > 1 {
            return Err(not_empty());
        }
        let files = fs::read_dir(&self.temporary)?.collect::<io::Result<Vec<_>>>()?;
        files.iter().try_for_each(|file| fs::rename(file.path(), self.path.join(file.file_name())))
    }
}

fn not_empty() -> io::Error {
    io::Error::other("this exists and is not an empty folder; nothing is overwritten")
}
