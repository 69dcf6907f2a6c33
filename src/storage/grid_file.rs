//! Saves a grid: in place in the file that it came from, or else as a new file.

use std::fs;
use std::path::Path;

use super::file::{FileId, FileLink, Fingerprint, Overwrite, SaveError};
use super::save;
use crate::model::Grid;
use crate::text::{self, Location, RewriteError, Rewritten, Style};

/// Saves `grid`, which came from the file `opened` if from any, at `path`. Another file, or one that
/// has changed, is replaced only if `may_replace`. Returns the link to the file as it now is.
pub fn save_grid(
    path: &Path,
    grid: &Grid,
    opened: Option<&FileLink>,
    may_replace: bool,
) -> Result<FileLink, SaveError> {
    if let Some(link) = opened.filter(|link| link.path == path && path.is_file()) {
        match save_in_place(link, grid, may_replace) {
            Err(SaveError::NeedsOwnFile(_)) if may_replace && link.holds_only_grid => {}
            result => return result,
        }
    }
    let style = match opened {
        Some(link) if link.path.extension() == path.extension() => link.style,
        _ => Style::for_file(path),
    };
    let (bytes, style) = text::write(grid, style);
    Ok(FileLink {
        path: path.into(),
        id: Some(save(path, &bytes, Overwrite::if_allowed(may_replace))?),
        style,
        holds_only_grid: true,
        fingerprint: Fingerprint::of(&bytes),
        location: Some(Location::default()),
    })
}

fn save_in_place(link: &FileLink, grid: &Grid, may_replace: bool) -> Result<FileLink, SaveError> {
    let path = link.path.clone();
    let old = fs::read(&path)?;
    let mut fingerprint = Fingerprint::of(&old);
    // A grid is found by its place among the others, which another program may have changed.
    if fingerprint != link.fingerprint && link.location().index.is_some() {
        return Err(RewriteError::Moved.into());
    }
    if fingerprint != link.fingerprint && !may_replace {
        return Err(SaveError::Changed);
    }
    let Rewritten { bytes, location, style, holds_only_grid } =
        text::rewrite(old, link.location(), grid, Style::for_file(&path))?;
    if let Some(bytes) = bytes {
        save(&path, &bytes, Overwrite::Unchanged(fingerprint))?;
        fingerprint = Fingerprint::of(&bytes);
    }
    let id = Some(FileId::of(&path));
    Ok(FileLink { path, id, style, holds_only_grid, fingerprint, location: Some(location) })
}
