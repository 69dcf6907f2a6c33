//! Random grids, and the progress dialog of a slow job.

use super::rig::Rig;
use crate::app::{Action, Effect, Job};
use crate::model::oracle::EXAMPLE;
use crate::model::{Kind, Level, Progress, Recipe, Size};

#[test]
fn the_shown_seed_and_range_repeat_the_grid() {
    let mut rig = Rig::example();
    rig.keys("R 2x5 Tab -3 Tab 4 Tab 77 Tab Right Enter").shows("uniform seed 77 2×5");
    let size = Size::new(2, 5).unwrap();
    let recipe = Recipe { size, min: -3, max: 4, kind: Kind::Uniform, seed: 77 };
    let first = recipe.generate(&Progress::default()).unwrap().grid;
    assert_eq!(rig.grid(), first);

    rig.keys("r").shows("values from -3 to 4");
    assert_ne!(rig.grid(), first);
    assert_eq!(rig.keys("u").grid(), first);
}

#[test]
fn a_level_suggests_its_size_and_range_where_none_was_typed() {
    let mut rig = Rig::example();
    rig.keys("R S-Tab expert").shows("7x7").shows("-9").keys("puzzle").shows("3x3").shows("-10");
    rig.keys("medium S-Tab 48213 Enter").shows("medium seed 48213 4×4");
    let recipe = Recipe::of_level(Level::Medium, 48213);
    assert_eq!(rig.grid(), recipe.generate(&Progress::default()).unwrap().grid);

    rig.keys("R 3x5 S-Tab easy Enter").shows("easy seed").shows("3×5");
}

#[test]
fn with_overlays_off_a_new_puzzle_hides_its_answer() {
    let mut rig = Rig::example();
    rig.keys("o o o r").shows("random grid");
    rig.answers("?").hides("dp").hides("route");
}

#[test]
fn a_recipe_that_cannot_be_met_is_explained() {
    Rig::on("1 2 3").keys("r").shows("No room for a puzzle").shows("uniform seed");
    Rig::example().keys("R Tab 5 Tab 2 Enter").shows("The least value, 5, is above");
    Rig::example().keys("R 1x9 S-Tab greedy Enter").shows("Found no 1×9 grid").has_grid(EXAMPLE);
}

#[test]
fn a_long_job_shows_progress_and_can_be_cancelled() {
    let mut rig = Rig::example();
    let job = Job::Generate(Recipe::default());
    rig.act(Action::Working(job, 40)).shows("Generating").shows("40%");
    rig.keys("5 Esc").hides("40%").has_grid(EXAMPLE);
    assert!(matches!(rig.effects.last(), Some(Effect::CancelJob)));
}
