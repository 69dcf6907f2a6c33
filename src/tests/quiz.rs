use super::rig::Rig;
use crate::model::{Grid, Size};

/// Its table is `3 5 / 2 3`.
const SMALL: &str = "-1 -2 / 1 -2";

#[test]
fn a_perfect_run() {
    let mut rig = Rig::on(SMALL);
    rig.keys("t").shows("Which cell is filled next?").answers("?").hides("dp 3");
    rig.keys("Down Right Enter").shows("What is dp[1][1]?").keys("3 Enter");
    rig.keys("Up Enter 5 Enter Down Left Enter 2 Enter Up Enter");
    rig.shows("Which neighbour decides dp[0][0]?").hides("cheaper").keys("Down").answers("?");
    rig.keys("3 Enter").shows("Score: 9 of 9").shows("No mistakes.").answers("3");
}

#[test]
fn mistakes_get_their_reasons_and_the_commonest_is_named() {
    let mut rig = Rig::on(SMALL);
    rig.keys("t Enter").shows("Not (0,0): it reads (0,1), which is still empty.");
    rig.keys("Down Right Enter 3 Enter Enter").shows("it is filled already");
    rig.keys("Left Enter").shows("could be filled now, but this order takes another first");
    rig.keys("Up Right Enter 1 Enter").shows("It looks as if you added in place of subtracting.");
    rig.keys("5 Enter Down Left Enter 1 Enter");
    rig.shows("perhaps you were off by one, or read outside the grid.");
    rig.keys("2 Enter Up Enter Right").shows("No, right needs more.");
    rig.keys("Down 3 Enter").shows("Score: 4 of 9");
    rig.shows("Most often (3 times), you picked a cell out of order.");
}

#[test]
fn slips_that_tie_are_all_listed_and_an_early_number_is_turned_away() {
    let mut rig = Rig::on("9");
    rig.keys("t 5").shows("The value comes later").keys("Enter 0 Enter 1 Enter");
    rig.shows("No one slip stands out.").shows("clamped at 0; were off by one.");
}

#[test]
fn hints_come_in_stages_and_cost_the_point() {
    let mut rig = Rig::on("-5");
    rig.keys("t Enter Space").shows("Hint 1").hides("max(");
    rig.keys("Space").shows("max(1, 1 - (-5))").hides("It is 6.");
    rig.keys("Space Space").shows("It is 6.").keys("6 Enter").shows("Score: 1 of 2");
}

#[test]
fn a_tie_takes_either_neighbour() {
    for arrow in ["Right", "Down"] {
        let mut rig = Rig::on("0 0 / 0 0");
        rig.keys("t Down Right Enter 1 Enter Up Enter 1 Enter Down Left Enter 1 Enter Up Enter");
        rig.keys(arrow).shows("either will do");
    }
}

#[test]
fn a_large_grid_gets_a_short_run_from_the_cursor() {
    let mut rig = Rig::on_grid(Grid::blank(Size::new(50, 50).unwrap()));
    rig.keys("g 20,30 Enter t").shows("Cell 1 of 8");
    rig.keys("Left Enter").shows("Yes, (20,30) is next.").keys("Down 1 Enter");
    rig.keys(&"Left Enter Down 1 Enter ".repeat(7)).shows("Score: 24 of 24").answers("?");
}
