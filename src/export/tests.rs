use super::*;
use crate::explain::slide::Slides;
use crate::model::oracle::{EXAMPLE, grid};
use crate::model::{Grid, MAX_VALUE, Solution};

const SHEET_MEDIA: [Medium; 4] = [Medium::Text, Medium::Markdown, Medium::Latex, Medium::Svg];
const ANSWER: &str = "Minimum points required:";

fn document(
    title: &str,
    grids: &[Grid],
    medium: Medium,
    stage: Stage,
) -> Result<String, ExportError> {
    Ok(Document::new(title, grids, medium, stage)?.to_string())
}

fn export(grid: &Grid, medium: Medium, stage: Stage) -> String {
    document("example", std::slice::from_ref(grid), medium, stage).unwrap()
}

fn step(number: u64) -> Stage {
    Stage::Steps(Steps { only: Some(number), ..Steps::default() })
}

fn all_steps(method: Method) -> Stage {
    Stage::Steps(Steps { method, ..Steps::default() })
}

fn uniform(rows: usize, cols: usize, value: i32) -> Grid {
    Grid::from_fn(Size::new(rows, cols).unwrap(), |_| value)
}

fn refusal(grids: &[Grid], stage: Stage) -> String {
    let refused = document("example", grids, Medium::Text, stage);
    refused.unwrap_err().to_string()
}

#[test]
fn the_example_in_each_medium_at_each_stage() {
    let stages = [("key", Stage::Solved), ("worksheet", Stage::Blank), ("step", step(6))];
    for medium in SHEET_MEDIA {
        for (name, stage) in stages {
            let exported = export(&grid(EXAMPLE), medium, stage);
            let body = exported.trim_start_matches(latex::PREAMBLE);
            insta::assert_snapshot!(format!("{}_{name}", medium.name()), body);
        }
    }
}

#[test]
fn a_key_gives_the_answer_and_the_points_on_the_way() {
    for medium in SHEET_MEDIA {
        let key = export(&grid(EXAMPLE), medium, Stage::Solved);
        assert!(key.contains("Minimum points required: 7"), "{key}");
        assert!(key.contains("after each cell: 5, 2, 5, 6, 1."), "{key}");
    }
}

/// Swapping two values changes the route and the length of the answer. With those two values
/// masked, the worksheets must be identical.
#[test]
fn a_worksheet_holds_no_trace_of_the_solution() {
    let easy = grid("777 -888 / -555 0 / -999 0");
    let hard = grid("-888 777 / -555 0 / -999 0");
    let easy_solution = Solution::new(easy.clone());
    let hard_solution = Solution::new(hard.clone());
    assert_eq!(easy_solution.answer(), 1);
    assert_eq!(hard_solution.answer(), 889);
    assert_ne!(easy_solution.route().cells(), hard_solution.route().cells());
    for medium in Medium::ALL {
        let masked = |grid, stage| {
            let exported = export(grid, medium, stage).replace("$-$", "-");
            exported.replace("+777", "?").replace("-888", "?")
        };
        assert_eq!(masked(&easy, Stage::Blank), masked(&hard, Stage::Blank));
        assert_ne!(masked(&easy, Stage::Solved), masked(&hard, Stage::Solved));
    }
}

#[test]
fn a_step_shows_exactly_the_values_filled_so_far() {
    let solution = Solution::new(grid("-11000 -22000 -43000 / -14000 -35000 -56000"));
    let size = solution.size();
    for medium in SHEET_MEDIA {
        for order in [FillOrder::Textbook, FillOrder::Rows, FillOrder::Diagonals] {
            for filled in 0..=size.cells() {
                let steps = Steps { order, only: Some(filled as u64), ..Steps::default() };
                let exported = export(solution.grid(), medium, Stage::Steps(steps));
                for pos in size.positions() {
                    let shown = exported.contains(&solution.dp(pos).to_string());
                    assert_eq!(shown, order.index(size, pos) < filled, "{pos} {exported}");
                }
            }
        }
    }
}

#[test]
fn a_step_gives_its_formula_and_only_the_last_gives_the_answer() {
    for medium in SHEET_MEDIA {
        let first = export(&grid(EXAMPLE), medium, step(1));
        let last = export(&grid(EXAMPLE), medium, step(9));
        assert!(first.contains("dp[2][2] = max(1, 1 - (-5)) = 6"));
        assert!(first.contains(&format!("{ANSWER} ?")));
        assert!(last.contains("dp[0][0] = max(1, min(6, 5) - (-2)) = 7"));
        assert!(last.contains(&format!("{ANSWER} 7")));
    }
}

#[test]
fn after_the_fill_the_steps_trace_the_route() {
    let traced = export(&grid(EXAMPLE), Medium::Text, step(11));
    assert!(traced.contains("Step 11 of 14, tracing the route at (0,1):"), "{traced}");
    assert!(traced.contains("Enter with 5, add -3, hold 2 points."));
    assert_eq!(traced.matches('┏').count(), 2);
}

