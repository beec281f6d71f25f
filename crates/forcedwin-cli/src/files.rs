//! Writes files so that a failure or a kill leaves the old one whole.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

/// Where a path leads, whether or not the file is there yet.
fn resolved(path: &Path) -> io::Result<PathBuf> {
    fs::canonicalize(path).or_else(|_| std::path::absolute(path))
}

pub fn are_one(one: &Path, other: &Path) -> bool {
    resolved(one).ok() == resolved(other).ok()
}

fn is_special(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|kind| !kind.is_file())
}

/// A file with no name, on the disk that `path` is to be written to. It fails where that would.
pub fn scratch_for(path: &Path) -> io::Result<File> {
    match resolved(path)?.parent() {
        _ if path.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Some(folder) if !is_special(path) => tempfile::tempfile_in(folder),
        _ => tempfile::tempfile(),
    }
}

/// Writes beside the file, then renames. A link is followed, and a device or pipe is written to.
pub fn replace(path: &Path, mut content: impl Read) -> io::Result<()> {
    if is_special(path) {
        return io::copy(&mut content, &mut File::create(path)?).map(drop);
    }
    let path = resolved(path)?;
    let folder = path.parent().unwrap_or(&path);
    // Made like any new file, so that it gets the usual permissions.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Ok(old) = fs::metadata(&path) {
        file.as_file().set_permissions(old.permissions())?;
    }
    io::copy(&mut content, file.as_file_mut())?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}
