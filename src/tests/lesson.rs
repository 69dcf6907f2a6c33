//! The lesson, played by reading its instructions from the screen.

use insta::assert_snapshot;

use super::quiz::answer_correctly;
use super::rig::Rig;
use crate::model::WrongMethod;
use crate::model::oracle::{EXAMPLE, grid};
use crate::model::recurrence;

/// More presses than any task should take.
const MAX_PRESSES: usize = 60;

/// The line that says what to do.
fn task(rig: &Rig) -> String {
    let text = rig.text();
    let line = text.lines().find_map(|line| line.trim_start().strip_prefix("► "));
    let line = line.unwrap_or_else(|| panic!("no task in\n{text}"));
    // The lesson's keys may follow on the same line.
    line.split("  ").next().unwrap().to_owned()
}

/// The keys that a task names, as the rig spells them.
fn named_keys(task: &str) -> Vec<String> {
    let words: Vec<_> = task.split([' ', ',', '.']).collect();
    let mut keys = Vec::new();
    for pair in words.windows(2) {
        match *pair {
            [_, "→"] => keys.push("Right".to_owned()),
            [_, "↓"] => keys.push("Down".to_owned()),
            ["Press" | "press" | "capital", word] if word != "capital" => {
                keys.push(word.to_owned())
            }
            _ => {}
        }
    }
    keys
}

/// Does what the task says, until the task changes.
fn follow_task(rig: &mut Rig) {
    let asked = task(rig);
    for key in named_keys(&asked).iter().cycle().take(MAX_PRESSES) {
        if asked.contains("Type each dp") {
            answer_correctly(rig, 1);
        } else if asked.contains("type it") {
            rig.keys("5").keys(key);
        } else {
            rig.keys(key);
        }
        if !rig.text().contains(&asked) {
            return;
        }
    }
    panic!("{asked:?} led nowhere:\n{}", rig.text());
}

fn finish_step(rig: &mut Rig, number: usize) {
    // The first step asks for a start, and then for the walk.
    if number == 1 {
        follow_task(rig);
    }
    follow_task(rig);
    rig.shows(&format!("{number}/10 Done."));
}

/// The text of the lesson's three lines.
fn lesson_text(rig: &Rig) -> String {
    rig.text().lines().skip(3).take(3).map(|line| format!("{line}\n")).collect()
}

fn at_step(number: usize) -> Rig {
    let mut rig = Rig::example();
    rig.keys("L").keys(&"N".repeat(number - 1));
    rig
}

#[test]
fn the_lesson_can_be_played_by_following_its_words() {
    for (width, height) in [(80, 24), (160, 50)] {
        let mut rig = Rig::on("1 2 / 3 4");
        rig.sized(width, height).keys("L");
        let mut script = String::new();
        for number in 1..=10 {
            rig.shows(&format!("{number}/10")).hides("Done.");
            script += &lesson_text(&rig);
            finish_step(&mut rig, number);
            script += &(lesson_text(&rig) + "\n");
            assert!(rig.app.dialog().is_none());
            rig.keys(&named_keys(&task(&rig))[0]);
        }
        rig.shows("[Play]").keys("Esc").has_grid("1 2 / 3 4").keys("L").shows("1/10");
        if width == 80 {
            assert_eq!(script.matches('►').count(), 20, "each page fits three lines:\n{script}");
            assert_snapshot!("script", script);
        }
    }
}

#[test]
fn the_figures_that_it_quotes_are_those_of_the_screen() {
    assert_eq!(at_step(2).grid(), grid(EXAMPLE));
    let trap = at_step(8).grid();
    let answer = recurrence::fill(&trap)[0][0];
    assert!(WrongMethod::ALL.iter().all(|method| method.route(&trap).need() > answer));
    for (number, figure) in [(4, "19 calls"), (5, "13 calls")] {
        let text = at_step(number).keys("End").text();
        assert!(text.matches(figure).count() > 1, "{text}");
    }
    let mut rig = Rig::example();
    rig.keys("R 10x10 Enter s m").shows("184,755 calls").shows("181 calls");
}

