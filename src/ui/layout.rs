//! Divides the screen. The grid's place follows from the grid and the window, and never from the
//! method or the step. Only the lesson's text, and source code in a narrow window, take room from it.
//!
//! ```text
//! header and tabs
//! methods
//! band: what is going on, in a sentence
//! grid      │ panel
//! spare     │
//! legend
//! message
//! hints
//! ```

use ratatui::layout::{Margin, Rect};

use super::area::{split_bottom, split_left, split_top};
use super::grid::{Fit, Room};
use super::lesson;
use super::overview::Map;
use super::text::to_u16;
use crate::app::{App, LessonPage, Tab};
use crate::explain::listing::{Language, MAX_LINE_WIDTH};
use crate::explain::overlay::Overlay;

/// The panel's text is written for this width.
pub const MIN_PANEL_WIDTH: u16 = 38;
/// The line between the grid and the panel, with a space on each side.
const RULE_WIDTH: u16 = 3;
/// A listing with the marker of its running line.
const CODE_WIDTH: u16 = MAX_LINE_WIDTH as u16 + 2;
/// In a panel this wide, few lines of a listing are folded.
const MIN_CODE_WIDTH: u16 = 62;
/// Three boxes and the row numbers.
const SMALL_GRID_WIDTH: u16 = 35;
/// In a narrower body, the panel goes below the grid.
const MIN_SIDE_BY_SIDE_WIDTH: u16 = 68;
const MIN_PANEL_HEIGHT: u16 = 10;
/// Above a panel, a grid gets at least this many lines.
const MIN_GRID_HEIGHT: u16 = 5;
/// A title, and two lines for a sentence.
const BAND_HEIGHT: u16 = 3;

// The height of the screen from which each part is there.
const HEIGHT_FOR_TABS: u16 = 8;
const HEIGHT_FOR_LEGEND: u16 = 14;
const HEIGHT_FOR_METHODS: u16 = 20;
const HEIGHT_FOR_BAND: u16 = 22;
const HEIGHT_FOR_GAP_ABOVE_BAND: u16 = 30;
const HEIGHT_FOR_GAP_BELOW_BAND: u16 = 40;

pub struct Layout {
    pub header: Rect,
    /// This, the band and the legend are empty if there is no room for them.
    pub methods: Rect,
    pub band: Rect,
    pub body: Body,
    pub legend: Rect,
    /// All between the header and the hints, which dialogs and messages may cover.
    pub middle: Rect,
    pub hints: Rect,
}

pub struct Body {
    pub grid: GridView,
    pub panel: PanelPlace,
    /// What the grid leaves free of its own side of the rule.
    pub spare: Rect,
}

/// The grid, as cells or as a heat map.
pub enum GridView {
    Cells(Fit),
    Overview(Map),
}

/// Its area includes the rule that parts it from the grid.
#[derive(Clone, Copy)]
pub enum PanelPlace {
    Beside(Rect),
    Below(Rect),
    /// Below the grid too, for source code. The listing's heading serves as the rule.
    Code(Rect),
    /// Room for a summary only.
    Summary(Rect),
}

impl Layout {
    pub fn new(
        app: &App,
        overlay: &Overlay,
        page: Option<&LessonPage>,
        large_digits: bool,
        screen: Rect,
    ) -> Self {
        let line_from = |height: u16| u16::from(screen.height >= height);
        let inner = screen.inner(Margin::new(1, 0));
        let [header, rest] = split_top(inner, 1 + line_from(HEIGHT_FOR_TABS));
        let [middle, hints] = split_bottom(rest, 1);
        let [methods, rest] = split_top(middle, line_from(HEIGHT_FOR_METHODS));
        let [rest, last_line] = split_bottom(rest, line_from(HEIGHT_FOR_LEGEND));

        // The legend has a line to itself, but in Step, which has the most to show.
        let mut legend = last_line;
        let mut panel_bottom = rest.bottom();
        if app.cx.tab != Tab::Step {
            panel_bottom = panel_bottom.saturating_sub(1);
            legend.y = panel_bottom;
        }
        let arranger = Arranger { app, overlay, large_digits, panel_bottom };

        let [_, spaced] = split_top(rest, line_from(HEIGHT_FOR_GAP_ABOVE_BAND));
        let band_height = page.map_or(BAND_HEIGHT, |page| lesson::height(page, middle));
        let [mut band, below] = split_top(spaced, band_height);
        let [_, below] = split_top(below, line_from(HEIGHT_FOR_GAP_BELOW_BAND));
        let mut body = arranger.arrange(below);

        // The lesson always has its band. Anything else can be said in the panel.
        if page.is_none() {
            let has_room =
                screen.height >= HEIGHT_FOR_BAND && inner.width >= MIN_SIDE_BY_SIDE_WIDTH;
            let without_band = arranger.arrange(rest);
            if !has_room || without_band.grid.rank() > body.grid.rank() {
                band = Rect::ZERO;
                body = without_band;
            }
        }
        Self { header, methods, band, body, legend, middle, hints }
    }
}

impl GridView {
    /// Higher is easier to read.
    fn rank(&self) -> u8 {
        match self {
            Self::Cells(_) if self.has_large_digits() => 4,
            Self::Cells(fit) if fit.form.has_borders() => 3,
            Self::Cells(fit) if fit.is_whole && fit.second_sheet.is_some() => 2,
            Self::Cells(fit) if fit.is_whole => 1,
            Self::Cells(_) | Self::Overview(_) => 0,
        }
    }

