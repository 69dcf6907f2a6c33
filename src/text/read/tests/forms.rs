//! Each form that must be read.

use super::{all_read_as, attempt, grids, reading};
use crate::text::{read_table, read_value};

const GRID: &str = "6 -7 0 / -8 9 -3";

#[test]
fn rows_with_any_separator_and_line_end() {
    all_read_as(
        GRID,
        &[
            "6 -7 0\n-8 9 -3",
            "  6  -7   0  \r\n\r\n -8   9  -3\r\n",
            "6 -7 0\r-8 9 -3\r",
            "\t6\t-7\t0\t\n\t-8\t9\t-3\t\n",
            "6 -7\t0\n-8 9\t-3",
            "6,\t-7,\t0\n-8, 9, -3,",
            "6;-7;0\n-8;9;-3",
            "6 | -7 | 0\n-8 | 9 | -3",
            "6,-7,0; -8,9,-3",
            "6 -7 0;\n-8 9 -3;",
            "6\u{a0}-7\u{3000}0\u{200b}\n-8 9 -3",
            "# test 1\n6 -7 0\n-8 9 -3\n# test 2 is to come",
            "# [[1]]\n/* 1\n2 */ 6 -7 0 # (1, 2)\n-8 9 -3 // 4",
        ],
    );
}

#[test]
fn numbers_however_they_are_spelled() {
    all_read_as(
        "-1200",
        &[
            "−1200",
            "–1200",
            "-1200.00",
            "-1.2e3",
            "-12000E-1",
            "-01200",
            "'-1200",
            "&#x2212;1200",
            "&mdash;1200",
            "-1_200",
            "-1'200",
            "\"-1,200\"",
            "**-1200**",
            "$-1200$",
            "-1200 (K)",
            "[[-1200L]]",
            "[[-1200_i64]]",
            "[[np.int64(-1200)]]",
        ],
    );
    all_read_as("1200 -4 / 5 6", &["1,200\t-4\n5\t6", "1\u{202f}200;-4\n5;6,00"]);
    all_read_as("1000000000 -1000000000 0", &["+1e9 -1000000000 -0"]);
}

#[test]
fn spreadsheets_with_titles_headers_and_labels() {
    all_read_as(
        GRID,
        &[
            "\"6\",\"-7\",\"0\",\"\"\n\"-8\",\"9\",\"-3\",\"\"\n\"\",\"\"",
            ",,,\n,,6,-7,0\n,,-8,9,-3",
            "sep=;\n6,0;-7,0;0\n-8;9;-3",
            "Cave 2,,\nwest,middle,east\n6,-7,0\n-8,9,-3",
            ",a,b,c\ntop,6,-7,0\nbottom,-8,9,-3",
            "name,2023,2024,2025\nA,6,-7,0\nB,-8,9,-3",
            "row 1  6 -7 0\nrow 2 -8 9 -3",
            "0: 6 -7 0\n1: -8 9 -3",
            "1. 6 -7 0\n2. -8 9 -3",
            "- 6, -7, 0\n- -8, 9, -3",
            "• 6; -7; 0\n• -8; 9; -3",
            "•\t6, -7, 0\n•\t-8, 9, -3",
            "A,B,C,Notes\n6,-7,0,?\n-8,9,-3,2",
            "In/Out,6,-7,0\nUp/Down,-8,9,-3",
            "Unnamed: 0,Unnamed: 1,Unnamed: 2\n6,-7,0\n-8,9,-3",
            "A,B,C,Notes\n6,-7,0,\n-8,9,-3,\"the exit, at last\"",
            ",A,B,C,Bemerkung\n1,6,-7,0,2 Trolle\n2,-8,9,-3,Ziel: hier",
            "| A | B | C | Why |\n|-|-|-|-|\n| 6 | -7 | 0 | trap |\n| -8 | 9 | -3 | |",
            " A  B  C  Notes\n 6 -7  0  the way in\n-8  9 -3",
        ],
    );
}

