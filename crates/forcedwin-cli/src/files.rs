//! Writes files so that a failure or a kill leaves the old one whole.

use std::fmt::Display;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::path::{self, Path, PathBuf};

#[cfg(unix)]
use std::os::unix::fs::MetadataExt;

/// A path that has been found writable, so that long work can start.
pub struct Target<'a> {
    path: &'a Path,
}

impl<'a> Target<'a> {
    /// `in_use` are the command's other files, which this one must not replace.
    pub fn new<P: AsRef<Path>>(
        path: &'a Path,
        in_use: impl IntoIterator<Item = P>,
    ) -> Result<Self, String> {
        let target = Self { path };
        if in_use.into_iter().any(|other| are_one(other.as_ref(), path)) {
            return Err(target.blame("this command already uses that file"));
        }
        check(path).map_err(|error| target.blame(error))?;
        Ok(target)
    }

    pub fn blame(&self, fault: impl Display) -> String {
        format!("cannot write {}: {fault}", self.path.display())
    }

    /// A file with no name, on the disk that is to be written to.
    pub fn scratch(&self) -> Result<File, String> {
        let file = if is_special(self.path) { tempfile::tempfile() } else { beside(self.path) };
        file.map_err(|error| self.blame(error))
    }

    /// A link is followed, a device or a pipe is written to, and a file is replaced as a whole.
    pub fn write(&self, content: impl Read) -> Result<(), String> {
        // A table may have begun to use the file since it was checked.
        let _claim = claim(self.path).map_err(|error| self.blame(error))?;
        self.write_own(content)
    }

    /// Like [`write`](Self::write), for a file on which this process holds the [`lock`].
    pub fn write_own(&self, mut content: impl Read) -> Result<(), String> {
        let written = match is_special(self.path) {
            true => {
                File::create(self.path).and_then(|mut to| io::copy(&mut content, &mut to)).map(drop)
            }
            false => resolved(self.path).and_then(|path| replace(&path, content)),
        };
        written.map_err(|error| self.blame(error))
    }
}

fn check(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        // Opening a pipe would wait for its reader, and closing it would end the reading.
        Ok(old) if !old.is_file() => return Ok(()),
        Ok(old) if old.len() > 0 && is_handed_over(path) => {
            return Err(io::Error::other("that file is open, and is being added to"));
        }
        // A rename would replace even a file that is protected from writing.
        Ok(_) => drop(claim(path)?),
        Err(_) => {}
    }
    beside(path).map(drop)
}

/// Fails if another run is adding to the file. Some network file systems have no locks, and the work
/// goes on there without one.
pub fn lock(file: File) -> io::Result<File> {
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(io::Error::other("another run is writing it")),
        _ => Ok(file),
    }
}

/// Locks the regular file at `path`, if there is one.
fn claim(path: &Path) -> io::Result<Option<File>> {
    path.is_file().then(|| lock(File::options().write(true).open(path)?)).transpose()
}

/// Whether the shell has opened the file for us.
fn is_handed_over(path: &Path) -> bool {
    ["/dev/stdout", "/dev/stderr"].iter().any(|stream| are_one(path, Path::new(stream)))
        || ["/dev/fd", "/proc/self/fd"].iter().any(|folder| path.starts_with(folder))
}

fn is_special(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|kind| !kind.is_file())
}

fn are_one(one: &Path, other: &Path) -> bool {
    matches!((resolved(one), resolved(other)), (Ok(one), Ok(other)) if one == other)
}

/// Where a path leads, through any links, whether or not the file is there yet.
fn resolved(path: &Path) -> io::Result<PathBuf> {
    match fs::canonicalize(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => {}
        found => return found,
    }
    let path = path::absolute(path)?;
    let names_folder = path.to_string_lossy().ends_with(path::is_separator);
    let (Some(Ok(folder)), Some(name), false) =
        (path.parent().map(fs::canonicalize), path.file_name(), names_folder)
    else {
        return Err(io::Error::new(ErrorKind::NotFound, "the folder does not exist"));
    };
    fs::read_link(&path).map_or(Ok(folder.join(name)), |link| resolved(&folder.join(link)))
}

fn beside(path: &Path) -> io::Result<File> {
    let path = resolved(path)?;
    tempfile::tempfile_in(path.parent().unwrap_or(&path))
}

fn replace(path: &Path, mut content: impl Read) -> io::Result<()> {
    let folder = path.parent().unwrap_or(path);
    // Made like any new file, so that it gets the usual permissions.
    let mut file = tempfile::Builder::new()
        .prefix(".forcedwin-")
        .make_in(folder, |path| File::create_new(path))?;
    if let Ok(old) = fs::metadata(path) {
        // Some file systems have no owners or permissions to keep, and only root can give a file away.
        #[cfg(unix)]
        let _ = std::os::unix::fs::fchown(file.as_file(), Some(old.uid()), Some(old.gid()));
        let _ = file.as_file().set_permissions(old.permissions());
    }
    io::copy(&mut content, file.as_file_mut())?;
    file.as_file().sync_all()?;
    // A file that can be written may still refuse to be replaced, as one that is a mount point does.
    file.disable_cleanup(true);
    // On Windows, `persist` cannot replace a file that is open, as a table's is.
    fs::rename(file.path(), path).map_err(|error| {
        io::Error::new(error.kind(), format!("{error}; it is kept as {}", file.path().display()))
    })?;
    // The new name outlasts a loss of power only once its folder is synced, where that can be done.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_cannot_take_its_place_is_kept_and_named() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("taken")).unwrap();
        let error = replace(&folder.path().join("taken"), &b"work"[..]).unwrap_err().to_string();
        assert_eq!(fs::read(error.split_once("kept as ").unwrap().1).unwrap(), b"work");
    }
}
