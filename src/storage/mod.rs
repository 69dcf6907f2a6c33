//! Files: loading, safe saving and recovery.

mod load;
mod save;

pub use load::*;
pub use save::{Overwrite, SaveError, save};
