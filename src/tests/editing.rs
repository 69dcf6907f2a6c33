//! Edit: typing, the cursor, rows and columns, and undo.

use super::rig::Rig;
use crate::app::{Action, Direction};
use crate::model::{Axis, Grid, Pos, Size};

#[test]
fn keys_edit_the_grid() {
    for (keys, after) in [
        ("9 Tab -8 Space +7 Enter", "9 -8 / 7 4"),
        ("5 Down 6 Right 7 Up 8 Left 9 Enter", "9 8 / 6 7"),
        ("Enter 5 Enter l Backspace Backspace 7 Enter", "15 7 / 3 4"),
        ("12- Enter", "-12 2 / 3 4"),
        ("99 Esc", "1 2 / 3 4"),
        ("-1,000 Tab −5 Tab ー５ Tab 1e3 Enter", "-1000 -5 / -5 1000"),
        ("-1.5 Enter Esc", "1 2 / 3 4"),
        ("-1.5 Enter Backspace Backspace Tab 7.0 Enter", "-1 7 / 3 4"),
        ("j Delete End > > k < <", "1 0 / 0 6"),
        ("i", "0 0 / 1 2 / 3 4"),
        ("a 7 Enter", "1 2 / 7 0 / 3 4"),
        ("I", "0 1 2 / 0 3 4"),
        ("End A", "1 2 0 / 3 4 0"),
        ("d", "3 4"),
        ("End D 5 Enter", "5 / 3"),
        ("= 1x3 Enter", "1 2 0"),
        ("n 3,1 Enter", "0 / 0 / 0"),
        ("g 1,1 Enter 0 Enter", "1 2 / 3 0"),
        ("123 Tab 456 Enter u", "123 2 / 3 4"),
        ("123 Tab 456 u u C-r", "123 2 / 3 4"),
        ("> u 5 Esc C-r", "2 2 / 3 4"),
    ] {
        Rig::on("1 2 / 3 4").keys(keys).has_grid(after);
    }
}

#[test]
fn a_new_row_or_column_takes_typing_from_its_first_cell_to_its_last() {
    let before = "1 2 3 / 4 5 6";
    for (keys, after) in [
        ("Right a 7 Space 8 Space 9 Enter", "1 2 3 / 7 8 9 / 4 5 6"),
        ("End i 7 Enter 8 Enter 9 Enter", "7 8 9 / 1 2 3 / 4 5 6"),
        ("a 7 Space 8 Enter 9 Enter", "1 2 3 / 7 8 9 / 4 5 6"),
        ("a 7 Space Enter 8 Tab 9 Tab Enter >", "1 2 3 / 7 8 10 / 4 5 6"),
        ("a 7 Tab 8 Tab 9 Tab 10 Tab 11 Enter", "1 2 3 / 7 8 11 / 4 5 6"),
        ("a 7 Tab 8 Tab 9 Tab Tab 0 Enter", "1 2 3 / 7 8 9 / 0 5 6"),
        ("Down A 7 Space 8 Space", "1 7 2 3 / 4 8 5 6"),
        ("Down End I 7 Enter 8 Enter >", "1 2 7 3 / 4 5 9 6"),
        ("A Tab 8 S-Tab 7 Enter", "1 7 2 3 / 4 8 5 6"),
        // Once it is full, undone or left, the keys are as usual.
        ("A 7 Enter 8 Enter Up 9 Tab 0 Enter", "1 9 0 3 / 4 8 5 6"),
        ("A u 7 Tab 8 Enter", "1 7 8 / 4 5 6"),
        ("A Left 7 Tab 8 Tab 9 Enter", "7 8 9 3 / 4 0 5 6"),
    ] {
        Rig::on(before).keys(keys).has_grid(after);
    }
}

#[test]
fn spaces_after_a_number_count_as_one_and_tab_skips_a_cell() {
    for (keys, after) in [
        ("1 Space Space 2 Space Space Space 3 Enter", "1 2 3 / 0 0 0"),
        ("1 Space 2 Enter Space 3 Enter", "1 2 0 / 3 0 0"),
        ("1, Space 2, Space 3 Enter", "1 2 3 / 0 0 0"),
        ("1 Tab Tab 2 Enter", "1 0 2 / 0 0 0"),
        ("Space Space 1 Enter", "0 0 1 / 0 0 0"),
        ("1 Enter Space 2 Enter", "1 2 0 / 0 0 0"),
    ] {
        Rig::on("0 0 0 / 0 0 0").keys(keys).has_grid(after);
    }
}

