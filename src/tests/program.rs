//! The user's program in Compare. Each test plays the part of the worker that runs it.

use super::rig::Rig;
use crate::app::{Action, Effect, ProgramAnswer, ProgramEvent, ProgramFailure};
use crate::check::{Comparison, Mistake, PrintedTable, UserTable};
use crate::model::oracle::grid;
use crate::model::{Grid, Size, WrongMethod};
use crate::text::read_table;

fn bring(mut rig: Rig, mistake: Option<Mistake>) -> Rig {
    rig.act(Action::ProgramAttached { name: "a\x1b.py".into(), mistake });
    rig
}

fn requests(rig: &Rig) -> Vec<(u64, Grid)> {
    let request = |effect: &Effect| match effect {
        Effect::RunProgram { request, grid } => Some((*request, grid.clone())),
        _ => None,
    };
    rig.effects.iter().filter_map(request).collect()
}

fn latest(rig: &Rig) -> u64 {
    let (request, _) = requests(rig).pop().unwrap();
    request
}

/// Answers `request` as a program does that prints `table`, and returns its first cell.
fn reply<'a>(rig: &'a mut Rig, request: u64, table: &str) -> &'a mut Rig {
    let rows = read_table(&table.replace('/', "\n")).unwrap();
    let answer = rows[0][0].unwrap();
    let table = UserTable::align(&rows, rig.app.solution()).unwrap();
    let comparison = match table.first_difference {
        Some(pos) => Comparison::Wrong { pos, is_constant: false },
        None => Comparison::Correct { takes_other_cell: false },
    };
    send(rig, request, ProgramAnswer { answer, table: Some(PrintedTable { table, comparison }) })
}

fn send(rig: &mut Rig, request: u64, answer: ProgramAnswer) -> &mut Rig {
    let event = ProgramEvent::Ran { request, result: Ok(answer), is_within_limits: true };
    rig.act(Action::Program(event))
}

fn reply_now<'a>(rig: &'a mut Rig, table: &str) -> &'a mut Rig {
    reply(rig, latest(rig), table)
}

#[test]
fn its_answer_and_table_stand_against_the_right_ones() {
    let mut rig = bring(Rig::example(), None);
    rig.shows("► yours running").shows(r"a\u{1b}.py").hides("dp 11");
    reply_now(&mut rig, "8 5 2 / 7 11 5 / 1 1 6").shows("► yours 8 wrong").answers("7");
    rig.shows("2 wrong cells").shows("dp 11");
    rig.shows("Your dp[1][0] is 7, and should be max(1, min(1, 11) - (-5)) = 6");
    rig.keys("x").hides("yours").keys("x Enter").shows("Writing dp[1][0]");
}

#[test]
fn without_a_dp_table_no_cell_is_blamed() {
    let mut rig = bring(Rig::example(), None);
    let request = latest(&rig);
    send(&mut rig, request, ProgramAnswer { answer: 8, table: None });
    rig.shows("yours 8 wrong").shows("print that to see it here").hides("≠").hides("dp 11");

    let totals = read_table("-2 -5 -2\n-7 -15 -1\n3 33 28").unwrap();
    let table = UserTable::align(&totals, rig.app.solution()).unwrap();
    let table = Some(PrintedTable { table, comparison: Comparison::Unlike });
    send(&mut rig, request, ProgramAnswer { answer: 8, table });
    rig.shows("no cell is marked").shows("3 33 28").hides("≠");
}

#[test]
fn an_edit_or_a_save_makes_every_result_stale() {
    let mut rig = bring(Rig::on("-1 0"), Some(Mistake::ClampZero));
    let first = latest(&rig);
    reply(&mut rig, first, "9 1").shows("Mistake: clamp-zero").keys("Esc").shows("yours: 9, wrong");
    assert_eq!(requests(&rig).len(), 1, "only a change asks again");

    rig.keys("-4").shows("yours: running");
    assert_eq!(requests(&rig).pop(), Some((latest(&rig), grid("-4 0"))));
    reply(&mut rig, first, "9 1").shows("yours: running");
    let second = latest(&rig);
    reply(&mut rig, second, "5 1").keys("c").shows("► yours 5 right").shows("Every cell is right");

    rig.act(Action::Program(ProgramEvent::Saved)).shows("yours running");
    reply(&mut rig, second, "5 1").shows("yours running");
    reply_now(&mut rig, "6 1").shows("yours 6 wrong").hides("Mistake");
}

#[test]
fn a_grid_too_large_is_not_run() {
    let mut rig = bring(Rig::on_grid(Grid::from_fn(Size::new(501, 500).unwrap(), |_| 0)), None);
    rig.shows("yours not run").shows("250,000 cells");
    assert!(requests(&rig).is_empty());
    rig.keys("Esc d");
    assert_eq!(requests(&rig).len(), 1);
}

#[test]
fn a_long_complaint_shows_its_beginning() {
    let mut rig = bring(Rig::example(), None);
    let output = (1..99).map(|line| format!("error {line}")).collect();
    let result = Err(ProgramFailure { verdict: "crashes", reason: "It crashed.".into(), output });
    let request = latest(&rig);
    rig.act(Action::Program(ProgramEvent::Ran { request, result, is_within_limits: false }));
    rig.shows("yours crashes").shows("outside the limits").shows("It crashed. error 1 error 2");
}

#[test]
fn one_key_steps_through_the_named_method() {
    for (mistake, screen) in [
        (Mistake::Method(WrongMethod::Forward), "Why not from the top-left?"),
        (Mistake::Method(WrongMethod::Greedy), "greedy at (0,0)"),
        (Mistake::NoMemo, "Nothing is asked yet"),
    ] {
        bring(Rig::example(), Some(mistake)).keys("Enter").shows(screen);
    }
}

#[test]
fn a_result_for_a_grid_that_was_undone_leaves_the_cursor_inside() {
    let mut rig = bring(Rig::on("-1 0"), None);
    reply_now(rig.keys("Esc a a a"), "2 1 / 1 1 / 1 1 / 1 9");
    reply_now(rig.keys("u u u c Left"), "2 5").shows("Your dp[0][1] is 5");
}
