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
pub const FAINT: Colour = Colour { name: "faint", light: "585858", dark: "A8A8A8" };
pub const GAIN: Colour = Colour { name: "gain", light: "005F00", dark: "87D787" };
pub const LOSS: Colour = Colour { name: "loss", light: "AF0000", dark: "FF8787" };
pub const TILE: Colour = Colour { name: "tile", light: "EAEAEA", dark: "303030" };
pub const ROUTE: Colour = Colour { name: "route", light: "005FD7", dark: "5FAFFF" };
pub const FOCUS: Colour = Colour { name: "focus", light: "AF00AF", dark: "FFAFFF" };
pub const READ: Colour = Colour { name: "read", light: "F0A8F0", dark: "870087" };
const OTHER: Colour = Colour { name: "other", light: "FFAF00", dark: "FFAF5F" };
const LOST: Colour = Colour { name: "lost", light: "D70000", dark: "FF5F5F" };
pub const ON_ROUTE: Colour = Colour { name: "on-route", ..PAGE };
const ON_OTHER: Colour = Colour { name: "on-other", light: INK.light, dark: PAGE.dark };

const ALL: [Colour; 13] =
    [PAGE, INK, FAINT, GAIN, LOSS, TILE, ROUTE, FOCUS, READ, OTHER, LOST, ON_ROUTE, ON_OTHER];

/// CSS that holds `rule(name, hex)` for each colour, and follows a screen's dark setting.
pub fn css(rule: impl Fn(&str, &str) -> String) -> String {
    let light = ALL.map(|colour| rule(colour.name, colour.light)).concat();
    let dark = ALL.map(|colour| rule(colour.name, colour.dark)).concat();
    format!("{light}\n@media screen and (prefers-color-scheme: dark) {{ {dark}}}\n")
}
