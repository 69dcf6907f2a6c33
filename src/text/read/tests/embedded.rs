//! Grids embedded in other text: comments, quotations, HTML and judges' panels.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{all_read_as, attempt, readings};
use crate::model::oracle::config;
use crate::model::{Grid, Size};
use crate::text::ReadOptions;

const GRID: &str = "6 -7 0 / -8 9 -3";

/// The text before, at the start of a row, between cells, at its end, between rows, and after.
pub const LAYOUTS: &[[&str; 6]] = &[
    ["", "", " ", "", "\n", ""],
    ["", " ", "  ", "", "\n\n", ""],
    ["", "", "\t", "", "\n", ""],
    ["", "", ",", "", "\n", ""],
    ["", "", ", ", ",", "\n", ""],
    ["", "", ";", "", "\n", ""],
    ["", "\"", "\",\"", "\"", "\n", ""],
    ["", "| ", " | ", " |", "\n", ""],
    ["", "", "，", "", "\n", ""],
    ["", "[", ", ", "]", "\n", ""],
    ["grid = [", "[", ",", "]", ",", "]"],
    ["int g[][] = {\n", "  {", ", ", "}", ",\n", "\n};"],
    ["［", "［", "，", "］", "，", "］"],
    ["A = [", "", " ", "", "; ", "]"],
    ["\\begin{bmatrix}\n", "", " & ", "", " \\\\\n", "\n\\end{bmatrix}"],
    ["<table>\n", "<tr>\n<td>", "</td>\n<td>", "</td>\n</tr>", "\n", "\n</table>"],
    ["<p>", "", "&nbsp;", "", "<br>", "</p>"],
];

/// The text before, at the start of each line, and after.
pub const CONTEXTS: &[[&str; 3]] = &[
    ["", "", ""],
    ["The board that we drew in class today:\n", "", "\n\nThat is all there is to it, really."],
    ["Input:\n", "", "\nOutput:\n7"],
    ["```\n", "", "\n```"],
    ["", " * ", ""],
    ["", "> ", ""],
    ["", "// ", "\nint main() { return 0; }"],
    ["", "# ", "\ndp = [[0] * n for _ in grid]"],
    ["/**\n", " * ", "\n */\nclass Solution {\n}"],
];

const BAD_CELLS: &[&str] = &[
    "wall", "x", "O", "five", "NaN", "null", "?", "#N/A", "(5)", "(12)", "5kg", "$7", "4%", "5-",
    "3o", "l0", "2.5", "1/2", "½", "0x1F", "--3", ">5", "x=5", "~8", "7.e", "💀", "answer",
];

pub fn wrap(cells: &[String], cols: usize, layout: [&str; 6], context: [&str; 3]) -> String {
    let [before, start, gap, end, row_gap, after] = layout;
    let row = |row: &[String]| format!("{start}{}{end}", row.join(gap));
    let body = cells.chunks(cols).map(row).collect::<Vec<_>>().join(row_gap);
    let [above, prefix, below] = context;
    let lines = format!("{before}{body}{after}").replace('\n', &format!("\n{prefix}"));
    format!("{above}{prefix}{lines}{below}")
}

pub fn grids(sides: std::ops::RangeInclusive<usize>) -> impl Strategy<Value = Grid> {
    let values = prop::collection::vec(prop_oneof![0..=3, -99..=99], 25);
    (sides.clone(), sides, values).prop_map(|(rows, cols, values)| {
        Grid::from_row_major(Size::new(rows, cols).unwrap(), &values[..rows * cols])
    })
}

pub fn cells(grid: &Grid) -> Vec<String> {
    grid.rows().flatten().map(|value| value.to_string()).collect()
}

proptest! {
    #![proptest_config(config(2048))]

    #[test]
    fn any_layout_in_any_context_is_read(
        // A thinner grid could be a judge's size and its rows.
        grid in grids(3..=5),
        layout in select(LAYOUTS),
        context in select(CONTEXTS),
    ) {
        let text = wrap(&cells(&grid), grid.size().cols(), layout, context);
        let read = readings(&text, ReadOptions::default()).map_err(|error| error.to_string());
        let read = read.map(|readings| readings.all[0].grids());
        prop_assert_eq!(read, Ok(vec![grid]), "{}", text);
    }

    #[test]
    fn a_spoilt_row_or_column_is_refused_or_quoted(
        grid in grids(1..=5),
        layout in select(LAYOUTS),
        context in select(CONTEXTS),
        (in_a_row, line) in any::<(bool, Index)>(),
        bad_cells in prop::collection::vec(prop::option::weighted(0.7, select(BAD_CELLS)), 5),
    ) {
        let rows = grid.size().rows();
        let cols = grid.size().cols();
        let mut cells = cells(&grid);
        let places: Vec<_> = if in_a_row {
            (line.index(rows) * cols..).take(cols).collect()
        } else {
            (line.index(cols)..).step_by(cols).take(rows).collect()
        };
        for (&place, bad_cell) in places.iter().zip(bad_cells) {
            if let Some(bad_cell) = bad_cell {
                cells[place] = bad_cell.into();
            }
        }

        let text = wrap(&cells, cols, layout, context);
        let Ok(reading) = attempt(&text, None) else {
            return Ok(());
        };
        if reading.grids() == [grid] {
            return Ok(());
        }
        // Otherwise whole lines or a column were left out, and the note quotes how they begin.
        let notes = reading.note().unwrap_or_default();
        let quotations: Vec<_> = notes.split('`').skip(1).step_by(2).collect();
        let spoilt = places.iter().map(|&place| &cells[place]);
        let mut spoilt = spoilt.filter(|cell| BAD_CELLS.contains(&cell.as_str()));
        let is_quoted = |cell: &String| quotations.iter().any(|quoted| quoted.contains(cell));
        prop_assert!(spoilt.any(is_quoted), "{}\n{}", text, notes);
    }
}