#[test]
fn row_and_column_numbers_are_not_values() {
    all_read_as(
        GRID,
        &[
            ",0,1,2\n0,6,-7,0\n1,-8,9,-3",
            "   0  1  2\n0  6 -7  0\n1 -8  9 -3",
            "   0  1  2\nx  6 -7  0\ny -8  9 -3",
            "   a  b  c\n0  6 -7  0\n1 -8  9 -3",
            ",a,b,c\n10,6,-7,0\n20,-8,9,-3",
            "\"a\",\"b\",\"c\"\n\"1\",6,-7,0\n\"2\",-8,9,-3",
            "id,a,b,c\n1,6,-7,0\n2,-8,9,-3",
            "\"1\" 6 -7 0\n\"2\" -8 9 -3",
            "   | west | mid | east\n---+---+---+---\n10 | 6 | -7 | 0\n20 | -8 | 9 | -3",
            "Row/Col,1,2,3\n1,6,-7,0\n2,-8,9,-3",
            "  west mid east\n0    6  -7    0\n1   -8   9   -3",
            "     [,1] [,2] [,3]\n[1,]    6   -7    0\n[2,]   -8    9   -3",
            "#,a,b,c\n1,6,-7,0\n2,-8,9,-3",
            "i\\j 0 1 2\n0 6 -7 0\n1 -8 9 -3",
            "\"V1\" \"V2\" \"V3\"\n\"1\" 6 -7 0\n\"2\" -8 9 -3",
        ],
    );
}

#[test]
fn one_column_as_r_prints_it() {
    all_read_as("6 / -7", &["     [,1]\n[1,]    6\n[2,]   -7"]);
}

#[test]
fn drawn_and_typeset_tables() {
    all_read_as(
        GRID,
        &[
            "| a | b | c |\n|--:|--:|--:|\n| 6 | -7 | 0 |\n| -8 | 9 | -3 |",
            "| 6 (K) | -7 | 0 |\n|-|-|-|\n| -8 | `9` | -3 (P) |",
            "|   | 0 | 1 | 2 |\n|---|---|---|---|\n| 0 | 6 | -7 | 0 |\n| 1 | -8 | 9 | -3 |",
            "┌──┬──┬──┐\n│ 6│-7│ 0│\n├──┼──┼──┤\n│-8│ 9│-3│\n└──┴──┴──┘",
            "│ a ┆ b ┆ c │\n│ 6 ┆ -7 ┆ 0 │\n│ -8 ┆ 9 ┆ -3 │",
            "+--------+\n| 6 -7 0 |\n|-8 9 -3 |\n+--------+",
            "⎡6  -7  0 ⎤\n⎢         ⎥\n⎣-8  9  -3⎦",
            "M = [6, -7, 0; -8, 9, -3];",
            "M = [6 -7 0\n     -8 9 -3]",
            r"\begin{pmatrix}6&-7&0\\-8&9&-3\end{pmatrix}",
            r"\begin{array}{|r|r|r|}\hline 6 & -7 & 0 \\ \hline -8 & 9 & -3 \\ \hline \end{array}",
        ],
    );
}

#[test]
fn literals_in_many_languages() {
    all_read_as(
        GRID,
        &[
            "[\n [\n  6,\n  -7,\n  0\n ],\n [-8, 9, -3,],\n]",
            "((6, -7, 0), (-8, 9, -3))",
            "[[6 -7 0] [-8 9 -3]]",
            "[[6;-7;0];[-8;9;-3]]",
            "[| [|6;-7;0|]; [|-8;9;-3|] |]",
            "'((6 -7 0) (-8 9 -3))",
            "[][]int{{6, -7, 0}, []int{-8, 9, -3}}",
            "array([[ 6., -7.,  0.],\n       [-8.,  9., -3.]], dtype=float32)",
            "[array([6, -7, 0]), array([-8, 9, -3])]",
            "List.of(List.of(6, -7, 0), new ArrayList<>(Arrays.asList(-8, 9, -3)))",
            "new int[2][] { new int[3] {6, -7, 0}, new[] {-8, 9, -3} }",
            "let g: [[i32; 3]; 2] = [[6, -7, 0].to_vec(), vec![-8, 9, -3]];",
            "vector<vector<int>> g{{6, -7, 0}, vector<int>{-8, 9, -3}};",
            "rbind(c(6, -7, 0), c(-8, 9, -3))",
            "Dim g = {{6, -7, 0}, _\n{-8, 9, -3}}",
            "> [[6, -7, 0],\n> [-8, 9, -3]]",
            r"\[\[6,-7,0\],\[-8,9,-3\]\]",
            "[6,-7,0], [-8,9,-3]\n",
            "Matrix[[6, -7, 0], [-8, 9, -3]]",
            "[6, -7, 0]\n[-8, 9, -3]",
            "cave:\n  - [6, -7, 0]\n  - [-8, 9, -3]",
        ],
    );
    all_read_as("6 -7", &["listOf(listOf(6, -7))", "[6, -7]"]);
}

