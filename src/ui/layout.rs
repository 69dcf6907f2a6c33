//! Divides the screen. The grid's place follows from the grid, the window and the mode, and never
//! from the method or the step.
//!
//! ```text
//! header and tabs
//! methods
//!     caption: what is going on, in a sentence
//!     grid    panel
//!     spare
//!     legend
//! message
//! hints
//! ```

use ratatui::layout::{Margin, Offset, Rect, Size};

use super::area::{split_bottom, split_left, split_top};
use super::caption;
use super::grid::GridLayout;
use super::heat_map::HeatMap;
use super::text::to_u16;
use crate::app::{App, Tab};
use crate::explain::listing::{Language, MAX_LINE_WIDTH};
use crate::explain::overlay::Overlay;

/// The panel's text is written for this width.
const MIN_PANEL_WIDTH: u16 = 38;
const MAX_PANEL_WIDTH: u16 = 58;
/// A listing with the marker of its running line.
const CODE_WIDTH: u16 = MAX_LINE_WIDTH as u16 + 2;
/// In a panel this wide, few lines of a listing are folded.
const MIN_CODE_WIDTH: u16 = 62;
/// Three tiles and the row numbers.
const SMALL_GRID_WIDTH: u16 = 36;
/// In a narrower body, the panel goes below the grid.
const MIN_SIDE_BY_SIDE_WIDTH: u16 = 68;
/// The caption's sentences take two lines of this width.
const CAPTION_WIDTH: u16 = 78;
const MIN_PANEL_HEIGHT: u16 = 10;
/// In a small window the panel shrinks to this, if the grid then fits.
const SHORT_PANEL_HEIGHT: u16 = 4;
/// Given room, the panel is this high, however low the grid is.
const USUAL_PANEL_HEIGHT: u16 = 26;
/// From this size, the panel has more padding.
const MIN_ROOMY_SIZE: Size = Size::new(110, 25);
/// A title, and two lines for a sentence.
const CAPTION_HEIGHT: u16 = 3;

// The height of the screen from which each part is there.
const HEIGHT_FOR_TABS: u16 = 8;
const HEIGHT_FOR_LEGEND: u16 = 14;
const HEIGHT_FOR_METHODS: u16 = 20;
const HEIGHT_FOR_CAPTION: u16 = 22;

pub struct Layout {
    pub header: Rect,
    /// This, the caption and the legend are empty if there is no room for them.
    pub methods: Rect,
    pub caption: Rect,
    pub body: Body,
    pub legend: Rect,
    /// All between the header and the hints, which dialogs and messages may cover.
    pub middle: Rect,
    pub hints: Rect,
}

pub struct Body {
    pub grid: GridView,
    /// Where the panel's text goes.
    pub panel: Rect,
    /// What the panel's background covers.
    pub card: Rect,
    /// What the grid leaves free of its own side.
    pub spare: Rect,
}

pub enum GridView {
    Tiles(GridLayout),
    Map(HeatMap),
}