#[test]
fn comments_quotations_and_html() {
    all_read_as(
        GRID,
        &[
            " * 6 (K) -7  0\n * -8 \t 9 -3 (P)",
            "> > 6 -7 0\n> >\n> > -8 9 -3",
            "% 6 -7 0\n% -8 9 -3",
            "-- 6,-7,0\n-- -8,9,-3",
            " *6 -7 0\n *-8 9 -3",
            "# Testcase Example: '[[6,-7,0],[-8,9,-3]]'\nimport sys\nreturn 0",
            "/*\n6 -7 0\n-8 9 -3\n*/\nreturn max(1,\n 0);",
            "<table><tr><td color=#fff>6<td>-7<td>0\n<tr><td>-8<td>9<td>-3</table>",
            "// 174\nint f(); // 1 2 3\n/// 6 -7 0 # top\n/// -8 9 -3\nint g();\n// 7",
            "/* 6 -7 0\n   -8 9 -3 */",
            "# Input:\n# 2 3\n# 6 -7 0\n# -8 9 -3\n# Output: 5\ndirs = [[0,1],[1,0]]",
            "'''\nInput:\n6 -7 0\n-8 9 -3\nOutput:\n5\n'''\ndp = [[0] * n for _ in g]",
            "<TABLE><tr><th></th><th>a<th>b<th>c<tr><th>1<td>6<td>&minus;7<td>0<tr><th>2<td>-8<td><b>9</b><td>-3</table>",
            "<pre><strong>Input:</strong> g = [[6,-7,0],<br/>[-8,9,-3]]</pre>",
            "<table><!-- <tr><td>1<td>2<td>3 --><tr><td>6<td>-7<td>0<tr><td>-8<td>9<td>-3</table>",
            "| 6 \\(K\\) | \\-7 | 0 |\n|-|-|-|\n| \\-8 | 9 | \\-3 \\(P\\) |",
            "６（K）　－７　０\n－８　９　－３",
            "输入：g ＝ 【【6，-7，0】，【-8，9，-3】】",
        ],
    );
}

#[test]
fn what_is_in_a_string_is_not_syntax() {
    all_read_as(
        GRID,
        &[
            r##"{"color": "#f00", "path": "a/*", "g": [[6,-7,0],[-8,9,-3]], "end": "*/"}"##,
            r#"{"name": "a \" [[9]]", "g": [[6,-7,0],[-8,9,-3]]}"#,
            "{'color': '#f00', 'g': [[6,-7,0],[-8,9,-3]]}",
            r#"check(parse("[[6,-7,0],[-8,9,-3]]"), 5)"#,
        ],
    );
}

#[test]
fn the_panel_of_a_failed_test() {
    all_read_as(
        GRID,
        &[
            "Input\ng =\n[[6,-7,0],[-8,9,-3]]\nStdout\ntable [[2,8,1],[9,1,4]]\nOutput\n1\nExpected\n2",
            "Input\n[[6,-7,0],[-8,9,-3]]\nStdout\n2 8 1\n9 1 4\nOutput\n1",
            "Last Executed Input\n[[6,-7,0],[-8,9,-3]]\nStdout\ndp:\n\n[[2,8,1],[9,1,4]]",
            "Passed:\n3 /20\nFor Input:\n2 x 3\n6 -7 0\n-8 9 -3\nYour Output:\n1",
        ],
    );
    all_read_as("1 | 2", &["Input: [[1]]\nOutput: 1\nAnd another: [[2]]"]);
}

#[test]
fn an_error_is_placed_in_the_text_as_it_came() {
    for (text, place) in [
        ("<table><tr><td>1<td>2<tr><td>3<td>4x</table>", "1:35: `4x`"),
        ("［［１，２］，［３，é］］", "1:11: `é`"),
        ("int f();\n// 1 2 3\n// 4 5x 6", "3:6: `5x`"),
    ] {
        let message = attempt(text, None).unwrap_err().describe("f");
        assert!(message.starts_with(&format!("f:{place}")), "{message}");
        assert!(
            text.contains(message.lines().nth(1).unwrap().trim_matches([' ', '…'])),
            "{message}"
        );
    }
}
