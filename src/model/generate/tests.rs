use std::collections::{HashMap, HashSet};

use jiff::ToSpan;
use jiff::civil::date;
use proptest::prelude::*;

use super::*;
use crate::model::oracle::{
    config, every_route, every_route_by_cells, grid, least_start, survives, values_along,
};
use crate::model::recurrence;

fn recipe(kind: Kind, (rows, cols): (usize, usize), (min, max): (i32, i32), seed: u64) -> Recipe {
    let size = Size::new(rows, cols).unwrap();
    Recipe { size, min, max, kind, seed }
}

fn generate(recipe: Recipe) -> Result<Generated, GenerateError> {
    recipe.generate(&Progress::default())
}

fn within(grid: &Grid, (min, max): (i32, i32)) -> bool {
    grid.rows().flatten().all(|value| (min..=max).contains(&value))
}

fn mixed_ranges() -> impl Strategy<Value = (i32, i32)> {
    let limits = (-MAX_VALUE, MAX_VALUE);
    prop::sample::select(vec![(-10, 10), (-2, 2), (-1000, 3), (-2, 1000), limits])
}

#[test]
fn seeds_give_the_same_grids_for_good() {
    let mut listing = String::new();
    for kind in Kind::UNGRADED {
        for (shape, range) in [((3, 4), (-10, 10)), ((6, 7), (-9, 9)), ((3, 3), (-2, 1000))] {
            let grid = generate(recipe(kind, shape, range, 42)).unwrap().grid;
            listing += &format!("{} {range:?} {grid:?}\n", kind.name());
        }
    }
    insta::assert_snapshot!(listing);
}

#[test]
fn seeds_give_the_same_puzzles_for_good() {
    let mut recipes = Vec::from(Level::ALL.map(|level| Recipe::of_level(level, 42)));
    recipes.push(recipe(Kind::Level(Level::Medium), (3, 6), (-20, 30), 42));
    // This one is found only in the balanced range.
    recipes.push(recipe(Kind::Level(Level::Medium), (3, 3), (-9, MAX_VALUE), 42));
    let mut listing = String::new();
    for recipe in recipes {
        listing += &format!("{} {:?}\n", recipe.kind.name(), generate(recipe).unwrap().grid);
    }
    insta::assert_snapshot!(listing);
}

#[test]
fn a_level_with_no_room_says_what_would_do() {
    for (shape, range) in
        [((1, 9), (-9, 9)), ((5, 5), (0, 9)), ((5, 5), (-9, 0)), ((600, 600), (-9, 9))]
    {
        let error = generate(recipe(Kind::Level(Level::Hard), shape, range, 1)).unwrap_err();
        assert!(error.to_string().contains("try from 5×5"), "{error}");
    }
}

/// The forward fill as people write it, with each cell's start and points in hand.
fn forward_answer(grid: &Grid) -> i64 {
    let mut kept: HashMap<(usize, usize), (i64, i64)> = HashMap::new();
    for Pos { row, col } in grid.size().positions() {
        let before = [(row.wrapping_sub(1), col), (row, col.wrapping_sub(1))];
        let ways = before.iter().filter_map(|cell| kept.get(cell).copied());
        let enter = |(start, holds): (i64, i64)| {
            let holds = holds + i64::from(grid.get(Pos::new(row, col)));
            (start + 0.max(1 - holds), holds.max(1))
        };
        let best = ways.map(enter).min_by_key(|&(start, holds)| (start, -holds));
        kept.insert((row, col), best.unwrap_or(enter((1, 1))));
    }
    let goal = grid.size().goal();
    let (start, _) = kept[&(goal.row, goal.col)];
    start
}

fn assert_is_of_level(level: Level, grid: &Grid) {
    let routes = every_route_by_cells(grid.size());
    let need = |cells: &Vec<Pos>| least_start(&values_along(grid, cells));
    let total = |cells: &Vec<Pos>| values_along(grid, cells).iter().sum::<i64>();
    let answer = routes.iter().map(need).min().unwrap();
    let winners: Vec<_> = routes.iter().filter(|cells| need(cells) == answer).collect();
    let [winner] = winners[..] else { panic!("{} routes win on {grid:?}", winners.len()) };
    assert!(answer > 1 && answer != 1 - total(winner));
    assert_ne!(answer, 1 - i64::from(grid.get(Pos::START)));

    let passes_over_a_larger_cell = winner.windows(2).any(|pair| {
        let Pos { row, col } = pair[0];
        let neighbours = [Pos::new(row + 1, col), Pos::new(row, col + 1)];
        neighbours.iter().any(|&it| grid.size().contains(it) && grid.get(it) > grid.get(pair[1]))
    });
    assert!(passes_over_a_larger_cell, "{grid:?}");
    if level != Level::Easy {
        assert!(routes.iter().any(|cells| total(cells) > total(winner)), "{grid:?}");
    }
    if let Level::Hard | Level::Expert = level {
        assert!(forward_answer(grid) > answer, "{grid:?}");
    }
}

