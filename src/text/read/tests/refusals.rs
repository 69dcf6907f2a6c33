//! Each text that must be refused, with where and why.

use super::{attempt, grids};
use crate::model::Progress;
use crate::text::{Form, ReadOptions, read, read_table};

#[track_caller]
fn refused(cause: &str, cases: &[(&str, &str)]) {
    for (text, place) in cases {
        let start: String = text.chars().take(80).collect();
        let message = attempt(text, None).expect_err(&start).to_string();
        let right = message.starts_with(&format!("{place}: ")) && message.contains(cause);
        assert!(right, "{start:?} gave {message}");
    }
}

#[test]
fn no_grid() {
    refused("is empty", &[("", "1:1"), (" \n# a note\n", "1:1")]);
    refused("are empty", &[("[[]]", "1:1")]);
    refused(
        "no grid",
        &[
            ("\nhello", "2:1"),
            ("1&thinsp;000 2", "1:1"),
            ("np.array([1, 2, 3, 4]).reshape(2, 2)", "1:1"),
            ("np.zeros((2, 3))", "1:1"),
            ("int a[2][2] = {1, 2, 3, 4};", "1:1"),
            ("vec![0; 3]", "1:1"),
        ],
    );
}

#[test]
fn a_binary_file_is_named_and_none_of_it_is_shown() {
    for bytes in [&b"PK\x03\x04\x14\0[Content_Types].xml"[..], b"\x89PNG\r\n\x1a\n\0", b"5\0\n\0"] {
        let message = attempt(bytes, None).unwrap_err().describe("f");
        assert!(message.starts_with("f:1:1: this is not plain text; from a workbook"), "{message}");
        assert!(!message.contains('\n'), "{message}");
    }
}

#[test]
fn two_separators_in_a_row_are_named() {
    refused(
        "several numbers in one cell",
        &[
            ("1,000 -4\n2 3", "1:3"),
            ("2 3\n-4 1,000", "2:1"),
            ("1,2,3\n4,5 6", "2:3"),
            ("1;2;3\n4;5 6", "2:3"),
            ("[[1, 2 -4], [2, 3, 4]]", "1:6"),
        ],
    );
}

#[test]
fn a_row_with_a_typo_is_never_taken_for_text() {
    refused(
        "not a whole number",
        &[
            ("O 2 3\n4 5 6", "1:1"),
            ("O 2 3", "1:1"),
            ("x y 3\n4 5 6", "1:1"),
            ("l\n2\n3", "1:1"),
            ("1 2 3\r\n4 5b 6\r\n7 8 9", "2:3"),
            ("1 2 3\nx 7", "2:1"),
            ("1 2 3\n- - -", "2:1"),
            ("1-2-3\n4 5 6", "1:1"),
            ("Input: 1 2 3\n4 5 6", "1:1"),
            ("NaN,NaN\n3,4", "1:1"),
            ("#DIV/0!,2\n3,4", "1:1"),
            ("####,2\n3,4", "1:1"),
            ("(5)\n(3)", "1:1"),
            ("1 2 3\n4 5 6 is the last row", "2:7"),
            ("the grid is -1 2\n3 4", "1:1"),
            ("1\t2\t###\n3\t4\t###", "1:5"),
            ("1 2 #\n3 4 #\n", "1:5"),
            ("é,1,2\nè,3,4\nà,5,?", "3:5"),
            ("[[1, 2]]\n[[3, x]]", "2:6"),
        ],
    );
    refused("nor clearly a label", &[("(5),2,3\n(4),5,6", "1:1"), ("1. -2 3\n4. -5 6", "1:1")]);
    refused("no label", &[("a,1,2\nb,3,4\n5,6,7", "3:1")]);
}

#[test]
fn a_number_beside_the_rows_is_never_dropped() {
    refused(
        "not a whole number",
        &[("> 1 2\n> >5 6", "2:3"), ("1 2 3\nn/a 0 x=5", "2:1"), ("<p>5 1<b>2</b></p>", "1:6")],
    );
    refused("rival a grid", &[("[[1]]\n[1] 5 6\n\n[[2]]\n[1] 7 8", "2:1")]);
    refused(
        "part of a program",
        &[
            ("x = max(\n  y,\n  1\n)", "3:3"),
            ("[Array(3), Array(3)]", "1:1"),
            ("dx = [0, 1]\ndy = [1, 0]\nf(dx)", "1:1"),
        ],
    );
    refused("size is 3×3", &[("3 x 3\n1 2 3\n4 5 6", "1:1")]);
    refused(
        "text between rows",
        &[("<table><tr><td>1<td>2</table><table><tr><td>3<td>4</table>", "1:31")],
    );
    refused("thousands", &[("1，000，2", "1:3")]);
}

