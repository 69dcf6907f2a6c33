//! Compare: the wrong methods, and a pasted dp table.

use super::rig::Rig;
use crate::model::oracle::EXAMPLE;

#[test]
fn forward_is_shown_throwing_points_away() {
    let mut rig = Rig::on("1 -3 3 / 0 -2 0 / -3 -3 -3");
    rig.keys("c").shows("► forward 5 wrong").shows("Two routes meet at (1,2).");
    rig.shows("kept start 2, leaves with 1 dropped start 3, leaves with 4");
    rig.shows("But the next cell needs 4.");
    rig.shows("kept is 3 short, so start 5 dropped has enough, so start 3");
    rig.shows("dropped, cheapest kept × wrong one fails").shows("-3×");
}

#[test]
fn the_other_methods_are_shown_their_wrong_turn() {
    let mut rig = Rig::on("0 -1 2 / 0 0 0");
    rig.keys("c Tab").shows("► max-sum 2 wrong").shows("At (0,0) it wrongly goes right.");
    rig.shows(
        "A total of +1 beats 0. But start with the answer, 1, and you hold 1 there. \
         Going right needs 2; going down needs only 1.",
    );
    Rig::on("0 0 / 0 -1 / 0 0").keys("c S-Tab").shows("► greedy 2 wrong").shows("Both are 0");
}

#[test]
fn luck_is_called_luck_and_one_key_breaks_it() {
    let mut rig = Rig::example();
    rig.keys("c").shows("forward 7 right by luck max-sum 8 wrong greedy 7 right by luck");
    rig.keys("S-Tab").shows("right only by luck");
    rig.keys("b").shows("greedy seed").shows("it wrongly goes");
    rig.keys("u").has_grid(EXAMPLE).shows("► greedy 7");
    Rig::on("-1 1").keys("c b").shows("Two routes meet");
}

#[test]
fn without_overlays_compare_hides_the_answer() {
    let mut rig = Rig::example();
    rig.keys("o o o c").answers("?").hides("7").hides("─→");
    rig.keys("b").has_grid(EXAMPLE);
    rig.keys("o").answers("7");
}

#[test]
fn a_pasted_table_is_checked_with_or_without_padding() {
    for (table, note) in [
        ("7 5 2\r6 11 5\r1 1 6", "Read your table."),
        ("[[7,5,2,inf],[6,11,5,inf],[1,1,6,1],[inf,inf,1,inf]]", "at the bottom and right"),
        ("0 0 0 0\r0 7 5 2\r0 6 11 5\r0 1 1 6", "at the top and left"),
    ] {
        let mut rig = Rig::example();
        rig.keys("c").paste(table);
        rig.shows(note).shows("right in every cell").has_grid(EXAMPLE);
    }
}

#[test]
fn the_first_wrong_cell_in_fill_order_is_explained() {
    let mut rig = Rig::example();
    rig.keys("c").paste("7 5 2\r5 10 5\r0 0 6").shows("4 wrong cells").shows("dp 10≠");
    rig.shows("The first in fill order is (2,1), where you have 0.").shows("raised dp to 0");
    rig.paste("7 5 2\r6 11 5\r1 1 -9223372036854775808").shows("1 wrong cell");
    rig.paste("1 2\r3 4").shows("That table is 2×2, but this grid is 3×3.");
}

#[test]
fn one_key_steps_through_the_selected_method() {
    Rig::example().keys("s 6 End c Enter").shows("[Step]").shows("Why not from the top-left?");
    let mut rig = Rig::on("0 -1 2 / -2 0 0");
    rig.keys("c S-Tab Enter").shows("greedy at (0,0), cell 1 of 4");
    rig.shows("It goes right, to -1, and passes over -2.");
    rig.keys("Enter Enter").shows("Its total so far is +1, and the way here takes a start of 2.");
    rig.keys("Enter").shows("It has arrived.").keys("Enter").shows("cell 1 of 4");
    Rig::example().keys("c").paste("7 5 2\r6 9 5\r1 1 6").keys("Enter").shows("Writing dp[1][1]");
}

#[test]
fn without_a_program_compare_says_how_to_bring_one() {
    Rig::example().keys("c").shows("minpoints check FILE --open");
}

#[test]
fn no_window_cuts_a_number_of_compare_short() {
    let mut rig = Rig::on(
        "100000000 -300000000 300000000 / 0 -200000000 0 / -300000000 -300000000 -300000000",
    );
    rig.keys("c");
    for width in 14..=80 {
        for height in [12, 24, 36] {
            let text = rig.sized(width, height).text();
            let numbers = text.split(|character: char| !character.is_ascii_digit());
            // All but the indices and the sizes have nine digits.
            let is_cut = |number: &str| (2..9).contains(&number.len());
            assert!(!numbers.into_iter().any(is_cut), "{text}");
        }
    }
}
