//! Styles, by what they mean.
//!
//! Blue is the cheapest route, green the user's own, amber any other, violet the cursor and red a
//! failure. The two palettes paint the background too, so they are legible in any terminal.

use ratatui::style::{Color, Style};
use ratatui::text::Span;

use crate::app::Tone;
use crate::explain::overlay::{Mark, RouteKind};

/// Which of the two palettes to use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Background {
    #[default]
    Dark,
    Light,
}

pub struct Theme {
    /// The colours of whatever sets none.
    pub base: Style,
    /// Behind the header and the footer.
    pub bar: Style,
    /// Behind the panel.
    pub card: Style,
    /// Also for the names of keys.
    pub strong: Style,
    pub faint: Style,
    /// Behind a dialog. It is not meant to be read.
    pub disabled: Style,
    pub heading: Style,
    pub gain: Style,
    pub loss: Style,
    /// In a listing.
    pub keyword: Style,
    pub good: Style,
    pub bad: Style,
    pub cursor: Style,
    /// The cheapest route.
    pub route: Accent,
    /// The user's own route.
    pub own: Accent,
    /// Any other route.
    pub other: Accent,
    pub tiles: Tiles,
    /// The empty part of a bar.
    pub track: Fill,
    /// From cheap to costly.
    pub heat: [Fill; 8],
    /// Whether tiles have colours. If not, brackets and arrows say what those would.
    pub has_colour: bool,
    /// Then there are no half lines or large digits, and the arrow keys are named in words.
    pub is_ascii: bool,
}

/// A route's colour, as text and as a tile.
#[derive(Clone, Copy)]
pub struct Accent {
    pub line: Style,
    pub fill: Fill,
}

pub struct Tiles {
    /// Tiles that touch take the two shades in turn.
    pub plain: [Fill; 2],
    pub tie: Fill,
    pub cursor: Fill,
    pub selected: Fill,
    pub lost: Fill,
    pub highlight: Fill,
    /// A label that the current cell reads.
    pub read: Style,
    /// A label that the last edit changed.
    pub changed: Style,
}

/// What an area is painted with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fill {
    pub style: Style,
    /// A space, unless a pattern stands in for a colour.
    pub symbol: &'static str,
}

impl Accent {
    /// For block characters in the colour of the route's tiles.
    pub fn bar(self) -> Style {
        Style { fg: self.fill.style.bg, ..PLAIN }
    }
}

impl Fill {
    pub fn span(self, length: usize) -> Span<'static> {
        Span::styled(self.symbol.repeat(length), self.style)
    }
}

const PLAIN: Style = Style::new();
const BOLD: Style = PLAIN.bold();
/// Colours are given by their index among xterm's 256.
const BLACK: u8 = 16;
const WHITE: u8 = 231;
const DARK_HEAT: [u8; 8] = [235, 236, 237, 238, 239, 95, 131, 174];
const LIGHT_HEAT: [u8; 8] = [255, 254, 253, 252, 251, 181, 174, 131];

const fn ink(index: u8) -> Style {
    PLAIN.fg(Color::Indexed(index))
}

const fn solid(style: Style) -> Fill {
    Fill { style, symbol: " " }
}

const fn pattern(symbol: &'static str) -> Fill {
    Fill { style: PLAIN, symbol }
}

const fn tile(text: u8, background: u8) -> Fill {
    solid(ink(text).bg(Color::Indexed(background)))
}

const fn accent(line: u8, fill: Fill) -> Accent {
    Accent { line: ink(line).bold(), fill }
}

impl Theme {
    /// Each pair of colours is for a dark background, and for a light one.
    pub fn colour(background: Background) -> Self {
        let is_dark = background == Background::Dark;
        let pick = |dark: u8, light: u8| if is_dark { dark } else { light };
        let text = pick(252, 236);
        let strong = pick(255, 233);
        let heat = if is_dark { DARK_HEAT } else { LIGHT_HEAT };
        Self {
            base: tile(text, pick(233, 231)).style,
            bar: tile(text, pick(235, 254)).style,
            card: tile(text, pick(234, 255)).style,
            strong: ink(strong).bold(),
            faint: ink(pick(247, 240)),
            disabled: ink(pick(239, 250)),
            heading: ink(pick(75, 25)).bold(),
            gain: ink(pick(114, 22)),
            loss: ink(pick(210, 124)),
            keyword: ink(pick(116, 23)),
            good: ink(pick(114, 22)).bold(),
            bad: ink(pick(210, 124)).bold(),
            cursor: ink(pick(183, 91)).bold(),
            route: accent(pick(75, 26), tile(WHITE, 26)),
            own: accent(pick(72, 22), tile(BLACK, pick(72, 78))),
            other: accent(pick(179, 94), tile(BLACK, pick(179, 215))),
            tiles: Tiles {
                plain: [pick(236, 254), pick(235, 255)].map(|shade| tile(strong, shade)),
                tie: tile(pick(153, 25), pick(17, 189)),
                cursor: tile(BLACK, pick(183, 177)),
                selected: tile(pick(WHITE, BLACK), pick(96, 225)),
                lost: tile(BLACK, pick(167, 203)),
                highlight: tile(BLACK, pick(WHITE, 226)),
                read: tile(WHITE, 97).style,
                changed: tile(pick(WHITE, BLACK), pick(94, 229)).style,
            },
            track: tile(text, pick(237, 252)),
            heat: heat.map(|colour| tile(text, colour)),
            has_colour: true,
            ..Self::monochrome()
        }
    }

