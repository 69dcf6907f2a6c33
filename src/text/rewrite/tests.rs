use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{RewriteError, rewrite};
use crate::model::oracle::{config, grid};
use crate::model::{Grid, Progress};
use crate::text::encoding::Encoding;
use crate::text::read::tests::embedded::{CONTEXTS, LAYOUTS, cells, grids, wrap};
use crate::text::{ReadOptions, Readings, Style, read};

fn open(bytes: &[u8]) -> Readings {
    read(bytes.into(), ReadOptions::default(), &Progress::default()).unwrap()
}

/// `bytes` after a save of `grid` over the first grid of the reading with this index.
fn save_over(bytes: &[u8], reading: usize, grid: &Grid) -> Result<Vec<u8>, RewriteError> {
    let location = open(bytes).all[reading].location(0);
    let rewritten = rewrite(bytes.into(), location, grid, Style::default())?;
    Ok(rewritten.bytes.unwrap_or_else(|| bytes.into()))
}

#[track_caller]
fn all_save_as(rows: &str, cases: &[(&str, &str)]) {
    for (before, after) in cases {
        let saved = save_over(before.as_bytes(), 0, &grid(rows)).map(String::from_utf8);
        assert_eq!(saved, Ok(Ok((*after).into())), "{before:?}");
    }
}

/// Layouts with sizes, headers, labels and spellings, as in [`LAYOUTS`]. `R` and `C` are the sides.
const MORE_LAYOUTS: &[[&str; 6]] = &[
    ["R C\n", "", " ", "", "\n", ""],
    ["R\nC\n", "", " ", "", " ", ""],
    ["1\nR C\n", "", "\t", "", "\n", ""],
    ["R x C\n", "", ",", "", "\n", ""],
    ["Übung 3,,\n", "hall,", ",", ",,", "\n", "\nby Ana"],
    ["", "", ".0 ", ".0", "\n", ""],
    ["", "**", "** | **", "** (x)", "\n", ""],
    ["{\"grid\": [", "[", ", ", "]", ", ", "], \"dp\": [[7]]}"],
    ["vec![", "vec![", "_i64, ", "_i64]", ",", "]"],
    ["[", "[np.int64(", "), np.int64(", ")]", ", ", "]"],
];

proptest! {
    #![proptest_config(config(2048))]

    #[test]
    fn editing_a_cell_changes_that_number_and_no_other_byte(
        old in grids(3..=5),
        layout in prop_oneof![select(LAYOUTS), select(MORE_LAYOUTS)],
        context in select(CONTEXTS),
        line_end in select(&["\n", "\r\n", "\r"]),
        encoding in select(&[
            Encoding::Utf8, Encoding::Utf8Bom, Encoding::Utf16Le, Encoding::Utf16Be,
            Encoding::Windows1252,
        ]),
        (cell, value) in (any::<Index>(), -99..=99),
    ) {
        let size = old.size();
        let mut new = old.clone();
        new.set(size.position(cell.index(size.cells())), value);
        let file = |grid: &Grid| {
            let text = wrap(&cells(grid), size.cols(), layout, context).replace('\n', line_end);
            text.replace('R', &size.rows().to_string()).replace('C', &size.cols().to_string())
        };
        // Windows-1252 has no full-width characters.
        prop_assume!(encoding != Encoding::Windows1252 || !file(&old).contains('，'));
        let before = encoding.encode(file(&old));

        let location = open(&before).all[0].location(0);
        let unedited = rewrite(before.clone(), location, &old, Style::default()).unwrap();
        prop_assert_eq!(unedited.bytes, None);
        let saved = save_over(&before, 0, &new).unwrap();
        // Only spaces may differ, where the columns line up.
        let without_spaces = |bytes: Vec<u8>| crate::text::encoding::decode(bytes).text.replace(' ', "");
        let expected = encoding.encode(file(&new));
        if ["  ", " | "].contains(&layout[2]) || layout[2].contains(" |") {
            prop_assert_eq!(without_spaces(saved), without_spaces(expected));
        } else {
            prop_assert_eq!(saved, expected, "{}", file(&old));
        }
    }
}

