//! Which texts are in doubt, which readings they have, and how each is picked.

use super::{all_read_as, attempt, grids, readings};
use crate::model::{Grid, Kind, Progress, Recipe, Size};
use crate::text::{Form, ReadOptions, literal};

/// Each text, a part of its sign, and its readings.
#[rustfmt::skip]
const IN_DOUBT: &[(&str, &str, &[&str])] = &[
    ("2 2\n5 6\n7 8", "may be a size", &["2 2 / 5 6 / 7 8", "5 6 / 7 8"]),
    ("2 1 8 9", "may be a size", &["2 1 8 9", "8 / 9"]),
    ("Input\n1 2\n8 9\nOutput\n1", "may be a size", &["1 2 / 8 9", "8 9"]),
    ("Cave\n1 2\n8 9", "first row counts up by 1", &["1 2 / 8 9", "8 9", "8 9"]),

    ("0,1,2\n5,-6,7", "first row counts up by 1", &["0 1 2 / 5 -6 7", "5 -6 7"]),
    ("1\t-5\n2\t6\n3\t0", "first column counts", &["1 -5 / 2 6 / 3 0", "-5 / 6 / 0"]),
    ("Floor,A\n3,-5\n2,6\n1,0", "counts down by 1", &["3 -5 / 2 6 / 1 0", "-5 / 6 / 0"]),
    ("Row by row\n1 -4 2\n2 7 3", "counts up by 1", &["1 -4 2 / 2 7 3", "-4 2 / 7 3"]),
    ("Week 3, part one\n1,-4,2\n2,7,3", "counts up by 1", &["1 -4 2 / 2 7 3", "-4 2 / 7 3"]),
    ("# y x\n10 5\n20 1\n30 1\n40 9", "counts up by 10", &["10 5 / 20 1 / 30 1 / 40 9", "5 / 1 / 1 / 9"]),
    ("#1 -5\n#2 6\n#3 0", "first column counts", &["1 -5 / 2 6 / 3 0", "-5 / 6 / 0"]),
    ("| 0 | 1 |\n|---|---|\n| 5 | 6 |", "first row counts", &["0 1 / 5 6", "5 6"]),
    ("1 2 3\n-----\n9 5 7", "first row counts", &["1 2 3 / 9 5 7", "9 5 7"]),
    ("id,a\n101,5\n205,6", "may name the rows", &["101 5 / 205 6", "5 / 6"]),
    ("   a  b\n3  5  6\n7  1  2", "may name the rows", &["3 5 6 / 7 1 2", "5 6 / 1 2"]),
    ("name,id,a\nx,17,5\ny,42,6", "may name the rows", &["17 5 / 42 6", "5 / 6"]),
    ("Name,-4,2\nAge,3,-6", "named as a header", &["-4 2 / 3 -6", "3 -6"]),
    ("Floor 7 5 6\nFloor 3 1 8", "may name the rows", &["7 5 6 / 3 1 8", "5 6 / 1 8"]),
    ("-3,00\n4,00", "may be decimals", &["-3 0 / 4 0", "-3 / 4"]),

    ("a,b,Net\n7,2,9\n4,-5,-1", "last column is the sum", &["7 2 9 / 4 -5 -1", "7 2 / 4 -5"]),
    ("Map\n7 -2\n4 5\n4 -2", "last row is the least", &["7 -2 / 4 5 / 4 -2", "7 -2 / 4 5"]),
    ("Map\n7 -2\n4 5\n7 5", "last row is the greatest", &["7 -2 / 4 5 / 7 5", "7 -2 / 4 5"]),
    ("a,b,Total\n5,2,3", "named as a total", &["5 2 3", "5 2"]),
    ("a,5,2\nMean,3,4", "named as a total", &["5 2 / 3 4", "5 2"]),
    ("No,a,b,Net\n1,7,2,9\n2,4,-5,-1", "is the sum", &["7 2 9 / 4 -5 -1", "7 2 / 4 -5"]),
    ("Floor,a,b,Net\n1,7,2,9\n2,4,-5,-1", "is the sum", &["1 7 2 9 / 2 4 -5 -1", "7 2 9 / 4 -5 -1", "7 2 / 4 -5"]),

    ("-1,2\n3,4\n,\n2,1\n1,1", "an empty row parts", &["-1 2 / 3 4 / 2 1 / 1 1", "-1 2 / 3 4 | 2 1 / 1 1"]),
    ("-1 2\n3 4\n----\n9 9", "a rule parts", &["-1 2 / 3 4 / 9 9", "-1 2 / 3 4", "-1 2 / 3 4 | 9 9"]),
    ("# easy\n-1 2\n# hard\n3 4", "a comment parts", &["-1 2 / 3 4", "3 4", "-1 2", "-1 2 | 3 4"]),
    ("+-+\n|-1|\n+-+\n|2|\n+-+\n\n+-+\n|3|\n+-+\n|4|\n+-+", "parts the rows", &["-1 / 2 / 3 / 4", "-1 / 2 | 3 / 4"]),

    ("4 5 6\navoid the -7", "`avoid the -7` may be a remark", &["4 5 6"]),
    ("# minpoints\n4 5 6\nzero zero -7", "may be a remark", &["4 5 6"]),
    ("A,B,Notes\n4,,trap\n3,-6,", "`4,,trap` may be a remark", &["3 -6"]),
    ("- 3 4\n- 1 6", "a minus sign", &["3 4 / 1 6"]),
    ("- 3, 4\n- 1, 6", "a minus sign", &["3 4 / 1 6"]),
    ("NaN,0,5\nNaN,7,6", "a missing value", &["0 5 / 7 6"]),
    ("-,4,2\n-,3,-6", "a missing value", &["4 2 / 3 -6"]),
    (",-4,9\nx,3,-6\ny,5,5", "a header or a row", &["3 -6 / 5 5"]),
    ("-1 (K)\n2\n-3\n4 (P)", "one cell a line", &["-1 / 2 / -3 / 4"]),
];

