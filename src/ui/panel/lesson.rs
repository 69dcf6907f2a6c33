//! The lesson: what the page says, and what it asks.

use super::step::syntax::highlight;
use super::{Panel, walker};
use crate::app::Tone;
use crate::app::command::{LessonCommand, WalkCommand};
use crate::app::keymap::key;
use crate::app::mode::lesson::Lesson;
use crate::app::mode::lesson::pages::{Board, CODE, STEP_TITLES, Task};
use crate::model::Move;

/// In a lower panel the task comes first, as the rest may not fit.
const FULL_HEIGHT: usize = 16;

pub fn write(panel: &mut Panel, lesson: &Lesson, typed: Option<&str>) {
    if panel.height < FULL_HEIGHT {
        write_task(panel, lesson, typed);
        write_text(panel, lesson);
    } else {
        write_text(panel, lesson);
        write_task(panel, lesson, typed);
    }
}

fn write_text(panel: &mut Panel, lesson: &Lesson) {
    let theme = panel.theme;
    let page = lesson.page();
    panel.heading(format!("{}/{}  {}", page.step + 1, STEP_TITLES.len(), STEP_TITLES[page.step]));
    if let Some(praise) = lesson.feedback.as_ref().filter(|it| it.tone == Tone::Good) {
        panel.styled(&praise.text, theme.good);
    }
    panel.section().text(page.text);
    if let Board::Code(_) = page.board {
        panel.section().lines(CODE.lines().map(|line| highlight(line, theme)));
    }
    if let Task::RunOut | Task::OwnNeed = page.task {
        walker::write_points(panel, &lesson.walker, lesson.solution.grid());
    }
}

fn write_task(panel: &mut Panel, lesson: &Lesson, typed: Option<&str>) {
    let theme = panel.theme;
    let task = match (lesson.question(), &lesson.page().task) {
        (Some(question), _) => format!("{} {}_", question.text, typed.unwrap_or_default()),
        (None, Task::RunOut) => {
            let [right, down] = Move::BOTH.map(WalkCommand::Go).map(key);
            format!("Walk with {right} and {down}.")
        }
        (None, _) => format!("Press {}.", key(LessonCommand::Continue)),
    };
    panel.section().styled(task, theme.cursor);
    if let Some(correction) = lesson.feedback.as_ref().filter(|it| it.tone != Tone::Good) {
        panel.styled(&correction.text, theme.tone(correction.tone));
    }
}