#[test]
fn code_and_prose_around_a_literal() {
    all_read_as(
        GRID,
        &[
            "dp = [[0] * n for _ in g]\nx = max(dp[0], dp[1]) + y[[1]]\nf([[6,-7,0],[-8,9,-3]])",
            "int dp[9][9] = {{0}};\nint main() {\n int g[][3] = {{6,-7,0}, /* {1,1,1}, */\n{-8,9,-3}};\n f(g, 0, 0);\n}",
            "// was [[1]]\nassert_eq!(f(vec![vec![6, -7, 0], vec![-8, 9, -3]]), max(f(1), f(2)));",
            "Case #1 (see https://a.example/b): **[[6,-7,0],[-8,9,-3]]** :( go (0,0) -> (0,1)",
            "echo 'g = [[6,-7,0],[-8,9,-3]]' | minpoints solve",
            "cases = [([[6,-7,0],[-8,9,-3]], 5)]",
            r#"{"dp": [[99999999999, 1]], "grid": [[6,-7,0],[-8,9,-3]], "route": [[0,0]]}"#,
        ],
    );
}

#[test]
fn prose_around_rows() {
    all_read_as(
        GRID,
        &[
            "Week 3 homework\n6 -7 0\n-8 9 -3\nOutput: 5",
            "```\n6 -7 0\n-8 9 -3\n```",
            "6 -7 0\n-8 9 -3\nThe path (0,0)->(0,1) needs 4 points.",
            "n = 3\n6 -7 0\n-8 9 -3",
            "leetcode 174 - dungeon game\n6 -7 0\n-8 9 -3\nanswer -> 5",
            "cave 2\n6 -7 0\n-8 9 -3 ;\nminimum health 5",
            "Cave 2 - the hard one\n6 -7 0\n-8 9 -3\nValues go from -8 to 9",
            "--- run 3 of 4 ---\n6 -7 0\n-8 9 -3\nbest so far -> 5",
            "Sample Input 1\n2 3\n6 -7 0\n-8 9 -3\nSample Output 1\n5",
        ],
    );
}

#[test]
fn any_line_with_a_word_or_a_date_is_text() {
    for line in [
        "Unit 4: Algorithms",
        "should be 9",
        "Zadanie 5",
        "第3题",
        "2026-03-14",
        "10:45 am",
        "Values from -10 to 10",
    ] {
        for rows in ["6 -7 0\n-8 9 -3", "6,-7,0\n-8,9,-3", "a 6 -7 0\nb -8 9 -3"] {
            all_read_as(GRID, &[&format!("{line}\n{rows}"), &format!("{rows}\n{line}")]);
        }
        all_read_as("-5 2", &[&format!("{line}\n-5 2")]);
    }
    all_read_as(GRID, &["6,-7,0\n-8,9,-3\nAnswer,9,", "I,II,III\n6,-7,0\n-8,9,-3"]);
    all_read_as(GRID, &["Weeks 3, 4\n6 -7 0\n-8 9 -3"]);
    all_read_as("-5", &["Question 2 (6 marks)\n-5", "-5\nnegative = damage"]);
}

