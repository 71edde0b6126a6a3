//! Files and folders that appear whole or not at all: each is made under a temporary name, and moved into place.

use std::fs::{self, File, Metadata};
use std::io;
use std::path::{Path, PathBuf};

use crate::cleanup::{self, Guard};

/// As many links as Linux follows.
const MOST_LINKS: usize = 40;

/// Each path on the way through any links, from the path itself to one that is no link and need not exist.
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

/// Makes something new in a folder, and removes it again unless it is moved away.
fn temporary_in<T>(folder: &Path, create: impl Fn(&Path) -> io::Result<T>) -> io::Result<((T, PathBuf), Guard)> {
    // The error for a missing folder should not speak of the temporary name.
    fs::metadata(folder)?;
    cleanup::guarded(|| {
        let made = tempfile::Builder::new().prefix(".skyqueen-").make_in(folder, create)?;
        let (made, path) = made.keep().map_err(|failed| failed.error)?;
        Ok(((made, path.clone()), move || drop(fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path)))))
    })
}

pub struct StagedFile {
    temporary: PathBuf,
    pub path: PathBuf,
    /// False where a new file could not stand in for the old one, which is then filled from the finished copy.
    is_renamed: bool,
    _remove_if_unfinished: Guard,
}

impl StagedFile {
    /// Fails now, before any work is done, if the file could not be put in place later.
    pub fn create(path: &Path) -> io::Result<(File, Self)> {
        // Through a link, it is the file linked to that is written.
        let path = through_links(path).last().unwrap_or_default();
        let old = existing(&path)?;
        match &old {
            Some(old) if old.permissions().readonly() => {
                return Err(io::Error::new(io::ErrorKind::PermissionDenied, "this file is read-only"));
            }
            Some(_) => drop(File::options().write(true).open(&path)?),
            None if path.file_name().is_some_and(|name| ends_with(&path, name)) => {}
            None => return Err(io::Error::new(io::ErrorKind::IsADirectory, "this names a folder, not a file")),
        }
        let create = |path: &Path| new_file(path, old.is_some());
        let (((file, temporary), guard), is_beside) = match temporary_in(folder_of(&path), create) {
            // A file may be writable in a folder that is not.
            Err(_) if old.is_some() => (temporary_in(&std::env::temp_dir(), create)?, false),
            made => (made?, true),
        };
        let is_renamed = is_beside && old.is_none_or(|old| !has_attributes(&path) && take_place_of(&file, &old));
        Ok((file, Self { temporary, path, is_renamed, _remove_if_unfinished: guard }))
    }

    /// Puts the file in place. Dropping it instead leaves what was there before.
    pub fn finish(self) -> io::Result<()> {
        cleanup::uninterrupted(|| {
            if self.is_renamed {
                return fs::rename(&self.temporary, &self.path);
            }
            io::copy(&mut File::open(&self.temporary)?, &mut File::create(&self.path)?).map(drop)
        })
    }
}

/// To the letter: `Path` itself overlooks a final `/` or `/.`.
fn ends_with(path: &Path, name: &std::ffi::OsStr) -> bool {
    path.as_os_str().as_encoded_bytes().ends_with(name.as_encoded_bytes())
}

fn new_file(path: &Path, is_private: bool) -> io::Result<File> {
    let mut options = File::options();
    if is_private {
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    options.write(true).create_new(true).open(path)
}

/// Whether a file has an access list or other extended attributes, which a new file would lack. The system gives
/// security labels to new files too.
#[cfg(target_os = "linux")]
fn has_attributes(path: &Path) -> bool {
    const LONGEST_LIST: usize = 64 << 10;
    let mut names = vec![0u8; LONGEST_LIST];
    let length = rustix::fs::listxattr(path, &mut names[..]).unwrap_or(0);
    names[..length].split(|&byte| byte == 0).any(|name| !name.is_empty() && !name.starts_with(b"security."))
}

#[cfg(not(target_os = "linux"))]
fn has_attributes(_path: &Path) -> bool {
    false
}

/// Gives the new file the old one's owner and permissions. False if it cannot have them, or the old has other names.
fn take_place_of(new: &File, old: &Metadata) -> bool {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        if old.nlink() > 1 || fchown(new, Some(old.uid()), Some(old.gid())).is_err() {
            return false;
        }
    }
    new.set_permissions(old.permissions()).is_ok()
}

pub struct StagedFolder {
    pub temporary: PathBuf,
    path: PathBuf,
    /// An empty folder that is there already is filled, not replaced: it may be someone's working folder.
    is_inside: bool,
    _remove_if_unfinished: Guard,
}

impl StagedFolder {
    /// Fails unless the path is new or an empty folder.
    pub fn create(path: &Path) -> io::Result<Self> {
        let path = through_links(&path.components().collect::<PathBuf>()).last().unwrap_or_default();
        let is_inside = existing(&path)?.is_some();
        if is_inside && !(path.is_dir() && fs::read_dir(&path)?.next().is_none()) {
            return Err(not_empty());
        }
        let (((), temporary), guard) =
            temporary_in(if is_inside { &path } else { folder_of(&path) }, |path| fs::create_dir(path))?;
        Ok(Self { temporary, path, is_inside, _remove_if_unfinished: guard })
    }

    /// Fails if the folder has been given any content in the meantime.
    pub fn finish(self) -> io::Result<()> {
        cleanup::uninterrupted(|| {
            if !self.is_inside {
                return fs::rename(&self.temporary, &self.path);
            }
            if fs::read_dir(&self.path)?.count() > 1 {
                return Err(not_empty());
            }
            let files = fs::read_dir(&self.temporary)?.collect::<io::Result<Vec<_>>>()?;
            files.iter().try_for_each(|file| fs::rename(file.path(), self.path.join(file.file_name())))
        })
    }
}

fn not_empty() -> io::Error {
    io::Error::other("this exists and is not an empty folder; nothing is overwritten")
}
