//! Handouts: a grid with its table and route, as a document.