#[test]
fn rows_may_have_any_names() {
    all_read_as(
        GRID,
        &[
            "I,6,-7,0\nII,-8,9,-3",
            "i=1 6 -7 0\ni=2 -8 9 -3",
            "    j=0 j=1 j=2\ni=0 6 -7 0\ni=1 -8 9 -3",
            "Room 7,6,-7,0\nRoom 12,-8,9,-3",
            "hall,6,-7,0\nhall,-8,9,-3",
            "[1,]\t6\t-7\t0\n[2,]\t-8\t9\t-3",
        ],
    );
}

#[test]
fn what_judges_feed() {
    all_read_as(
        GRID,
        &[
            "2 3\n6 -7 0\n-8 9 -3",
            "2\n3\n6 -7 0\n-8 9 -3",
            "2\t3\n6 -7 0 -8 9 -3",
            "1\n2 3\n6 -7 0\n-8 9 -3",
            "3x2\n6 -7 0\n-8 9 -3",
            "2 x 3\n6 -7 0\n-8 9 -3",
            "2×3\n6,-7,0\n-8,9,-3",
        ],
    );
    all_read_as("1 2 / 3 4", &["2\n1 2\n3 4"]);
}

#[test]
fn several_grids() {
    all_read_as(
        "-1 2 | -3 / 4",
        &[
            "a = [[-1,2]]\nb = [[-3],[4]]",
            "[[[-1,2]], [[-3],[4]]]",
            "{\"grid\":[[-1,2]],\"dp\":[[2,1]]}\n{\"grid\":[[-3],[4]]}",
            "2\n1 2\n-1 2\n\n2 1\n-3\n4",
            "# minpoints\n-1 2\n# minpoints generate\n-3\n4",
            "-1 2\n# minpoints\n-3\n4",
        ],
    );
}

#[test]
fn each_encoding() {
    let text = "Höhle\r\n6\t−7\t0\r\n-8\t9\t-3";
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let marked = format!("\u{feff}{text}");
    for bytes in [
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        b"H\xf6hle\n6 \x967 0\n-8\xa09 -3".to_vec(),
    ] {
        assert_eq!(attempt(&bytes, None).unwrap().grids(), grids(GRID), "{bytes:?}");
    }
}

#[test]
fn a_note_gives_the_size_and_quotes_what_was_skipped() {
    for text in ["-1 2 # hm", "[[1, 2]]", "1 5\n2 6\n3 7\n4 8", "-1 2\n\n3 4\n\n5 6"] {
        assert_eq!(reading(text).note(), None, "{text:?}");
    }
    for (text, note) in [
        ("g = [[1]]", "read the grid as 1×1; skipped `g =`"),
        (
            "{\"grid\": [[1]], \"a\": 2}",
            "read the grid as 1×1; skipped `{\"grid\":` and `, \"a\": 2}`",
        ),
        ("// 5 6 7", "read the grid as 1×3, from a comment or a string"),
        ("lava 3 exit\n1 2 3", "read the grid as 1×3; skipped `lava 3 exit`"),
        ("a\u{1b}[2J b\n1 2 3", r"read the grid as 1×3; skipped `a\u{1b}[2J b`"),
        (
            "Cave\n,a,b\nx,7 (K),2\ny,3,4\nThe end",
            "read the grid as 2×2; skipped marks such as `(K)`, `Cave`, `,a,b`, `The end` and \
             the labels `x` to `y`",
        ),
    ] {
        assert_eq!(reading(text).note().unwrap(), note);
    }
}

#[test]
fn the_samples_on_a_judges_page() {
    all_read_as(
        GRID,
        &[
            "Limits:\n1 ≤ T ≤ 9\n-50 <= a[i][j] <= 50\n6 -7 0\n-8 9 -3",
            "Input\nTwo sides, 1 ≤ R, C ≤ 9\nOutput\nOne line\nInputCopy\n2 3\n6 -7 0\n-8 9 -3\nOutputCopy\n5",
            "**Input:** 6 -7 0\n-8 9 -3\n**Output:** 5",
            "Input: 2 3\n6 -7 0\n-8 9 -3\nYour Output: 4\nExpected Output: 5",
            "输入：\n6 -7 0\n-8 9 -3\n输出：\n5",
        ],
    );
    all_read_as(
        "-1 | -3 / 4",
        &[
            "## Input\n```\n-1\n```\n## Output\n2\n# input\n-3\n4\n# expected\n4",
            "Input: -1\nOutput: 2\nInput:\n-3\n4\nOutput\n4",
            "Sample Input 1\n1\n1 1\n-1\nSample Output 1\n2\nSample Input 2\n2 1\n-3\n4",
        ],
    );
    all_read_as("-1 2", &["-1 2\nExpected 2", "input,output\n-1,2", "# input 1\n-1 2"]);
}