#[test]
fn each_edit_says_what_it_did_and_keeps_a_hidden_answer_hidden() {
    // On 0 -5 / -9 0, the answer is 6.
    for (keys, edit, answer) in [
        ("-3", "Changed (0,0) from 0 to -3.", "rose from 6 to 9"),
        ("-3 Tab", "Changed (0,0) from 0 to -3.", "rose from 6 to 9"),
        ("0 Enter", "Left (0,0) at 0.", "stays 6"),
        ("Right Delete", "Changed (0,1) from -5 to 0.", "fell from 6 to 1"),
        ("> u", "Undo changed (0,0) from 1 to 0.", "rose from 5 to 6"),
        ("D", "Deleted column 0.", "stays 6"),
        ("D u", "Undo inserted column 0.", "stays 6"),
        ("D u C-r", "Redo deleted column 0.", "stays 6"),
        ("a", "Inserted row 1.", "fell from 6 to 1"),
        ("= 2x1 Enter", "Resized from 2×2 to 2×1.", "rose from 6 to 10"),
        ("= 2x1 Enter u", "Undo resized from 2×1 to 2×2.", "fell from 10 to 6"),
    ] {
        Rig::on("0 -5 / -9 0").keys(keys).shows(&format!("{edit} The answer {answer}."));
        let mut hidden = Rig::on("0 -5 / -9 0");
        assert_eq!(hidden.keys("x").keys(keys).app.cx.status.as_ref().unwrap().text, edit);
    }
    Rig::example().keys("r u").shows("Undo switched to example.");
}

#[test]
fn the_answer_follows_each_keystroke() {
    let mut rig = Rig::example();
    rig.answers("7").keys("-3").answers("8").keys("0").answers("35");
    rig.shows("The answer rose from 7 to 35.").keys("Esc").answers("7");
}

#[test]
fn a_refused_edit_says_why() {
    for (keys, reason) in [
        ("-", "a number needs a digit"),
        ("- Enter", "Not taken: a number needs a digit. Backspace amends it"),
        ("2.5 C-s", "Not taken: 2.5 is not a whole number. Kept 1000000000."),
        ("- z", "Kept 1000000000."),
        ("-1.5 Enter", "Not taken: -1.5 is not a whole number."),
        ("1,2 Tab", "Not taken: 1,2 has a comma; a space goes between two values."),
        ("-50,0 Enter", "Not taken: -50,0 has a comma"),
        ("7,00 Enter", "Not taken: 7,00 has a comma"),
        ("7;0 Enter", "Not taken: 7;0 is not a whole number."),
        ("1/2 Down", "Not taken: 1/2 is not a whole number."),
        ("1-2 Enter", "Not taken: 1-2 is not a whole number."),
        ("й", "Switch your keyboard to a Latin layout."),
        ("-1000000001", "-1000000001 is "),
        ("99999999999999999999999 Enter", "Not taken: 99999999999999999999999 is "),
        (">", "Not taken: values run from"),
        ("d", "A grid needs at least 1 row and 1 column."),
        ("= 0x4 Enter", "A grid needs at least 1 row"),
        ("= 9999x9999 Enter", "at most 25000000 cells"),
        ("g 1,0 Enter", "Type a cell from 0,0 to 0,1."),
        ("u", "Nothing to undo."),
    ] {
        Rig::on("1000000000 2").keys(keys).shows(reason).has_grid("1000000000 2");
    }
}

#[test]
fn changed_dp_values_stand_out_until_the_next_key() {
    let mut rig = Rig::example();
    let changed = rig.theme.tiles.changed;
    rig.keys("Down End <").shows("just changed");
    let tinted = rig.buffer.content.iter().filter(|cell| Some(cell.bg) == changed.bg);
    let tinted: String = tinted.map(|cell| cell.symbol()).collect();
    let tinted: Vec<_> = tinted.split_whitespace().filter(|&word| word != "dp").collect();
    assert_eq!(tinted, ["8", "6", "3", "6"], "row 0, and (1,2)");
    rig.keys("Left").hides("just changed");
    rig.keys("u").shows("just changed").shows("The answer fell from 8 to 7.");
}

#[test]
fn edit_says_what_would_change_the_answer_and_nudging_bears_it_out() {
    let mut rig = Rig::example();
    rig.keys("End").shows("Lower it by 1: the answer rises. Raise it by 1: the answer falls.");
    rig.keys("<").answers("8").keys("> >").answers("6").keys("u");
    rig.keys("Down Left")
        .shows("No loss here changes the answer. Raise it by 10: the answer falls.");
    rig.keys(&"> ".repeat(9)).answers("7").shows("Raise it by 1:").keys(">").answers("6");
    rig.keys("x").hides("Raise it").hides("No loss");
    Rig::on("5 5").shows("Lower it by 6: the answer rises. No gain here changes the answer.");
}

#[test]
fn every_cell_of_the_example_has_its_what_if_at_80x24() {
    let mut rig = Rig::example();
    for pos in rig.app.solution().size().positions() {
        rig.act(Action::Click(pos)).shows("What if this").shows("the answer");
    }
}

#[test]
fn the_cells_of_other_cheapest_routes_are_marked() {
    let mut rig = Rig::on("0 -1 / -1 0");
    let tie = rig.theme.tiles.tie.style;
    rig.shows("also cheapest").shows("others tie");
    assert!(rig.count_painted(tie) > 40 && Some(rig.cell("-1").bg) != tie.bg);
    assert_eq!(rig.keys("x").count_painted(tie), 0);
    assert_eq!(rig.keys("x Down <").shows("the only cheapest route").count_painted(tie), 0);
}

