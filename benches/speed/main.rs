//! The figures of `docs/performance.md`. Most are a ratio of two things timed in alternation.

mod check;
mod deal;
mod keystroke;
mod refill;
mod save;
mod solve;
mod step;

use std::time::{Duration, Instant};

/// `cargo bench -- keystroke` runs one part alone.
fn main() {
    let wanted: Vec<_> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let parts: [(&str, fn()); 7] = [
        ("refill", refill::report),
        ("keystroke", keystroke::report),
        ("step", step::report),
        ("solve", solve::report),
        ("save", save::report),
        ("check", check::report),
        ("deal", deal::report),
    ];
    for (name, report) in parts {
        if wanted.is_empty() || wanted.iter().any(|part| part == name) {
            report();
        }
    }
}

/// The median time of each runner, in milliseconds. They alternate for `turns` rounds, so that
/// other load on the machine slows them all alike. Each runs `burst` times in a row, so that it is
/// mostly timed on a warm cache.
fn race<const N: usize>(
    turns: usize,
    burst: usize,
    mut runners: [&mut dyn FnMut(); N],
) -> [f64; N] {
    let mut times: [Vec<Duration>; N] = std::array::from_fn(|_| Vec::new());
    for _ in 0..turns {
        for (run, times) in runners.iter_mut().zip(&mut times) {
            for _ in 0..burst {
                let start = Instant::now();
                run();
                times.push(start.elapsed());
            }
        }
    }
    times.map(median_ms)
}

fn median_ms(mut times: Vec<Duration>) -> f64 {
    times.sort();
    times[times.len() / 2].as_secs_f64() * 1e3
}
