//! What stands beside a slide's grid.

use super::layout::SlideLayout;
use super::mark_class;
use crate::explain::listing::Language;
use crate::explain::slide::{Guide, Picture, SearchRange, Slide, TextTable, Tree, TreeRow};
use crate::explain::two_routes::{StoryLine, TwoRoutes};
use crate::explain::words::{DP_MEANING, RECURRENCE};
use crate::export::html::paragraph;
use crate::export::svg::escape;
use crate::model::Method;

/// As many as fit between a formula and the longest listing.
const TREE_ROWS: usize = 11;

/// What the method's numbers mean, for someone who has seen no other deck, and then its first slide.
pub fn introduction(slide: &Slide) -> String {
    let meaning = match slide.method {
        Method::Table | Method::OneRow => format!("{DP_MEANING} <code>{RECURRENCE}</code>"),
        Method::Recursion => "A cell's lower number is how often it has been asked.".into(),
        Method::Memo => format!(
            "{DP_MEANING} The recursion need(i,j) finds it by asking the cells below and to the right."
        ),
        Method::BinarySearch => {
            "On a guessed start, a cell's lower number is the most points that \
            you can hold after it."
                .into()
        }
        Method::Forward => {
            "A cell's lower number is the start that the route kept there needs so far.".into()
        }
    };
    let title = escape(&slide.title);
    let sentence = escape(&slide.sentence);
    format!(r#"<p class="meaning">{meaning}</p><h3>{title}</h3><p>{sentence}</p>"#)
}

/// The formula and the pictures. A step without a formula keeps its place empty.
pub fn working(slide: &Slide, layout: &SlideLayout) -> String {
    let mut markup = String::new();
    if layout.has_formula {
        let formula = slide.derivation.map(|cell| cell.formula()).unwrap_or_default();
        markup += &format!(r#"<p class="formula">{formula}</p>"#);
    }
    markup.extend(slide.pictures.iter().map(picture));
    markup
}

fn picture(picture: &Picture) -> String {
    match picture {
        Picture::Text(text) => paragraph(text),
        Picture::Table(each) => table(each),
        Picture::Range(each) => range(*each),
        Picture::Tree(each) => tree(each),
        Picture::TwoRoutes(each) => two_routes(each),
        // It stands under the grid.
        Picture::Array(_) => String::new(),
    }
}

pub fn listing(slide: &Slide) -> String {
    let listing = slide.listing(Language::Pseudocode);
    let running = slide.running_line(Language::Pseudocode);
    let mut markup = String::from(r#"<pre class="listing">"#);
    for (index, line) in listing.text.lines().enumerate() {
        let tag = if Some(index) == running { "mark" } else { "span" };
        markup += &format!("<{tag}>{}</{tag}>", escape(line));
    }
    markup + "</pre>"
}

/// Each route is named in the colour that the grid draws it in.
fn two_routes(routes: &TwoRoutes) -> String {
    let line = |class, name, text: &str| {
        format!(r#"<p><b class="{class}">{name}</b> {}</p>"#, escape(text))
    };
    // Only where dropping it does harm is that route known to be the cheapest.
    let dropped_class = if routes.harm.is_some() { "route" } else { "" };
    let mut markup = String::from(r#"<div class="two-routes">"#);
    for story_line in routes.story() {
        markup += &match story_line {
            StoryLine::Sentence(text) => paragraph(&text),
            StoryLine::Kept(text) => line("other", TwoRoutes::KEPT, &text),
            StoryLine::Dropped(text) => line(dropped_class, TwoRoutes::DROPPED, &text),
        };
    }
    markup + "</div>"
}

fn table(table: &TextTable) -> String {
    let mut markup = String::from("<table>");
    if !table.headings.is_empty() {
        markup += "<tr>";
        markup.extend(table.headings.iter().map(|text| format!("<th>{}</th>", escape(text))));
        markup += "<th></th></tr>";
    }
    for row in &table.rows {
        markup += if row.is_emphasised { r#"<tr class="emphasised">"# } else { "<tr>" };
        markup.extend(row.cells.iter().map(|text| format!("<td>{}</td>", escape(text))));
        markup += &format!("<td>{}</td></tr>", escape(row.remark));
    }
    markup += "</table>";
    if !table.caption.is_empty() {
        markup += &paragraph(&table.caption);
    }
    markup
}

fn range(SearchRange { ceiling, low, high, guess }: SearchRange) -> String {
    // Each start has an equal stretch of the bar, which ends at this percentage.
    let end = |start: i64| 100.0 * start as f64 / ceiling as f64;
    let left = end(low - 1);
    let right = 100.0 - end(high);
    let mut bar = format!(r#"<span style="left:{left:.1}%;right:{right:.1}%"></span>"#);
    let mut numbers = format!("<span>low <b>{low}</b></span> ");
    if let Some(guess) = guess {
        bar += &format!(r#"<i style="left:{:.1}%"></i>"#, end(guess - 1).midpoint(end(guess)));
        numbers += &format!(r#"<span class="guess">guess <b>{guess}</b></span> "#);
    }
    numbers += &format!("<span>high <b>{high}</b></span>");
    format!(
        r#"<div class="range"><p>{numbers}</p><div>1<div class="bar">{bar}</div>{ceiling}</div></div>"#
    )
}

fn tree(tree: &Tree) -> String {
    let mut markup = String::from(r#"<ul class="tree">"#);
    for TreeRow { guides, text, notes, mark } in tree.rows(TREE_ROWS) {
        markup += &format!(r#"<li class="{}">"#, mark_class(mark));
        // Fonts leave gaps between box-drawing characters, so the style sheet draws the lines.
        markup.extend(guides.into_iter().map(|guide| match guide {
            Guide::Through => r#"<i class="past"></i>"#,
            Guide::Branch => r#"<i class="past branch"></i>"#,
            Guide::LastBranch => r#"<i class="branch"></i>"#,
            Guide::Blank => "<i></i>",
        }));
        let notes = notes.join(", ");
        markup += &format!("<b>{}</b> <small>{}</small></li>", escape(&text), escape(&notes));
    }
    markup + "</ul>"
}
