//! Play, by keys. The routes that win and run out are found by trying every one.

use std::time::Duration;

use jiff::ToSpan;

use super::rig::{Rig, TODAY};
use crate::app::{Action, Effect, Start};
use crate::model::oracle::{every_route_by_cells, least_start, survives, values_along};
use crate::model::{Grid, Level, Move, Pos, Progress, Recipe, recurrence};
use crate::storage::record::Record;

const RESUME: Start = Start::Play { level: None, seed: None };

fn practice(level: Level, seed: u64) -> Start {
    Start::Play { level: Some(level), seed: Some(seed) }
}

/// -3 -1 -1 / 0 -9 2 / 2 -8 4, on a start of 6.
fn easy_42() -> Rig {
    Rig::starting(practice(Level::Easy, 42))
}

/// A dealt puzzle, with a streak of 3.
fn on_a_streak(level: Level) -> Rig {
    let record = Record { solved: 12, streak: 3, best_streak: 3, level, ..Record::default() };
    Rig::with_record(RESUME, record)
}

/// Another run of the app, on the record that `rig` leaves.
fn restart(rig: &Rig, start: Start) -> Rig {
    Rig::with_record(start, rig.record.clone())
}

fn winning_route(grid: &Grid) -> Vec<Pos> {
    let routes = every_route_by_cells(grid.size()).into_iter();
    routes.min_by_key(|cells| least_start(&values_along(grid, cells))).unwrap()
}

fn walk<'a>(rig: &'a mut Rig, cells: &[Pos]) -> &'a mut Rig {
    for pair in cells.windows(2) {
        rig.keys(if pair[0].row == pair[1].row { "Right" } else { "Down" });
    }
    rig
}

fn win(rig: &mut Rig) -> &mut Rig {
    let route = winning_route(&rig.grid());
    walk(rig, &route).shows("You made it")
}

fn make_a_right_move(rig: &mut Rig) -> &mut Rig {
    let route = winning_route(&rig.grid());
    walk(rig, &route[..2])
}

