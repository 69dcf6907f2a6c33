//! Names a mistake only after the program has repeated it on further grids, where no other would.

use super::Mistake;
use super::pool::{Domain, Pool};
use super::variant::{self, Variant};
use crate::check::diagnose::recorder::Recorder;
use crate::check::{CheckError, Observation, Settings};
use crate::model::{Grid, Pos, WrongMethod, answer};

/// The grids on which a suspect is tested, with how many of each kind.
const TEST_GRIDS: [(GridKind, usize); 8] = [
    (GridKind::Exposing, 12),
    (GridKind::Unclamped, 12),
    (GridKind::Harmless, 4),
    (GridKind::Long, 4),
    (GridKind::Trap, 6),
    (GridKind::Ends { start_sign: 1, goal_sign: 1 }, 2),
    (GridKind::Ends { start_sign: -1, goal_sign: 1 }, 2),
    (GridKind::Ends { start_sign: 1, goal_sign: -1 }, 2),
];
/// Where runs are cheap and grids small, there are this many times as many of each.
const CHEAP_FACTOR: usize = 3;

#[derive(Clone, Copy)]
enum GridKind {
    /// The suspect is wrong on it.
    Exposing,
    /// The suspect is wrong on it, and answers more than the 1 that many programs fall back to.
    Unclamped,
    /// The suspect is right on it.
    Harmless,
    /// Long routes bring out differences that we have not thought of.
    Long,
    /// A wrong method behind a slip shows on few other grids.
    Trap,
    /// A short route whose ends are far from 0, where most slips differ.
    Ends { start_sign: i32, goal_sign: i32 },
}

impl GridKind {
    const MIN_LONG_MOVES: usize = 10;
    const MAX_SHORT_MOVES: usize = 2;
    const MIN_END_VALUE: i32 = 6;

    fn includes(self, grid: &Grid, suspect: &Variant) -> bool {
        let goal = grid.size().goal();
        match self {
            Self::Exposing => suspect.is_exposed_by(grid),
            Self::Unclamped => suspect.answer(grid) > 1 && suspect.is_exposed_by(grid),
            Self::Harmless => !suspect.is_exposed_by(grid),
            Self::Long => goal.diagonal() >= Self::MIN_LONG_MOVES,
            Self::Trap => WrongMethod::Forward.route(grid).need() != answer(grid),
            Self::Ends { start_sign, goal_sign } => {
                goal.diagonal() <= Self::MAX_SHORT_MOVES
                    && grid.get(Pos::START) * start_sign >= Self::MIN_END_VALUE
                    && grid.get(goal) * goal_sign >= Self::MIN_END_VALUE
            }
        }
    }
}

/// The one mistake that accounts for every answer.
pub fn identify(
    recorder: &mut Recorder,
    failure: &Observation,
    settings: &Settings,
) -> Result<Option<Mistake>, CheckError> {
    let suspects = [variant::methods(), variant::slips(), variant::fitted_to(failure)].concat();
    let pool = Pool { domain: Domain::All, model: Some(&failure.grid), settings };
    Ok(confirm(recorder, suspects, pool)?.map(|variant| variant.mistake))
}

/// A wrong method, which accounts for the answers on the grids where slips have no effect.
pub fn hidden_method(
    recorder: &mut Recorder,
    settings: &Settings,
) -> Result<Option<Variant>, CheckError> {
    let mut suspects = variant::methods();
    suspects.extend(variant::methods().into_iter().map(Variant::one_lower));
    for domain in [Domain::LosingEnds, Domain::ZeroEnds] {
        let pool = Pool { domain, model: None, settings };
        if let Some(method) = confirm(recorder, suspects.clone(), pool)? {
            return Ok(Some(method));
        }
    }
    Ok(None)
}

/// The slip that accounts for `failure`, and for the answers on the grids with only one route.
pub fn slip_beside_method(
    recorder: &mut Recorder,
    failure: &Observation,
    settings: &Settings,
) -> Result<Option<Mistake>, CheckError> {
    let mut suspects = variant::slips();
    suspects.retain(|slip| failure.got() == Some(slip.answer(&failure.grid)));
    let pool = Pool { domain: Domain::OneRoute, model: None, settings };
    Ok(confirm(recorder, suspects, pool)?.map(|variant| variant.mistake))
}

/// Tries the suspects in turn. Each run rules out all those that would have answered otherwise.
fn confirm(
    recorder: &mut Recorder,
    mut suspects: Vec<Variant>,
    pool: Pool,
) -> Result<Option<Variant>, CheckError> {
    loop {
        drop_refuted(&mut suspects, recorder, pool.domain);
        let Some(&suspect) = suspects.first() else {
            return Ok(None);
        };
        if !is_imitated(recorder, &suspect, &pool)? {
            suspects.remove(0);
            continue;
        }
        drop_refuted(&mut suspects, recorder, pool.domain);
        let is_rival = |other: &&Variant| other.mistake.name() != suspect.mistake.name();
        let Some(rival) = suspects.iter().find(is_rival) else {
            return Ok(Some(suspect));
        };
        // Within these limits, two mistakes may be alike.
        let Some(grid) = pool.grids().find(|grid| suspect.answer(grid) != rival.answer(grid))
        else {
            return Ok(None);
        };
        if recorder.observe(&grid)?.is_none() {
            return Ok(None);
        }
    }
}

fn drop_refuted(suspects: &mut Vec<Variant>, recorder: &Recorder, domain: Domain) {
    let mut runs: Vec<_> = recorder.observations().iter().collect();
    runs.retain(|seen| domain.contains(&seen.grid));
    // Small grids rule out most suspects, and for little.
    runs.sort_by_key(|seen| seen.cells());
    suspects
        .retain(|suspect| runs.iter().all(|seen| seen.got() == Some(suspect.answer(&seen.grid))));
}

/// Whether the program answers as `suspect` on each kind of grid, and some of them expose it.
fn is_imitated(
    recorder: &mut Recorder,
    suspect: &Variant,
    pool: &Pool,
) -> Result<bool, CheckError> {
    let factor = if recorder.has_cheap_runs() && pool.is_modest() { CHEAP_FACTOR } else { 1 };
    let mut was_exposed = false;
    for (kind, count) in TEST_GRIDS {
        for grid in pool.grids().filter(|grid| kind.includes(grid, suspect)).take(count * factor) {
            let Some(seen) = recorder.observe(&grid)? else { continue };
            if seen.got() != Some(suspect.answer(&grid)) {
                return Ok(false);
            }
            was_exposed = was_exposed || suspect.is_exposed_by(&grid);
        }
        if !was_exposed {
            return Ok(false);
        }
    }
    Ok(true)
}
