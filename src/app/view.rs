//! How the grid is shown: overlays, zoom, and the visible part.

use super::command::{Command, Tab, ViewCommand};
use super::keymap::key;
use crate::model::{Pos, Size};

#[derive(Clone, Copy, Debug, Default)]
pub struct View {
    /// What lies over the grid while nothing is hidden.
    pub overlays: Overlays,
    pub hidden: Hidden,
    /// The whole grid as a heat map, in place of its cells.
    pub overview: bool,
    pub heat: Heat,
    /// Values and dp in large digits, where there is room.
    pub large_digits: bool,
    pub viewport: Viewport,
}

/// What the user has asked not to see.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Hidden {
    #[default]
    Nothing,
    /// All that gives the answer away, but for what Step or Quiz has worked out.
    Answer,
    /// Even what Step or Quiz has worked out. The mode's next key shows that again.
    Everything,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Overlays {
    #[default]
    Both,
    Dp,
    Route,
}

impl Overlays {
    pub fn dp(self) -> bool {
        self != Self::Route
    }

    pub fn route(self) -> bool {
        self != Self::Dp
    }
}

/// What the colours of the overview stand for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Heat {
    #[default]
    Dp,
    Values,
}

/// What the last frame showed. Only drawing knows that, so it reports back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    /// The top-left visible cell. `None` for the overview.
    pub origin: Option<Pos>,
    /// How many moves of the cursor make a page, down and across.
    pub page: Size,
    /// How many cells make one move of the cursor: more than one in the overview.
    pub stride: Size,
    pub help: HelpViewport,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HelpViewport {
    /// How many lines are visible.
    pub page: usize,
    /// How far the help can scroll.
    pub overflow: usize,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { origin: None, page: Size::CELL, stride: Size::CELL, help: HelpViewport::default() }
    }
}

impl View {
    /// The most that [`ViewCommand::Hide`] hides in this mode.
    pub fn most_hidden(tab: Tab) -> Hidden {
        if tab.finds_the_answer() { Hidden::Everything } else { Hidden::Answer }
    }

    pub(super) fn uncover(&mut self) {
        if self.hidden == Hidden::Everything {
            self.hidden = Hidden::Answer;
        }
    }

    /// Returns what to tell the user, if anything.
    pub(super) fn handle(&mut self, command: ViewCommand, tab: Tab) -> Option<String> {
        match command {
            ViewCommand::Hide if self.hidden == Self::most_hidden(tab) => {
                self.hidden = Hidden::Nothing;
            }
            ViewCommand::Hide => self.hidden = Self::most_hidden(tab),
            ViewCommand::Overlays => return Some(self.cycle_overlays(tab)),
            ViewCommand::Zoom => {
                self.overview = !self.overview;
                self.viewport.stride = Viewport::default().stride;
            }
            ViewCommand::LargeDigits => self.large_digits = !self.large_digits,
            ViewCommand::Heat => return self.cycle_heat(),
        }
        None
    }

    fn cycle_overlays(&mut self, tab: Tab) -> String {
        if tab.finds_the_answer() {
            return format!(
                "This mode shows what is filled so far. {} returns to Edit, where {} works.",
                key(Command::Back),
                key(ViewCommand::Overlays)
            );
        }
        let (overlays, message) = match self.overlays {
            _ if self.hidden != Hidden::Nothing => (Overlays::Both, "Showing dp and the route."),
            Overlays::Both => (Overlays::Dp, "Showing dp only."),
            Overlays::Dp => (Overlays::Route, "Showing the route only."),
            Overlays::Route => {
                self.overlays = Overlays::Both;
                self.hidden = Hidden::Answer;
                return format!("The answer is hidden: {} shows it.", key(ViewCommand::Hide));
            }
        };
        self.overlays = overlays;
        self.hidden = Hidden::Nothing;
        message.into()
    }

    /// Opens the overview, or changes its colouring if it is open.
    fn cycle_heat(&mut self) -> Option<String> {
        let was_open = self.overview;
        self.overview = true;
        if self.hidden != Hidden::Nothing || !self.overlays.dp() {
            let show = key(ViewCommand::Overlays);
            return Some(format!(
                "The map shows values while dp is hidden: {show} brings dp back."
            ));
        }
        if was_open {
            self.heat = match self.heat {
                Heat::Dp => Heat::Values,
                Heat::Values => Heat::Dp,
            };
        }
        None
    }
}
