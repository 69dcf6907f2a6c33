//! Draws an [`App`], and changes nothing.

mod area;
mod ascii;
mod caption;
mod dialog;
mod digits;
mod footer;
mod grid;
mod header;
mod heat_map;
mod help;
mod layout;
mod paint;
mod panel;
mod preview;
mod scene;
mod table;
mod text;
mod theme;

use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use area::Buttons;
pub use ascii::to_ascii;
use layout::{GridView, Layout};
use scene::Scene;
pub use theme::{Background, Theme};

use crate::app::dialog::Dialog;
use crate::app::{Action, App, Viewport};
use crate::model::Pos;

/// Where the last frame put things.
#[derive(Default)]
pub struct Screen {
    pub viewport: Viewport,
    grid: Option<GridView>,
    /// What can be clicked, besides the grid.
    buttons: Buttons,
}

impl Screen {
    /// What a click at this column and row of the terminal means.
    pub fn click(&self, x: u16, y: u16) -> Option<Action> {
        let at = Position::new(x, y);
        if let Some(&(_, command)) = self.buttons.iter().find(|(area, _)| area.contains(at)) {
            return Some(Action::Run(command));
        }
        self.cell_at(x, y).map(Action::Click)
    }

    pub fn cell_at(&self, x: u16, y: u16) -> Option<Pos> {
        let at = Position::new(x, y);
        match self.grid.as_ref()? {
            GridView::Tiles(tiles) => tiles.cell_at(at),
            GridView::Map(map) => map.cell_at(at),
        }
    }
}

pub fn draw(app: &App, theme: &Theme, buffer: &mut Buffer) -> Screen {
    // Whatever gives the answer away is drawn from this, and from nothing else.
    let revealed = app.revealed();
    let scene = Scene::of(app, revealed);
    let overlay = scene.overlay();
    let view = &app.cx.view;
    let large_digits = view.large_digits && !theme.is_ascii;
    let layout = Layout::new(app, overlay, large_digits, buffer.area);

    let mut buttons = header::draw(app, revealed, theme, layout.header, buffer);
    if let Some(slide) = scene.slide() {
        buttons.extend(header::draw_methods(slide.method, theme, layout.methods, buffer));
    }
    let is_introduced =
        !layout.caption.is_empty() && caption::draw(app, &scene, theme, layout.caption, buffer);

    let mut legend = layout.legend;
    if view.large_digits && !view.overview && !layout.body.grid.has_large_digits() {
        legend = footer::draw_large_digits_notice(theme, legend, buffer);
    }
    let mut viewport = match &layout.body.grid {
        GridView::Tiles(tiles) => grid::draw(overlay, tiles, legend, theme, buffer),
        GridView::Map(map) => heat_map::draw(overlay, map, view.heat, legend, theme, buffer),
    };
    buttons.extend(panel::draw(app, &scene, revealed, is_introduced, theme, &layout.body, buffer));

    match app.dialog() {
        Some(&Dialog::Help { scroll }) => {
            viewport.help = help::draw(app, scroll, theme, layout.middle, buffer);
            buttons.clear();
        }
        Some(other) => buttons = dialog::draw(other, theme, layout.middle, buffer),
        None => {}
    }
    footer::draw_status(app, theme, layout.middle, buffer);
    buttons.extend(footer::draw_hints(app, theme, layout.hints, buffer));
    paint::apply_base(buffer, theme);
    Screen { viewport, grid: Some(layout.body.grid), buttons }
}
