//! What the benchmarks need of the crate's internals. It is compiled only with the `bench`
//! feature, and is not part of the public API.

use std::hint::black_box;
use std::io::{self, BufWriter, Sink, Write};
use std::path::Path;

use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use ratatui::{Terminal, TerminalOptions, Viewport};

use crate::Grid;
pub use crate::app::Key;
use crate::app::{Action, App, Start};
use crate::model::{
    self, Block, DpTable, Kind, Level, Method, Pos, Progress, Puzzle, Recipe, SeededRng, Size,
};
use crate::storage::{self, file::FileLink};
use crate::text::{self, Form};
use crate::ui::{self, Theme};

const SCREEN: Rect = Rect::new(0, 0, 160, 50);
const SEED: u64 = 1;

/// A grid of values from `min` to `max`, the same at every call.
pub fn uniform(rows: usize, cols: usize, min: i32, max: i32) -> Grid {
    let size = Size::new(rows, cols).expect("a valid size");
    let recipe = Recipe { size, min, max, kind: Kind::Uniform, seed: SEED };
    Grid(recipe.generate(&Progress::default()).expect("a valid range").grid)
}

/// The levels of puzzle, from the easiest.
pub fn level_names() -> Vec<&'static str> {
    Level::ALL.map(Level::name).into()
}

/// The puzzle that Play deals from `seed`, at the level with this index in [`level_names`].
pub fn deal(level: usize, seed: u64) -> Grid {
    let puzzle = Puzzle::deal(Level::ALL[level], &mut SeededRng::new(seed));
    Grid(puzzle.solution().into_grid())
}

/// Writes the grid's size and then its rows, as a judge would feed them.
pub fn write_sized(out: &mut impl Write, grid: &Grid) -> io::Result<()> {
    text::write_exact(out, &grid.0, Form::Sized)
}

/// A grid and the file that it is saved in.
pub struct SavedGrid {
    grid: model::Grid,
    link: FileLink,
}

impl SavedGrid {
    pub fn new(grid: Grid, path: &Path) -> Self {
        let link = storage::save_grid(path, &grid.0, None, true).expect("a scratch file");
        Self { grid: grid.0, link }
    }

    /// Changes the goal's value, and saves a copy of the grid as the app does: in place, or else
    /// by writing the file anew.
    pub fn edit_and_save(&mut self, in_place: bool) {
        let goal = self.grid.size().goal();
        self.grid.set(goal, !self.grid.get(goal));
        let opened = in_place.then_some(&self.link);
        let saved = storage::save_grid(&self.link.path, &self.grid.clone(), opened, !in_place);
        self.link = saved.expect("a scratch file");
    }
}

/// The methods of Step, in the order of their digit keys.
pub fn method_names() -> Vec<&'static str> {
    Method::ALL.map(Method::name).into()
}

/// A grid and its dp table, without the route.
pub struct FilledGrid {
    grid: model::Grid,
    table: DpTable,
}

impl FilledGrid {
    pub fn new(grid: Grid) -> Self {
        let table = DpTable::new(&grid.0);
        Self { grid: grid.0, table }
    }

    /// Changes the goal's value, and refills the table.
    pub fn set_goal(&mut self, value: i32) {
        let goal = self.grid.size().goal();
        self.grid.set(goal, value);
        self.table.refill(black_box(&self.grid), Block::cell(goal), value);
    }

    pub fn dp(&self, row: usize, col: usize) -> i64 {
        self.table.get(Pos::new(row, col))
    }
}

/// The app on a 160x50 terminal whose output is discarded.
pub struct HeadlessApp {
    app: App,
    theme: Theme,
    terminal: Terminal<CrosstermBackend<BufWriter<Sink>>>,
}

impl HeadlessApp {
    pub fn new(grid: Grid) -> Self {
        let backend = CrosstermBackend::new(BufWriter::new(io::sink()));
        let options = TerminalOptions { viewport: Viewport::Fixed(SCREEN) };
        let terminal = Terminal::with_options(backend, options).expect("a sink never fails");
        let mut app = App::new(SEED);
        app.update(Action::Start(Start::Counterexample(grid.0)));
        Self { app, theme: Theme::colour(ui::Background::Dark), terminal }
    }

    /// Handles the key, and draws its frame.
    pub fn press(&mut self, key: Key) {
        black_box(self.app.update(Action::Key(key)));

        let mut viewport = self.app.cx.view.viewport;
        let drawn = self.terminal.draw(|frame| {
            viewport = ui::draw(&self.app, &self.theme, frame.buffer_mut()).viewport;
        });
        drawn.expect("a sink never fails");
        self.app.update(Action::Drawn(viewport));
    }

    pub fn click(&mut self, row: usize, col: usize) {
        self.app.update(Action::Click(Pos::new(row, col)));
    }

    /// The answer in the table that the app keeps up to date.
    pub fn answer(&self) -> i64 {
        self.app.solution().answer()
    }

    pub fn grid(&self) -> Grid {
        Grid(self.app.solution().grid().clone())
    }
}
