//! Play, by keys. The routes that win and miss are found by trying every one.

use super::rig::Rig;
use crate::app::Start;
use crate::model::oracle::{every_route_by_cells, least_start, values_along};
use crate::model::{Level, Pos, Progress, Recipe, WrongMethod};
use crate::storage::record::Record;

fn playing(level: Level, seed: u64) -> Rig {
    Rig::starting(Start::Play { level: Some(level), seed: Some(seed) })
}

/// Every route of the grid on show, the cheapest first.
fn routes(rig: &Rig) -> Vec<Vec<Pos>> {
    let grid = rig.grid();
    let mut routes = every_route_by_cells(grid.size());
    routes.sort_by_cached_key(|cells| least_start(&values_along(&grid, cells)));
    routes
}

fn need(rig: &Rig, cells: &[Pos]) -> i64 {
    least_start(&values_along(&rig.grid(), cells))
}

fn walk<'a>(rig: &'a mut Rig, cells: &[Pos]) -> &'a mut Rig {
    for pair in cells.windows(2) {
        rig.keys(if pair[0].row == pair[1].row { "Right" } else { "Down" });
    }
    rig
}

fn win(rig: &mut Rig) -> &mut Rig {
    let route = routes(rig).remove(0);
    walk(rig, &route)
}

fn miss(rig: &mut Rig) -> &mut Rig {
    let route = routes(rig).remove(1);
    walk(rig, &route)
}

#[test]
fn a_miss_a_hint_a_win_and_a_rise_in_level() {
    let mut rig = Rig::example();
    rig.shows("P a puzzle").keys("P").shows("[Play]").shows("Only one does.").answers("?");
    win(&mut rig).shows("A clean win").shows("Try 1 Solved: 1 Streak: 1");

    miss(rig.keys("Enter")).shows("A cheaper route exists.").shows("Try 1 Solved: 1 Streak: 0");
    rig.answers("?").hides("dp").hides("cheapest route");
    win(rig.keys("Enter").shows("Try 2"))
        .shows("You found it, at try 2.")
        .shows("Solved: 2 Streak: 0");

    win(rig.keys("Enter")).shows("Streak: 1").shows("1 more clean win to reach medium");
    rig.keys("Enter Space").shows("Hint:").shows("Streak: 0").answers("?");
    win(&mut rig)
        .shows("You found it, with help.")
        .shows("Solved: 4")
        .shows("1 more clean win to reach medium")
        .hides("Level up");

    win(rig.keys("Enter")).shows("Level up!").keys("Enter").shows("medium").shows("4×4");
    let record = Record {
        solved: 5,
        streak: 1,
        best_streak: 1,
        level: Level::Medium,
        clean_wins: [3, 0, 0, 0],
        lesson: 0,
    };
    assert_eq!(rig.record, record);
}

#[test]
fn a_level_and_a_seed_name_the_puzzle_and_the_next_takes_the_next_seed() {
    let dealt = |level, seed| Recipe::of_level(level, seed).generate(&Progress::default()).unwrap();
    let mut rig = playing(Level::Medium, 48213);
    assert_eq!(rig.shows("medium 48213 4×4").grid(), dealt(Level::Medium, 48213).grid);
    assert_eq!(rig.keys("x Enter").shows("medium 48214").grid(), dealt(Level::Medium, 48214).grid);
    assert_eq!(rig.keys("1").shows("easy 48215").grid(), dealt(Level::Easy, 48215).grid);
    assert_eq!(rig.record.level, Level::Easy);
}

#[test]
fn it_goes_on_from_the_record() {
    let record = Record {
        solved: 12,
        streak: 3,
        best_streak: 5,
        level: Level::Medium,
        clean_wins: [4, 2, 0, 0],
        lesson: 3,
    };
    let mut rig = Rig::with_record(Start::Example, record);
    rig.keys("P").shows("4×4").shows("Solved: 12 Streak: 3").keys("L").shows("4/10");
    assert_eq!(rig.keys("N").record.lesson, 4);
    win(rig.keys("P").hides("5/10")).shows("takes you to hard");
}

#[test]
fn going_back_a_level_loses_no_progress_and_raises_nothing() {
    let clean_wins = [3, 2, 0, 0];
    let record = Record { best_streak: 4, level: Level::Medium, clean_wins, ..Record::default() };
    let mut rig = Rig::with_record(Start::Example, record);
    win(rig.keys("P 1")).hides("Level up").shows("Best streak: 4");
    rig.keys("Enter").shows("3×3").keys("2").shows("1 more clean win to reach hard");
}

