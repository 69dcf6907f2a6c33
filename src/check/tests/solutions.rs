//! Solutions as people write them, over nested vectors. They share no code with the real ones.

pub type Rows = Vec<Vec<i64>>;
pub type Solver = fn(&Rows) -> i64;

const FAR: i64 = 1 << 60;

pub const RIGHT: [Solver; 3] = [backward, |g| bisect(g, 1 << 40), |g| padded(g, FAR, 1)];

pub const NAMED: [(&str, Solver); 10] = [
    ("forward", |g| forward(g, |_, need, sum| (need, -sum))),
    ("max-sum", max_sum),
    ("greedy", |g| greedy(g, |right, down| down > right)),
    ("total-only", |g| (1 - richest(g).0).max(1)),
    ("last-cell", |g| from_corner(g, 1 - last(g))),
    ("clamp-zero", |g| padded(g, FAR, 0)),
    ("zero-alive", |g| bisect(g, 1 << 40) - 1),
    ("open-border", |g| padded(g, 1, 1)),
    ("ends-ignored", |g| backward(&without_last(without_first(g)))),
    ("swapped-size", |g| backward(&g.concat().chunks(g.len()).map(Vec::from).collect())),
];

pub const UNNAMED: [(&str, Solver); 15] = [
    ("a search capped too low", |g| bisect(g, 2000)),
    ("an infinity of 2^15", |g| padded(g, 1 << 15, 1)),
    ("a sentinel that overflows", overflowing),
    ("open on the right only", |g| {
        let exits = (1..=g.len()).map(|rows| backward(&g[..rows].to_vec()));
        exits.min().unwrap()
    }),
    ("a positive destination needs 0", |g| from_corner(g, (1 - last(g)).max(0))),
    ("one too high", |g| backward(g) + 1),
    ("always 1", |_| 1),
    ("blind to the last column of a wide grid", |g| {
        backward(&g.iter().map(|row| row[..row.len().min(3)].into()).collect())
    }),
    ("forward, choosing early", |g| forward(g, |before, _, sum| (before, -sum))),
    ("forward, poorer on a tie", |g| forward(g, |_, need, sum| (need, sum))),
    ("max-sum, any on a tie", |g| forward(g, |_, _, sum| (-sum, 0))),
    ("greedy, down on a tie", |g| greedy(g, |right, down| down >= right)),
    ("first cell ignored", |g| backward(&without_first(g))),
    ("last cell ignored", |g| backward(&without_last(g.clone()))),
    ("clamp-zero, patched at the end", |g| padded(g, FAR, 0).max(1)),
];

pub fn backward(g: &Rows) -> i64 {
    from_corner(g, (1 - last(g)).max(1))
}

fn last(g: &Rows) -> i64 {
    g[g.len() - 1][g[0].len() - 1]
}

fn without_first(g: &Rows) -> Rows {
    let mut g = g.clone();
    g[0][0] = 0;
    g
}

fn without_last(mut g: Rows) -> Rows {
    *g.last_mut().unwrap().last_mut().unwrap() = 0;
    g
}

fn from_corner(g: &Rows, corner: i64) -> i64 {
    let mut dp = g.clone();
    for i in (0..g.len()).rev() {
        for j in (0..g[0].len()).rev() {
            let next = [dp[i].get(j + 1), dp.get(i + 1).map(|row| &row[j])];
            let next = next.into_iter().flatten().min();
            dp[i][j] = next.map_or(corner, |next| (next - g[i][j]).max(1));
        }
    }
    dp[0][0]
}

fn with_border(g: &Rows, border: i64, need: impl Fn(i64, i64, i64) -> i64) -> i64 {
    let (m, n) = (g.len(), g[0].len());
    let mut dp = vec![vec![border; n + 1]; m + 1];
    dp[m][n - 1] = 1;
    for (i, j) in (0..m * n).rev().map(|cell| (cell / n, cell % n)) {
        dp[i][j] = need(dp[i + 1][j], dp[i][j + 1], g[i][j]);
    }
    dp[0][0]
}

fn padded(g: &Rows, border: i64, floor: i64) -> i64 {
    with_border(g, border, |down, right, v| floor.max(down.min(right) - v))
}

fn overflowing(g: &Rows) -> i64 {
    with_border(g, i32::MAX.into(), |down, right, v| {
        ((down - v) as i32).min((right - v) as i32).max(1).into()
    })
}

fn bisect(g: &Rows, cap: i64) -> i64 {
    let survives = |start| {
        let mut held = vec![-FAR; g[0].len() + 1];
        held[1] = start;
        for (j, v) in g.iter().flat_map(|row| row.iter().enumerate()) {
            let points = held[j].max(held[j + 1]) + v;
            held[j + 1] = if points > 0 { points } else { -FAR };
        }
        held[g[0].len()] > 0
    };
    let (mut low, mut high) = (1, cap);
    while low < high {
        match (low + high) / 2 {
            middle if survives(middle) => high = middle,
            middle => low = middle + 1,
        }
    }
    low
}

/// `rank` sees the need before the cell, the need after it, and the sum.
fn forward(g: &Rows, rank: fn(i64, i64, i64) -> (i64, i64)) -> i64 {
    let mut best = vec![vec![(1, 0); g[0].len()]; g.len()];
    for i in 0..g.len() {
        for j in 0..g[0].len() {
            let from = match (i, j) {
                (0, 0) => vec![(1, 0)],
                (0, _) => vec![best[0][j - 1]],
                (_, 0) => vec![best[i - 1][0]],
                _ => vec![best[i - 1][j], best[i][j - 1]],
            };
            let enter =
                |(need, sum): (i64, i64)| (need, need.max(1 - sum - g[i][j]), sum + g[i][j]);
            let ways = from.into_iter().map(enter);
            let (_, need, sum) = ways.min_by_key(|way| rank(way.0, way.1, way.2)).unwrap();
            best[i][j] = (need, sum);
        }
    }
    best[g.len() - 1][g[0].len() - 1].0
}

/// The largest total, and the highest low point among the routes that reach it.
fn richest(g: &Rows) -> (i64, i64) {
    let mut best = vec![(-FAR, 0); g[0].len() + 1];
    best[1] = (0, 0);
    for (j, v) in g.iter().flat_map(|row| row.iter().enumerate()) {
        let (sum, lowest) = best[j].max(best[j + 1]);
        best[j + 1] = (sum + v, lowest.min(sum + v));
    }
    best[g[0].len()]
}

fn max_sum(g: &Rows) -> i64 {
    1 - richest(g).1
}

fn greedy(g: &Rows, goes_down: fn(i64, i64) -> bool) -> i64 {
    let (mut i, mut j, mut sum, mut lowest) = (0, 0, 0, 0);
    loop {
        sum += g[i][j];
        lowest = sum.min(lowest);
        match (g[i].get(j + 1), g.get(i + 1)) {
            (None, None) => return 1 - lowest,
            (Some(&right), Some(below)) if !goes_down(right, below[j]) => j += 1,
            (Some(_), None) => j += 1,
            (_, Some(_)) => i += 1,
        }
    }
}