#[test]
fn moves_and_results_beside_a_literal_are_not_grids() {
    for other in [
        "int dirs[2][2] = {{0, 1}, {1, 0}};",
        "moves := [][]int{{0, 1}, {1, 0}}",
        "for dr, dc in ((0, 1), (1, 0)):",
        "for (int[] d : new int[][]{{0, 1}, {1, 0}})",
        "const DIRS: [(usize, usize); 2] = [(0, 1), (1, 0)];",
        "todo = deque([(0, 0)])",
        "The path is [(0,0), (0,1)]",
        "expected_dp = np.array([[2, 8, 1], [9, 1, 4]])",
        "\"output\": [[2, 8, 1], [9, 1, 4]]",
        "Array.from({length: 3}, () => 0)",
    ] {
        all_read_as(GRID, &[&format!("{other}\nf([[6,-7,0],[-8,9,-3]])")]);
    }
    all_read_as(
        "6 -7",
        &["expected = f([[6,-7]])", "dp([[6,-7]])", "f(want=2, [[6,-7]])", "see it in [[6,-7]]"],
    );
    all_read_as(GRID, &["[(6,-7,0), (-8,9,-3)]", "\"long path\": [[6,-7,0],[-8,9,-3]]"]);
}

#[test]
fn one_cell_alone() {
    for (text, value) in [("-1,000", -1000), ("−5", -5), ("ー５", -5), ("1e3", 1000), (" 5.0 ", 5)]
    {
        assert_eq!(read_value(text), Ok(value), "{text}");
    }
    for text in ["", "-", "1,5", "2.5", "1 2", "five"] {
        assert_eq!(read_value(text).unwrap_err().to_string(), "not a whole number", "{text}");
    }
    for text in ["1000000001", "-1e30"] {
        assert!(read_value(text).unwrap_err().to_string().starts_with("out of range"), "{text}");
    }
}

#[test]
fn a_dp_table_in_any_printout_with_any_infinity() {
    for text in [
        "7 5000000000 inf\n-1 2 INF",
        "dp table:\n7\t5000000000\t∞\n-1\t2\t9223372036854775807\n7",
        "[7, 5000000000, inf]\n[-1, 2, float('inf')]\nanswer: 7",
        "dp[0] = [7, 5000000000, Infinity]\ndp[1] = [-1, 2, 99999999999999999999]",
        "dp = [[7, 5000000000, float('inf')], [-1, 2, sys.maxsize]]",
        "[[ 7.e+00  5.e+09  inf]\n [-1.e+00  2.e+00  1.8e308]]",
        r#"{"grid": [[1]], "dp": [[7, 5000000000, 1e99], [-1, 2, 1e99]]}"#,
    ] {
        let table = read_table(text).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        let expected = [[Some(7), Some(5_000_000_000), None], [Some(-1), Some(2), None]];
        assert_eq!(table, expected, "{text:?}");
    }
}

#[test]
fn a_dp_value_that_overflowed_is_read_as_it_was_printed() {
    let table = read_table("-9223372036854775808 −9223372036854775807").unwrap();
    assert_eq!(table, [[Some(i64::MIN), Some(i64::MIN + 1)]]);
}

#[test]
fn the_first_line_of_a_dp_table_is_never_a_size() {
    let table = read_table("1 2\n3 4").unwrap();
    assert_eq!(table, [[Some(1), Some(2)], [Some(3), Some(4)]]);
}
