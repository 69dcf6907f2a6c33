//! The recovery file: `{"version": 1, "drafts": [{"origin": …, "grid": [[…], …]}, …]}`.
//!
//! Users' work is stored in this form, so every later release must go on reading it.

use std::io::{self, Write};
use std::path::Path;

use serde::Deserialize;

use crate::model::Grid;
use crate::storage::draft::Draft;
use crate::storage::file::{FileLink, Origin};
use crate::text::{self, Form};

const VERSION: u32 = 1;

#[derive(Deserialize)]
struct StoredVersion {
    version: u32,
}

#[derive(Deserialize)]
struct StoredDrafts {
    drafts: Vec<StoredDraft>,
}

#[derive(Deserialize)]
struct StoredDraft {
    origin: Origin,
    grid: Vec<Vec<i32>>,
}

pub fn write(out: &mut impl Write, drafts: &[(&Origin, &Grid)]) -> io::Result<()> {
    write!(out, r#"{{"version":{VERSION},"drafts":["#)?;
    for (index, (origin, grid)) in drafts.iter().enumerate() {
        if index > 0 {
            write!(out, ",")?;
        }
        write!(out, r#"{{"origin":"#)?;
        serde_json::to_writer(&mut *out, &portable(origin))?;
        write!(out, r#","grid":"#)?;
        text::write_exact(out, grid, Form::Json)?;
        write!(out, "}}")?;
    }
    writeln!(out, "]}}")
}

/// `origin` with an absolute path, as the next run may start in another folder. A path that JSON
/// cannot hold is left out, and the next save then asks for a name.
fn portable(origin: &Origin) -> Origin {
    let mut portable = Origin::named(&origin.name);
    if let Some(link) = &origin.file
        && let Ok(path) = std::path::absolute(&link.path)
        && path.to_str().is_some()
    {
        portable.file = Some(FileLink { path, ..link.clone() });
    }
    portable
}

pub fn read(path: &Path) -> io::Result<Vec<Draft>> {
    let bytes = std::fs::read(path)?;
    let StoredVersion { version } = serde_json::from_slice(&bytes)?;
    if version != VERSION {
        return Err(io::Error::other("a newer minpoints wrote it"));
    }
    let stored: StoredDrafts = serde_json::from_slice(&bytes)?;
    let mut drafts = Vec::new();
    for StoredDraft { origin, grid } in stored.drafts {
        let grid = Grid::from_rows(&grid).map_err(io::Error::other)?;
        drafts.push(Draft { origin, grid });
    }
    Ok(drafts)
}
