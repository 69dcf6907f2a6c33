//! The slides of the forward fill.

use std::borrow::Cow;

use super::{Part, Picture, Slide};
use crate::explain::listing::Statement;
use crate::explain::overlay::{Label, Mark, Names};
use crate::explain::two_routes::TwoRoutes;
use crate::explain::words::{side, signed};
use crate::model::method::forward::ForwardFill;
use crate::model::{Count, Method, Pos};
use crate::text::counted;

const NAMES: Names = Names {
    quantity: "start",
    meaning: "what the kept route needs so far",
    other_route: "kept route",
    lost: "goes wrong",
    ..Names::DP
};

pub fn slide<'a>(part: Part<'a>, fill: &'a ForwardFill, number: u64) -> Slide<'a> {
    let mut slide = Slide::new(Method::Forward, part.solution);
    slide.overlay.names = NAMES;
    slide.overlay.set_labels(move |pos| {
        Label::number(fill.kept(pos).need).shown_if(fill.is_filled(number, pos))
    });
    slide.cost = counted(Count::from(number.min(part.solution.size().cells() as u64)), "cell");
    match fill.written(number) {
        Some(pos) => arrive(&mut slide, part, fill, pos),
        None if number > 0 => conclude(&mut slide, part, fill),
        None => {
            slide.title = "Why not from the top-left?".into();
            slide.sentence = "Going forward, a route has two numbers: the start that it needs so \
                far, and the points that it holds. Each cell keeps only the cheaper route."
                .into();
        }
    }
    slide
}

fn arrive<'a>(slide: &mut Slide<'a>, part: Part<'a>, fill: &'a ForwardFill, pos: Pos) {
    let grid = part.solution.grid();
    let kept = fill.kept(pos);
    let at = part.in_whole(pos);
    slide.statement = Statement::Combine;
    if let Some(blunder) = TwoRoutes::of_blunder(part.solution, &fill.trial)
        && blunder.at == pos
    {
        slide.indices = Some(pos);
        slide.title = format!("At {at} it goes wrong");
        slide.sentence = "It judges a route only by what it has needed so far. But the points \
            that a route leaves with count too."
            .into();
        slide.overlay.show_blunder(&fill.trial);
        slide.pictures.push(Picture::TwoRoutes(TwoRoutes { at, ..blunder }));
        return;
    }

    slide.work_on(pos, Mark::Current);
    slide.title = format!("Arriving at {at}");
    slide.overlay.other_route = Some(Cow::Owned(fill.route_to(grid, pos)));
    let numbers = format!("needs a start of {}, and leaves with {}", kept.need, kept.holds());
    let way = side(kept.by);
    if let Some(dropped) = fill.dropped(grid, pos) {
        slide.sentence = format!("It keeps the route from {way}, which {numbers}.");
        slide.overlay.marks.extend(pos.before(dropped.by).map(|from| (from, Mark::Neighbour)));
        slide.pictures.push(Picture::TwoRoutes(TwoRoutes { at, kept, dropped, harm: None }));
    } else if pos == Pos::START {
        slide.sentence =
            format!("With the {} counted, the route {numbers}.", signed(grid.get(pos)));
    } else {
        slide.sentence = format!("The only route comes from {way}. It {numbers}.");
    }
}

fn conclude<'a>(slide: &mut Slide<'a>, part: Part<'a>, fill: &'a ForwardFill) {
    let given = fill.trial.answer;
    slide.statement = Statement::Answer;
    let Some(blunder) = TwoRoutes::of_blunder(part.solution, &fill.trial) else {
        slide.overlay.focus = part.solution.size().goal();
        slide.overlay.other_route = Some(Cow::Borrowed(&fill.trial.route));
        slide.title = format!("forward gives {given}, which is right by luck");
        slide.sentence =
            "On this grid, no route that it dropped would have done better. On others one would."
                .into();
        return;
    };
    let at = part.in_whole(blunder.at);
    slide.overlay.show_blunder(&fill.trial);
    slide.title = format!("forward gives {given}, which is wrong");
    slide.sentence =
        format!("{} is enough, by the route that it dropped at {at}.", part.solution.answer());
    slide.pictures.push(Picture::TwoRoutes(TwoRoutes { at, ..blunder }));
}
