use std::time::Duration;

use super::rig::Rig;
use crate::app::Action;
use crate::model::{Grid, Size};

#[test]
fn the_fill_then_the_route_forward_and_back() {
    let mut rig = Rig::example();
    rig.keys("s").shows("Step 0 of 14").answers("?");
    rig.keys("Right").shows("max(1, 1 - (-5)) = 6").shows("▶ destination:");
    rig.keys("Space").shows("Writing dp[1][2]").shows("▶ last column:");
    rig.keys("Right Right").shows("Writing dp[2][1]").shows("▶ last row:");
    rig.keys("Right Right").shows("max(1, min(1, 5) - (-10)) = 11").shows("▶ else:");
    rig.keys("Right Right").answers("?").keys("Right").answers("7");
    rig.keys("Right").shows("Go right: it needs 5, not 6.").shows("▶ from (0,0)");
    rig.keys("End Right").shows("Step 14 of 14").shows("You have arrived.");
    rig.keys("Home Left").shows("Step 0 of 14").keys("Esc").shows("[Edit]");
}

#[test]
fn tab_changes_the_order() {
    let mut rig = Rig::example();
    rig.keys("s Right Right Right").shows("Writing dp[0][2]");
    rig.keys("Tab").shows("row by row").shows("Writing dp[2][0]");
    rig.keys("Tab").shows("by anti-diagonals").shows("Writing dp[1][2]");
}

#[test]
fn no_dp_value_shows_before_it_is_filled() {
    // The dp values in the textbook's order. None of them is a cell's value.
    let dp = ["101", "301", "401", "701"];
    for view in ["s", "s z"] {
        let mut rig = Rig::on("-400 -200 / -300 -100");
        rig.keys(view);
        for filled in 0..dp.len() {
            dp[filled..].iter().for_each(|later| _ = rig.hides(later));
            rig.hides("route").keys("Right").shows(dp[filled]);
        }
    }
}

#[test]
fn playing_keeps_pace_and_stops_at_the_end() {
    let after = |millis| Action::Tick(Duration::from_millis(millis));
    let mut rig = Rig::example();
    assert_eq!(rig.keys("s").app.tick_interval(), None);
    rig.keys("Enter").act(after(300)).shows("Step 1 of").act(after(300)).shows("Step 2 of");
    rig.keys("+").act(after(1000)).shows("Step 6 of");
    rig.keys("Enter").act(after(1000)).shows("Step 6 of");
    rig.keys("Enter").act(after(60_000)).shows("Step 14 of 14");
    assert_eq!(rig.app.tick_interval(), None);
}

#[test]
fn a_million_steps_play_in_seconds() {
    let mut rig = Rig::on_grid(Grid::blank(Size::new(1000, 1000).unwrap()));
    rig.keys("s z Enter").act(Action::Tick(Duration::from_secs(16)));
    rig.shows("Step 1001999 of 1001999");
}
