//! Files: loading, safe saving, recovery and the player's record.

pub mod draft;
pub mod file;
mod grid_file;
mod load;
pub mod record;
pub mod recovery;
mod save;
pub mod state_folder;
mod sync;
mod temporary;

pub use grid_file::save_grid;
pub use load::{load, load_bytes};
pub use save::save;
