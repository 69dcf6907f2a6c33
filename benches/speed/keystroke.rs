//! From a key to the bytes of its frame, on a large grid and on a small one.

use std::hint::black_box;
use std::io::{BufWriter, Sink, sink};

use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use ratatui::{Terminal, TerminalOptions, Viewport};

use crate::app::{Action, App, Key, Start};
use crate::ui::{self, Theme};
use crate::{model, race, uniform};

struct Typist {
    app: App,
    terminal: Terminal<CrosstermBackend<BufWriter<Sink>>>,
    nudged_down: bool,
}

impl Typist {
    fn at_destination(side: usize) -> Self {
        let options = TerminalOptions { viewport: Viewport::Fixed(Rect::new(0, 0, 160, 50)) };
        let backend = CrosstermBackend::new(BufWriter::new(sink()));
        let terminal = Terminal::with_options(backend, options).unwrap();
        let mut typist = Self { app: App::new(1), terminal, nudged_down: false };
        typist
            .app
            .update(Action::Start(Start::Counterexample(uniform(side, side, -1000, -1), None)));
        typist.press('}');
        typist
    }

    fn press(&mut self, key: char) {
        black_box(self.app.update(Action::Key(Key::Char(key))));
        let mut viewport = self.app.view().port;
        let theme = Theme::colour();
        let draw = |frame: &mut ratatui::Frame| {
            viewport = ui::draw(&self.app, &theme, frame.buffer_mut()).viewport
        };
        self.terminal.draw(draw).unwrap();
        self.app.update(Action::Drawn(viewport));
    }

    fn nudge(&mut self) {
        let before = self.app.solution().answer();
        self.nudged_down ^= true;
        self.press(if self.nudged_down { '<' } else { '>' });
        assert_ne!(self.app.solution().answer(), before, "the edit must reach the start");
    }
}

pub fn report() {
    let (mut large, mut small) = (Typist::at_destination(1000), Typist::at_destination(60));
    let [on_large, on_small] = race(200, 10, [&mut || large.nudge(), &mut || small.nudge()]);
    for solution in [large.app.solution(), small.app.solution()] {
        assert_eq!(solution.answer(), model::answer(solution.grid()));
    }
    println!(
        "keystroke 1000x1000: {:.2}x the time of 60x60 ({on_large:.3} ms against {on_small:.3} ms)",
        on_large / on_small
    );
}