#[test]
fn all_steps_are_each_step_in_turn() {
    let each: Vec<_> = (0..=14).map(|n| export(&grid(EXAMPLE), Medium::Text, step(n))).collect();
    assert_eq!(export(&grid(EXAMPLE), Medium::Text, all_steps(Method::Table)), each.join("\n\n"));
}

#[test]
fn a_deck_says_what_each_slide_says() {
    let solution = Solution::new(grid("1 -3 3 / 0 -2 0 / -3 -3 -3"));
    for method in Method::ALL {
        let deck = export(solution.grid(), Medium::Html, all_steps(method));
        let sections: Vec<_> = deck.split("<section").skip(1).collect();
        let slides = Slides::new(method, &solution);
        assert_eq!(sections.len() as u64, slides.last() + 1);
        for (number, section) in (0..).zip(&sections) {
            let slide = slides.slide(&solution, FillOrder::Textbook, number);
            assert!(section.contains(&format!("Step {number} of {}", slides.last())));
            assert!(section.contains(&svg::escape(&slide.sentence)), "{section}");
            let answer = if slide.answer.is_some() { "3" } else { "?" };
            assert!(section.contains(&format!("{ANSWER} <b>{answer}</b>")), "{section}");
        }
    }
}

#[test]
fn every_deck_opens_with_the_question_and_what_its_numbers_mean() {
    for method in Method::ALL {
        let deck = export(&grid(EXAMPLE), Medium::Html, all_steps(method));
        let opening = deck.split("<section").nth(1).unwrap();
        assert!(opening.contains("<h2>How few points can you start with?</h2>"), "{opening}");
        assert!(opening.contains("moving right or down"), "{opening}");
        assert!(
            opening.contains("dp is the least") || opening.contains("lower number is"),
            "{opening}"
        );
    }
}

#[test]
fn the_deck_tells_why_forward_fails_in_each_routes_colour() {
    let deck =
        export(&grid("1 -3 3 / 0 -2 0 / -3 -3 -3"), Medium::Html, all_steps(Method::Forward));
    let (_, last) = deck.rsplit_once("<section").unwrap();
    let story = [
        "<p>Two routes meet at (1,2). It keeps the one that was cheaper so far.</p>",
        r#"<p><b class="other">kept</b> start 2, leaves with 1</p>"#,
        r#"<p><b class="route">dropped</b> start 3, leaves with 4</p>"#,
        "<p>But the next cell needs 4.</p>",
        r#"<p><b class="other">kept</b> is 3 short, so start 5</p>"#,
        r#"<p><b class="route">dropped</b> has enough, so start 3</p>"#,
    ];
    assert!(last.replace('\n', "").contains(&story.concat()), "{last}");
}

#[test]
fn the_limit_counts_the_slides_of_every_grid() {
    // Each has an empty table, 2 cells to fill and 2 to trace.
    let deck =
        |count| document("", &vec![grid("0 0"); count], Medium::Html, all_steps(Method::Table));
    assert_eq!(deck(400).unwrap().matches("<section").count(), 2000);
    assert_eq!(
        deck(401).unwrap_err().to_string(),
        "the method table takes 2005 slides here, but a document holds at most 2000; \
         export fewer grids, smaller ones, or another method"
    );
    let set = vec![grid("0"); 2001];
    let refused = document("", &set, Medium::Html, step(1)).unwrap_err().to_string();
    assert!(refused.ends_with("holds at most 2000; export fewer grids"), "{refused}");
    let handout = document("", &set, Medium::Text, step(1)).unwrap();
    assert_eq!(handout.matches("Step 1 of 2").count(), 2001);
}

/// The width and height of an SVG image.
fn extent(svg: &str) -> Vec<usize> {
    svg.split('"').filter_map(|value| value.parse().ok()).take(2).collect()
}

#[test]
fn every_step_makes_a_slide_of_the_same_size() {
    for grid in [grid(EXAMPLE), uniform(3, 3, -MAX_VALUE)] {
        let extents = (0..=14).map(|filled| extent(&export(&grid, Medium::Svg, step(filled))));
        let extents: Vec<_> = extents.collect();
        assert!(extents.iter().all(|each| *each == extents[0]), "{extents:?}");
    }
}

#[test]
fn an_svg_set_has_no_more_rows_than_columns() {
    let set = |count| document("", &vec![grid(EXAMPLE); count], Medium::Svg, Stage::Blank);
    let one = extent(&set(1).unwrap());
    for (count, across, down) in [(2, 2, 1), (3, 2, 2), (4, 2, 2), (30, 6, 5)] {
        assert_eq!(extent(&set(count).unwrap()), [one[0] * across, one[1] * down]);
    }
}

#[test]
fn several_grids_are_numbered_in_one_document() {
    let grids = [grid("-1"), grid("-2 0"), grid("-3 / 0")];
    for medium in SHEET_MEDIA {
        let set = document("Quiz", &grids, medium, Stage::Solved).unwrap();
        let sheets: Vec<_> = set.split("Quiz, grid ").skip(1).collect();
        assert_eq!(sheets.len(), 3, "{set}");
        for (number, sheet) in (1..).zip(sheets) {
            assert!(sheet.starts_with(&format!("{number} of 3")), "{sheet}");
            assert!(sheet.contains(&format!("{ANSWER} {}", number + 1)), "{sheet}");
        }
    }
}

