//! The panel that explains the grid: one file for each mode's text.

mod chart;
mod compare;
mod edit;
mod lesson;
mod play;
mod quiz;
mod record;
mod step;
mod walk;
mod walker;
mod writer;

use ratatui::buffer::Buffer;

use writer::Panel;

use super::Theme;
use super::area::Buttons;
use super::layout::Body;
use super::scene::Scene;
use crate::app::command::ViewCommand;
use crate::app::keymap::key;
use crate::app::{App, Hidden, Tab};
use crate::model::Solution;

/// `is_introduced` tells whether the caption has said what is going on. If not, the panel does.
pub fn draw(
    app: &App,
    scene: &Scene,
    revealed: Option<&Solution>,
    is_introduced: bool,
    theme: &Theme,
    body: &Body,
    buffer: &mut Buffer,
) -> Buttons {
    buffer.set_style(body.card, theme.card);
    let App { cx, modes } = app;
    let mut panel = Panel::new(body.panel, theme);

    if cx.view.hidden == Hidden::Everything {
        let show = key(ViewCommand::Hide);
        panel.section().strong(format!("What has been found is hidden: {show} shows it."));
    } else if let Some(slide) = scene.slide() {
        let view = step::StepView { step: &modes.step, slide, is_introduced, theme };
        view.draw(body.panel, body.spare, buffer);
    } else {
        let typed = cx.typed.as_deref();
        match (cx.tab, revealed) {
            (Tab::Edit, Some(solution)) => edit::write(&mut panel, cx, solution),
            (Tab::Edit, None) => edit::write_hidden(&mut panel),
            (Tab::Walk, _) => {
                walk::write(&mut panel, &modes.walk, cx.solution().grid(), revealed, typed);
            }
            (Tab::Quiz, _) => {
                let cell = cx.solution().derivation(modes.quiz.cursor);
                quiz::write(&mut panel, &modes.quiz, &cell, cx.size());
            }
            (Tab::Compare, Some(solution)) => {
                compare::write(&mut panel, &modes.compare, solution, cx.program.as_ref());
            }
            (Tab::Compare, None) => compare::write_hidden(&mut panel),
            (Tab::Play, _) => play::write(&mut panel, modes.play(), cx, is_introduced),
            (Tab::Lesson, _) => lesson::write(&mut panel, &modes.lesson, typed),
            // Step always has a slide.
            (Tab::Step, _) => {}
        }
    }
    panel.render(buffer)
}