impl Layout {
    pub fn new(app: &App, overlay: &Overlay, large_digits: bool, screen: Rect) -> Self {
        let line_from = |height: u16| u16::from(screen.height >= height);
        let inner = screen.inner(Margin::new(1, 0));
        let [header, rest] = split_top(inner, 1 + line_from(HEIGHT_FOR_TABS));
        let [middle, hints] = split_bottom(rest, 1);
        let [methods, rest] = split_top(middle, line_from(HEIGHT_FOR_METHODS));
        let [rest, _message] = split_bottom(rest, line_from(HEIGHT_FOR_LEGEND));

        let arranger = Arranger { app, overlay, large_digits };
        let below = |caption_height| arranger.arrange(split_top(rest, caption_height)[1]);
        let has_room = screen.height >= HEIGHT_FOR_CAPTION && inner.width >= MIN_SIDE_BY_SIDE_WIDTH;
        // The caption gives way to the grid, as the panel can say the same.
        let heights = match app.cx.tab {
            _ if !has_room || !caption::is_wanted(app) => vec![0],
            Tab::Step => vec![CAPTION_HEIGHT, 0],
            _ => vec![CAPTION_HEIGHT, CAPTION_HEIGHT - 1, 0],
        };
        let mut caption_height = heights[0];
        let mut body = below(caption_height);
        for &height in &heights[1..] {
            let other = below(height);
            let gains_gaps = height > 0 && other.grid.has_gaps() && !body.grid.has_gaps();
            if gains_gaps || other.grid.rank() > body.grid.rank() {
                caption_height = height;
                body = other;
            }
        }

        let used = body.grid.bounds().union(body.card).intersection(rest);
        let width = used.width.max(CAPTION_WIDTH).min(rest.width);
        let column = Rect { x: used.x.min(rest.right() - width), width, ..rest };
        // A caption with no blank line of its own moves up to the one that only Step's methods use.
        let is_tight = caption_height < CAPTION_HEIGHT;
        let lift = if is_tight && app.cx.tab != Tab::Step { methods.height } else { 0 };
        let y = used.y.saturating_sub(caption_height + lift);
        let caption = Rect { y, height: caption_height, ..column };
        // Step has the most to show, so its legend may have to share the line for messages.
        let legend = Rect { y: used.bottom(), height: line_from(HEIGHT_FOR_LEGEND), ..column };
        let [caption, legend] = [caption, legend].map(|area| area.intersection(middle));
        Self { header, methods, caption, body, legend, middle, hints }
    }
}

impl GridView {
    /// Higher is easier to read.
    fn rank(&self) -> u8 {
        match self {
            Self::Tiles(_) if self.has_large_digits() => 3,
            Self::Tiles(tiles) if tiles.is_whole && !tiles.shape.is_one_line() => 2,
            Self::Tiles(tiles) if tiles.is_whole => 1,
            Self::Tiles(_) | Self::Map(_) => 0,
        }
    }

    fn has_gaps(&self) -> bool {
        matches!(self, Self::Tiles(tiles) if tiles.shape.has_gaps())
    }

    pub fn has_large_digits(&self) -> bool {
        matches!(self, Self::Tiles(tiles) if tiles.shape.scale.is_some())
    }

    fn bounds(&self) -> Rect {
        match self {
            Self::Tiles(tiles) => tiles.bounds,
            Self::Map(map) => map.bounds,
        }
    }

    fn shift(&mut self, offset: Offset) {
        match self {
            Self::Tiles(GridLayout { bounds, .. }) | Self::Map(HeatMap { bounds, .. }) => {
                *bounds = bounds.offset(offset);
            }
        }
    }
}

/// Places the grid and the panel.
struct Arranger<'a, 'scene> {
    app: &'a App,
    overlay: &'a Overlay<'scene>,
    large_digits: bool,
}

impl Arranger<'_, '_> {
    /// The last line of `area` is left to the legend, except by Step's panel.
    fn arrange(&self, area: Rect) -> Body {
        let above_panel = area.height.saturating_sub(MIN_PANEL_HEIGHT + 1).max(area.height * 3 / 5);
        if area.width < MIN_SIDE_BY_SIDE_WIDTH {
            let usual = self.stacked(above_panel, area);
            let tallest = self.stacked(area.height.saturating_sub(SHORT_PANEL_HEIGHT + 1), area);
            return if tallest.grid.rank() > usual.grid.rank() { tallest } else { usual };
        }

        let is_roomy = area.width >= MIN_ROOMY_SIZE.width && area.height >= MIN_ROOMY_SIZE.height;
        let mut beside = self.side_by_side(area, is_roomy);
        if is_roomy && beside.panel.width < MIN_PANEL_WIDTH {
            beside = self.side_by_side(area, false);
        }
        if shows_code(self.app)
            && beside.card.width < MIN_CODE_WIDTH
            && !beside.grid.has_large_digits()
        {
            // Source code is no use in a narrow column, so a short grid gives it the whole width.
            let rows = to_u16(self.overlay.solution.size().rows());
            let height = rows.saturating_add(1).min(area.height.saturating_sub(2) / 2);
            return self.stacked(height, area);
        }
        // A wide, flat grid may fit whole only above the panel.
        if beside.grid.rank() == 0 {
            let stacked = self.stacked(above_panel, area);
            if stacked.grid.rank() > 0 && stacked.panel.height > MIN_PANEL_HEIGHT {
                return stacked;
            }
        }
        beside
    }

