//! Random grids in the app.

use super::command::GridCommand;
use super::context::Context;
use super::document::Batch;
use super::editing;
use super::effect::{Effect, Job};
use super::keymap::key;
use super::status::sentence;
use crate::explain::slip::Slip;
use crate::model::{GenerateError, Generated, Grid, Kind, Recipe, Size, WrongMethod};

/// Every wrong method fails on some grid with sides this long.
const MIN_TRAP_SIDE: usize = 3;

/// The range and kind last chosen, at the current size and with a new seed.
pub fn next_recipe(cx: &mut Context) -> Recipe {
    Recipe { size: cx.size(), seed: cx.rng.seed(), ..cx.recipe }
}

/// Makes the selection random, or else opens a random grid.
pub fn randomise(cx: &mut Context) {
    let recipe = next_recipe(cx);
    if cx.selection.is_none() {
        return generate(cx, recipe);
    }
    let values = Grid::from_fn(cx.block().size, |_| cx.rng.value(recipe.min..=recipe.max));
    editing::replace(cx, values);
}

pub fn generate(cx: &mut Context, recipe: Recipe) {
    cx.emit(Effect::Run(Job::Generate(recipe)));
}

pub fn trap(cx: &mut Context, method: WrongMethod) {
    let size = cx.size();
    let enlarged = Size::new(size.rows().max(MIN_TRAP_SIDE), size.cols().max(MIN_TRAP_SIDE));
    let size = enlarged.unwrap_or(size);
    let seed = cx.rng.seed();
    generate(cx, Recipe { size, seed, kind: Kind::Trap(method), ..Recipe::default() });
}

pub fn practice(cx: &mut Context, slips: &[Slip]) {
    let batch = Batch::named("practice", Slip::practice_grid(slips, &mut cx.rng));
    cx.open(batch, "A new grid, on which a slip shows as a wrong value.");
}

/// Handles the result of a [`Job::Generate`].
pub fn generated(cx: &mut Context, recipe: Recipe, result: Result<Generated, GenerateError>) {
    let choose = key(GridCommand::ChooseRandom);
    let Generated { grid, fell_back } = match result {
        Ok(generated) => generated,
        Err(error) => return cx.fail(format!("{} {choose} chooses again.", sentence(error))),
    };
    let Recipe { min, max, seed, .. } = recipe;
    let kind = if fell_back { Kind::Uniform } else { recipe.kind };
    let message = if fell_back {
        sentence(Generated::FALLBACK_NOTE)
    } else {
        format!("Seed {seed}, values from {min} to {max}.")
    };
    // In the app, only Play has puzzles.
    let name = if kind == Kind::Puzzle { "random grid" } else { kind.name() };
    let batch = Batch::named(format!("{name} seed {seed}"), grid);
    cx.open(batch, format!("{message} {choose} chooses others."));
}
