//! How the time of a slow program grows with the grid.

use std::time::{Duration, Instant};

use super::recorder::Recorder;
use super::{Finding, Mistake};
use crate::check::{CheckError, Limits, Observation, Program, Settings, Verdict};
use crate::model::{Grid, Pos, Size};

/// Up to this side the sizes rise by one, which multiplies the routes by nearly 4.
const FINE_SIDES: usize = 24;
/// So the last size to finish takes a quarter of the time allowed, or with noise a sixteenth.
const MAX_LAST_STEP: u32 = 16;
/// A thin grid has this many times fewer routes than the slow one, at least.
const MIN_ROUTE_RATIO: f64 = 100.0;

/// The times on ever larger corners of one grid, as far as they finished.
pub type Growth = Vec<(Size, Duration)>;

/// Finds the smallest corner of the grid that takes too long. Going up from small sizes costs one
/// time-out, where shrinking would cost one for each step.
pub fn study(
    program: &mut dyn Program,
    mut failure: Observation,
    settings: &Settings,
) -> Result<Finding, CheckError> {
    let started = Instant::now();
    let mut recorder = Recorder::new(program, &failure, &[]);
    let mut growth = Growth::new();
    let mut side = settings.limits.min_side;
    loop {
        if started.elapsed() >= settings.shrink_time {
            return Ok(Finding { is_cut_short: true, ..Finding::new(failure) });
        }
        let size = failure.grid.size().at_most(side, side);
        let corner = settings.limits.with_allowed_values(&failure.grid.window(Pos::START, size));
        let Some(seen) = recorder.observe(&corner)? else { break };
        if seen.verdict() == Verdict::Timeout {
            failure = seen.clone();
            break;
        }
        growth.push((size, seen.run.elapsed));
        side += if side < FINE_SIDES { 1 } else { side / 3 };
    }
    let has_no_memo = is_exponential(&growth, failure.run.elapsed)
        && follows_routes(&mut recorder, &failure.grid, &settings.limits)?;
    let mistake = has_no_memo.then_some(Mistake::NoMemo);
    Ok(Finding { mistake, growth: Some(growth), ..Finding::new(failure) })
}

/// Whether over the last two steps the time grew at least as the square root of the routes.
/// That leaves room for noise, and none for a time that follows a power of the cells.
fn is_exponential(growth: &Growth, timeout: Duration) -> bool {
    let [.., (smaller, earlier), _, (larger, later)] = growth[..] else {
        return false;
    };
    let startup = growth.iter().map(|&(_, time)| time).min().unwrap_or_default();
    let factor = (larger.route_count() / smaller.route_count()).sqrt();
    // A loop that never ends shows as a jump instead.
    let is_gradual = later * MAX_LAST_STEP >= timeout;
    is_gradual
        && later > 2 * startup
        && (later - startup).as_secs_f64() >= (earlier - startup).as_secs_f64() * factor
}

/// Whether the program is right, in a time that follows the routes and not the cells.
fn follows_routes(
    recorder: &mut Recorder,
    slow: &Grid,
    limits: &Limits,
) -> Result<bool, CheckError> {
    let thin_grids = thin_grids(slow, limits);
    for grid in &thin_grids {
        recorder.observe(grid)?;
    }
    let fits = |seen: &Observation| match seen.verdict() {
        Verdict::Timeout => seen.grid.size().route_count() >= slow.size().route_count(),
        _ => seen.is_right(),
    };
    Ok(!thin_grids.is_empty() && recorder.observations().iter().all(fits))
}

/// A wide and a tall grid with as many cells as `slow` and the same values, but few routes.
fn thin_grids(slow: &Grid, limits: &Limits) -> Vec<Grid> {
    let values: Vec<_> = slow.rows().flatten().collect();
    let cells = values.len();
    let rows = cells.div_ceil(limits.size.cols()).max(2);
    let cols = cells.div_ceil(limits.size.rows()).max(2);
    let wide = limits.nearest_size(rows, cells.div_ceil(rows));
    let tall = limits.nearest_size(cells.div_ceil(cols), cols);
    let mut grids = Vec::new();
    for size in [wide, tall] {
        let has_few_routes = size.route_count() * MIN_ROUTE_RATIO < slow.size().route_count();
        if size.cells() >= cells && has_few_routes {
            let grid = Grid::from_fn(size, |pos| values[(pos.row * size.cols() + pos.col) % cells]);
            grids.push(limits.with_allowed_values(&grid));
        }
    }
    grids
}
