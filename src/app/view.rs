//! How the grid is shown: overlays, zoom, and the part in sight.

use super::App;
use super::command::ViewCommand;
use super::mode::Tab;
use crate::model::Pos;

#[derive(Clone, Copy, Debug, Default)]
pub struct View {
    pub overlays: Overlays,
    /// The whole grid as a heat map, in place of its cells.
    pub overview: bool,
    pub heat: Heat,
    pub port: Viewport,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Overlays {
    #[default]
    Both,
    Dp,
    Route,
    /// Also hides all else that gives the answer away.
    None,
}

impl Overlays {
    pub fn dp(self) -> bool {
        matches!(self, Self::Both | Self::Dp)
    }

    pub fn route(self) -> bool {
        matches!(self, Self::Both | Self::Route)
    }

    pub fn answer(self) -> bool {
        self != Self::None
    }

    fn next(self) -> (Self, &'static str) {
        match self {
            Self::Both => (Self::Dp, "Overlays: dp only."),
            Self::Dp => (Self::Route, "Overlays: route only."),
            Self::Route => (Self::None, "Overlays: none. The answer is hidden until you press o."),
            Self::None => (Self::Both, "Overlays: dp and route."),
        }
    }
}

/// What colours the overview.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Heat {
    #[default]
    Dp,
    Values,
}

/// What the last frame showed. Only drawing knows that, so it reports back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    /// The top-left cell in sight, unless that was the overview.
    pub origin: Option<Pos>,
    /// How many moves of the cursor make a page, down and across.
    pub page: Pos,
    /// How many cells make one move of the cursor: more than one in the overview.
    pub stride: Pos,
    /// How far the help can scroll.
    pub help_overflow: usize,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { origin: None, page: Pos::new(10, 10), stride: Pos::new(1, 1), help_overflow: 0 }
    }
}

impl App {
    pub(super) fn run_view(&mut self, command: ViewCommand) {
        match command {
            ViewCommand::Overlays if matches!(self.mode.tab(), Tab::Step | Tab::Quiz) => {
                self.say(
                    "This mode shows what is filled so far. Esc returns to Edit, where o works.",
                );
            }
            ViewCommand::Overlays => {
                let before = self.view.overlays;
                let (overlays, remark) = before.next();
                self.view.overlays = overlays;
                if self.mode.tab() == Tab::Walk && overlays.answer() != before.answer() {
                    self.restart_mode();
                }
                self.say(remark);
            }
            ViewCommand::Zoom => {
                self.view.overview ^= true;
                self.view.port.stride = Viewport::default().stride;
            }
            ViewCommand::Heat if !self.view.overlays.dp() => {
                self.view.overview = true;
                self.say("The map shows values while dp is hidden: o brings dp back.");
            }
            ViewCommand::Heat => {
                if self.view.overview {
                    self.view.heat = match self.view.heat {
                        Heat::Dp => Heat::Values,
                        Heat::Values => Heat::Dp,
                    };
                }
                self.view.overview = true;
            }
        }
    }
}