proptest! {
    #![proptest_config(config(12))]

    #[test]
    fn each_level_has_one_winning_route_and_defeats_its_shortcuts(seed: u64) {
        for level in Level::ALL {
            let grid = generate(Recipe::of_level(level, seed))?.grid;
            prop_assert!(grid.size() == level.size() && within(&grid, (-9, 9)));
            assert_is_of_level(level, &grid);
        }
    }

    #[test]
    fn a_level_holds_in_other_sizes_and_ranges(
        shape in (4..7usize, 4..7usize),
        range in prop::sample::select(vec![(-3, 3), (-20, 9), (-MAX_VALUE, MAX_VALUE)]),
        seed: u64,
    ) {
        let grid = generate(recipe(Kind::Level(Level::Medium), shape, range, seed))?.grid;
        prop_assert!(within(&grid, range));
        assert_is_of_level(Level::Medium, &grid);
    }
}

/// At each fork of the winning route: the most points that `moves` moves can end with, alive, by
/// the winning move and by the other.
fn outlooks(grid: &Grid, moves: usize) -> Vec<(i64, i64)> {
    let routes = every_route_by_cells(grid.size());
    let need = |cells: &&Vec<Pos>| least_start(&values_along(grid, cells));
    let winner = routes.iter().min_by_key(need).unwrap();
    let start = need(&winner);
    let most = |made: usize, is_winning: bool| {
        let ways = routes.iter().filter(|cells| cells[..made] == winner[..made]);
        let ways = ways.filter(|cells| (cells[made] == winner[made]) == is_winning);
        let seen = ways.map(|cells| values_along(grid, &cells[..cells.len().min(made + moves)]));
        let alive = seen.filter(|values| survives(values, start));
        alive.map(|values| start + values.iter().sum::<i64>()).max()
    };
    (1..winner.len()).filter_map(|made| most(made, true).zip(most(made, false))).collect()
}

fn assert_is_worth_playing(level: Level, grid: &Grid) {
    assert_eq!(grid.size(), level.size());
    assert_is_of_level(level, grid);
    let routes = every_route(grid);
    let answer = routes.iter().map(|values| least_start(values)).min().unwrap();
    let edges = [&routes[0], &routes[routes.len() - 1]];
    let poorer_edge = edges.into_iter().min_by_key(|values| values[1]).unwrap();
    assert!(level == Level::Easy || least_start(poorer_edge) > answer, "{grid:?}");
    for moves in 1..=[1, 2, 3, 3][level as usize] {
        let forks = outlooks(grid, moves);
        assert!(forks.iter().any(|(winning, losing)| losing > winning), "{moves}: {grid:?}");
        assert!(forks.iter().any(|(winning, losing)| losing < winning), "{moves}: {grid:?}");
    }
}

#[test]
fn no_dealt_puzzle_is_won_by_looking_ahead_or_by_doing_the_opposite() {
    let rng = &mut SeededRng::new(1);
    for (level, count) in Level::ALL.into_iter().zip([150, 150, 15, 25]) {
        for _ in 0..count {
            assert_is_worth_playing(level, Puzzle::deal(level, rng).solution().grid());
        }
    }
}

#[test]
fn each_route_that_can_win_at_easy_does_so_about_as_often() {
    let rng = &mut SeededRng::new(1);
    let mut wins: HashMap<Vec<Pos>, usize> = HashMap::new();
    for _ in 0..400 {
        let solution = Puzzle::deal(Level::Easy, rng).solution();
        *wins.entry(solution.route().cells().into()).or_default() += 1;
    }
    assert!(wins.len() == 4 && wins.values().all(|count| (75..125).contains(count)), "{wins:?}");
}

