//! From a key in Step to the bytes of its frame, for each method against the table.

use minpoints::bench::{HeadlessApp, Key, method_names, uniform};

use crate::race;

const SIDE: usize = 1000;
const TURNS: usize = 40;
const BURST: usize = 5;
const FORTH_AND_BACK: [Key; 2] = [Key::Right, Key::Left];

pub fn report() {
    let mut table = midway("table");
    for method in method_names() {
        if method != "table" {
            compare(method, &mut midway(method), FORTH_AND_BACK, &mut table);
        }
    }

    // The slowest steps land on the end of another pass, all of which must be computed.
    let mut search = midway("binary-search");
    search.press(Key::Home);
    search.press(Key::PageDown);
    compare("into another pass", &mut search, [Key::PageDown, Key::PageUp], &mut table);
}

/// Step, half way through the grid. The search is in its first pass, where most cells are alive.
fn midway(method: &str) -> HeadlessApp {
    let (digit, _) = ('1'..).zip(method_names()).find(|&(_, name)| name == method).unwrap();
    let mut app = HeadlessApp::new(uniform(SIDE, SIDE, -1000, 1000));
    app.press(Key::Char('s'));
    app.press(Key::Char(digit));
    app.click(SIDE / 2, SIDE / 2);
    app
}

fn compare(name: &str, app: &mut HeadlessApp, keys: [Key; 2], table: &mut HeadlessApp) {
    let mut on_method = || press_both(app, keys);
    let mut on_table = || press_both(table, FORTH_AND_BACK);
    let times = race(TURNS, BURST, [&mut on_method, &mut on_table]);
    let [method, table] = times.map(|two_keys| two_keys / 2.0);
    println!(
        "step {SIDE}x{SIDE}, {name}: {:.2}x a step of table ({method:.3} ms against {table:.3} ms)",
        method / table
    );
}

fn press_both(app: &mut HeadlessApp, [first, second]: [Key; 2]) {
    app.press(first);
    app.press(second);
}