fn dropping(edges: &str) -> ReadOptions {
    ReadOptions { form: None, drop: Some(edges.parse().unwrap()) }
}

#[test]
fn each_sign_gives_its_readings() {
    for &(text, sign, expected) in IN_DOUBT {
        let found =
            readings(text, ReadOptions::default()).unwrap_or_else(|e| panic!("{text:?}: {e}"));
        assert!(found.signs.join("; ").contains(sign), "{text:?} gave {:?}", found.signs);
        let found: Vec<_> = found.all.iter().map(|reading| reading.grids()).collect();
        assert_eq!(found, expected.iter().map(|all| grids(all)).collect::<Vec<_>>(), "{text:?}");
    }
}

#[test]
fn the_flags_in_a_refusal_pick_their_reading() {
    for &(text, _, expected) in IN_DOUBT {
        let refusal = attempt(text, None).unwrap_err().describe("f");
        let lines: Vec<_> = refusal.lines().filter(|line| line.starts_with("  for ")).collect();
        assert_eq!(lines.len(), expected.len(), "{refusal}");
        for (line, expected) in
            lines.into_iter().zip(expected).filter(|(_, all)| !all.contains('|'))
        {
            let value = |flag| line.split(' ').skip_while(|&word| word != flag).nth(1);
            let form =
                Form::ALL.into_iter().find(|form| Some(form.name()) == value("--input-format"));
            let drop = value("--drop").map(|edges| edges.parse().unwrap());
            let picked =
                readings(text, ReadOptions { form, drop }).unwrap().only().unwrap().grids();
            assert_eq!(picked, grids(expected), "{refusal}");
            assert!(line.contains(&picked[0].size().to_string()), "{refusal}");
        }
    }
}