    pub fn has_large_digits(&self) -> bool {
        matches!(self, Self::Cells(fit) if fit.form.scale.is_some())
    }

    /// What it covers of `area`, the room that it was given.
    fn bounds(&self, area: Rect) -> Rect {
        match self {
            Self::Cells(fit) if fit.is_whole => fit.bounds,
            Self::Cells(_) | Self::Overview(_) => area,
        }
    }
}

/// Places the grid and the panel. The grid never takes the last line of the body.
struct Arranger<'a, 'scene> {
    app: &'a App,
    overlay: &'a Overlay<'scene>,
    large_digits: bool,
    panel_bottom: u16,
}

impl Arranger<'_, '_> {
    fn arrange(&self, area: Rect) -> Body {
        let can_stack = area.height > MIN_PANEL_HEIGHT + MIN_GRID_HEIGHT;
        let [top, _] = split_bottom(area, MIN_PANEL_HEIGHT + 1);
        if area.width < MIN_SIDE_BY_SIDE_WIDTH || area.height <= MIN_PANEL_HEIGHT {
            if can_stack {
                return self.stacked(self.grid(top), top, area, PanelPlace::Below);
            }
            return self.with_summary(area);
        }

        let beside = self.side_by_side(area);
        if self.shows_code() && !holds_code(beside.panel) && !beside.grid.has_large_digits() {
            // Source code is no use in a narrow column, so a short grid gives it the whole width.
            let rows = to_u16(self.overlay.solution.size().rows());
            let [top, _] = split_top(area, rows.saturating_add(1).min(area.height / 2 - 1));
            return self.stacked(self.grid(top), top, area, PanelPlace::Code);
        }
        // A wide, flat grid may fit whole only above the panel.
        if beside.grid.rank() == 0
            && can_stack
            && let Some(fit) = self.whole(top, top.width)
        {
            return self.stacked(GridView::Cells(fit), top, area, PanelPlace::Below);
        }
        beside
    }

    fn side_by_side(&self, area: Rect) -> Body {
        let [room, _] = split_bottom(area, 1);
        let beside_panel = |width: u16| room.width.saturating_sub(width + RULE_WIDTH);
        let preferred_width = beside_panel(CODE_WIDTH).min(room.width / 2).max(SMALL_GRID_WIDTH);
        // A grid that only just fits may take two columns from the panel.
        let [widest, _] = split_left(room, beside_panel(MIN_PANEL_WIDTH - 2));
        let [usual, _] = split_left(room, beside_panel(MIN_PANEL_WIDTH.max(room.width / 3)));
        let grid = match self.whole(widest, preferred_width) {
            Some(fit) => GridView::Cells(fit),
            None => self.partial(usual),
        };

        let bounds = grid.bounds(usual);
        let width = bounds.width.max(SMALL_GRID_WIDTH.min(usual.width));
        let [left, right] = split_left(area, width + 1);
        let [_, spare] = split_top(Rect { width, ..left }, bounds.height + 1);
        Body { grid, panel: PanelPlace::Beside(self.panel_in(right)), spare }
    }

    /// `grid` has its place in `top`.
    fn stacked(
        &self,
        grid: GridView,
        top: Rect,
        area: Rect,
        place: fn(Rect) -> PanelPlace,
    ) -> Body {
        let bounds = grid.bounds(top);
        let [top, bottom] = split_top(area, bounds.height);
        let [_, spare] = split_left(top, bounds.width + 2);
        Body { grid, panel: place(self.panel_in(bottom)), spare }
    }

    fn with_summary(&self, area: Rect) -> Body {
        // Edit has one formula to show, and the other modes a few sentences.
        let lines = if self.app.cx.tab == Tab::Edit { 3 } else { 4 };
        let [top, bottom] = split_bottom(area, lines.min(area.height / 2));
        let panel = PanelPlace::Summary(self.panel_in(bottom));
        Body { grid: self.grid(top), panel, spare: Rect::ZERO }
    }

    fn panel_in(&self, area: Rect) -> Rect {
        Rect { height: self.panel_bottom.saturating_sub(area.y), ..area }
    }

    fn grid(&self, area: Rect) -> GridView {
        self.whole(area, area.width).map_or_else(|| self.partial(area), GridView::Cells)
    }

    fn whole(&self, area: Rect, preferred_width: u16) -> Option<Fit> {
        if self.app.cx.view.overview {
            return None;
        }
        Fit::whole(self.overlay, Room { area, preferred_width, large_digits: self.large_digits })
    }

    /// The overview, or else the cells around the focus.
    fn partial(&self, area: Rect) -> GridView {
        let view = &self.app.cx.view;
        if view.overview {
            return GridView::Overview(Map::new(self.overlay.solution.size(), area));
        }
        GridView::Cells(Fit::scrolling(self.overlay, view.viewport.origin, area))
    }

    fn shows_code(&self) -> bool {
        self.app.cx.tab == Tab::Step && self.app.modes.step.language != Language::Pseudocode
    }
}

fn holds_code(panel: PanelPlace) -> bool {
    matches!(panel, PanelPlace::Beside(area) if area.width >= MIN_CODE_WIDTH)
}