#[test]
fn the_key_of_a_set_opens_with_every_answer_and_route() {
    let grids = [grid(EXAMPLE), grid("-9 0 / 0 -2"), grid("4")];
    let key = |medium| document("Quiz", &grids, medium, Stage::Solved).unwrap();
    let table = "\
Quiz, all answers
=================

Grid  Answer  Cheapest route  Others tie
   1       7  →→↓↓            no
   2      12  →↓              yes
   3       1  no moves        no
";
    assert_eq!(key(Medium::Text).split("\n\nQuiz, grid 1").next(), Some(table));
    for (medium, row) in [
        (Medium::Markdown, "| 2 | 12 | →↓ | yes |"),
        (Medium::Latex, r"2 & 12 & ${\rightarrow}$${\downarrow}$ & yes\\"),
        (Medium::Svg, ">   1       7  →→↓↓            no<"),
    ] {
        let key = key(medium);
        let (opening, _) = key.split_once("Quiz, grid 1").unwrap();
        assert!(opening.contains(row), "{opening}");
    }
    for medium in Medium::ALL {
        let worksheets = document("Quiz", &grids, medium, Stage::Blank).unwrap();
        assert!(!worksheets.contains("Cheapest route"), "{worksheets}");
    }
}

#[test]
fn a_key_says_so_when_other_routes_tie() {
    let tie = "Other routes tie: any route that survives on a start of 12 is right.";
    for medium in SHEET_MEDIA {
        assert!(export(&grid("-9 0 / 0 -2"), medium, Stage::Solved).contains(tie));
        assert!(!export(&grid("-9 0 / -1 -2"), medium, Stage::Solved).contains("Other routes"));
    }
}

#[test]
fn the_longest_numbers_are_written_whole() {
    let longest = uniform(16, 12, -MAX_VALUE);
    for medium in SHEET_MEDIA {
        let key = export(&longest, medium, Stage::Solved).replace("$-$", "-");
        assert_eq!(key.matches("-1000000000").count(), 16 * 12);
        assert!(key.contains(&format!("{ANSWER} 27000000001")));
    }
    let text = export(&longest, Medium::Text, Stage::Solved);
    assert!(text.contains("┃   -1000000000┃ → ┃") && text.contains("┃dp 27000000001┃"));
}

#[test]
fn a_grid_that_overflows_a_page_is_refused_with_the_limit() {
    assert!(Document::new("", &[uniform(16, 20, -99)], Medium::Text, Stage::Solved).is_ok());
    assert_eq!(
        refusal(&[uniform(17, 1, 0)], Stage::Solved),
        "the grid is 17×1, but a page holds at most 16×20; export a smaller one"
    );
    assert_eq!(
        refusal(&[grid("0"), uniform(1, 21, 0)], Stage::Blank),
        "grid 2 is 1×21, but a page holds at most 16×20; export a smaller one"
    );
    assert_eq!(
        refusal(&[uniform(1, 13, MAX_VALUE)], Stage::Solved),
        "the grid is 1×13, but a page holds at most 16×12 with numbers this long; \
         use fewer columns or smaller values"
    );
}

#[test]
fn a_step_past_the_end_is_refused() {
    assert_eq!(
        refusal(&[grid(EXAMPLE), grid("0 0")], step(5)),
        "grid 2 has no step 5; choose one from 0 to 4"
    );
}

#[test]
fn a_title_stays_text() {
    let cases = [
        (Medium::Text, "a\x1b[2J\nb", r"a\u{1b}[2J\nb"),
        (Medium::Markdown, "<b>*[a](b)#", r"\<b\>\*\[a\]\(b\)\#"),
        (Medium::Html, "</title><b>", "<title>&lt;/title&gt;&lt;b&gt;</title>"),
        (Medium::Html, "</title><b>", "<h1>&lt;/title&gt;&lt;b&gt;</h1>"),
        (Medium::Latex, r"\a", r"{\texttt{\symbol{92}}a}"),
        (Medium::Latex, "é--地", "{é-{}-{}[U+5730]}"),
        (Medium::Svg, "<a>&地\u{ffff}", ">&lt;a&gt;&amp;地\u{fffd}<"),
    ];
    for (medium, title, written) in cases {
        let exported = document(title, &[grid("0")], medium, Stage::Blank).unwrap();
        assert!(exported.contains(written), "{exported}");
    }
}

#[test]
fn a_long_title_is_shortened_but_keeps_its_number() {
    let set = document(&"é".repeat(81), &[grid("0"), grid("0")], Medium::Text, Stage::Blank);
    assert!(set.unwrap().starts_with(&("é".repeat(80) + "…, grid 1 of 2\n")));
}

#[test]
fn a_blank_title_is_replaced_by_the_name_of_the_problem() {
    let key = document(" ", &[grid("0")], Medium::Text, Stage::Solved);
    assert!(key.unwrap().starts_with("Dungeon Game\n"));
}