fn copied(rig: &mut Rig) -> String {
    match rig.keys("y").effects.pop() {
        Some(Effect::Copy { text, .. }) => text,
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_points_follow_each_move_and_running_out_says_where() {
    let mut rig = easy_42();
    rig.shows("You have 6 points").shows("Points in hand: 3").shows("6 - 3 = 3");
    rig.keys("Down").shows("→ -9 runs out").shows("↓ +2 leaves 5");
    rig.keys("Down").shows("Points in hand: 5").keys("Down").shows("the edge");
    rig.keys("Right").shows("ran out at (2,1)").shows("5 - 8 = -3");
    rig.keys("Right").shows("ran out at (2,1)").shows("No points left");
    rig.keys("Left").shows("Points in hand: 5").keys("Right Enter").shows("You have 6 points");
    rig.click("-1").shows("Points in hand: 2").click("-3").shows("Points in hand: 3");
    win(&mut rig).shows("Won, with 2 dead ends, 5 take-backs.");
    rig.keys("Left x").shows("This puzzle is over").shows("Solved: 1 ");
}

#[test]
fn the_bar_drains_and_a_win_runs_along_the_route_until_a_key() {
    let mut rig = easy_42();
    let filled = |rig: &Rig| {
        let (_, y) = rig.find("Points in hand");
        rig.text().lines().nth(usize::from(y) + 1).unwrap().matches('█').count()
    };
    let full = filled(&rig);
    rig.act(Action::Tick(Duration::from_secs(1)));
    assert!(filled(&rig).abs_diff(full / 2) <= 1 && rig.app.tick_interval().is_none());

    rig.keys("Right");
    let colour = rig.cell("-3").bg;
    rig.keys("Right Down Down");
    let mut lit = Vec::new();
    while let Some(interval) = rig.app.tick_interval() {
        lit.extend(rig.app.modes.play().walker.lit_cell());
        rig.act(Action::Tick(interval));
    }
    lit.dedup();
    assert_eq!(lit, winning_route(&rig.grid()));
    assert_eq!(rig.cell("-3").bg, colour);
    assert_eq!(rig.keys("Space").cell("-3").bg, colour);

    assert!(win(&mut easy_42()).keys("%").app.tick_interval().is_none());
}

#[test]
fn three_clean_wins_raise_the_level_once() {
    let mut rig = Rig::example();
    win(rig.keys("P")).shows("A clean win.").shows("Solved: 1 Streak: 1");
    win(rig.keys("Enter Space").shows("Solved: 1 Streak: 0")).shows("Won, with 1 hint.");
    win(rig.keys("Enter")).shows("1 clean win to reach medium");
    win(rig.keys("Enter")).shows("Level up!").keys("Enter").shows("4×4");
    win(rig.keys("1")).hides("Level up").keys("Enter").shows("3×3");
    rig.keys("Tab").shows("Solved: 5 Streak: 3 Best: 3").shows("easy 5 4").shows("medium 0 0");
}

#[test]
fn what_ends_the_streak_and_what_does_not() {
    for keys in ["r", "2", "D", "Left Enter", "n 5 Enter n r", "Esc P", "Tab Tab"] {
        on_a_streak(Level::Easy).keys(keys).shows("Streak: 3");
    }
    for keys in ["r", "2", "D", "Left", "Up", "Enter", "Space", "x"] {
        make_a_right_move(&mut on_a_streak(Level::Easy)).keys(keys).shows("Solved: 12 Streak: 0");
    }
    let mut rig = on_a_streak(Level::Easy);
    make_a_right_move(&mut rig);
    let level = |level| Start::Play { level: Some(level), seed: None };
    restart(&rig, level(Level::Easy)).shows("Streak: 3").hides("You have");
    restart(&rig, level(Level::Medium)).shows("Streak: 0").shows("4×4");
}

#[test]
fn probing_is_not_clean_even_across_a_restart() {
    let mut rig = on_a_streak(Level::Easy);
    make_a_right_move(&mut rig).keys("Left");
    win(&mut restart(&rig, RESUME)).shows("1 take-back").shows("Solved: 13 Streak: 0");
}

#[test]
fn a_named_puzzle_is_practice_and_leaves_the_dealt_one_waiting() {
    let mut rig = on_a_streak(Level::Easy);
    let waiting = make_a_right_move(&mut rig).grid();
    for _ in 0..3 {
        rig = restart(&rig, practice(Level::Medium, 48213));
        win(rig.shows("medium 48213").shows("Practice"));
    }
    let named = Recipe::of_level(Level::Medium, 48213).generate(&Progress::default()).unwrap();
    assert_eq!(rig.grid(), named.grid);
    assert_eq!(copied(&mut rig), "minpoints medium 48213: a clean win");

    rig = restart(&rig, practice(Level::Medium, 1));
    rig.keys("Space x").shows("Solved: 15 Streak: 3");
    assert_eq!((rig.record.level, rig.record.clean_wins), (Level::Easy, [0; 4]));
    assert_eq!(restart(&rig, RESUME).grid(), waiting);
    assert_eq!(rig.keys("Enter").shows("Streak: 3").grid(), waiting);
}

#[test]
fn a_hint_says_what_the_next_two_cells_need() {
    let mut rig = easy_42();
    rig.hides("needs").keys("Space").shows("(0,1) needs 3").shows("(1,0) needs 7");
    rig.keys("Down").hides("needs").keys("Space").shows("(1,1) needs 10").shows("(2,0) needs 7");
    rig.shows("You hold only 3").keys("Space Left");
    win(&mut rig).shows("2 hints");
}

#[test]
fn notes_from_the_goal_back_solve_an_expert_puzzle_cleanly() {
    let mut rig = on_a_streak(Level::Expert);
    let dp = recurrence::fill(&rig.grid());
    rig.keys("n").shows("enter (6,6) with");
    for need in dp.iter().flatten().rev() {
        rig.keys_without_drawing(&format!("{need} Enter"));
    }
    rig.keys("Esc").shows("[Play]");
    for row in &dp {
        let row: Vec<_> = row.iter().map(i64::to_string).collect();
        rig.shows(&row.join(" "));
    }
    win(&mut rig).shows("A clean win.").shows("Streak: 4");
}

#[test]
fn notes_are_the_players_own_and_can_be_mended() {
    let mut rig = easy_42();
    rig.keys("n Left").shows("work from the goal back");
    rig.keys("Right 77 Left").shows("leave it with 77").shows("Add the 8");
    rig.keys("1234 Enter").shows("Not taken").keys("55 Esc").hides("55");
    rig.keys("Right Backspace").hides("77").keys("66 n").shows("66").shows("Points in hand");
    win(&mut rig).shows("1 wrong note: (2,2) needs 1.");
}

#[test]
fn a_puzzle_under_way_survives_quitting_and_a_slip_of_the_finger() {
    let starts = [|| RESUME, || practice(Level::Medium, 1), || Start::Daily(TODAY)];
    for start in starts {
        let mut rig = Rig::starting(start());
        let under_way = make_a_right_move(&mut rig).keys("Space n 77 n ? ?").shows("77").text();
        for again in [start(), RESUME] {
            assert_eq!(restart(&rig, again).keys("? ?").text(), under_way);
        }
        rig.keys("2").hides(" 77 ").shows("u returns to it").keys("1 2 u").shows("77");
        restart(&rig, RESUME).shows("77");
    }
}

#[test]
fn the_trap_is_told_truly_and_is_one_key_away() {
    for level in Level::ALL {
        for seed in 0..5 {
            let mut rig = Rig::starting(practice(level, seed));
            let grid = rig.grid();
            let winner = winning_route(&grid);
            let start = least_start(&values_along(&grid, &winner));
            let play = rig.app.modes.play();
            let trap = play.trap();
            let tempting = trap.tempting_route(&play.solution).cells().to_vec();
            let values = values_along(&grid, &tempting);
            assert!(survives(&values[..values.len() - 1], start) && !survives(&values, start));

            let shared = winner.iter().zip(&tempting).take_while(|(a, b)| a == b).count();
            let at = winner[shared - 1];
            let step: Move = at.move_to(tempting[shared]).unwrap();
            let points = |cells: &[Pos]| {
                start + values_along(&grid, &cells[..shared + trap.moves]).iter().sum::<i64>()
            };
            assert!(points(&tempting) > points(&winner));
            win(&mut rig).shows(&format!("at {at}: going {step} looks richer"));
            rig.shows(&format!("{} points to", points(&tempting)));
            rig.shows(&format!("runs out at {}.", tempting[tempting.len() - 1]));
            rig.hides("tempting").keys("Space").shows("tempting");
        }
    }
}

#[test]
fn the_daily_counts_once_and_makes_a_streak_of_days() {
    let mut rig = Rig::example();
    rig.keys("P D").shows("daily 2027-01-04").shows("4×4").shows("Days in a row: 0");
    assert_eq!(rig.app.daily_result(), None);
    win(&mut rig).shows("Days in a row: 1").shows("(medium): a clean win");
    assert_eq!(copied(&mut rig), "minpoints daily 2027-01-04 (medium): a clean win");

    let mut rig = restart(&rig, Start::Daily(TODAY));
    rig.shows("You made it").shows("Solved: 1 Streak: 1");
    rig.act(Action::Today(TODAY.tomorrow().unwrap())).keys("D Space r D");
    win(rig.shows("daily 2027-01-05")).keys("Enter");
    let result = "minpoints daily 2027-01-05 (medium): won, with 1 hint; 2 days in a row";
    assert_eq!(rig.app.daily_result().unwrap(), result);

    let mut rig = restart(&rig, Start::Daily(TODAY.yesterday().unwrap()));
    win(&mut rig).keys("Tab").shows("Dailies: 1 in a row").shows("2027-01-05 medium won");
    rig.shows("2027-01-03 expert clean win, late");
}

#[test]
fn a_look_at_a_finished_daily_leaves_the_puzzle_and_the_streak() {
    let mut rig = on_a_streak(Level::Easy);
    win(rig.keys("D")).keys("Enter");
    let puzzle = make_a_right_move(&mut rig).grid();
    assert_eq!(rig.keys("D").shows("a clean win").shows("Streak: 4").grid(), puzzle);
}

#[test]
fn the_score_is_in_sight_at_the_end_of_any_daily() {
    for day in TODAY.series(2.days()).take(4) {
        let mut rig = Rig::starting(Start::Daily(day));
        make_a_right_move(&mut rig).keys("Space Left Space");
        win(&mut rig).shows("2 hints").shows("Solved: 1").shows("Days in a row: 1");
    }
}

#[test]
fn the_other_modes_keep_the_users_grid_until_a_finished_puzzle_is_opened() {
    let mut rig = Rig::on("-1 -2");
    let puzzle = rig.keys("-7 Enter P Right").grid();
    rig.keys("e").shows("Finish the puzzle first").keys("y").shows("Finish the puzzle first");
    rig.keys("Esc").has_grid("-7 -2").keys("s").has_grid("-7 -2");
    assert_eq!(rig.keys("P x").shows("You gave up").keys("e").shows("[Edit]").grid(), puzzle);
    rig.keys("u").has_grid("-7 -2");
}

#[test]
fn every_level_is_whole_on_a_small_screen_and_keeps_its_place() {
    for level in Level::ALL {
        let mut rig = Rig::starting(practice(level, 42));
        let size = level.size();
        let first_row = rig.find(" 0 ");
        for keys in ["", "Space", "n 123 Enter", "n Right", "Tab", "x"] {
            rig.keys(keys).shows("Solved: 0");
            assert_eq!(rig.find(" 0 "), first_row, "{keys}\n{}", rig.text());
            let page = rig.app.cx.view.viewport.page;
            assert!(page.rows() >= size.rows() && page.cols() >= size.cols(), "{}", rig.text());
        }
    }
}
