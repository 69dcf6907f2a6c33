//! The lesson, taken with answers that are worked out by trying every route.

use insta::assert_snapshot;

use super::rig::Rig;
use crate::app::Start;
use crate::app::mode::lesson::pages::{PAGES, TOO_FEW_POINTS};
use crate::model::oracle::{EXAMPLE, every_route, grid, least_start};
use crate::model::{Grid, Pos, WrongMethod};
use crate::storage::record::Record;

fn dp(grid: &Grid, row: usize, col: usize) -> i64 {
    let corner = Pos::new(row, col);
    let rest = grid.window(corner, grid.size().beyond(corner));
    every_route(&rest).iter().map(|values| least_start(values)).min().unwrap()
}

/// What a learner presses on each page.
fn right_keys(grid: &Grid) -> Vec<String> {
    let answer = |number: i64| format!("{number} Enter");
    let mut keys = vec!["Down Down Right Right".into(), answer(least_start(&[-1, 1, 7, -5, -9]))];
    keys.push("Enter".into());
    let (lower, upper) = ([-1, 1, -3, 4, -9], [-1, -4, 8, 4, -9]);
    keys.extend([&lower[..4], &upper[..4], &lower, &upper].map(least_start).map(answer));
    keys.push("Enter".into());
    let backwards = (0..9).rev().map(|index| dp(grid, index / 3, index % 3));
    keys.extend(backwards.map(answer));
    keys.extend(["Enter".into(), "Enter".into()]);
    let leave = dp(grid, 2, 0).min(dp(grid, 1, 1));
    let with_max = dp(grid, 1, 1).max(dp(grid, 0, 2)) + 4;
    keys.extend([leave, with_max, 0].map(answer));
    keys.push("Enter".into());
    keys
}

#[test]
fn right_answers_lead_through_every_page_to_a_puzzle() {
    let mut rig = Rig::example();
    let keys = right_keys(&rig.keys("L").grid());
    assert_eq!(keys.len(), PAGES.len());
    let mut script = String::new();
    let table_is_filled = keys.len() - 6;
    for (index, (page, keys)) in PAGES.iter().zip(keys).enumerate() {
        for paragraph in page.text.split("\n\n") {
            rig.shows(paragraph);
        }
        rig.answers(if index < table_is_filled { "?" } else { "6" });
        script += &rig.text();
        rig.keys(&keys);
    }
    assert_snapshot!("script", script);
    assert_eq!(rig.shows("You have").record.lesson, 0);
    rig.keys("L").shows("1/5").shows("Points in hand: 4");
}

#[test]
fn what_it_says_of_its_grid_is_true() {
    let lesson = Rig::example().keys("L").grid();
    assert_ne!(lesson, grid(EXAMPLE));
    assert_eq!(dp(&lesson, 0, 0), TOO_FEW_POINTS + 1);
    assert!(WrongMethod::Forward.route(&lesson).need() > dp(&lesson, 0, 0));
}

#[test]
fn every_question_keeps_its_hints_in_sight_at_80x24() {
    let mut rig = Rig::example();
    for keys in right_keys(&rig.keys("L").grid()) {
        if let Some(question) = rig.app.modes.lesson.question() {
            rig.keys("Space").shows(question.hint).hides("So type");
            rig.keys("99 Enter").shows(question.text).shows(&format!("Not 99. {}", question.hint));
            rig.keys("Space").shows(&format!("So type {}.", question.answer));
            rig.keys("Enter").shows("Type your answer first.");
        }
        rig.keys(&keys);
    }
}

#[test]
fn steps_can_be_skipped_and_taken_again() {
    let mut rig = Rig::example();
    rig.keys("L N N 10 Enter").shows("In the last row").keys("B").shows("The goal is easiest");
    rig.keys("B").shows("2/5").keys("B B").shows("1/5").keys("N N N N N").shows("You have");
}

#[test]
fn it_leaves_the_users_grid_alone_and_keeps_its_place() {
    let mut rig = Rig::on("-1 -2");
    let page = rig.keys("-7 Enter L N N 10 Enter").text();
    for keys in ["L", "Esc", "s", "u C-r , C-s E Esc"] {
        assert_eq!(rig.keys(keys).has_grid("-7 -2").keys("L").text(), page, "{keys}");
    }
    rig.keys("u").shows("That key is for your own grid").shows("3/5");
    Rig::with_record(Start::Example, rig.record).keys("L").shows("3/5");
    Rig::with_record(Start::Example, Record { lesson: 77, ..Record::default() })
        .keys("L")
        .shows("1/5");
}
