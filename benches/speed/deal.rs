//! Dealing Play's next puzzle. The number of draws is a matter of luck, so many deals are timed.

use std::hint::black_box;
use std::time::{Duration, Instant};

use minpoints::bench::{deal, level_names};

use crate::median_ms;

const SEEDS: u64 = 200;

pub fn report() {
    for (level, name) in level_names().into_iter().enumerate() {
        let times: Vec<_> = (0..SEEDS).map(|seed| time_to_deal(level, seed)).collect();
        let slowest = times.iter().max().unwrap().as_secs_f64() * 1e3;
        let median = median_ms(times);
        println!("deal {name}: median {median:.2} ms, slowest of {SEEDS} deals {slowest:.1} ms");
    }
}

fn time_to_deal(level: usize, seed: u64) -> Duration {
    let start = Instant::now();
    black_box(deal(level, seed));
    start.elapsed()
}
