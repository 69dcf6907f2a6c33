//! Play: what the route needs, how the try ended, and the score.

use ratatui::text::{Line, Span};

use super::Panel;
use super::chart::Chart;
use crate::app::Tone;
use crate::app::mode::{Commentary, Play};
use crate::storage::record::Record;

pub fn write(panel: &mut Panel, play: &Play, record: &Record, is_introduced: bool) {
    let theme = panel.theme;
    let Commentary { headline, paragraphs, promotion, score, progress } = play.commentary(record);
    panel.summary = format!("{}\n{}\n{score}", headline.text, paragraphs.join("\n"));

    panel.section();
    match headline.tone {
        Tone::Good => panel.line(banner(&headline.text, panel)),
        Tone::Bad => panel.styled(headline.text, theme.bad),
        Tone::Plain => panel.strong(headline.text),
    };
    for paragraph in paragraphs {
        panel.text(paragraph).section();
    }
    if let Some(promotion) = promotion {
        panel.line(banner(&promotion, panel)).section();
    }
    panel.strong(score).faint(progress);
    if !is_introduced && !play.is_over() {
        let introduction = play.introduction();
        panel.summary += &format!("\n{introduction}");
        panel.section().text(introduction);
    }
    write_chart(panel, play);
}

/// Good news, in a bar across the panel.
fn banner(text: &str, panel: &Panel) -> Line<'static> {
    let width = panel.width;
    Line::from(Span::styled(format!("{text:^width$}"), panel.theme.good.reversed()))
}

fn write_chart(panel: &mut Panel, play: &Play) {
    let (heading, route, accent) = if play.is_over() {
        ("Points on the cheapest route", play.solution.route(), panel.theme.route)
    } else {
        ("Points on your route", &play.route, panel.theme.own)
    };
    let chart = Chart::new(route, route.need(), accent);
    panel.section().strong(heading).chart(&chart);
}
