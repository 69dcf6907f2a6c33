//! A slide's grid, as a table that the style sheet scales to its place, and its legend.

use super::layout::SlideLayout;
use super::mark_class;
use crate::explain::overlay::{Mark, Names, Overlay, RouteKind};
use crate::explain::slide::{Array, Picture, Slide};
use crate::explain::words::signed;
use crate::export::svg::escape;
use crate::model::{Move, Pos, Route};

pub fn figure(slide: &Slide, layout: &SlideLayout) -> String {
    let overlay = &slide.overlay;
    let cols = overlay.solution.size().cols();
    let mut rows = overlay.solution.size().rows();
    let numbers: String = (0..cols).map(|col| format!("<th>{col}</th>")).collect();
    let mut table = format!("<thead><tr><th></th>{numbers}</tr></thead>{}", body(overlay));
    for picture in &slide.pictures {
        if let Picture::Array(array) = picture {
            table += &foot(array);
            rows += 1;
        }
    }
    let Names { quantity, meaning, .. } = overlay.names;
    let place = if layout.is_large { "lower number: " } else { "" };
    let key = key(overlay);
    format!(
        r#"<figure style="--rows:{rows};--cols:{cols};--name:'{quantity}'"><div class="grid"><table>{table}</table></div>
<figcaption><p class="key">{key}</p><p>{place}<b>{quantity}</b> ({meaning})</p></figcaption></figure>"#
    )
}

fn body(overlay: &Overlay) -> String {
    let size = overlay.solution.size();
    let mut markup = String::from("<tbody>");
    for row in 0..size.rows() {
        let cells: String = (0..size.cols()).map(|col| cell(overlay, Pos::new(row, col))).collect();
        markup += &format!("\n<tr><th>{row}</th>{cells}</tr>");
    }
    markup + "</tbody>"
}

fn cell(overlay: &Overlay, pos: Pos) -> String {
    let value = overlay.solution.grid().get(pos);
    let label = overlay.label(pos);
    let sign = match value {
        ..0 => "loss",
        0 => "",
        1.. => "gain",
    };
    let routes = route_classes(overlay, |route| route.contains(pos));
    let mark = mark_class(label.mark);
    let mut markup =
        format!(r#"<td class="{sign}{routes} {mark}">{} <b>{}</b>"#, signed(value), label.content);
    for step in Move::BOTH {
        let mut link = route_classes(overlay, |route| route.move_from(pos) == Some(step));
        if overlay.arrow == Some((pos, step)) {
            link += " choice";
        }
        if !link.is_empty() {
            markup += &format!(r#"<i class="{step}{link}"></i>"#);
        }
    }
    markup + "</td>"
}

/// The class of each route that `is_wanted`, after a space.
fn route_classes(overlay: &Overlay, is_wanted: impl Fn(&Route) -> bool) -> String {
    let wanted = overlay.routes().filter(|(_, route)| is_wanted(route));
    wanted.map(|(kind, _)| route_class(kind)).collect()
}

fn route_class(kind: RouteKind) -> &'static str {
    if kind == RouteKind::Cheapest { " route" } else { " other" }
}

/// The array, with each slot under its column.
fn foot(array: &Array) -> String {
    let mut markup = String::from("\n<tfoot><tr><th>dp</th>");
    for col in 0..array.len {
        let slot = array.slot(col);
        let class = mark_class(slot.mark);
        markup +=
            &format!(r#"<td class="{class}"><b>{}</b> {}</td>"#, escape(&slot.text), slot.note);
    }
    markup + "</tr></tfoot>"
}

/// A sample of each colour on the slide, with the name that the app's legend gives it.
fn key(overlay: &Overlay) -> String {
    let names = overlay.names;
    let entry = |class: &str, name: &str| format!(r#"<span><i class="{class}"></i>{name}</span> "#);
    let mut markup = String::new();
    for (kind, _) in overlay.routes().rev() {
        markup += &entry(route_class(kind), names.of_route(kind));
    }
    let is_shown = |mark| {
        let mut cells = overlay.solution.size().positions();
        cells.any(|pos| overlay.has_mark(pos, mark) || overlay.label(pos).mark == mark)
    };
    for mark in [Mark::Lost, Mark::Repeat, Mark::Current, Mark::Neighbour] {
        if let Some(name) = names.of(mark)
            && is_shown(mark)
        {
            markup += &entry(mark_class(mark), name);
        }
    }
    markup
}