#[test]
fn a_number_keeps_its_spelling() {
    all_save_as(
        "-15 7",
        &[
            ("−3 +2", "−15 +7"),
            ("3 −2", "-15 7"),
            ("\"-1,000\",\"2\"", "\"-15\",\"7\""),
            ("-3,00\t2,00", "-15,00\t7,00"),
            ("-3.0e+00 2.", "-15 7."),
            ("'-3,'-2", "'-15,7"),
            ("-3 (K) ２ (P)", "-15 (K) 7 (P)"),
            ("<p>&minus;3 &#x2212;2</p>", "<p>&minus;15 7</p>"),
            ("<p>3&nbsp;-2</p>", "<p>-15&nbsp;7</p>"),
            ("# minpoints: my notes\n3 2", "# minpoints: my notes\n-15 7"),
            ("id,a,b,Notes\n1,3,2,start\n", "id,a,b,Notes\n1,-15,7,start\n"),
        ],
    );
}

#[test]
fn columns_stay_aligned_where_there_is_room() {
    all_save_as(
        "-5 7 / 10 20",
        &[
            (" 1 -30\n10  20", "-5   7\n10  20"),
            ("[[ 1, -30],\n [10,  20]]", "[[-5,   7],\n [10,  20]]"),
            ("1   -30\n10  20", "-5  7\n10  20"),
            ("| 1  | -30 |\n|-|-|\n| 10 | 20  |", "| -5 | 7   |\n|-|-|\n| 10 | 20  |"),
            ("11 30\n10 20", "-5 7\n10 20"),
        ],
    );
    all_save_as("1 -3000 / 10 20", &[(" 1 -30\n10  20", " 1 -3000\n10  20")]);
}

#[test]
fn another_shape_keeps_the_size_line_and_the_layout() {
    all_save_as(
        "-1 2 3 / 4 50 6",
        &[
            ("7,8\r\n9,9", "-1,2,3\r\n4,50,6"),
            ("# minpoints: mine\n7\n", "# minpoints: mine\n-1 2 3\n4 50 6\n"),
            ("2\n2\n7 8\n9 9\n", "2\n3\n-1 2 3\n4 50 6\n"),
            ("1\n2 2\n7 8 9 9\n", "1\n2 3\n-1 2 3 4 50 6\n"),
            ("2\n7 8\n9 9\n", "2 3\n-1 2 3\n4 50 6\n"),
            ("4x2\n7 8 9 9\n7 8 9 9\n", "3x2\n-1 2 3\n4 50 6\n"),
            ("[[7, 8]]\n", "[[-1, 2, 3], [4, 50, 6]]\n"),
            ("{\n  {7,8},\n  {9,9},\n};", "{\n  {-1,2,3},\n  {4,50,6},\n};"),
            ("[7, 8]\n", "[-1, 2, 3]\n[4, 50, 6]\n"),
            ("[[  7 -80]\n [100   9]]", "[[-1  2 3]\n [ 4 50 6]]"),
            ("sep=;\n7;8\n", "sep=;\n-1;2;3\n4;50;6\n"),
        ],
    );
    all_save_as("-1 2 / 3 4", &[("3\n7 8 9\n7 8 9\n7 8 9\n", "2\n-1 2\n3 4\n")]);
}

#[test]
fn another_shape_among_other_text_needs_its_own_file() {
    for text in ["-1 2 # mine", "a,b\n5,2", "-1 (K) 2", "g = [[1]]", "[[1]] [[2]]", "+--+\n|-1|"] {
        let saved = save_over(text.as_bytes(), 0, &grid("1 / 2 / 3"));
        assert_eq!(saved, Err(RewriteError::AmongOtherText), "{text:?}");
    }
}

#[test]
fn the_grid_must_be_one_of_the_readings_of_the_result() {
    let with_sums = b"a,b,Net\n7,2,9\n4,-5,-1\n";
    let saved = save_over(with_sums, 1, &grid("6 3 / 4 -5"));
    assert_eq!(saved.unwrap(), b"a,b,Net\n6,3,9\n4,-5,-1\n");
    assert_eq!(save_over(with_sums, 1, &grid("6 2 / 4 -5")), Err(RewriteError::NotReadBack));
    // It is enough that the user can choose it.
    all_save_as("1 2 / 3 4", &[("5 2\n3 4", "1 2\n3 4")]);
}

#[test]
fn damaged_text_is_not_saved_over() {
    let text = b"\xef\xbb\xbfH\xf6hle\n-1 2\n";
    assert_eq!(save_over(text, 0, &grid("-1 3")), Err(RewriteError::Inexact));
}