#[test]
fn dailies_grow_harder_through_the_week_and_stay_the_same_for_good() {
    use Level::{Expert, Hard, Medium};
    let week = [Medium, Medium, Hard, Hard, Hard, Expert, Expert];
    let monday = date(2026, 12, 28);
    let mut listing = String::new();
    for (day, level) in monday.series(1.day()).zip(week.repeat(3)) {
        let grid = Puzzle::Daily(day).solution().into_grid();
        assert_is_worth_playing(level, &grid);
        listing += &format!("{day} {grid:?}\n");
    }
    insta::assert_snapshot!(listing);
}

#[test]
fn every_value_of_a_range_is_about_as_likely() {
    let uniform = generate(recipe(Kind::Uniform, (100, 90), (-1, 1), 1)).unwrap().grid;
    for value in -1..=1 {
        let count = uniform.rows().flatten().filter(|&v| v == value).count();
        assert!((2850..3150).contains(&count), "{value} came {count} times");
    }
}

#[test]
fn without_room_a_puzzle_is_the_uniform_grid() {
    for (shape, range) in
        [((1, 9), (-9, 9)), ((4, 4), (0, 9)), ((4, 4), (-9, 0)), ((2, 2), (-1, 1))]
    {
        let uniform = generate(recipe(Kind::Uniform, shape, range, 5)).unwrap();
        let puzzle = generate(recipe(Kind::Puzzle, shape, range, 5)).unwrap();
        assert!(puzzle.fell_back && !uniform.fell_back);
        assert_eq!(puzzle.grid, uniform.grid);
    }
}

#[test]
fn impossible_requests_are_refused() {
    let refusal = |kind, shape, range| generate(recipe(kind, shape, range, 1)).unwrap_err();
    assert_eq!(refusal(Kind::Uniform, (2, 2), (3, 2)), GenerateError::EmptyRange(3, 2));
    assert_eq!(refusal(Kind::Uniform, (2, 2), (i32::MIN, 2)), GenerateError::PastLimit);
    for method in WrongMethod::ALL {
        for (shape, range) in [((1, 9), (-9, 9)), ((9, 9), (0, 9)), ((2, 2), (-9, 9))] {
            let error = refusal(Kind::Trap(method), shape, range);
            assert!(matches!(error, GenerateError::NoTrap(..)), "{error}");
        }
    }
}

#[test]
fn a_single_value_makes_a_constant_grid() {
    let constant = generate(recipe(Kind::Uniform, (1, 3), (7, 7), 1)).unwrap();
    assert_eq!(constant.grid, grid("7 7 7"));
}

#[test]
fn a_cancelled_job_stops() {
    let progress = Progress::default();
    progress.cancel();
    assert_eq!(Recipe::default().generate(&progress), Err(Cancelled.into()));
}

#[test]
fn traps_vary_with_the_seed() {
    for method in WrongMethod::ALL {
        let trap = |seed| generate(recipe(Kind::Trap(method), (3, 3), (-9, 9), seed));
        let distinct: HashSet<_> = (0..20).map(|seed| format!("{:?}", trap(seed))).collect();
        assert_eq!(distinct.len(), 20);
    }
}

proptest! {
    #![proptest_config(config(96))]

    #[test]
    fn puzzles_are_never_dull(shape in (2..6usize, 2..6usize), range in mixed_ranges(), seed: u64) {
        let Generated { grid, fell_back } = generate(recipe(Kind::Puzzle, shape, range, seed))?;
        let routes = every_route(&grid);
        let answer = routes.iter().map(|values| least_start(values)).min().unwrap();
        let richest: i64 = routes.iter().map(|values| values.iter().sum()).max().unwrap();
        prop_assert!(!fell_back && within(&grid, range));
        prop_assert!(answer > 1 && answer != 1 - routes[0][0] && answer != 1 - richest);
        prop_assert!(routes.iter().any(|values| least_start(values) > answer));
    }

    #[test]
    fn every_trap_traps(
        method in prop::sample::select(WrongMethod::ALL.to_vec()),
        shape in prop_oneof![(4..7usize, 4..7usize), (4..60usize, 4..60usize)],
        range in mixed_ranges(),
        seed: u64,
    ) {
        let grid = generate(recipe(Kind::Trap(method), shape, range, seed))?.grid;
        prop_assert!(within(&grid, range));
        prop_assert!(method.route(&grid).need() > recurrence::fill(&grid)[0][0]);
    }
}
