//! Every small window, and long runs of random keys.

use std::time::Duration;

use proptest::prelude::*;
use proptest::sample::select;

use super::rig::{NAMED_KEYS, Rig};
use crate::app::{Action, Direction, Key};
use crate::model::oracle::{EXAMPLE, config, small_grids};
use crate::model::recurrence;
use crate::model::{Axis, Solution};
use crate::ui::{Theme, to_ascii};

/// Keys that lead to each kind of screen.
const STATES: &[&str] = &[
    "Z",
    "Down End <",
    "s 3 End p",
    "-",
    "z",
    "?",
    "R Tab x Enter",
    "e",
    "> q",
    "s Right Right",
    "s z End",
    "s 1 PgDn PgDn",
    "s 2 PgDn p",
    "s 4 Right",
    "s 5 PgDn",
    "s 6 End",
    "s m",
    "w Right",
    "o o o w",
    "t Enter Space",
    "c Tab",
    "P Right Space Space",
    "P Right Right Down Down",
    "P 2 x",
    "L",
    "L N 4 Enter",
    "L N N N 5 Enter",
];

/// Draws each of [`STATES`] at every small size. Drawing must not panic.
fn draw_at_every_small_size(new_rig: fn() -> Rig) {
    for &keys in STATES {
        let mut rig = new_rig();
        rig.keys(keys);
        for width in 0..=40 {
            for height in 0..=15 {
                rig.sized(width, height);
            }
        }
        // Around the sizes at which the panel moves below the grid, and beside it.
        for width in [3, 20, 69, 70, 79, 80] {
            for height in 14..=22 {
                rig.sized(width, height);
            }
        }
        rig.shows("Minimum points required:");
    }
}

#[test]
fn the_example_draws_at_every_small_size() {
    draw_at_every_small_size(|| Rig::on(EXAMPLE));
}

#[test]
fn a_scrolling_grid_draws_at_every_small_size() {
    draw_at_every_small_size(|| {
        let mut rig = Rig::example();
        rig.keys("R 12x11 Tab -1000000000 Enter }");
        rig
    });
}

#[test]
fn every_screen_draws_in_ascii_with_no_mark_lost() {
    for &keys in STATES {
        let mut rig = Rig::example();
        rig.theme = Theme { is_ascii: true, ..Theme::sixteen() };
        rig.keys(keys);
        for (width, height) in [(0, 0), (3, 2), (20, 8), (40, 15), (80, 24), (100, 30), (160, 50)] {
            let original = rig.sized(width, height).buffer.clone();
            to_ascii(&mut rig.buffer);
            for (before, after) in original.content.iter().zip(&rig.buffer.content) {
                assert_stands_in(after.symbol(), before.symbol(), keys);
            }
        }
    }
}

/// What the app may draw besides ASCII. All are in WGL4, which Consolas and Menlo cover, and the
/// classic Windows console has no other font to fall back on.
const DRAWN: &str = "─│┌┐└┘├█▀▄░▒▓←↑→↓►▼×·≠…";

#[test]
fn every_screen_keeps_to_characters_that_the_usual_fonts_have() {
    let mut dense = Rig::example();
    dense.keys("R 40x40 Enter");
    for grid in [Rig::example().grid(), dense.grid()] {
        for &keys in STATES {
            let mut rig = Rig::on_grid(grid.clone());
            rig.keys(keys);
            for (width, height) in [(30, 12), (80, 24), (160, 50)] {
                let text = rig.sized(width, height).text();
                let other = text.chars().find(|&it| !it.is_ascii() && !DRAWN.contains(it));
                assert_eq!(other, None, "after {keys}");
            }
        }
    }
}

/// ASCII must stay as it is. Any other mark needs a visible stand-in, and not the fallback, `?`.
fn assert_stands_in(stand_in: &str, original: &str, keys: &str) {
    if original.is_ascii() {
        assert_eq!(stand_in, original, "after {keys}");
    } else if original.trim().is_empty() {
        assert_eq!(stand_in, " ", "after {keys}");
    } else {
        let is_mark = matches!(stand_in.as_bytes(), [byte] if byte.is_ascii_graphic());
        assert!(is_mark && stand_in != "?", "{original:?} became {stand_in:?} after {keys}");
    }
}

#[test]
fn ascii_names_the_arrow_keys_in_words() {
    let mut rig = Rig::example();
    rig.theme.is_ascii = true;
    rig.keys("s").shows("Left Right step").keys("?").shows("Left one step back");
}