#[test]
fn a_refusal_says_what_was_seen_and_where() {
    assert_eq!(
        attempt("Floor,A,B\n1,-5,3\n2,4,-6\n3,-1,-2", None).unwrap_err().describe("f"),
        "f:2:1: the first column counts up by 1; say which reading was meant
  1,-5,3
  ^
  for 3×3, use --drop none
  for 3×2, use --drop first-column"
    );
}

#[test]
fn these_are_never_in_doubt() {
    all_read_as(
        "1 2 3 / 2 -5 6 / 3 -3 9",
        &[
            "1 2 3\n2 -5 6\n3 -3 9",
            "1 2 3\n\n2 -5 6\n\n3 -3 9",
            "```\n1 2 3\n2 -5 6\n3 -3 9\n```",
            "Cave\n[[1,2,3],[2,-5,6],\n\n[3,-3,9]]",
            "Cave\nA = [1,2,3\n2,-5,6\n\n3,-3,9]",
            "[1, 2, 3]\n[2, -5, 6]\n[3, -3, 9]",
            "Cave\n3 3\n1 2 3\n2 -5 6\n\n3 -3 9",
            "Cave\n# minpoints\n1,2,3\n2,-5,6\n# then\n3,-3,9",
        ],
    );
    assert!(attempt("1,2,3\n2,-5,6\n3,-3,9", Some(Form::Csv)).is_ok());
    all_read_as("1 2 3 / 4 5 6", &["1,2,3\n4,5,6"]);
    all_read_as("0 1 / -3 -2", &["0,1\n-3,-2"]);
    all_read_as("0 5 / 1 6", &["* 0 5\n* 1 6", "- 0 5\n- 1 6"]);
    all_read_as(
        "4 -7 1 / 9 5 2",
        &[
            "No way back\n4 -7 1\n9 5 2",
            "In/Out of here\n4 -7 1\n9 5 2",
            "Row by row\na: 4 -7 1\nb: 9 5 2",
        ],
    );
    all_read_as("-1 -1 -1 / -1 -1 -1 / -1 -1 -1", &["Cave\n-1 -1 -1\n-1 -1 -1\n-1 -1 -1"]);
}

#[test]
fn drop_applies_to_any_grid_but_row_numbers_go_only_once() {
    for (text, edges, expected) in [
        ("[[1,2],[3,4]] [[5],[6]]", "last-row", "1 2 | 5"),
        ("2 3\n1 2 3\n4 5 6", "first-column,first-row", "5 6"),
        (",0,1\n0,5,6\n1,8,4", "none", "5 6 / 8 4"),
        (",0,1\n0,5,6\n1,8,4", "first-row,first-column", "5 6 / 8 4"),
        (",Floor,a\n0,1,6\n1,2,4", "first-column", "6 / 4"),
    ] {
        let reading = readings(text, dropping(edges)).unwrap().only().unwrap();
        assert_eq!(reading.grids(), grids(expected), "{text:?}");
    }
    let error = readings("5 6", dropping("first-row")).unwrap_err();
    assert!(error.to_string().contains("leaves nothing"));
    assert!(readings("2 2\n5 6\n7 8", dropping("none")).unwrap().only().is_err());
}

#[test]
fn at_most_one_random_grid_in_a_hundred_is_in_doubt() {
    const GRIDS: usize = 4500;
    let mut asked = 0;
    for index in 0..GRIDS {
        let size = Size::new(3 + index % 3, 3 + index / 3 % 3).unwrap();
        let recipe = Recipe { size, min: -10, max: 10, kind: Kind::Uniform, seed: index as u64 };
        let grid: Grid = recipe.generate(&Progress::default()).unwrap().grid;
        let rows = literal(&grid).replace("],[", "\n").replace(['[', ']'], "");
        let header = ["A", "B", "C", "D", "E"][..size.cols()].join(",");
        let found = readings(format!("Cave\n{header}\n{rows}"), ReadOptions::default()).unwrap();
        assert_eq!(found.all[0].grids(), [grid]);
        asked += usize::from(!found.signs.is_empty());
    }
    assert!(asked * 100 <= GRIDS, "{asked} of {GRIDS}");
}
