use proptest::prelude::*;

use super::*;
use crate::explain::overlay::Content;
use crate::explain::two_routes::StoryLine;
use crate::model::oracle::{
    EXAMPLE, config, every_route_by_cells, grid, least_start, small_grids, values_along,
};
use crate::model::{FillOrder, Grid, Kind, Progress, Recipe, Size, WrongMethod};

fn tree(slide: &Slide, height: usize) -> Vec<String> {
    let Some(Picture::Tree(tree)) = slide.pictures.first() else { return Vec::new() };
    let line = |row: TreeRow| {
        let guides: String = row.guides.into_iter().map(Guide::text).collect();
        format!("{guides}{} {}", row.text, row.notes.join(", ")).trim_end().into()
    };
    tree.rows(height).into_iter().map(line).collect()
}

fn labels(slide: &Slide) -> String {
    let labels: Vec<_> = slide
        .overlay
        .solution
        .size()
        .positions()
        .map(|p| slide.overlay.label(p).content.to_string())
        .collect();
    labels.join(" ")
}

fn at_end<T>(method: Method, grid: Grid, read: impl Fn(&Slide) -> T) -> T {
    let solution = Solution::new(grid);
    let slides = Slides::new(method, &solution);
    read(&slides.slide(&solution, FillOrder::default(), slides.last()))
}

#[test]
fn each_method_at_the_end_of_the_example() {
    let ends = Method::ALL.map(|method| {
        at_end(method, grid(EXAMPLE), |slide| format!("{}: {}", slide.cost, labels(slide)))
    });
    let expected = [
        "19 calls: ×1 ×1 ×1 ×1 ×2 ×3 ×1 ×3 ×6",
        "13 calls, 4 hits: 7 5 2 6 11 5 1 1 6",
        "9 cells: 7 5 2 6 11 5 1 1 6",
        "9 cells, 3 values kept: 7 5 2 6 · · · · ·",
        "4 passes, 36 cells: 5 2 5 0 -8 6 · · 1",
        "9 cells: 3 6 6 8 16 6 8 8 7",
    ];
    assert_eq!(ends, expected);
}

#[test]
fn the_tree_shows_every_call_where_there_is_room() {
    let rows = at_end(Method::Recursion, grid(EXAMPLE), |slide| tree(slide, 30));
    assert_eq!(rows.len(), 19);
    assert_eq!(rows.iter().filter(|row| row.ends_with("again")).count(), 10);
    let expected = [
        "(0,0) = 7",
        "├ (1,0) = 6 [8 calls]",
        "└ (0,1) = 5",
        "  ├ (1,1) = 11 hit, saves 4",
        "  └ (0,2) = 2 [2 calls]",
    ];
    assert_eq!(at_end(Method::Memo, grid(EXAMPLE), |slide| tree(slide, 5)), expected);
}

/// What the last slide of `forward` tells, a line at a time.
fn forward_story(slide: &Slide) -> Vec<String> {
    let [Picture::TwoRoutes(routes)] = &slide.pictures[..] else { panic!("no story") };
    let line = |line| match line {
        StoryLine::Sentence(text) => text,
        StoryLine::Kept(text) => format!("kept {text}"),
        StoryLine::Dropped(text) => format!("dropped {text}"),
    };
    routes.story().into_iter().map(line).collect()
}

#[test]
fn where_forward_goes_wrong_is_told_in_order() {
    let expected = [
        "Two routes meet at (1,2). It keeps the one that was cheaper so far.",
        "kept start 4, leaves with 3",
        "dropped start 7, leaves with 13",
        "But the next cell needs 11.",
        "kept is 8 short, so start 12",
        "dropped has enough, so start 7",
    ];
    let trap = grid("-2 -4 10 / 0 -1 2 / -2 -7 -10");
    assert_eq!(at_end(Method::Forward, trap, forward_story), expected);
}

