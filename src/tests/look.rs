//! How the screen looks: the first screen, colours, the legend, charts, clicks and the help.

use std::collections::HashSet;

use super::rig::Rig;
use crate::app::Tab;
use crate::app::keymap::{self, HelpSection};
use crate::model::oracle::EXAMPLE;
use crate::model::{Grid, Size};

const MODES: [(&str, Tab); 5] =
    [("", Tab::Edit), ("s", Tab::Step), ("w", Tab::Walk), ("t", Tab::Quiz), ("c", Tab::Compare)];

#[test]
fn the_first_screen_states_the_problem_until_the_user_has_a_grid() {
    let mut rig = Rig::example();
    rig.shows("must stay at 1 or more").shows("dp is the least").shows("start").shows("goal");
    rig.shows("s Step w Walk t Quiz c Compare P Play L Lesson")
        .shows("+30")
        .shows("e samples n new");
    let place = rig.find("+30");
    assert_eq!(rig.keys("5 Enter").hides("1 or more").find("+30"), place, "the grid stays");
    rig.keys("r").hides("1 or more").hides("puzzle").shows("random");
}

#[test]
fn one_key_hides_the_answer_in_every_mode_and_shows_it_again() {
    for keys in ["", "o", "s End", "w", "c", "s 2 End"] {
        let mut rig = Rig::on("-400 -200 / -300 -100");
        let before = rig.keys(keys).answers("701").keys("? ?").text();
        rig.keys("x").answers("?").hides("701").hides("301").hides("cheapest route");
        assert_eq!(rig.keys("x").text(), before, "{keys}");
    }
    Rig::example().keys("s End Esc x s").answers("?").hides("dp 11").keys("x").answers("7");
    Rig::example().keys("x s End").answers("7").keys("Esc").answers("?");
}

#[test]
fn an_unbound_key_points_to_the_help() {
    Rig::example().keys("%").shows("% does nothing here. ? lists the keys.");
}

#[test]
fn gains_and_losses_differ() {
    let rig = Rig::example();
    let colours = ["+30", "-10", "11"].map(|text| rig.cell(text).fg);
    assert_eq!(HashSet::from(colours).len(), colours.len(), "{colours:?}");
}

#[test]
fn the_legend_names_just_the_visible_marks() {
    let mut rig = Rig::example();
    rig.shows("cheapest route").hides("your route").hides("also cheapest").hides("lower number");
    rig.keys("w Down").shows("your route").shows("× ran out").hides("neighbour");
    Rig::on_grid(Grid::blank(Size::new(5, 6).unwrap())).shows("lower number: dp");
}

#[test]
fn what_looks_clickable_is() {
    let mut rig = Rig::example();
    rig.click("samples").click("two-routes").shows("minpoints two-routes").keys("u");
    rig.has_grid(EXAMPLE).click("Compare").click("greedy").shows("► greedy");
    rig.keys("R").click("kind").click("kind").shows("kind uniform");
    rig.click("greatest").keys("5").click("go ahead").shows("values from -10 to 5");
    assert!(rig.keys("Esc >").click("quit").click("n no").has_quit());
}

fn without_layout(text: &str) -> String {
    text.replace(['│', ' ', '\n'], "")
}

#[test]
fn the_help_opens_on_one_screen_for_the_mode_and_reaches_every_key() {
    for (keys, tab) in MODES {
        let mut rig = Rig::example();
        rig.keys(keys).keys("?").shows("--no-mouse");
        let first_page = without_layout(&rig.text());
        let mut all_pages = first_page.clone();
        while rig.text().contains("Space: ") {
            all_pages += &without_layout(&rig.keys("Space").text());
        }
        for section in HelpSection::ALL {
            let pages = if section.tab == Some(tab) { &first_page } else { &all_pages };
            for binding in section.scopes.iter().flat_map(|&scope| keymap::bindings(scope)) {
                // The first words, as the rest may be on the next line or page.
                let start: String = binding.help.chars().take(40).collect();
                assert!(pages.contains(&without_layout(&start)), "{}", binding.help);
            }
        }
    }
}

#[test]
fn large_digits_are_a_choice_and_only_for_values_and_dp() {
    let mut rig = Rig::example();
    rig.sized(160, 50).shows("dp 11").keys("Z").hides("dp 11").shows("██████").answers("7");
    rig.keys("s 1 End").shows("×6").keys("2 Right").shows(" ? ");
    rig.keys("p").shows("── Python").shows("██████");
    rig.keys("Esc").sized(80, 24).shows("dp 11").shows("Z no room for large digits");
    rig.theme.is_ascii = true;
    rig.sized(160, 50).shows("dp 11").shows("no large digits in ASCII");
}