    /// The two together stand in the middle of `area`.
    fn side_by_side(&self, area: Rect, is_roomy: bool) -> Body {
        let [room, _] = split_bottom(area, 1);
        let padding =
            Margin::new(1 + u16::from(is_roomy), u16::from(is_roomy && !shows_code(self.app)));
        let gap = padding.horizontal + 1;
        // In a small window, the card's padding takes the margin of the screen.
        let edges = if is_roomy { gap + 2 * padding.horizontal } else { gap + 1 };
        let beside =
            |panel_width| split_left(room, room.width.saturating_sub(panel_width + edges))[0];
        let (wanted_width, max_width) = if shows_code(self.app) {
            (CODE_WIDTH.min(room.width.saturating_sub(SMALL_GRID_WIDTH + edges)), CODE_WIDTH)
        } else {
            ((room.width * 3 / 10).clamp(MIN_PANEL_WIDTH, MAX_PANEL_WIDTH), MAX_PANEL_WIDTH)
        };
        let usual = beside(wanted_width.max(MIN_PANEL_WIDTH));
        let mut grid = self.grid(usual);
        // A grid that only just fits may take some columns from the panel.
        let widest = self.grid(beside(MIN_PANEL_WIDTH - 2));
        if widest.rank() > grid.rank() {
            grid = widest;
        }

        let mut size = grid.bounds().as_size();
        let cols = self.overlay.solution.size().cols();
        if matches!(&grid, GridView::Tiles(tiles) if tiles.cols.len() < cols) {
            // Or the panel would move with the width of the numbers that scroll into sight.
            size.width = usual.width;
        }
        let panel_width = (room.width - size.width).saturating_sub(edges).min(max_width);
        let wanted_height = if shows_code(self.app) { room.height } else { USUAL_PANEL_HEIGHT };
        let height = size.height.max(wanted_height).min(room.height);
        let x = room.width.saturating_sub(size.width + edges + panel_width) / 2;
        grid.shift(Offset::new(x.into(), ((room.height - height) / 2).into()));

        let left = Rect { width: size.width, height, ..grid.bounds() };
        let width = panel_width + 2 * padding.horizontal;
        let mut card = Rect { x: left.right() + gap, width, ..left };
        if self.app.cx.tab == Tab::Step && height == room.height {
            card.height += 1;
        }
        let [_, spare] = split_top(left, size.height + 1);
        Body { grid, panel: card.inner(padding), card, spare }
    }

    /// The grid goes in the first `height` lines of `area`.
    fn stacked(&self, height: u16, area: Rect) -> Body {
        let grid = self.grid(split_top(area, height)[0]);
        let [top, bottom] = split_top(area, grid.bounds().height);
        let [_, spare] = split_left(top, grid.bounds().width + 2);
        let [panel, _] = split_bottom(bottom, u16::from(self.app.cx.tab != Tab::Step));
        Body { grid, panel, card: panel.outer(Margin::new(1, 0)), spare }
    }

    /// The heat map, or the whole grid, or else the cells around the focus.
    fn grid(&self, area: Rect) -> GridView {
        let view = &self.app.cx.view;
        if view.overview {
            return GridView::Map(HeatMap::new(self.overlay.solution.size(), area));
        }
        let whole = GridLayout::whole(self.overlay, area, self.large_digits);
        let scrolling = || GridLayout::scrolling(self.overlay, view.viewport.origin, area);
        GridView::Tiles(whole.unwrap_or_else(scrolling))
    }
}

fn shows_code(app: &App) -> bool {
    app.cx.tab == Tab::Step && app.modes.step.language != Language::Pseudocode
}
