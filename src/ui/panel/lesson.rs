//! The lesson: what the page says, and what it asks.

use super::step::syntax::highlight;
use super::{Panel, walker};
use crate::app::Tone;
use crate::app::command::{LessonCommand, WalkCommand};
use crate::app::keymap::key;
use crate::app::mode::lesson::Lesson;
use crate::app::mode::lesson::pages::{Board, CODE, STEP_TITLES, Task};
use crate::model::Move;

pub fn write(panel: &mut Panel, lesson: &Lesson, typed: Option<&str>) {
    let theme = panel.theme;
    let page = lesson.page();
    let feedback = lesson.feedback.as_ref();
    let praise = feedback.filter(|it| it.tone == Tone::Good);
    let correction = feedback.filter(|it| it.tone != Tone::Good);
    let shows_code = matches!(page.board, Board::Code(_) | Board::Empty);

    panel.heading(format!("{}/{}  {}", page.step + 1, STEP_TITLES.len(), STEP_TITLES[page.step]));
    if let Some(praise) = praise {
        panel.styled(&praise.text, theme.good);
    }
    panel.section().text(page.text);
    if shows_code {
        panel.section().lines(CODE.lines().map(|line| highlight(line, theme)));
    }
    if let Task::RunOut | Task::OwnNeed = page.task {
        walker::write_points(panel, &lesson.walker, lesson.solution.grid());
    }

    let task = match (lesson.question(), &page.task) {
        (Some(question), _) => format!("{} {}_", question.text, typed.unwrap_or_default()),
        (None, Task::RunOut) => {
            let [right, down] = Move::BOTH.map(WalkCommand::Go).map(key);
            format!("Walk with {right} and {down}.")
        }
        (None, _) => format!("Press {}.", key(LessonCommand::Continue)),
    };
    panel.section().styled(task, theme.cursor);
    if let Some(correction) = correction {
        panel.styled(&correction.text, theme.tone(correction.tone));
    }
}