#[test]
fn a_line_that_could_be_a_row_or_a_remark_says_so() {
    for (line, rows) in [
        ("wall,exit,-3", "4,9,6\n7,8,2"),
        ("Score,7,10", "4,9,6\n7,8,2"),
        ("wall 2 3", "4 9 6\n7 8 2"),
        ("wall -3", "-4 5\n7 8"),
    ] {
        let first = format!("{line}\n{rows}");
        let last = format!("{rows}\n{line}");
        refused("may be a remark or a mistyped row", &[(&first, "1:1"), (&last, "3:1")]);
    }
    refused("a mistyped row", &[("2 3\nwall wall -6", "2:1"), ("1 2 3\nfour 5 6", "2:1")]);
    refused("if it is the size", &[("1 3 ;\n4 5 6", "1:1")]);
}

#[test]
fn values_that_are_not_cells() {
    refused("fraction", &[("1 2.5", "1:3"), ("1;2,5\n3;4", "1:3"), ("[[1e-1]]", "1:3")]);
    refused("out of range", &[("1 -1000000001", "1:3"), ("[[1e400]]", "1:3"), ("1 inf", "1:3")]);
    refused(
        "cell is empty",
        &[
            ("1,,3", "1:3"),
            ("1\t\t3\n\t5\t6", "1:3"),
            (",5,6\n1,2,3", "1:1"),
            ("1,2,3\n,5,6", "2:1"),
            ("[[1,,3]]", "1:5"),
        ],
    );
    refused(
        "thousands",
        &[
            ("1,000\n2,000", "1:3"),
            ("1,500, 2", "1:3"),
            ("1\u{a0}500 2", "1:3"),
            ("1 000 2", "1:3"),
            ("1.000;2\n3;4", "1:1"),
            ("1.000\t2", "1:1"),
        ],
    );
    refused(
        "between two tables",
        &[("-2,2,,3,1\n-4,3,,5,1", "1:6"), ("a\t\tb\n1\t\t2\n3\t\t4", "2:3")],
    );
    refused(
        "transposes",
        &[("D = [1 2; 3 4]';", "1:15"), ("[1 2].'", "1:6"), ("np.array([[1, 2]]).T", "1:18")],
    );
}

#[test]
fn rows_that_are_not_one_rectangle() {
    refused(
        "has 2 values, but the first has 3",
        &[("1 2 3\n4 5", "2:1"), ("[[1,2,3],[4,5]]", "1:11")],
    );
    refused("text between rows", &[("1 2 3\nand then\n4 5 6", "2:1")]);
    refused(
        "left out",
        &[
            ("[[1 2 ... 9]]", "1:7"),
            ("1 2 3\n...", "2:1"),
            ("⋮ ⋮ ⋮\n1 2 3", "1:1"),
            ("[[1 2]\n ...\n [3 4]]", "2:2"),
            ("1 2 3\n.. .. ..\n4 5 6", "2:1"),
        ],
    );
}

#[test]
fn broken_literals() {
    refused(
        "never closed",
        &[("[[1,2],[3,4]", "1:1"), ("[[1]]\n[[3,4", "2:1"), (r"\begin{matrix} 1", "1:8")],
    );
    refused(
        "no partner",
        &[("[[1,2]],[3,4]]", "1:14"), ("[[1,2],[3,4}]", "1:12"), ("[[1,2])", "1:7")],
    );
    refused(
        "not a row",
        &[
            ("[[1,2],3,[4,5]]", "1:8"),
            ("[[1,2],[[3,4]]]", "1:8"),
            ("[[1,2]] * 3", "1:9"),
            ("3 * [[1,2]]", "1:3"),
            ("[[1,2]] + [[3,4]]", "1:9"),
            ("vec![vec![1, 2]; 3]", "1:18"),
        ],
    );
    refused("not a whole number", &[("vec![vec![0; 3], vec![1, 2, 3]]", "1:11")]);
}

