//! The app's colours, for the deck and for SVG. Those for paper are in `preamble.tex`.

#[derive(Clone, Copy)]
pub struct Colour {
    pub name: &'static str,
    /// As `RRGGBB`.
    pub light: &'static str,
    dark: &'static str,
}

pub const PAGE: Colour = Colour { name: "page", light: "FFFFFF", dark: "121212" };
pub const INK: Colour = Colour { name: "ink", light: "121212", dark: "EEEEEE" };
pub const FAINT: Colour = Colour { name: "faint", light: "585858", dark: "9E9E9E" };
pub const GAIN: Colour = Colour { name: "gain", light: "005F00", dark: "87D787" };
pub const LOSS: Colour = Colour { name: "loss", light: "AF0000", dark: "FF8787" };
pub const TILE: Colour = Colour { name: "tile", light: "E4E4E4", dark: "303030" };

// Deep grounds, and what is written on them.
pub const ROUTE: Colour = Colour { name: "route", light: "005FD7", dark: "005FD7" };
pub const READ: Colour = Colour { name: "read", light: "875FAF", dark: "875FAF" };
pub const ON_DEEP: Colour = Colour { name: "on-deep", light: "FFFFFF", dark: "FFFFFF" };

// Pale grounds, and what is written on them.
pub const FOCUS: Colour = Colour { name: "focus", light: "D787FF", dark: "D7AFFF" };
const OTHER: Colour = Colour { name: "other", light: "FFAF5F", dark: "D7AF5F" };
const LOST: Colour = Colour { name: "lost", light: "FF5F5F", dark: "D75F5F" };
pub const ON_PALE: Colour = Colour { name: "on-pale", light: "000000", dark: "000000" };

const ALL: [Colour; 13] =
    [PAGE, INK, FAINT, GAIN, LOSS, TILE, ROUTE, READ, ON_DEEP, FOCUS, OTHER, LOST, ON_PALE];

/// CSS that holds `rule(name, hex)` for each colour, and follows a screen's dark setting.
pub fn css(rule: impl Fn(&str, &str) -> String) -> String {
    let light = ALL.map(|colour| rule(colour.name, colour.light)).concat();
    let dark = ALL.map(|colour| rule(colour.name, colour.dark)).concat();
    format!("{light}\n@media screen and (prefers-color-scheme: dark) {{ {dark}}}\n")
}