#[test]
fn a_guess_is_judged_after_its_walk_without_giving_the_answer_away() {
    for (start, moves, verdict) in [
        ("6", "Right Right Down Down", "6 is too little"),
        ("7", "Down", "another route gets across on 7"),
        ("9", "Down Down Right Right", "9 got you across"),
    ] {
        let mut rig = at_step(1);
        rig.keys(start).keys("Enter Enter").shows("1/10").hides("Done.").shows("Walk with");
        rig.keys(moves).shows("Done.").shows(verdict).answers("?");
    }
}

#[test]
fn enter_goes_on_only_from_a_step_that_is_done() {
    let mut rig = at_step(4);
    rig.keys("Enter").shows("4/10").shows("Enter pause");
    rig.keys("End").shows("Enter go on").hides("Enter play").keys("Enter").shows("5/10");
    // While a number is being typed, it keeps the number.
    at_step(1).keys("1 Enter").shows("Done.").keys("9 Enter").shows("1/10");
    at_step(10).keys("p Enter").shows("That was the lesson").shows("P is for puzzles");
}

#[test]
fn it_can_be_skipped_through_left_and_resumed() {
    let mut rig = at_step(5);
    rig.keys("B").shows("4/10").keys("L").hides("4/10").shows("resumes the lesson at step 4");
    rig.keys("N L").shows("4/10").keys("B B B B").shows("1/10");
    rig.keys(&"N".repeat(10)).shows("That was the lesson").click("L Lesson").shows("1/10");
    rig.click("N skip").shows("2/10").click("L leave").hides("2/10");
}

#[test]
fn a_step_that_was_changed_or_left_says_how_to_return() {
    for (number, keys) in [
        (1, "Esc"),
        (1, "x"),
        (2, "20 Enter"),
        (3, "s"),
        (3, "9 Enter"),
        (4, "2 End"),
        (5, "r End"),
        (8, "b"),
        (8, "x"),
        (9, "c"),
    ] {
        let mut rig = at_step(number);
        let asked = task(&rig);
        rig.keys(keys).hides("Done.");
        assert_ne!(task(&rig), asked, "{number}: {keys}");
        // The way back may take two tasks: to the mode, and then to set the step up.
        for _ in 0..2 {
            if task(&rig) != asked {
                follow_task(&mut rig);
            }
        }
        assert_eq!(task(&rig), asked, "{number}: {keys}");
        finish_step(&mut rig, number);
    }
}

#[test]
fn leaving_brings_back_the_grid_with_its_edits_history_and_place() {
    for mut rig in [Rig::example(), Rig::on(EXAMPLE)] {
        let before = rig.keys("Down 8 Enter Right 9 Enter u s Right Right Right").text();
        rig.keys("L u u u").has_grid(EXAMPLE).keys("N N 5 Enter r N C-r L Left Right");
        assert_eq!(rig.text(), before);
        rig.keys("Esc C-r").has_grid("-2 -3 3 / 8 9 1 / 10 30 -5").keys("u u").has_grid(EXAMPLE);
    }
}

#[test]
fn quitting_asks_about_the_users_grid_and_never_the_lessons() {
    let mut rig = Rig::on("1 2");
    rig.keys("7 L q").shows("has unsaved edits").has_grid("7 2");
    assert!(at_step(3).keys("9 Enter q").has_quit());
}

#[test]
fn a_grid_of_the_users_own_ends_the_lesson() {
    let mut rig = Rig::on("1 2");
    rig.keys("7 Enter L").paste("[[3],[4]]").has_grid("3 / 4").hides("1/10");
    rig.keys("u").has_grid("7 2");
}

#[test]
fn a_small_window_keeps_the_task_whole_and_the_grid_visible() {
    for number in 1..=10 {
        let mut rig = at_step(number);
        let asked = task(&rig);
        for (width, height) in [(40, 12), (50, 30), (60, 16)] {
            rig.sized(width, height).shows(&asked);
            let is_value = |word: &str| word.len() > 1 && word.starts_with('-');
            let has_grid = rig.text().split_whitespace().any(is_value);
            // At this size the array of one-row takes all the lines that the grid has.
            assert!(has_grid || (matches!(number, 7 | 10) && height == 12), "{}", rig.text());
        }
    }
}

#[test]
fn the_last_step_has_its_loops_and_the_recurrence_visible() {
    let mut rig = at_step(10);
    let in_braces = ["for (int i", "for (int j"];
    for [outer, inner] in [["for i in", "for j in"], in_braces, in_braces] {
        rig.keys("p").shows(outer).shows(inner).shows("min(down, right)");
    }
}