/// The story that the routes drawn on `slide` make true, found by trying every way on from where
/// they meet.
fn true_story(slide: &Slide) -> Vec<String> {
    let overlay = &slide.overlay;
    let grid = overlay.solution.grid();
    let at = overlay.focus;
    let passed = at.diagonal() + 1;
    let routes = every_route_by_cells(grid.size());
    let through = routes.iter().filter(|cells| cells.contains(&at));
    let ways_on: Vec<_> = through.map(|cells| values_along(grid, &cells[passed..])).collect();
    let next_needs = ways_on.iter().map(|way| least_start(way)).min().unwrap();

    let mut meeting =
        vec![format!("Two routes meet at {at}. It keeps the one that was cheaper so far.")];
    let mut outcome = vec![format!("But the next cell needs {next_needs}.")];
    let mut final_starts = Vec::new();
    for (name, route) in [("kept", &overlay.other_route), ("dropped", &overlay.cheapest_route)] {
        let cells = &route.as_ref().unwrap().cells()[..passed];
        assert_eq!(cells.last(), Some(&at));
        let so_far = values_along(grid, cells);
        let start = least_start(&so_far);
        let left = start + so_far.iter().sum::<i64>();
        let whole_routes = ways_on.iter().map(|way| [&so_far[..], way].concat());
        let final_start = whole_routes.map(|values| least_start(&values)).min().unwrap();
        meeting.push(format!("{name} start {start}, leaves with {left}"));
        outcome.push(match next_needs - left {
            ..=0 => format!("{name} has enough, so start {final_start}"),
            short => format!("{name} is {short} short, so start {final_start}"),
        });
        final_starts.push(final_start);
    }
    let given = least_start(&values_along(grid, WrongMethod::Forward.route(grid).cells()));
    if given != final_starts[0] {
        outcome.push(format!("In the end it keeps another route, which needs {given}."));
    }
    [meeting, outcome].concat()
}

#[test]
fn each_number_in_the_story_of_forward_is_true_of_the_grid() {
    let kind = Kind::Trap(WrongMethod::Forward);
    for seed in 0..200 {
        let size = Size::new(3 + seed as usize % 3, 3 + seed as usize % 2).unwrap();
        let trap = Recipe { size, kind, seed, ..Recipe::default() }.generate(&Progress::default());
        at_end(Method::Forward, trap.unwrap().grid, |slide| {
            assert_eq!(forward_story(slide), true_story(slide), "seed {seed}");
        });
    }
}

#[test]
fn a_corner_stands_in_for_too_large_a_grid_and_keeps_its_real_numbers() {
    let grid = Grid::from_fn(Size::new(200, 200).unwrap(), |pos| -((pos.row + pos.col) as i32));
    let whole = Solution::new(grid);
    let slides = Slides::new(Method::Recursion, &whole);
    let slide = |number| slides.slide(&whole, FillOrder::default(), number);
    assert!(slide(0).sentence.contains("about 1.0×10^119 calls"));
    assert_eq!(slide(2).title, "(196,196) asks down: need(197,196)");
    assert!(slide(2).overlay.other_route.unwrap().contains(Pos::new(197, 196)));

    let corner = Pos::new(196, 196);
    let end = slide(slides.last());
    assert_eq!(end.title, format!("need(196,196) returns {}", whole.dp(corner)));
    assert_eq!((end.indices, end.answer), (Some(corner), None));
    assert_eq!(end.overlay.label(Pos::new(199, 199)).content, Content::Times(20));
    assert_eq!(end.overlay.label(Pos::new(195, 199)).content, Content::Blank);
}

#[test]
fn a_count_that_outgrows_its_cell_is_given_as_a_bound() {
    let texts = [99, 100, 999, 1000].map(|times| Content::Times(times).text_within(3));
    assert_eq!(texts, ["×99", "100", "999", "99+"]);
}

proptest! {
    #![proptest_config(config(24))]

    #[test]
    fn every_slide_is_whole_and_the_same_from_either_direction(grid in small_grids()) {
        let solution = Solution::new(grid);
        for method in Method::ALL {
            let slides = Slides::new(method, &solution);
            let describe = |number| {
                let slide = slides.slide(&solution, FillOrder::default(), number);
                assert!(!slide.title.is_empty() && !slide.sentence.is_empty());
                assert!(slide.overlay.marks.iter().all(|&(pos, _)| solution.size().contains(pos)));
                let is_found = match method {
                    Method::Table => number >= solution.size().cells() as u64,
                    _ => number == slides.last(),
                };
                assert_eq!(slide.answer, is_found.then(|| solution.answer()));
                for language in Language::ALL {
                    let running = slide.running_line(language).expect("each step has its line");
                    let shown = slide.listing(language).essential_lines();
                    assert!(shown.iter().any(|&(number, _)| number == running));
                }
                for pos in solution.size().positions() {
                    assert!(slide.overlay.label(pos).room <= slide.overlay.min_widths.label);
                }
                let height = number as usize % 12;
                assert!(tree(&slide, height).len() <= height);
                (labels(&slide), tree(&slide, 8), slide.sentence, slide.cost, slide.overlay.marks)
            };
            let onward: Vec<_> = (0..=slides.last()).map(describe).collect();
            prop_assert!((0..=slides.last()).rev().map(describe).eq(onward.into_iter().rev()));
        }
    }
}
