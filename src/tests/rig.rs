//! The test harness: the app and its screen, without a terminal. Jobs and saves are real, and finish at once.

use std::path::Path;

use jiff::civil::{Date, date};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::app::{Action, App, Effect, Key, Start};
use crate::model::{Grid, Progress, oracle};
use crate::storage::file::Source;
use crate::storage::record::Record;
use crate::terminal::job;
use crate::text::ReadOptions;
use crate::ui::{self, Screen, Theme};

/// A Monday.
pub const TODAY: Date = date(2027, 1, 4);

pub const NAMED_KEYS: [(&str, Key); 19] = [
    ("Left", Key::Left),
    ("Down", Key::Down),
    ("Up", Key::Up),
    ("Right", Key::Right),
    ("S-Left", Key::ShiftLeft),
    ("S-Right", Key::ShiftRight),
    ("S-Up", Key::ShiftUp),
    ("S-Down", Key::ShiftDown),
    ("Home", Key::Home),
    ("End", Key::End),
    ("PgUp", Key::PageUp),
    ("PgDn", Key::PageDown),
    ("Enter", Key::Enter),
    ("Tab", Key::Tab),
    ("S-Tab", Key::BackTab),
    ("Backspace", Key::Backspace),
    ("Delete", Key::Delete),
    ("Esc", Key::Esc),
    ("Space", Key::Char(' ')),
];

pub struct Rig {
    pub app: App,
    pub theme: Theme,
    pub buffer: Buffer,
    screen: Screen,
    /// The effects that the rig does not perform, such as quitting.
    pub effects: Vec<Effect>,
    /// Turn this off where keys are random, so that they write no files.
    pub saves: bool,
    /// Stands in for the record's file.
    pub record: Record,
}

impl Rig {
    pub fn starting(start: Start) -> Self {
        Self::with_record(start, Record::default())
    }

    pub fn with_record(start: Start, record: Record) -> Self {
        let mut rig = Self {
            app: App::new(1),
            theme: Theme::colour(ui::Background::Dark),
            buffer: Buffer::empty(Rect::new(0, 0, 80, 24)),
            screen: Screen::default(),
            effects: Vec::new(),
            saves: true,
            record,
        };
        rig.update(Action::Record(rig.record.clone(), None));
        rig.update(Action::Today(TODAY));
        rig.act(Action::Start(start));
        rig
    }

    pub fn example() -> Self {
        Self::starting(Start::Example)
    }

    /// Opens a grid whose rows are separated by `/`.
    pub fn on(rows: &str) -> Self {
        Self::on_grid(oracle::grid(rows))
    }

    pub fn on_grid(grid: Grid) -> Self {
        Self::starting(Start::Counterexample(grid))
    }

    pub fn on_file(path: &Path) -> Self {
        Self::starting(Start::Load(Source::File(path.into()), ReadOptions::default()))
    }

    pub fn sized(&mut self, width: u16, height: u16) -> &mut Self {
        self.buffer = Buffer::empty(Rect::new(0, 0, width, height));
        self.draw()
    }

    /// Applies `action`, and draws a frame.
    pub fn act(&mut self, action: Action) -> &mut Self {
        self.update(action);
        self.draw()
    }

    /// Applies `action`, and performs its jobs and saves.
    pub fn update(&mut self, action: Action) {
        for effect in self.app.update(action) {
            match effect {
                Effect::Run(job) => self.update(job::work(job, &Progress::default())),
                Effect::Save(request) if self.saves => self.update(job::save(request)),
                Effect::CheckFiles { grids, asks } => self.update(job::check_files(grids, asks)),
                Effect::UpdateRecord(event) => {
                    self.record.apply(event);
                    self.update(Action::Record(self.record.clone(), None));
                }
                other => self.effects.push(other),
            }
        }
    }

    pub fn draw(&mut self) -> &mut Self {
        self.buffer.reset();
        self.screen = ui::draw(&self.app, &self.theme, &mut self.buffer);
        self.update(Action::Drawn(self.screen.viewport));
        self
    }