    /// For the Linux console and its like, which have only the 16 named colours.
    pub fn sixteen() -> Self {
        let monochrome = Self::monochrome();
        Self {
            faint: ink(8),
            disabled: ink(8),
            heading: ink(12).bold(),
            keyword: ink(6),
            gain: ink(2),
            loss: ink(1),
            good: ink(2).bold(),
            bad: ink(1).bold(),
            cursor: ink(5).bold(),
            route: accent(12, tile(15, 4)),
            own: accent(2, tile(0, 2)),
            other: accent(3, tile(0, 3)),
            tiles: Tiles {
                tie: solid(ink(12).bold()),
                cursor: tile(15, 5),
                selected: tile(0, 7),
                lost: tile(15, 1),
                highlight: tile(0, 7),
                ..monochrome.tiles
            },
            has_colour: true,
            ..monochrome
        }
    }

    /// Uses no colour at all: under `NO_COLOR`, crossterm's colour commands reset bold and reverse.
    pub fn monochrome() -> Self {
        Self {
            base: PLAIN,
            bar: PLAIN,
            card: PLAIN,
            strong: BOLD,
            faint: PLAIN.dim(),
            disabled: PLAIN.dim(),
            heading: BOLD,
            gain: PLAIN,
            loss: PLAIN,
            keyword: PLAIN,
            good: BOLD,
            bad: BOLD,
            cursor: BOLD,
            route: Accent { line: BOLD, fill: solid(PLAIN.reversed()) },
            own: Accent { line: BOLD, fill: pattern("▒") },
            other: Accent { line: BOLD, fill: pattern("░") },
            tiles: Tiles {
                plain: [solid(PLAIN); 2],
                tie: pattern("·"),
                cursor: solid(BOLD),
                selected: pattern("░"),
                lost: solid(BOLD),
                highlight: pattern("█"),
                read: BOLD.underlined(),
                changed: BOLD.italic(),
            },
            track: pattern("░"),
            heat: [" ", " ", "·", "·", "-", "+", "*", "▓"].map(pattern),
            has_colour: false,
            is_ascii: false,
        }
    }

    /// Whether an area can begin or end half way down a line.
    pub fn has_half_lines(&self) -> bool {
        !self.is_ascii && self.base.bg.is_some()
    }

    pub fn accent(&self, kind: RouteKind) -> Accent {
        match kind {
            RouteKind::Own => self.own,
            RouteKind::Cheapest => self.route,
            RouteKind::Other => self.other,
        }
    }

    pub fn mark(&self, mark: Mark) -> Style {
        match mark {
            Mark::Plain => PLAIN,
            Mark::Current => self.cursor,
            Mark::Neighbour => self.strong,
            Mark::Repeat | Mark::Lost => self.bad,
            Mark::Faded => self.faint,
        }
    }

    pub fn tone(&self, tone: Tone) -> Style {
        match tone {
            Tone::Plain => PLAIN,
            Tone::Good => self.good,
            Tone::Bad => self.bad,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As WCAG 2 defines it, for one of xterm's colours from 16 up.
    fn luminance(colour: Option<Color>) -> f64 {
        let Some(Color::Indexed(index @ 16..)) = colour else { panic!("{colour:?} may vary") };
        let cube = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
        let channels = match index - 16 {
            grey @ 216.. => [8 + 10 * (grey - 216); 3],
            mixed => [mixed / 36, mixed / 6 % 6, mixed % 6].map(cube),
        };
        let [red, green, blue] = channels.map(|channel| match f64::from(channel) / 255.0 {
            low @ ..=0.04045 => low / 12.92,
            high => ((high + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    fn contrast(one: Option<Color>, other: Option<Color>) -> f64 {
        let ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
        ratio.max(ratio.recip())
    }

    #[test]
    fn all_text_has_a_contrast_of_4_5_or_more() {
        for theme in [Background::Dark, Background::Light].map(Theme::colour) {
            let Tiles { plain, tie, cursor, selected, lost, highlight, read, changed } =
                theme.tiles;
            let accents = [theme.route, theme.own, theme.other];
            let mut styles = vec![read, changed];
            styles.extend([tie, cursor, selected, lost, highlight].map(|fill| fill.style));
            styles.extend(accents.map(|accent| accent.fill.style));

            let mut inks = vec![PLAIN, theme.strong, theme.faint, theme.heading];
            inks.extend([theme.gain, theme.loss, theme.good, theme.bad]);
            inks.extend([theme.keyword, theme.cursor]);
            for behind in [theme.base, theme.bar, theme.card, plain[0].style, plain[1].style] {
                styles.extend(inks.iter().map(|&ink| behind.patch(ink)));
            }
            styles.extend(accents.map(|accent| theme.card.patch(accent.line)));
            for style in styles {
                assert!(contrast(style.fg, style.bg) >= 4.5, "{style:?}");
            }
        }
    }
}