#[test]
fn the_panel_explains_each_kind_of_cell() {
    let mut rig = Rig::example();
    rig.shows("max(1, min(6, 5) - (-2)) = 7").shows("7 5 2 5 6 1");
    rig.sized(100, 30).shows("Start with 6: you run out at (2,2).");
    rig.keys("End").shows("Last column: down is the only way on.");
    rig.keys("PgDn").shows("The goal: 1 point must be left after it.");
    rig.keys("Left")
        .shows("Last row: right is the only way on.")
        .shows("less than 1: so 1, not -24.");
    Rig::on("5 5").shows("Nobody may start with less than 1.");
}

#[test]
fn overlays_cycle_and_the_last_hides_the_answer() {
    let mut rig = Rig::example();
    rig.keys("o")
        .shows("dp 11")
        .hides("cheapest route")
        .keys("o")
        .hides("dp 11")
        .shows("cheapest route")
        .answers("7");
    rig.keys("o").answers("?").hides("max(").hides("cheapest route").hides("7");
    rig.keys("< !").hides("8").hides("answer rose");
    assert_eq!(rig.app.cx.cursor, Pos::START, "no jump gives the route away");
    rig.keys("o").answers("8");
}

#[test]
fn the_mouse_moves_the_cursor_and_picks_a_tab() {
    let mut rig = Rig::example();
    rig.keys("4").click("+30").shows("Why dp[2][1] is 1");
    rig.has_grid("4 -3 3 / -5 -10 1 / 10 30 -5");
    rig.act(Action::Wheel(Axis::Row, Direction::Back)).shows("Why dp[1][1] is 11");
    rig.click("Walk").shows("[Walk]");
}

#[test]
fn keys_jump_along_the_route() {
    let mut rig = Rig::on("0 -5 9 / -9 -9 0");
    for (key, row, col) in [("]", 0, 1), ("]", 0, 2), ("}", 1, 2), ("!", 0, 1), ("[", 0, 0)] {
        assert_eq!(rig.keys(key).app.cx.cursor, Pos::new(row, col), "{key}");
    }
}

#[test]
fn a_large_grid_scrolls_and_zooming_in_lands_on_the_cursor() {
    let numbered = |pos: Pos| -(1_000_000 + 1000 * pos.row as i32 + pos.col as i32);
    let mut rig = Rig::on_grid(Grid::from_fn(Size::new(300, 400).unwrap(), numbered));
    rig.keys("g 123,234 Enter").shows("[-1123234]").hides("-1000000");
    rig.keys("z").shows("[@] (123,234)").shows("[!]").keys("Down Right");
    let Pos { row, col } = rig.app.cx.cursor;
    assert!(row > 130 && col > 240, "a move in the overview covers many cells");
    rig.keys("z").shows(&format!("[-1{row}{col}]"));
}

#[test]
fn a_prompt_takes_every_printable_key() {
    let mut rig = Rig::example();
    assert!(!rig.keys("C-o q? ").shows("q?_").has_quit());
}

#[test]
fn a_mode_keeps_its_place_until_the_grid_changes() {
    let mut rig = Rig::example();
    rig.keys("s Right Right Right Right Right w Right c Tab Esc Down 9 Esc");
    rig.keys("s").shows("Step 5 of").keys("w").shows("Points in hand: 2");
    rig.keys("c").shows("► max-sum");
    rig.keys("Esc >").keys("s").shows("Step 0 of").keys("w").shows("On the first cell");
}

#[test]
fn a_grid_typed_from_paper_fills_in_reading_order() {
    for keys in [
        "1 Space 2 Space 3 Enter 4 Space 5 Space 6 Enter",
        "1 Enter 2 Enter 3 Enter 4 Enter 5 Enter 6 Enter",
        "1 Space 2 Space 3 Space Enter 4 Tab 5 Tab 6 Tab",
        "1 Space 2 Space 3 Space 4 Space 5 Space 9 Space 6 Space",
        "1 Enter 2 Space 3 Enter 4 Space 5 Space 9 Enter 6 Enter",
    ] {
        Rig::example().keys("n 2x3 Enter").keys(keys).has_grid("1 2 3 / 4 5 6");
    }
}

#[test]
fn on_other_grids_enter_ends_a_run_of_tabs_and_otherwise_stays() {
    for (keys, after) in [
        ("7 Enter 8 Enter", "8 0 0 / 0 0 0"),
        ("1 Tab 2 Enter 3 Space 4 Enter 5 Enter", "1 2 0 / 3 5 0"),
        ("Right 1 Tab 2 Enter 3 Enter", "0 1 2 / 0 3 0"),
        ("1 Tab Enter 3 Enter", "1 0 0 / 3 0 0"),
        ("1 Tab Right 2 Enter 3 Enter", "1 0 3 / 0 0 0"),
        ("Tab Enter 4 Esc Down 2 Enter", "0 0 0 / 0 2 0"),
    ] {
        Rig::on("0 0 0 / 0 0 0").keys(keys).has_grid(after);
    }
}
