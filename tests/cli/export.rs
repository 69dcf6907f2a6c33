//! `minpoints export`
