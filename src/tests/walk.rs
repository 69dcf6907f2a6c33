//! Walk: trying a start and a route.

use super::rig::Rig;

#[test]
fn arriving_on_the_minimum() {
    let mut rig = Rig::example();
    rig.keys("w").shows("Points in hand: 5").shows("You started with 7, the answer.");
    rig.keys("Right").shows("Points in hand: 2").keys("Space Right").shows("edge of the grid");
    rig.keys("Down Space").shows("You made it").shows("no route needs less").shows("7 5 2 5 6 1");
}

#[test]
fn an_undrawn_cheapest_route_is_as_good() {
    let mut rig = Rig::on("-1 -2 4 / -2 -9 -1 / 3 -1 -2");
    rig.keys("w Down Down Right Right").shows("not the drawn route");
}

#[test]
fn running_out_names_the_earlier_move_that_made_it_certain() {
    let mut rig = Rig::on("0 0 -9 / 0 -7 -9 / 0 0 0");
    rig.keys("w Right Down").shows("You ran out at (1,1)");
    rig.shows("once you went right from (0,0): you held 1, and (0,1) needs 8.");
    rig.keys("Down").shows("You ran out at (1,1)");
    rig.keys("Up Backspace Down Down Right Right").shows("no route needs less");
}

#[test]
fn another_start_is_judged_against_the_best() {
    let mut rig = Rig::example();
    rig.keys("w 6 Enter Space Space Space Space").shows("You ran out at (2,2)");
    rig.shows("A start of 6 is too low for any route: the answer is 7.");
    rig.keys("20 Down Down Right Right")
        .shows("This route needs 8, 1 point more than the answer, 7.");
    rig.keys("0 Enter").shows("everyone starts with 1 point or more");
}

#[test]
fn a_hidden_answer_stays_hidden_however_the_walk_ends() {
    let mut rig = Rig::example();
    rig.keys("w x").shows("Choose a start");
    // A first digit of 1 would run out at once, if it counted before Enter.
    for (keys, words) in [
        ("Right", "First type the points"),
        ("1", "Start with: 1_"),
        ("2 Enter Space", "would give the answer away"),
        ("Right Right Down Down", "You started with 12. This route needs 7."),
        ("4 Enter Down", "To get this far takes a start of 8."),
        ("7 Enter Right Right Down Down", "You made it"),
    ] {
        rig.keys(keys).shows(words).answers("?");
        for giveaway in
            ["dp", "needs less", "answer is", "the answer,", "is the answer", "cheapest route"]
        {
            rig.hides(giveaway);
        }
    }
    rig.keys("x").answers("7").shows("no route needs less");
}

#[test]
fn a_start_beyond_the_values_of_a_cell_may_have_commas() {
    Rig::example().keys("w 2,000,000,000 Enter").shows("You started with 2000000000.");
}
