//! Step: the working of the latest step, and the line of code that ran.

mod listing;
mod pictures;
pub mod syntax;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::Panel;
use crate::app::command::Direction::Forward;
use crate::app::command::{Distance, StepCommand};
use crate::app::keymap::key;
use crate::app::mode::Step;
use crate::explain::listing::{Language, Listing};
use crate::explain::slide::{Picture, Slide};
use crate::ui::area::split_top;
use crate::ui::text::to_u16;
use crate::ui::{Theme, caption};

/// The least and the most lines that the working has above the listing. They are the same on every
/// step, so that only the listing's marker moves.
const HEIGHTS: [u16; 2] = [5, 9];
const HEIGHTS_WITH_TREE: [u16; 2] = [7, 22];
/// The progress, the title and the sentence seldom take more lines than this in the panel.
const STORY_HEIGHT: u16 = 5;
/// A heading, and the running line.
const MIN_LISTING_HEIGHT: u16 = 2;
/// A formula, and its three numbers.
const MIN_SPARE_HEIGHT: u16 = 4;
const MIN_SPARE_WIDTH: u16 = 30;

pub struct StepView<'a, 'scene> {
    pub step: &'a Step,
    pub slide: &'a Slide<'scene>,
    /// Whether the caption has the step's title and sentence.
    pub is_introduced: bool,
    pub theme: &'a Theme,
}

impl StepView<'_, '_> {
    /// The working goes above the listing. If `area` cannot hold both, it goes in `spare`, or else
    /// the listing scrolls.
    pub fn draw(&self, area: Rect, spare: Rect, buffer: &mut Buffer) {
        let is_code = self.step.language != Language::Pseudocode;
        let story = if self.is_introduced { 0 } else { STORY_HEIGHT };
        let listing = Listing::of(self.step.method(), self.step.language);
        let (heights, code_lines) = if self.has_tree() {
            (HEIGHTS_WITH_TREE, listing.essential_lines().len())
        } else {
            (HEIGHTS, listing.text.lines().count())
        };
        let [needed, wanted] = heights.map(|height| story + height);
        let above_listing = area.height.saturating_sub(1 + to_u16(code_lines));
        let needed_spare = if is_code { story + MIN_SPARE_HEIGHT } else { needed };
        let has_spare = spare.width >= MIN_SPARE_WIDTH && spare.height >= needed_spare;

        let [working, code] = if above_listing < needed && has_spare {
            [spare, area]
        } else if above_listing < needed && is_code {
            // Source code needs all the lines that it can get.
            split_top(area, if self.is_introduced { 1 } else { 3 })
        } else {
            // The working takes more lines than usual only if it would otherwise lose a section.
            let [usual, _] = split_top(area, above_listing.clamp(needed, wanted));
            let most = area.height.saturating_sub(MIN_LISTING_HEIGHT).max(story);
            split_top(area, to_u16(self.working(usual).line_count()).max(usual.height).min(most))
        };
        self.working(working).render(buffer);
        listing::draw(self.step, self.slide, self.theme, code, buffer);
    }

    fn working(&self, area: Rect) -> Panel<'_> {
        let mut panel = Panel::new(area, self.theme);
        if !self.is_introduced {
            let mut story = caption::story(self.step, self.slide, panel.width, self.theme);
            if self.has_tree() {
                story.resize(story.len().max(STORY_HEIGHT.into()), "".into());
            }
            panel.section().lines(story);
        }
        if let Some(cell) = &self.slide.derivation {
            panel.section().strong(cell.formula());
        } else if self.slide.number == 0 {
            let next = key(StepCommand::Go(Forward, Distance::One));
            let play = key(StepCommand::Play);
            panel.section().faint(format!("Press {next} to step, or {play} to play."));
        } else if self.has_tree() {
            // The tree stays still, whether or not a formula stands above it.
            panel.section().line("");
        }
        for picture in &self.slide.pictures {
            pictures::write(&mut panel, picture);
        }
        if self.step.differs_from_its_code() {
            let change = key(StepCommand::Order);
            panel
                .section()
                .faint(format!("This code fills row by row: {change} changes the order."));
        }
        panel
    }

    fn has_tree(&self) -> bool {
        self.slide.pictures.iter().any(|picture| matches!(picture, Picture::Tree(_)))
    }
}
