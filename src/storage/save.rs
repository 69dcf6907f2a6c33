//! Replaces a file atomically.
//!
//! atomic-write-file would not do: it fails on a file system that cannot sync, such as some network
//! shares, and it neither keeps two saves apart nor clears what a killed one left.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::sync::{ignore_unsupported, sync};
use super::temporary;
use crate::storage::file::{FileId, Overwrite, SaveError};

/// Writes beside the file and renames, so that a failure leaves the old content intact.
/// Permissions and symbolic links are preserved. Concurrent saves of one file are serialised, so
/// the second finds it changed. Returns which file was written.
pub fn save(path: &Path, bytes: &[u8], overwrite: Overwrite) -> Result<FileId, SaveError> {
    let target = follow_links(path)?;
    let existing = check_replaceable(&target, overwrite)?;

    let mut file = temporary::create_exclusive(&target)?;
    if let Some(metadata) = &existing {
        #[cfg(unix)]
        copy_owner(file.as_file(), metadata);
        ignore_unsupported(file.as_file().set_permissions(metadata.permissions()))?;
    }
    file.as_file_mut().write_all(bytes)?;
    sync(file.as_file())?;
    // This comes last, as another program may write the file at any time.
    if check_replaceable(&target, overwrite)?.is_some()
        && let Overwrite::Unchanged(known) = overwrite
        && !known.matches(&target)?
    {
        return Err(SaveError::Changed);
    }
    // On Windows, tempfile's `persist` fails on a long path and while a program has the file open.
    fs::rename(file.path(), &target)?;
    file.disable_cleanup(true);
    drop(file);
    // Makes the rename durable too, where the platform lets a folder be opened.
    if let Ok(folder) = File::open(target.parent().unwrap_or(&target)) {
        let _ = sync(&folder);
    }
    Ok(FileId::of(&target))
}

/// Fails if `target` exists and may not be replaced. Returns its metadata if it exists.
fn check_replaceable(target: &Path, overwrite: Overwrite) -> Result<Option<Metadata>, SaveError> {
    let metadata = match fs::metadata(target) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        metadata => metadata?,
    };
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a regular file").into());
    }
    ensure_writable(target, &metadata)?;
    if overwrite == Overwrite::Nothing { Err(SaveError::Exists) } else { Ok(Some(metadata)) }
}

/// A rename needs only the folder's write permission, so the file's own is checked here.
fn ensure_writable(target: &Path, metadata: &Metadata) -> io::Result<()> {
    // Checked apart, because root may open a read-only file for writing.
    if metadata.permissions().readonly() {
        return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
    }
    match File::options().write(true).open(target) {
        Ok(_) => Ok(()),
        Err(error) if error.kind() == ErrorKind::PermissionDenied => {
            Err(io::Error::new(ErrorKind::PermissionDenied, "you have no right to write it"))
        }
        Err(error) => Err(error),
    }
}

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    const MAX_LINKS: usize = 40;
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else {
            return Ok(path);
        };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its symbolic links form a loop"))
}

/// Keeps owner and group as far as our rights allow.
#[cfg(unix)]
fn copy_owner(file: &File, from: &Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};
    let _ = fchown(file, Some(from.uid()), None);
    let _ = fchown(file, None, Some(from.gid()));
}

#[cfg(test)]
mod tests {
    use std::sync::{Barrier, Mutex};
    use std::thread;

    use super::*;
    use crate::storage::file::Fingerprint;

    fn folder_with_a_file() -> (tempfile::TempDir, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("grid.txt");
        fs::write(&path, "old").unwrap();
        (folder, path)
    }

    #[test]
    fn another_file_or_a_changed_one_is_left_alone() {
        let (folder, path) = folder_with_a_file();
        let known = |text: &str| Overwrite::Unchanged(Fingerprint::of(text.as_bytes()));
        assert!(matches!(save(&path, b"new", Overwrite::Nothing), Err(SaveError::Exists)));
        assert!(matches!(save(&path, b"new", known("odd")), Err(SaveError::Changed)));
        assert_eq!(fs::read(&path).unwrap(), b"old");

        save(&path, b"new", known("old")).unwrap();
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    fn a_read_only_file_or_a_folder_is_refused() {
        let (folder, path) = folder_with_a_file();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        let refusal = |path| save(path, b"new", Overwrite::Anything).unwrap_err().to_string();
        assert_eq!(refusal(&path), "it is read-only");
        assert_eq!(refusal(folder.path()), "it is not a regular file");
        assert_eq!(fs::read(&path).unwrap(), b"old");
    }

    /// Saves three texts at the same moment, and returns those whose save succeeded.
    fn save_concurrently(path: &Path, overwrite: Overwrite) -> Vec<&'static str> {
        let texts = ["one", "two", "six"];
        let start = Barrier::new(texts.len());
        let saved = Mutex::new(Vec::new());
        let save_one = |text: &'static str| {
            start.wait();
            if save(path, text.as_bytes(), overwrite).is_ok() {
                saved.lock().unwrap().push(text);
            }
        };
        thread::scope(|scope| {
            for text in texts {
                scope.spawn(move || save_one(text));
            }
        });
        saved.into_inner().unwrap()
    }

    #[test]
    fn of_saves_at_the_same_moment_one_succeeds() {
        for _ in 0..10 {
            let (folder, existing) = folder_with_a_file();
            let saved = save_concurrently(&existing, Overwrite::Unchanged(Fingerprint::of(b"old")));
            assert_eq!(saved, [fs::read_to_string(existing).unwrap()]);

            let new = folder.path().join("new.txt");
            let saved = save_concurrently(&new, Overwrite::Nothing);
            assert_eq!(saved, [fs::read_to_string(new).unwrap()]);
            assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
        }
    }

    /// Root may write anything, so root runs this test again as another user.
    #[cfg(target_os = "linux")]
    #[test]
    fn a_file_that_only_others_may_write_is_refused() {
        use std::os::unix::{fs::PermissionsExt, process::CommandExt};
        const NOBODY: u32 = 65534;
        if rustix::process::geteuid().is_root() {
            let mut again = std::process::Command::new("/proc/self/exe");
            again.arg("a_file_that_only_others_may_write").uid(NOBODY).env_remove("TMPDIR");
            let report = String::from_utf8(again.output().unwrap().stdout).unwrap();
            assert!(report.contains("ok. 1 passed"), "{report}");
            return;
        }
        let (_folder, path) = folder_with_a_file();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o464)).unwrap();
        let refusal = save(&path, b"new", Overwrite::Anything).unwrap_err();
        assert_eq!(refusal.to_string(), "you have no right to write it");
        assert_eq!(fs::read(&path).unwrap(), b"old");
    }

    #[cfg(unix)]
    #[test]
    fn permissions_and_symlinks_stay() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let (folder, path) = folder_with_a_file();
        let mode = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
        let usual_mode = mode(&path);
        let link = folder.path().join("link");
        fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
        symlink("grid.txt", &link).unwrap();

        save(&link, b"new", Overwrite::Anything).unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&path).unwrap(), b"new");
        assert_eq!(mode(&path), 0o640);

        fs::remove_file(&path).unwrap();
        save(&link, b"anew", Overwrite::Nothing).unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&path).unwrap(), b"anew");
        assert_eq!(mode(&path), usual_mode);
    }
}
