//! Step: the six methods, the player and the listings.

use std::time::Duration;

use super::rig::Rig;
use crate::app::Action;
use crate::explain::listing::{Language, Listing};
use crate::model::{Grid, Method, Pos, Size};

const TRAP: &str = "1 -3 3 / 0 -2 0 / -3 -3 -3";
/// Enough to scroll through the longest listing.
const MAX_SCROLL_PRESSES: usize = 14;

/// A square grid in which every cell is -1.
fn losing(side: usize) -> Rig {
    Rig::on_grid(Grid::from_fn(Size::new(side, side).unwrap(), |_| -1))
}

#[test]
fn the_fill_then_the_route_forward_and_back() {
    let mut rig = Rig::example();
    rig.keys("s").shows("Step 0 of 14").answers("?");
    rig.keys("Right").shows("max(1, 1 - (-5)) = 6").shows("► goal:");
    rig.keys("Space").shows("Writing dp[1][2]").shows("► last column:");
    rig.keys("Right Right").shows("Writing dp[2][1]").shows("► last row:");
    rig.keys("Right Right").shows("max(1, min(1, 5) - (-10)) = 11").shows("► else:");
    rig.keys("Right Right").answers("?").keys("Right").answers("7");
    rig.keys("Right").shows("Go right: it needs 5, not 6.").shows("► otherwise, go right: j += 1");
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
            for later in &dp[filled..] {
                rig.hides(later);
            }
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

#[test]
fn each_method_on_screen() {
    for (name, keys) in [
        ("recursion", "1 PgDn PgDn PgDn Right Right"),
        ("memo", "2 End Left Left Left Left Left"),
        ("one_row", "4 PgDn Right Right"),
        ("binary_search", "5 PgDn PgDn PgDn"),
        ("methods", "m"),
        ("code", "2 PgDn p"),
    ] {
        insta::assert_snapshot!(name, Rig::example().keys("s").keys(keys).text());
    }
    insta::assert_snapshot!("forward", Rig::on(TRAP).keys("s 6 PgDn PgDn").text());
    insta::assert_snapshot!("large_window", Rig::example().sized(160, 50).keys("s 1 End p").text());
}

#[test]
fn a_memo_makes_fewer_calls_and_each_method_keeps_its_place() {
    let mut rig = Rig::example();
    rig.keys("s 1").shows("0 calls").keys("End Left").answers("?");
    rig.keys("Right").shows("19 calls").shows("×6").answers("7");
    rig.keys("2").answers("?").keys("End").shows("13 calls, 4 hits").answers("7");
    rig.keys("1").shows("Step 32 of 32").keys("1").shows("Step 0 of 32");
    rig.keys("r 2").shows("Step 0 of 21");
}

#[test]
fn stepping_back_gives_the_screen_that_was_there() {
    for method in "123456".chars() {
        let mut rig = Rig::on(TRAP);
        let mut screens = vec![rig.keys(&format!("s {method}")).text()];
        while !rig.app.modes.step.is_at_end() {
            screens.push(rig.keys("Right").text());
        }
        for screen in screens.into_iter().rev() {
            assert_eq!(rig.text(), screen);
            rig.keys("Left");
        }
    }
}

#[test]
fn the_headline_never_has_the_wrong_number_of_forward() {
    let mut rig = Rig::on(TRAP);
    rig.keys("s 6 End Left").answers("?");
    rig.keys("Right").shows("forward gives 5, which is wrong").answers("3");
    Rig::example()
        .keys("s 6 End")
        .shows("7, which is right by luck")
        .keys("b End")
        .shows("which is wrong");
}

#[test]
fn huge_runs_jump_to_their_ends() {
    losing(20).keys("s 1 End").shows("137,846,528,819 calls").answers("40");
    losing(33).keys("s 1 Enter + + + + + + + + End").answers("66");
    losing(300).keys("s 2 End").shows("179,401 calls").answers("600");
    let mut rig = losing(200);
    rig.keys("s 1").shows("1.0×10^119 calls").shows("4×4 corner");
    rig.keys("End").shows("69 calls").answers("?");
}

#[test]
fn the_methods_are_listed_with_their_costs_and_can_be_picked() {
    let mut rig = losing(10);
    rig.keys("s m").shows("O(2^(m+n)) 184,755 calls").shows("O(mn) 100 cells");
    rig.click("O(mn log S)").shows("[binary-search]");
    rig.keys("m Up Enter").shows("[one-row]").keys("m 2").shows("[memo]");
    rig.click("forward").shows("[forward]");
}

#[test]
fn a_click_goes_to_the_step_that_first_labels_the_cell() {
    for (keys, title) in [
        ("1", "(1,0) asks right: need(1,1)"),
        ("3", "Writing dp[1][1]"),
        ("4", "Row 1: overwriting dp[1]"),
        ("5 PgDn PgDn", "Starting with 7: at (1,1)"),
        ("6 End", "Arriving at (1,1)"),
    ] {
        Rig::example().keys("s").keys(keys).act(Action::Click(Pos::new(1, 1))).shows(title);
    }
}

#[test]
fn every_line_of_every_listing_can_be_read_whole_at_80x24() {
    for (key, method) in ('1'..).zip(Method::ALL) {
        for mut rig in [Rig::example(), losing(5)] {
            rig.keys(&format!("s {key} Right"));
            for language in Language::ALL {
                let listing = Listing::of(method, language).essential_lines();
                let mut seen = rig.shows("►").text();
                let presses = listing.len().min(MAX_SCROLL_PRESSES);
                for key in ["Up", "Down"] {
                    for _ in 0..presses {
                        seen += &rig.keys(key).text();
                    }
                }
                for (_, line) in listing {
                    assert!(seen.contains(line), "no {line:?} in\n{}", rig.text());
                }
                rig.keys("p");
            }
        }
    }
}

#[test]
fn at_120x36_the_example_shows_the_whole_listing_in_any_language() {
    let mut rig = Rig::example();
    rig.sized(120, 36).keys("s");
    for language in Language::ALL {
        for (key, method) in ('1'..).zip(Method::ALL) {
            let screen = rig.keys(&format!("{key} Right Right")).shows("i = ").text();
            for (_, line) in Listing::of(method, language).essential_lines() {
                assert!(screen.contains(line), "no {line:?} in\n{screen}");
            }
        }
        rig.keys("p");
    }
}

#[test]
fn the_marked_call_with_the_i_and_j_shown_is_the_call_that_is_made() {
    let mut rig = Rig::example();
    rig.sized(120, 36).keys("s 2 Right").shows("Calling need(0,0)").hides("i = ");
    rig.keys("Right Right Right").shows("(2,0) asks right: need(2,1)");
    rig.shows("► right = need(i, j+1)").shows("i = 2 j = 0");
}

#[test]
fn the_grid_keeps_its_place_and_form_in_every_method_and_step() {
    // Any change of the grid's place or of its cells' size would move the goal's value.
    let marked = |rows, cols| {
        let size = Size::new(rows, cols).unwrap();
        Grid::from_fn(size, |pos| if pos == size.goal() { 47 } else { -1 })
    };
    for (grid, width, height) in [
        (marked(3, 3), 80, 24),
        (marked(3, 3), 120, 36),
        (marked(5, 6), 80, 24),
        (marked(5, 6), 160, 50),
        (marked(14, 18), 120, 36),
    ] {
        let mut rig = Rig::on_grid(grid);
        let place = rig.sized(width, height).keys("s").find("+47");
        for method in '1'..='6' {
            for keys in [&method.to_string(), "Right", "PgDn PgDn", "End"] {
                let (x, y) = place;
                rig.keys(keys);
                let found: String = (x..x + 3).map(|x| rig.buffer[(x, y)].symbol()).collect();
                assert_eq!(found, "+47", "{}", rig.text());
            }
        }
    }
}

#[test]
fn a_corner_keeps_its_real_rows_and_columns() {
    let mut rig = losing(200);
    rig.keys("s 1 Right Right").shows("(196,196) asks down").shows("i = 196 j = 196");
    rig.shows("195 196 197").shows("2 calls in the corner");
}

#[test]
fn playing_brings_the_running_line_back_into_view() {
    let mut rig = Rig::example();
    rig.keys("s p Enter Up Up Up Up").act(Action::Tick(Duration::from_millis(600)));
    rig.shows("► dp[i][j] =");
}

#[test]
fn a_search_marks_just_the_dead_cells() {
    let is_dead = |pos: Pos| pos.row == 1 && (1..5).contains(&pos.col);
    let grid = Grid::from_fn(Size::new(5, 6).unwrap(), |pos| if is_dead(pos) { -9 } else { 0 });
    let mut rig = Rig::on_grid(grid);
    let lost = rig.theme.tiles.lost.style;
    let painted = rig.keys("s 5 End").shows("× dead").count_painted(lost);
    assert_eq!(painted, 4 * "-8".len() + " × ".chars().count(), "{}", rig.text());
}

#[test]
fn a_story_that_is_cut_says_so() {
    Rig::on(TRAP).keys("s 6 End p").shows("Two routes meet").shows("…");
}

#[test]
fn a_covered_answer_stays_so_until_a_key_of_the_mode() {
    let mut rig = Rig::example();
    rig.keys("s End x");
    for keys in ["? Esc", "C-l", "C-z", "y", "E Esc", "z z"] {
        rig.keys(keys).answers("?");
    }
    rig.keys("Left").answers("7");
}