#[test]
fn the_two_numbers_follow_each_move_and_each_move_taken_back() {
    // -3 -1 -1 / 0 -9 2 / 2 -8 4
    let mut rig = playing(Level::Easy, 42);
    rig.shows("needs 4").shows("you hold 1");
    rig.keys("Down Down").shows("needs 4").shows("you hold 3").keys("Down").shows("the edge");
    rig.keys("Right").shows("needs 10").shows("you hold 1");
    rig.keys("Right").shows("Your route needs 10").shows("the greedy route").shows("at (2,1)");
    rig.keys("Up Left").shows("needs 4").shows("Your best try needed 10").shows("Try 2");
    rig.click("-3").click("-1").shows("needs 5");
}

#[test]
fn a_miss_names_the_shortcut_that_it_took() {
    for seed in 0..3 {
        let mut rig = playing(Level::Hard, seed);
        let grid = rig.grid();
        let [forward, richest, greedy] = WrongMethod::ALL.map(|method| method.route(&grid));
        walk(&mut rig, greedy.cells()).shows("greedy route");
        walk(rig.keys("Enter"), richest.cells()).shows("richest");
        if forward.total() < richest.total() && !forward.is_greedy(&grid) {
            walk(rig.keys("Enter"), forward.cells()).shows("forward route");
        }
        let dearest = routes(&rig).pop().unwrap();
        walk(rig.keys("Enter"), &dearest).shows("Your points dip too low").hides("You took");
    }
}

#[test]
fn hints_fill_the_table_by_diagonals_and_stop_before_the_start() {
    let mut rig = playing(Level::Medium, 1);
    let size = rig.grid().size();
    for hints in 1..=8 {
        rig.keys("Space").answers("?");
        for pos in size.positions() {
            let moves_to_goal = 6 - pos.row - pos.col;
            let is_shown = moves_to_goal < hints && pos != Pos::START;
            assert_eq!(rig.app.modes.play().shows_dp(pos), is_shown, "{pos} after {hints}");
        }
    }
    rig.shows("That was the last hint");
}

#[test]
fn a_win_says_truly_why_the_tempting_route_fails() {
    for level in Level::ALL {
        for seed in 0..4 {
            let mut rig = playing(level, seed);
            let grid = rig.grid();
            let routes = routes(&rig);
            let answer = need(&rig, &routes[0]);
            walk(&mut rig, &routes[0])
                .answers(&answer.to_string())
                .shows("your route, the cheapest");
            rig.shows(&format!("needs {answer}: best of {} routes.", routes.len()));
            rig.shows("Solved: 1");

            let tempting = rig.app.modes.play().temptation.route.cells().to_vec();
            let start = need(&rig, &tempting);
            let total = |cells: &[Pos]| values_along(&grid, cells).iter().sum::<i64>();
            match level {
                Level::Easy => {
                    rig.shows("The greedy route").shows(&format!("so it needs {start}."))
                }
                Level::Medium => {
                    assert!(routes.iter().all(|cells| total(cells) <= total(&tempting)));
                    rig.shows(&format!("collects {} more", total(&tempting) - total(&routes[0])));
                    rig.shows(&format!("so it needs {start}."))
                }
                Level::Hard | Level::Expert => {
                    let (winner_so_far, rest) = routes[0].split_at(tempting.len());
                    assert_eq!(winner_so_far.last(), tempting.last());
                    assert!(start < need(&rig, winner_so_far));
                    let held = start + total(&tempting);
                    let onward = need(&rig, rest);
                    let in_all = need(&rig, &[&tempting, rest].concat());
                    rig.shows(&format!(
                        "on a start of {start}. But it leaves that cell with {held}, and the next \
                         needs {onward}, so it takes {in_all}."
                    ))
                }
            };
        }
    }
}

#[test]
fn a_puzzle_counts_once_and_can_then_be_opened_in_edit() {
    let mut rig = playing(Level::Easy, 42);
    let puzzle = rig.grid();
    win(rig.keys("e").shows("[Play]")).keys("Left Down x Space").shows("This puzzle is over");
    assert_eq!(rig.keys("e").shows("[Edit]").answers("6").grid(), puzzle);
    rig.keys("P").shows("A clean win").shows("Solved: 1 Streak: 1");
}

#[test]
fn every_other_mode_shows_the_users_grid_and_the_puzzle_waits() {
    let mut rig = Rig::on("-1 -2");
    let under_way = rig.keys("-7 Enter P 2 Right").text();
    for keys in ["Esc", "s End", "w", "t", "c", "u C-r", "E Esc"] {
        rig.keys(keys).has_grid("-7 -2");
        assert_eq!(rig.keys("P").text(), under_way, "{keys}");
    }
    rig.keys("Esc").answers("10").keys("u").has_grid("-1 -2");
}

#[test]
fn every_level_is_whole_on_a_small_screen_with_its_hints_and_score() {
    for level in Level::ALL {
        let mut rig = playing(level, 42);
        let size = level.size();
        for keys in ["", "Space", "Space Space Space", "x"] {
            rig.keys(keys).shows("Solved: 0");
            let page = rig.app.cx.view.viewport.page;
            assert!(page.rows >= size.rows() && page.cols >= size.cols(), "{}", rig.text());
        }
    }
}
