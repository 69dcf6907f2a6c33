//! A slide's grid, as a table that the style sheet scales to its place, and its legend.

use super::layout::SlideLayout;
use super::mark_class;
use crate::explain::overlay::{Mark, Names, Overlay};
use crate::explain::slide::{Array, Picture, Slide};
use crate::explain::words::signed;
use crate::export::svg::escape;
use crate::model::{Move, Pos};

pub fn figure(slide: &Slide, layout: &SlideLayout) -> String {
    let overlay = &slide.overlay;
    let cols = overlay.solution.size().cols();
    let mut rows = overlay.solution.size().rows();
    let mut table = head(cols) + &body(overlay);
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

fn head(cols: usize) -> String {
    let numbers: String = (0..cols).map(|col| format!("<th>{col}</th>")).collect();
    format!("<thead><tr><th></th>{numbers}</tr></thead>")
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
    let other = class_if(overlay.is_on_other_route(pos), "other");
    let route = class_if(overlay.is_on_cheapest_route(pos), "route");
    let class = [sign, other, route, mark_class(label.mark)].join(" ");

    let mut markup = format!(r#"<td class="{class}">{} <b>{}</b>"#, signed(value), label.content);
    for step in Move::BOTH {
        let kinds = [
            class_if(overlay.cheapest_move(pos) == Some(step), "route"),
            class_if(overlay.other_move(pos) == Some(step), "other"),
            class_if(overlay.arrow == Some((pos, step)), "choice"),
        ];
        if kinds.iter().any(|kind| !kind.is_empty()) {
            markup += &format!(r#"<i class="{step} {}"></i>"#, kinds.join(" "));
        }
    }
    markup + "</td>"
}

fn class_if(applies: bool, class: &str) -> &str {
    if applies { class } else { "" }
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
    if overlay.other_route.is_some() {
        markup += &entry("other", names.other_route);
    }
    if overlay.cheapest_route.is_some() {
        markup += &entry("route", names.cheapest_route);
    }
    let cells = overlay.solution.size().positions();
    let marks: Vec<_> = cells.map(|pos| overlay.label(pos).mark).collect();
    for mark in [Mark::Lost, Mark::Repeat, Mark::Current, Mark::Neighbour] {
        if let Some(name) = names.of(mark)
            && marks.contains(&mark)
        {
            markup += &entry(mark_class(mark), name);
        }
    }
    markup
}
