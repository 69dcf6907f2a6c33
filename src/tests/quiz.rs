//! Quiz: questions, hints, the score, and the reasons given for wrong answers.

use insta::assert_snapshot;

use super::rig::Rig;
use crate::model::recurrence;
use crate::model::{Grid, Pos, Size};

/// Its table is `3 5 / 2 3`.
const SMALL: &str = "-1 -2 / 1 -2";

/// Answers the question on the screen with `answer(row, col)`.
fn reply(rig: &mut Rig, answer: impl Fn(usize, usize) -> i64) {
    let text = rig.text();
    let (_, question) = text.split_once("What is dp[").unwrap_or_else(|| panic!("{text}"));
    let (cell, _) = question.split_once("]?").unwrap();
    let (row, col) = cell.split_once("][").unwrap();
    let value = answer(row.parse().unwrap(), col.parse().unwrap());
    rig.keys(&format!("{value} Enter"));
}

/// Gives the right answer to the next `count` questions.
pub fn answer_correctly(rig: &mut Rig, count: usize) {
    let table = recurrence::fill(&rig.grid());
    for _ in 0..count {
        reply(rig, |row, col| table[row][col]);
    }
}

#[test]
fn a_perfect_run_takes_one_question_for_each_cell() {
    let mut rig = Rig::on(SMALL);
    rig.keys("t").shows("What is dp[1][1]?").answers("?").hides("dp 3");
    rig.keys("3 Enter").shows("Yes: dp[1][1] = max(1, 1 - (-2)) = 3");
    rig.keys("5 Enter 2 Enter").shows("What is dp[0][0]?").hides("cheaper").answers("?");
    rig.keys("3 Enter").shows("Score: 4 of 4").shows("No wrong answers.").answers("3");
}

#[test]
fn the_whole_of_a_five_by_six_is_asked_in_each_order() {
    let mut rig = Rig::example();
    rig.keys("R 5x6 Enter t");
    for _ in 0..3 {
        answer_correctly(&mut rig, 30);
        rig.shows("Score: 30 of 30").keys("Tab");
    }
}

#[test]
fn any_cell_whose_neighbours_are_filled_may_come_next_at_no_cost() {
    let mut rig = Rig::on(SMALL);
    rig.keys("t 3 Enter Left 3").shows("dp[0][0] has to wait for dp[0][1] and dp[1][0].");
    rig.keys("Down 2 Enter Down").shows("dp[1][1] is filled already.");
    rig.keys("Enter").shows("What is dp[0][1]?").keys("5 Enter 3 Enter").shows("Score: 4 of 4");
}

#[test]
fn a_click_chooses_a_cell_and_drops_what_was_typed_for_another() {
    let mut rig = Rig::on(SMALL);
    rig.keys("t 3 Enter 5").click("+1").keys("2 Enter").shows("Yes: dp[1][0]");
}

#[test]
fn leaving_a_cell_does_not_clear_its_record() {
    let mut rig = Rig::on(SMALL);
    rig.keys("t 3 Enter 9 Enter Down Left Space Up Right").hides("Hint 1");
    rig.keys("5 Enter").shows("Hint 1").keys("2 Enter 3 Enter").shows("Score: 2 of 4");
}

#[test]
fn wrong_answers_get_their_reasons_and_the_end_lists_them() {
    let mut rig = Rig::on(SMALL);
    rig.keys("t -1 Enter").shows("dp[1][1] is not -1. It looks as if you added the cell's number.");
    rig.keys("3 Enter 1 Enter 99 Enter").shows("Space gives a hint").keys("5 Enter 1 Enter");
    rig.shows("Perhaps you were off by one, or looked outside the grid.");
    rig.keys("2 Enter 6 Enter 3 Enter").shows("Score: 0 of 4");
    rig.shows("You added the cell's number (twice).").shows("Perhaps you were off by one (once).");
    rig.shows("No usual slip explains 1 wrong answer.");
    assert_snapshot!("result", rig.text());
}

#[test]
fn the_next_grid_catches_the_same_slip_again() {
    let mut rig = Rig::on("9");
    rig.keys("t -8 Enter 1 Enter").shows("n deals a grid to practise this.").keys("n");
    let grid = rig.grid();
    let table = recurrence::fill(&grid);
    let unclamped = |row: usize, col: usize| {
        let needs = [table.get(row + 1).map(|below| &below[col]), table[row].get(col + 1)];
        let value = grid.get(Pos::new(row, col));
        needs.into_iter().flatten().min().unwrap_or(&1) - i64::from(value)
    };
    let mut caught = 0;
    for _ in 0..grid.size().cells() {
        reply(&mut rig, unclamped);
        if rig.text().contains("] is not") {
            caught += 1;
            answer_correctly(&mut rig, 1);
        }
    }
    assert!(caught >= 3, "{grid:?}");
    rig.shows(&format!("You let dp fall below 1 ({caught} times)."));
}

#[test]
fn hints_come_in_stages_and_cost_the_point() {
    let mut rig = Rig::on("-5");
    rig.keys("t Space").shows("Hint 1 of 3").hides("max(");
    rig.keys("Space").shows("max(1, 1 - (-5))").hides("type 6.");
    rig.keys("Space Space").shows("type 6.").keys("6 Enter").shows("Score: 0 of 1");
}

#[test]
fn a_large_grid_gets_a_part_from_the_cursor() {
    for (rows, cols, cursor, part, answer) in [
        (50, 50, "20,30", "the 3×4 block at (20,30)", "?"),
        (50, 50, "49,49", "block at (47,46)", "?"),
        (50, 50, "0,0", "block at (0,0)", "1"),
        (1, 50, "0,5", "block at (0,5)", "?"),
        (50, 2, "5,1", "block at (5,0)", "?"),
    ] {
        let mut rig = Rig::on_grid(Grid::blank(Size::new(rows, cols).unwrap()));
        rig.keys(&format!("g {cursor} Enter t")).shows(part).answers("?");
        rig.keys(&"1 Enter ".repeat(12)).shows("Score: 12 of 12").answers(answer);
    }
}

#[test]
fn an_answer_is_read_as_a_cell_would_be() {
    let mut rig = Rig::on("-999");
    rig.keys("t 1.5 Enter").shows("1.5 is not a whole number");
    rig.keys("1,000 Enter").shows("Score: 1 of 1");
}

#[test]
fn a_half_typed_answer_does_not_outlive_its_question() {
    for keys in ["d t 12 u", "t 6 Enter 12 t"] {
        Rig::example().keys(keys).hides("12_");
    }
}
