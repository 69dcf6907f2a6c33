//! Snapshots of whole screens.

use insta::assert_snapshot;
use ratatui::style::Color;

use super::rig::Rig;
use crate::ui::Theme;

/// Keys that generate a large grid from a fixed seed.
const LARGE: &str = "R 200x200 Tab Tab Tab 1 Enter";

/// Without colour, the text alone shows the routes and the cursor.
fn plain(mut rig: Rig) -> Rig {
    rig.theme = Theme::monochrome();
    rig
}

#[test]
fn each_mode() {
    for (name, keys) in [
        ("edit", ""),
        ("typing", "Down End -4"),
        ("no_overlays", "o o o"),
        ("step", "s Right Right Right Right Right Right"),
        ("step_route", "s End Left"),
        ("walk", "w Right"),
        ("walk_ran_out", "w Down"),
        ("walk_hidden", "o o o w 7"),
        ("quiz", "t 6 Enter Space 7 Enter"),
        ("compare", "c Tab"),
        ("help", "?"),
        ("samples", "e"),
        ("random", "R"),
        ("quit", "> q"),
    ] {
        assert_snapshot!(name, plain(Rig::example()).keys(keys).text());
    }
}

#[test]
fn each_size_of_window_and_grid() {
    assert_snapshot!("tiny", Rig::example().sized(40, 12).keys("Right").text());
    assert_snapshot!("large_digits", Rig::example().sized(160, 50).keys("Z").text());
    assert_snapshot!("narrow", Rig::example().sized(50, 30).text());
    assert_snapshot!(
        "projector",
        Rig::example().sized(160, 50).keys("R 8x12 Tab Tab Tab 1 Enter").text()
    );
    assert_snapshot!(
        "dense",
        Rig::example().sized(120, 36).keys("R 14x18 Tab Tab Tab 1 Enter").text()
    );
    assert_snapshot!("scrolled", Rig::example().keys(LARGE).keys("g 100,150 Enter").text());
    assert_snapshot!("ten_digits", Rig::on("-1000000000 5 / 1000000000 -1000000000").text());
    let mut rig = plain(Rig::example());
    assert_snapshot!("overview", rig.keys(LARGE).keys("g 50,150 Enter z").text());
}

#[test]
fn monochrome_sets_no_colour_anywhere() {
    let mut rig = plain(Rig::example());
    for keys in [">", "s Right Right", "w Down", "t Enter", "c", "z", "?", "Esc R"] {
        for cell in &rig.keys(keys).buffer.content {
            assert_eq!(cell.fg, Color::Reset, "{keys}");
            assert_eq!(cell.bg, Color::Reset, "{keys}");
        }
    }
}
