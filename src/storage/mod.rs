//! Files: loading, safe saving and recovery.

mod load;
mod origin;
pub mod recovery;
mod save;

pub use load::{LoadError, Source, load};
pub use origin::{FileLink, Origin};
pub use recovery::{Change, Draft, JournalEntry};
pub use save::{Overwrite, SaveError, save};