#[test]
fn a_number_in_the_grid_is_whole_or_absent() {
    let mut rig = Rig::on("-987654321 -987654321 -987654321 / -987654321 -987654321 -987654321");
    rig.keys("o o o Right");
    for width in 0..=90 {
        for height in [6, 12, 24] {
            let text = rig.sized(width, height).text();
            assert_eq!(text.matches("-98").count(), text.matches("-987654321").count(), "{text}");
        }
    }
}

#[derive(Clone, Debug)]
enum RandomInput {
    Key(Key),
    Click(u16, u16),
    Wheel,
    Tick,
    Paste(&'static str),
    Resize(u16, u16),
}

/// `=`, `n` and `R` are left to [`EDITS`], as random digits would ask for huge grids.
const CHARACTERS: &str = "0123456789--++<>iaIAdDswtcozvreuSyEbgmpqxxLNBPP?hjkl[]{}!,./vVvV";
const PASTES: &[&str] =
    &["7", "1 -2\r-3 4", "[[1]] [[2,-3]]", "2 2 1 2 3 4", "x", "inf 1\r-5 0", "\x1b"];
const EDITS: &[&str] = &[
    "Tab",
    "Down",
    "-12 Enter",
    "7 Tab",
    "5 Esc",
    "- Enter",
    "Delete",
    ">",
    "<",
    "i",
    "a",
    "I",
    "A",
    "d",
    "D",
    "= 2x6 Enter",
    "n 3x2 Enter",
    "r",
    "R Enter",
    "e Up Enter",
    "u",
];
const MAX_EDITS: usize = 25;

fn random_input() -> impl Strategy<Value = RandomInput> {
    let mut character_keys: Vec<_> = CHARACTERS.chars().map(Key::Char).collect();
    character_keys.extend([Key::Ctrl('a'), Key::Ctrl('r'), Key::Ctrl('s')]);
    let named_keys = NAMED_KEYS.map(|(_, key)| key).to_vec();
    prop_oneof![
        10 => select(character_keys).prop_map(RandomInput::Key),
        10 => select(named_keys).prop_map(RandomInput::Key),
        2 => Just(RandomInput::Key(Key::Esc)),
        1 => (0..90u16, 0..30u16).prop_map(|(x, y)| RandomInput::Click(x, y)),
        1 => select(vec![RandomInput::Wheel, RandomInput::Tick]),
        1 => select(PASTES).prop_map(RandomInput::Paste),
        1 => (0..110u16, 0..36u16).prop_map(|(width, height)| RandomInput::Resize(width, height)),
    ]
}

fn send(rig: &mut Rig, input: RandomInput) {
    match input {
        RandomInput::Key(key) => rig.act(Action::Key(key)),
        RandomInput::Click(x, y) => rig.click_at(x, y),
        RandomInput::Wheel => rig.act(Action::Wheel(Axis::Row, Direction::Forward)),
        RandomInput::Tick => rig.act(Action::Tick(Duration::from_secs(1))),
        RandomInput::Paste(text) => rig.paste(text),
        RandomInput::Resize(width, height) => rig.sized(width, height),
    };
}

fn assert_equals_a_fresh_solve(solution: &Solution) {
    let table = recurrence::fill(solution.grid());
    for pos in solution.size().positions() {
        assert_eq!(solution.dp(pos), table[pos.row][pos.col]);
    }
    let fresh = Solution::new(solution.grid().clone());
    assert_eq!(solution.route(), fresh.route());
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn random_input_leaves_the_table_equal_to_a_fresh_solve(
        grid in small_grids(),
        inputs in prop::collection::vec(random_input(), 150),
    ) {
        let mut rig = Rig::on_grid(grid);
        rig.saves = false;
        for input in inputs {
            send(&mut rig, input);
            assert_equals_a_fresh_solve(rig.app.solution());
        }
    }

    #[test]
    fn any_run_of_edits_undoes_and_redoes(
        grid in small_grids(),
        edits in prop::collection::vec(select(EDITS), 0..MAX_EDITS),
    ) {
        let undo_all = "u ".repeat(MAX_EDITS);
        let redo_all = "C-r ".repeat(MAX_EDITS);
        let mut rig = Rig::on_grid(grid.clone());
        rig.keys_without_drawing(&edits.join(" "));
        let edited = rig.keys_without_drawing(&redo_all).grid();

        prop_assert_eq!(rig.keys_without_drawing(&undo_all).grid(), grid);
        prop_assert!(!rig.app.cx.document.is_unsaved());
        prop_assert_eq!(rig.keys_without_drawing(&redo_all).grid(), edited);
    }
}