#[test]
fn brackets_that_may_not_be_the_grid() {
    refused("has no rows", &[("{\"data\": [\n1,\n2,\n3,\n4\n]}", "2:1")]);
    let text = "-1 2 3\nVia [(0,0),(0,1)]";
    refused("moves or a result", &[("dirs = [[0,1],[1,0]]", "1:1")]);
    refused("one tuple", &[("seen = {(0, 0)}", "1:8")]);
    refused("rival a grid", &[(text, "1:1"), ("range [1; 5]\n-1 2", "2:1")]);
    let literal = attempt(text, Some(Form::Json)).unwrap();
    assert_eq!(literal.grids(), grids("0 0 / 0 1"));
}

#[test]
fn sizes_that_do_not_match() {
    refused("values end early", &[("2 3\n1 2 3", "1:1")]);
    refused("this row has 2 values", &[("2 3\n1 2 3\n4 5", "3:1")]);
    refused("more values", &[("1 3\n1 2 3\n4 5 6", "3:1")]);
    refused("use --input-format sized", &[("2 3\n1,2,3\n4,5,6", "1:1")]);
    refused("count is 2", &[("2\n1 3\n1 2 3", "3:1")]);
}

#[test]
fn a_named_form_is_the_only_one_tried() {
    for (form, text, cause) in [
        (Form::Json, "1 2 3", "no grid in nested brackets"),
        (Form::Sized, "1 2 3\n4 5 6", "expected a size"),
        (Form::Multi, "1 1\n5", "expected the number of grids"),
        (Form::Rows, "1 3\n4 5 6", "the first has 2"),
    ] {
        let message = attempt(text, Some(form)).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn limits() {
    refused("too much text", &[(&"#\n".repeat(1_000_001), "1000001:1")]);
    refused("line is too long", &[(&"x".repeat(17 << 20), "1:1")]);
    refused("16 deep", &[(&"[".repeat(1_000_000), "1:17")]);
    refused("at most 25000000 cells", &[("99999 99999\n1 2 3", "1:1")]);
    refused(
        "at most 100000 rows",
        &[(&"-1\n".repeat(100_001), "1:1"), (&"0,".repeat(100_001), "1:1")],
    );
    assert!(attempt("-1\n".repeat(100_000), None).is_ok());
}

#[test]
fn a_cancelled_read_stops() {
    let progress = Progress::default();
    progress.cancel();
    for text in ["1 2 3", "[[1]]"] {
        let error = read(text.into(), ReadOptions::default(), &progress).unwrap_err();
        assert!(error.to_string().ends_with("cancelled"));
    }
}

#[test]
fn a_message_shows_a_short_and_printable_excerpt() {
    let text = format!("{}\u{1b}[2J {}", "−1 ".repeat(50), "2 ".repeat(50));
    assert_eq!(
        attempt(text, None).unwrap_err().describe("a\u{7}"),
        r"a\u{7}:1:151: `\u{1b}[2J` is not a whole number; correct it, or put # before a line of text
  …−1 −1 −1 −1 −1 −1 −1 −1 −1 −1 −1 \u{1b}[2J 2 2 2 2 2 2 2 2 2 2 2 2 2 2…
                                    ^"
    );
}

#[test]
fn a_page_never_loses_a_sample_or_offers_its_output() {
    refused(
        "no grid",
        &[
            ("Input: see the picture\nOutput:\n7", "1:8"),
            ("Input: -1\nOutput: 2\nInput: x\nOutput: 2", "3:7"),
            ("Input: 1x\nOutput: 2\nInput: -1\nOutput: 2", "1:7"),
        ],
    );
    refused("under no `Input`", &[("Input\n-1 2\nOutput\n2\nImput\n-3 4", "6:1")]);
    refused("may be a size", &[("Input\n-1\nOutput\n2\nInput\n1 2\n8 9", "6:1")]);
}

#[test]
fn what_is_not_one_dp_table_is_refused() {
    for (text, cause) in [
        ("1 3\n4 5 6", "2:1: this row has 3 values"),
        ("[[1]] [[2]]", "1:1: found several tables"),
        ("[[1, 2]]\n3 4", "2:1: found several tables"),
        ("1 -9223372036854775809", "1:3: `-9223372036854775809` is too far below zero"),
        ("1 -inf", "1:3: `-inf` is too far below zero"),
    ] {
        let message = read_table(text).unwrap_err().to_string();
        assert!(message.starts_with(cause), "{message}");
    }
}
