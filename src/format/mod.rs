//! Text to grid, and grid to text.

pub mod export;
mod fingerprint;
mod form;
mod printable;

pub use fingerprint::Fingerprint;
pub use form::Form;
pub use printable::printable;
