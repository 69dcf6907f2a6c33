//! The lines above the grid that say what is going on.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::Theme;
use super::scene::Scene;
use super::text::{put_lines, width, wrap};
use crate::app::mode::{Play, Step, Subject};
use crate::app::{App, Tab};
use crate::explain::slide::Slide;
use crate::explain::words::DP_MEANING;
use crate::model::{Count, WrongMethod};

const RULES: &str = "Go from start to goal by → or ↓. Each cell adds its value to your points, \
    which must stay at 1 or more.";

/// The caption of Edit and Walk is the rules, which only the example needs.
pub fn is_wanted(app: &App) -> bool {
    match app.cx.tab {
        Tab::Edit | Tab::Walk => app.cx.shows_example(),
        Tab::Lesson => false,
        _ => true,
    }
}

/// Returns whether there was room for all of it. If not, it draws nothing.
pub fn draw(app: &App, scene: &Scene, theme: &Theme, area: Rect, buffer: &mut Buffer) -> bool {
    let room = usize::from(area.width);
    let lines = match scene.slide() {
        Some(slide) => story(&app.modes.step, slide, room, theme),
        None => wrap(&introduction(app, scene, room), room, Style::new()),
    };
    let fits = lines.len() <= area.height.into();
    if fits {
        put_lines(buffer, area, lines);
    }
    fits
}

/// A step's title with the progress so far, and its sentence.
pub fn story(step: &Step, slide: &Slide, room: usize, theme: &Theme) -> Vec<Line<'static>> {
    let progress = progress(step, slide);
    let mut lines = Vec::new();
    if let Some(gap @ 2..) = room.checked_sub(width(&slide.title) + width(&progress)) {
        let title = Span::styled(slide.title.clone(), theme.cursor);
        lines.push(Line::from(vec![title, " ".repeat(gap).into(), progress.into()]));
    } else {
        lines.extend(wrap(&progress, room, Style::new()));
        lines.extend(wrap(&slide.title, room, theme.cursor));
    }
    lines.extend(wrap(&slide.sentence, room, Style::new()));
    lines
}

fn introduction(app: &App, scene: &Scene, room: usize) -> String {
    let gap = if room > RULES.len() { '\n' } else { ' ' };
    match app.cx.tab {
        // The lines stay, so that the first edit does not move the grid.
        Tab::Edit | Tab::Walk if app.cx.document.is_unsaved() => String::new(),
        Tab::Edit | Tab::Walk if scene.overlay().has_labels() => {
            format!("{RULES}{gap}dp is the least to enter with, and still finish.")
        }
        Tab::Edit | Tab::Walk => format!("{RULES}{gap}How few can you start with?"),
        Tab::Quiz => format!("Fill in the table, from the goal back. {DP_MEANING}"),
        Tab::Compare => match app.modes.compare.subject {
            Subject::Method(method) => describe(method).into(),
            Subject::Program | Subject::Pasted => DP_MEANING.into(),
        },
        Tab::Play if app.modes.play().is_explained => DP_MEANING.into(),
        Tab::Play => format!(
            "{}\nEach cell adds its value. Reach the goal without falling below 1.",
            play_start(app.modes.play())
        ),
        Tab::Step | Tab::Lesson => String::new(),
    }
}

pub fn play_start(play: &Play) -> String {
    let verb = if play.walker.moves_made() == 0 { "have" } else { "began with" };
    let start = play.walker.start;
    format!("You {verb} {start} points: exactly enough for one route, and for no other.")
}

/// The place and the cost so far: `Step 6 of 14` and `6 cells`.
fn progress(step: &Step, slide: &Slide) -> String {
    // Short numbers stay as a user would type them for an export.
    let place = if slide.last < 10_000_000 {
        format!("Step {} of {}", slide.number, slide.last)
    } else {
        format!("Step {} of {}", Count::from(slide.number), Count::from(slide.last))
    };
    let part = if step.slides.corner().is_some() { " in the corner" } else { "" };
    format!("{place}   {}{part}", slide.cost)
}

/// What `method` does.
fn describe(method: WrongMethod) -> &'static str {
    match method {
        WrongMethod::Forward => {
            "forward fills from the top-left. Each cell keeps the route that has needed least so far."
        }
        WrongMethod::MaxSum => "max-sum takes the route with the largest total.",
        WrongMethod::Greedy => "greedy always steps to the larger neighbour.",
    }
}
