//! Saving one edit to the largest grid in place, against writing its file anew.

use minpoints::bench::{SavedGrid, uniform};

use crate::race;

const SIDE: usize = 5000;
const TURNS: usize = 5;

pub fn report() {
    let folder = tempfile::tempdir().unwrap();
    let grid = uniform(SIDE, SIDE, -1000, 1000);
    let [mut kept, mut replaced] =
        ["kept", "replaced"].map(|name| SavedGrid::new(grid.clone(), &folder.path().join(name)));
    let mut save_in_place = || kept.edit_and_save(true);
    let mut save_anew = || replaced.edit_and_save(false);
    let [in_place, anew] = race(TURNS, 1, [&mut save_in_place, &mut save_anew]);
    println!(
        "save {SIDE}x{SIDE} in place: {:.1}x the time of a new file (in place {in_place:.0} ms, the baseline {anew:.0} ms)",
        in_place / anew
    );
}