    /// Presses named keys such as `Enter` and `C-s`, and types any other word. Draws after each key.
    pub fn keys(&mut self, words: &str) -> &mut Self {
        for key in parse_keys(words) {
            self.act(Action::Key(key));
        }
        self
    }

    /// Like [`Self::keys`], but faster, for long runs that do not read the screen.
    pub fn keys_without_drawing(&mut self, words: &str) -> &mut Self {
        for key in parse_keys(words) {
            self.update(Action::Key(key));
        }
        self
    }

    pub fn paste(&mut self, text: impl Into<String>) -> &mut Self {
        self.act(Action::Paste(text.into()))
    }

    /// Answers a prompt with a file's name.
    pub fn name(&mut self, path: &Path) -> &mut Self {
        self.paste(path.to_str().unwrap()).keys("Enter")
    }

    pub fn click_at(&mut self, x: u16, y: u16) -> &mut Self {
        match self.screen.click(x, y) {
            Some(action) => self.act(action),
            None => self,
        }
    }

    pub fn click(&mut self, text: &str) -> &mut Self {
        let (x, y) = self.find(text);
        self.click_at(x, y)
    }

    /// The column and row at which `text` starts on the screen.
    pub fn find(&self, text: &str) -> (u16, u16) {
        let screen = self.text();
        for (y, line) in screen.lines().enumerate() {
            if let Some((before, _)) = line.split_once(text) {
                return (before.chars().count() as u16, y as u16);
            }
        }
        panic!("no {text:?} in\n{screen}");
    }

    /// The first character of `text` on the screen, with its style.
    pub fn cell(&self, text: &str) -> &Cell {
        &self.buffer[self.find(text)]
    }

    /// How many characters of the screen have the background of `style`.
    pub fn count_painted(&self, style: Style) -> usize {
        self.buffer.content.iter().filter(|cell| Some(cell.bg) == style.bg).count()
    }

    /// The screen, one line for each row.
    pub fn text(&self) -> String {
        let mut text = String::new();
        for row in self.buffer.area.rows() {
            let line: String = row.positions().map(|at| self.buffer[at].symbol()).collect();
            text += line.trim_end();
            text.push('\n');
        }
        text
    }

    /// The words of the screen, and then those of the panel alone, so that a sentence is found
    /// however it is wrapped.
    fn prose(&self) -> String {
        let text = self.text();
        let mut panel = String::new();
        for row in self.buffer.area.rows() {
            let cells = row.positions().map(|at| &self.buffer[at]);
            let on_card = cells.filter(|cell| Some(cell.bg) == self.theme.card.bg);
            panel.extend(on_card.map(Cell::symbol).filter(|&symbol| symbol != "│"));
            panel.push('\n');
        }
        let words: Vec<_> = text.split_whitespace().chain(panel.split_whitespace()).collect();
        words.join(" ")
    }

    #[track_caller]
    pub fn shows(&mut self, words: &str) -> &mut Self {
        assert!(self.prose().contains(words), "no {words:?} in\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn hides(&mut self, words: &str) -> &mut Self {
        assert!(!self.prose().contains(words), "{words:?} is in\n{}", self.text());
        self
    }

    #[track_caller]
    pub fn answers(&mut self, answer: &str) -> &mut Self {
        self.shows(&format!("Minimum points required: {answer} "))
    }

    #[track_caller]
    pub fn has_grid(&mut self, rows: &str) -> &mut Self {
        assert_eq!(self.grid(), oracle::grid(rows));
        self
    }

    pub fn grid(&self) -> Grid {
        self.app.solution().grid().clone()
    }

    pub fn has_quit(&self) -> bool {
        self.effects.iter().any(|effect| matches!(effect, Effect::Quit { .. }))
    }
}

fn parse_keys(words: &str) -> Vec<Key> {
    let mut keys = Vec::new();
    for word in words.split_whitespace() {
        if let Some(&(_, key)) = NAMED_KEYS.iter().find(|(name, _)| *name == word) {
            keys.push(key);
        } else if let Some(letter) = word.strip_prefix("C-") {
            keys.extend(letter.chars().map(Key::Ctrl));
        } else {
            keys.extend(word.chars().map(Key::Char));
        }
    }
    keys
}
