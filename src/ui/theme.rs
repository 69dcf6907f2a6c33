//! Styles, by what they mean.
//!
//! Blue is the cheapest route, green the user's own, amber any other, violet the cursor and red a
//! failure. The two palettes paint the background too, so they are legible in any terminal.

use ratatui::style::{Color, Style};

use crate::app::Tone;
use crate::explain::overlay::Mark;

/// Which of the two palettes to use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Background {
    #[default]
    Dark,
    Light,
}

impl Background {
    pub const ALL: [Self; 2] = [Self::Dark, Self::Light];

    pub fn name(self) -> &'static str {
        match self {
            Self::Dark => "dark",
            Self::Light => "light",
        }
    }
}

pub struct Theme {
    /// The colours of whatever sets none.
    pub base: Style,
    /// Behind the header and the footer.
    pub bar: Style,
    /// Behind the panel.
    pub card: Style,
    pub strong: Style,
    pub faint: Style,
    /// Behind a dialog. It is not meant to be read.
    pub disabled: Style,
    pub heading: Style,
    pub gain: Style,
    pub loss: Style,
    pub key: Style,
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
    /// From cheap to costly.
    pub heat: [Fill; 8],
    /// Whether tiles have colours. If not, brackets and arrows say what those would.
    pub has_colour: bool,
    /// ASCII has no half blocks, and so no large digits.
    pub has_blocks: bool,
    /// Whether the arrow keys are named by their arrows, or in words.
    pub arrow_keys: bool,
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
    pub tie: [Fill; 2],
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

const PLAIN: Style = Style::new();
const BOLD: Style = PLAIN.bold();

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
    pub fn colour(background: Background) -> Self {
        match background {
            Background::Dark => Self::dark(),
            Background::Light => Self::light(),
        }
    }

    fn dark() -> Self {
        Self {
            base: tile(252, 233).style,
            bar: tile(252, 235).style,
            card: tile(252, 234).style,
            strong: ink(255).bold(),
            faint: ink(247),
            disabled: ink(239),
            heading: ink(75).bold(),
            gain: ink(114),
            loss: ink(210),
            key: ink(255).bold(),
            keyword: ink(116),
            good: ink(114).bold(),
            bad: ink(210).bold(),
            cursor: ink(183).bold(),
            route: accent(75, tile(231, 26)),
            own: accent(72, tile(16, 72)),
            other: accent(179, tile(16, 179)),
            tiles: Tiles {
                plain: [tile(255, 236), tile(255, 235)],
                tie: [tile(153, 238), tile(153, 237)],
                cursor: tile(16, 183),
                selected: tile(231, 96),
                lost: tile(16, 167),
                highlight: tile(16, 231),
                read: tile(231, 97).style,
                changed: tile(16, 223).style,
            },
            heat: [235, 236, 237, 239, 95, 131, 174, 217].map(|colour| tile(colour, colour)),
            has_colour: true,
            ..Self::monochrome()
        }
    }

    fn light() -> Self {
        Self {
            base: tile(236, 231).style,
            bar: tile(236, 254).style,
            card: tile(236, 255).style,
            strong: ink(233).bold(),
            faint: ink(240),
            disabled: ink(250),
            heading: ink(25).bold(),
            gain: ink(22),
            loss: ink(124),
            key: ink(233).bold(),
            keyword: ink(23),
            good: ink(22).bold(),
            bad: ink(124).bold(),
            cursor: ink(91).bold(),
            route: accent(26, tile(231, 26)),
            own: accent(22, tile(16, 78)),
            other: accent(94, tile(16, 215)),
            tiles: Tiles {
                plain: [tile(233, 254), tile(233, 255)],
                tie: [tile(25, 189), tile(25, 189)],
                cursor: tile(16, 177),
                selected: tile(233, 225),
                lost: tile(16, 203),
                highlight: tile(16, 226),
                read: tile(231, 97).style,
                changed: tile(16, 229).style,
            },
            heat: [255, 254, 253, 252, 181, 174, 131, 88].map(|colour| tile(colour, colour)),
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
                tie: [solid(ink(12).bold()); 2],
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
            key: BOLD,
            keyword: PLAIN,
            good: BOLD,
            bad: BOLD,
            cursor: BOLD,
            route: Accent { line: BOLD, fill: solid(PLAIN.reversed()) },
            own: Accent { line: BOLD, fill: pattern("▒") },
            other: Accent { line: BOLD, fill: pattern("░") },
            tiles: Tiles {
                plain: [solid(PLAIN); 2],
                tie: [pattern("·"); 2],
                cursor: solid(BOLD),
                selected: pattern("░"),
                lost: solid(BOLD),
                highlight: pattern("█"),
                read: BOLD.underlined(),
                changed: BOLD.italic(),
            },
            heat: [" ", " ", "·", "·", "-", "+", "*", "▓"].map(pattern),
            has_colour: false,
            has_blocks: true,
            arrow_keys: true,
        }
    }

    /// Whether an area can begin or end half way down a line.
    pub fn has_half_lines(&self) -> bool {
        self.has_blocks && self.base.bg.is_some()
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
        for theme in [Theme::dark(), Theme::light()] {
            let Tiles { plain, tie, cursor, selected, lost, highlight, read, changed } =
                theme.tiles;
            let accents = [theme.route, theme.own, theme.other];
            let mut styles = vec![read, changed];
            styles
                .extend([tie[0], tie[1], cursor, selected, lost, highlight].map(|fill| fill.style));
            styles.extend(accents.map(|accent| accent.fill.style));

            let mut inks = vec![PLAIN, theme.strong, theme.faint, theme.heading, theme.key];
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
