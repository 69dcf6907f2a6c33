//! Step: any of the six methods, a step at a time.

use std::time::Duration;

use super::Mode;
use super::playback::Playback;
use crate::app::command::Direction::{self, Back, Forward};
use crate::app::command::{Distance, GridCommand, StepCommand};
use crate::app::context::Context;
use crate::app::dialog::{Dialog, Menu, MenuChoice, MenuItem};
use crate::app::keymap::{Hint, Scope, key};
use crate::explain::listing::Language;
use crate::explain::slide::{self, Slide, Slides};
use crate::model::{Count, FillOrder, Method, Pos, Solution, WrongMethod};
use crate::text::counted;

/// How many lines of real code one key scrolls. Pseudocode, which may have just one line visible,
/// scrolls by one.
const CODE_SCROLL_LINES: usize = 3;

#[derive(Debug)]
pub struct Step {
    pub slides: Slides,
    pub playback: Playback,
    pub order: FillOrder,
    pub language: Language,
    /// Where each of the other methods was left, so that two can be compared by switching.
    positions: [u64; Method::ALL.len()],
    /// The line that the listing was scrolled to, until the next step.
    scrolled_to: Option<usize>,
}

impl Step {
    pub(super) fn new(solution: &Solution) -> Self {
        let slides = Slides::new(Method::default(), solution);
        Self {
            playback: Playback::new(slides.last()),
            slides,
            order: FillOrder::default(),
            language: Language::default(),
            positions: Default::default(),
            scrolled_to: None,
        }
    }

    pub fn handle(&mut self, command: StepCommand, cx: &mut Context) {
        let scrolled_to = self.scrolled_to.take();
        match command {
            StepCommand::Go(direction, Distance::One) => self.playback.go(direction, 1),
            StepCommand::Go(direction, Distance::Page) => {
                self.playback.go(direction, self.slides.page())
            }
            StepCommand::Go(direction, Distance::All) => self.playback.go(direction, u64::MAX),
            StepCommand::Play => self.playback.toggle_play(),
            StepCommand::Speed(direction) => {
                self.playback.change_speed(direction);
                let steps = counted(Count::from(self.playback.speed), "step");
                cx.say(format!("Plays {steps} a second."));
            }
            StepCommand::Order if self.method() == Method::Table => {
                self.order = self.order.next();
                cx.say(format!("The order: {}.", self.order.name()));
            }
            StepCommand::Order => {
                let table = key(StepCommand::Choose(Method::Table));
                cx.say(format!("Only the table ({table}) has a choice of order."));
            }
            StepCommand::Choose(method) => self.choose(method, cx.solution()),
            StepCommand::ListMethods => {
                cx.dialogs.open(Dialog::Menu(self.method_menu(cx.solution())))
            }
            StepCommand::Language => self.language = self.language.next(),
            StepCommand::Scroll(direction) => {
                self.scrolled_to = Some(self.scroll(scrolled_to, direction, cx.solution()));
            }
        }
    }

    pub fn method(&self) -> Method {
        self.slides.method()
    }

    /// Whether the table is being filled in another order than that of the source code on show.
    pub fn differs_from_its_code(&self) -> bool {
        let is_filling = self.method() == Method::Table && !self.has_answer();
        is_filling && self.language != Language::Pseudocode && self.order != FillOrder::Rows
    }

    pub fn has_answer(&self) -> bool {
        self.slides.has_answer(self.playback.position)
    }

    pub fn is_at_end(&self) -> bool {
        self.playback.position == self.playback.total
    }

    pub fn slide<'a>(&'a self, solution: &'a Solution) -> Slide<'a> {
        self.slides.slide(solution, self.order, self.playback.position)
    }

    /// The line of the listing to keep visible, if there is no room for all.
    pub fn focused_line(&self, slide: &Slide) -> usize {
        self.scrolled_to.or(slide.running_line(self.language)).unwrap_or(0)
    }

    /// The line that one scroll leads to, from `from` or else from the running line.
    fn scroll(&self, from: Option<usize>, direction: Direction, solution: &Solution) -> usize {
        let slide = self.slide(solution);
        let from = from.unwrap_or(self.focused_line(&slide));
        let last = slide.listing(self.language).text.lines().count() - 1;
        let lines = if self.language == Language::Pseudocode { 1 } else { CODE_SCROLL_LINES };
        direction.shift(from, lines, last)
    }

    fn choose(&mut self, method: Method, solution: &Solution) {
        let previous = self.method();
        self.positions[previous as usize] = self.playback.position;
        self.start(method, solution);
        if method != previous {
            self.playback.seek(self.positions[method as usize]);
        }
    }

    fn start(&mut self, method: Method, solution: &Solution) {
        self.slides = Slides::new(method, solution);
        self.playback = Playback::new(self.slides.last());
    }

    fn method_menu(&self, solution: &Solution) -> Menu {
        let mut table = slide::costs(solution);
        let mut items = Vec::new();
        for (method, row) in Method::ALL.into_iter().zip(&mut table.rows) {
            let command = StepCommand::Choose(method);
            row.cells[0] = format!("{} {}", key(command), method.name());
            items.push(MenuItem {
                name: method.name().into(),
                about: String::new(),
                choice: MenuChoice::Run(command.into()),
            });
        }
        let selected = self.method() as usize;
        Menu { selected, table: Some(table), ..Menu::new("Methods", items) }
    }
}

impl Mode for Step {
    fn restart(&mut self, cx: &Context) {
        self.positions.fill(0);
        self.scrolled_to = None;
        self.start(self.method(), cx.solution());
    }

    fn scopes(&self, _: &Context) -> &'static [Scope] {
        &[Scope::Step]
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        let one_step = [Back, Forward].map(|direction| StepCommand::Go(direction, Distance::One));
        let all_steps = [Back, Forward].map(|direction| StepCommand::Go(direction, Distance::All));

        let mut hints = vec![Hint::group(one_step, "step")];
        if self.method() == Method::Forward && self.is_at_end() {
            hints.push(Hint::new(GridCommand::Trap(WrongMethod::Forward), "break it"));
        }
        hints.extend([
            Hint::new(StepCommand::Play, if self.playback.playing { "pause" } else { "play" }),
            Hint::new(StepCommand::ListMethods, "methods"),
            Hint::new(StepCommand::Language, "code"),
            Hint::group([Forward, Back].map(StepCommand::Speed), "speed"),
        ]);
        if self.method() == Method::Table {
            hints.push(Hint::new(StepCommand::Order, "order"));
        }
        hints.push(Hint::group(all_steps, "first, last"));
        hints
    }

    fn click(&mut self, pos: Pos, cx: &mut Context) {
        self.scrolled_to = None;
        let step = self.slides.first_with(pos, cx.solution(), self.order, self.playback.position);
        self.playback.seek(step);
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.playback.tick_interval()
    }

    fn tick(&mut self, elapsed: Duration) {
        let before = self.playback.position;
        self.playback.tick(elapsed);
        if self.playback.position != before {
            self.scrolled_to = None;
        }
    }
}
