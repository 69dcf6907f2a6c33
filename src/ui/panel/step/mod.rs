//! Step: the working of the latest step, and the line of code that ran.

mod listing;
mod pictures;
mod syntax;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::Panel;
use crate::app::command::Direction::Forward;
use crate::app::command::{Distance, StepCommand};
use crate::app::keymap::key;
use crate::app::mode::Step;
use crate::explain::listing::{Language, Listing};
use crate::explain::slide::{Picture, Slide};
use crate::ui::area::{split_left, split_top};
use crate::ui::layout::MIN_PANEL_WIDTH;
use crate::ui::text::to_u16;
use crate::ui::{Theme, caption};

/// The lines that the working has above the listing, given room. They are the same on every step,
/// so that only the listing's marker moves.
const WORKING_HEIGHT: u16 = 9;
const WORKING_HEIGHT_WITH_TREE: u16 = 22;
const MIN_WORKING_HEIGHT: u16 = 5;
const MIN_WORKING_HEIGHT_WITH_TREE: u16 = 7;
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
    /// The working goes above the listing. If `area` cannot hold both, it goes in `spare`, or
    /// beside the listing, or else the listing scrolls.
    pub fn draw(&self, area: Rect, spare: Rect, buffer: &mut Buffer) {
        let is_code = self.step.language != Language::Pseudocode;
        let story = if self.is_introduced { 0 } else { STORY_HEIGHT };
        let listing = Listing::of(self.step.method(), self.step.language);
        let mut needed = story + MIN_WORKING_HEIGHT;
        let mut wanted = story + WORKING_HEIGHT;
        let mut code_lines = listing.text.lines().count();
        if self.has_tree() {
            needed = story + MIN_WORKING_HEIGHT_WITH_TREE;
            wanted = story + WORKING_HEIGHT_WITH_TREE;
            code_lines = listing.essential_lines().len();
        }
        let above_listing = area.height.saturating_sub(1 + to_u16(code_lines));
        let has_spare = spare.width >= MIN_SPARE_WIDTH && spare.height >= story + MIN_SPARE_HEIGHT;

        if above_listing >= needed {
            self.draw_stacked(area, above_listing.min(wanted), buffer);
        } else if has_spare && (is_code || spare.height >= needed) {
            self.draw_apart(spare, area, buffer);
        } else if is_code {
            self.draw_code_first(area, buffer);
        } else if area.width >= 2 * MIN_PANEL_WIDTH + 2 {
            let [left, right] = split_left(area, area.width - MIN_PANEL_WIDTH);
            self.draw_apart(Rect { width: left.width - 2, ..left }, right, buffer);
        } else {
            self.draw_stacked(area, needed, buffer);
        }
    }

    fn draw_apart(&self, working: Rect, code: Rect, buffer: &mut Buffer) {
        self.working(working).render(buffer);
        listing::draw(self.step, self.slide, self.theme, code, buffer);
    }

    /// The working takes more than `height` lines only if it would otherwise lose a section.
    fn draw_stacked(&self, area: Rect, height: u16, buffer: &mut Buffer) {
        let max_height = area.height.saturating_sub(MIN_LISTING_HEIGHT);
        let [usual, _] = split_top(area, height.min(max_height));
        let needed = self.working(usual).line_count();
        let [working, code] = split_top(area, to_u16(needed).clamp(usual.height, max_height));
        self.draw_apart(working, code, buffer);
    }

    /// Source code needs all the lines that it can get.
    fn draw_code_first(&self, area: Rect, buffer: &mut Buffer) {
        let height = if self.is_introduced { 1 } else { 3 };
        let [top, code] = split_top(area, height);
        let mut panel = Panel::new(top, self.theme);
        if self.is_introduced {
            panel.summary.extend(self.slide.derivation.map(|cell| cell.formula()));
        } else {
            panel.summary = summary(self.step, self.slide);
        }
        panel.render_summary(buffer);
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
            panel.section().formula(cell);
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

pub fn summary(step: &Step, slide: &Slide) -> String {
    let progress = caption::progress(step, slide).join(", ");
    let formula = slide.derivation.map_or(String::new(), |cell| format!("{}. ", cell.formula()));
    format!("{progress}: {}\n{formula}{}", slide.title, slide.sentence)
}
