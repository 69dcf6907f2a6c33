//! From a key to the bytes of its frame, on a large grid and on a small one.

use minpoints::Grid;
use minpoints::bench::{HeadlessApp, Key, uniform};

use crate::race;

const TURNS: usize = 200;
const BURST: usize = 10;

pub fn report() {
    report_opening();
    report_edit();
    report_fill();
    report_heat_map();
}

/// The opening screen, with large digits and without.
fn report_opening() {
    let example = Grid::from_rows(&[[-2, -3, 3], [-5, -10, 1], [10, 30, -5]]).unwrap();
    let mut large = HeadlessApp::new(example.clone());
    let mut plain = HeadlessApp::new(example);
    large.press(Key::Char('Z'));

    let mut on_large = || right_and_left(&mut large);
    let mut on_plain = || right_and_left(&mut plain);
    let times = race(TURNS, BURST, [&mut on_large, &mut on_plain]);
    let [large, plain] = times.map(|two_keys| two_keys / 2.0);
    println!(
        "opening screen: {:.2}x the time without large digits ({large:.3} ms against {plain:.3} ms)",
        large / plain
    );
}

fn right_and_left(app: &mut HeadlessApp) {
    app.press(Key::Right);
    app.press(Key::Left);
}

fn report_edit() {
    let mut large = at_goal(1000);
    let mut small = at_goal(60);
    let [on_large, on_small] =
        race(TURNS, BURST, [&mut nudger(&mut large), &mut nudger(&mut small)]);
    for app in [large, small] {
        assert_eq!(app.answer(), app.grid().solve().answer());
    }
    println!(
        "keystroke 1000x1000: {:.2}x the time of 60x60 ({on_large:.3} ms against {on_small:.3} ms)",
        on_large / on_small
    );
}

/// The same edit, on the heat map and among tiles.
fn report_heat_map() {
    let mut map = at_goal(1000);
    let mut tiles = at_goal(1000);
    map.press(Key::Char('z'));
    let [on_map, on_tiles] = race(TURNS, BURST, [&mut nudger(&mut map), &mut nudger(&mut tiles)]);
    println!(
        "heat map 1000x1000: {:.2}x the time of tiles ({on_map:.3} ms against {on_tiles:.3} ms)",
        on_map / on_tiles
    );
}

/// A digit typed over the whole grid, and over one cell that changes the whole table.
fn report_fill() {
    let mut whole = at_goal(1000);
    let mut single = at_goal(1000);
    whole.press(Key::Ctrl('a'));
    let [on_whole, on_single] =
        race(TURNS, BURST, [&mut typist(&mut whole), &mut typist(&mut single)]);
    assert_eq!(whole.answer(), 1 + 1999 * 9, "every cell is -9");
    println!(
        "fill 1000x1000: {:.2}x the time of one cell ({on_whole:.3} ms against {on_single:.3} ms)",
        on_whole / on_single
    );
}

/// After typing -9, adds a digit at one call, and erases it at the next.
fn typist(app: &mut HeadlessApp) -> impl FnMut() {
    app.press(Key::Char('-'));
    app.press(Key::Char('9'));
    let mut keys = [Key::Char('9'), Key::Backspace].into_iter().cycle();
    move || {
        let before = app.answer();
        app.press(keys.next().unwrap());
        assert_ne!(app.answer(), before, "the edit must reach the start");
    }
}

/// Every value is negative, so a change at the goal reaches every cell.
fn at_goal(side: usize) -> HeadlessApp {
    let mut app = HeadlessApp::new(uniform(side, side, -1000, -1));
    app.press(Key::Char('}'));
    app
}

/// Lowers the cursor's cell at one call, and raises it at the next.
fn nudger(app: &mut HeadlessApp) -> impl FnMut() {
    let mut lower = true;
    move || {
        let before = app.answer();
        app.press(Key::Char(if lower { '<' } else { '>' }));
        lower = !lower;
        assert_ne!(app.answer(), before, "the edit must reach the start");
    }
}
