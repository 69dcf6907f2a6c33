//! What holds for every text.

use proptest::prelude::*;

use super::attempt;
use crate::model::oracle::{config, small_grids};
use crate::text::{Form, printable, read_table};

/// Pieces that mean something to the reader, so that random texts get past its first step.
fn texts() -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        6 => "-?[0-3]|1000|é|inf|row|new |vec!|listOf|\"grid\":|# minpoints|\\(K\\)",
        6 => "[ \n\r\t,;|]",
        3 => r#"[\[\]{}()]"#,
        1 => r#"[-#/*"&:=.e−\x1b]|\\\\|\\begin\{matrix\}|\\end\{"#,
    ];
    prop::collection::vec(piece, 0..24).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(config(512))]

    #[test]
    fn any_bytes_give_grids_or_a_printable_message(
        bytes in prop_oneof![4 => texts().prop_map(String::into_bytes), 1 => any::<Vec<u8>>()],
        form in prop::option::weighted(0.2, prop::sample::select(&Form::ALL)),
    ) {
        match attempt(&bytes, form) {
            Ok(reading) => prop_assert!(!reading.grids().is_empty()),
            Err(error) => {
                prop_assert!(error.describe("f").split('\n').all(|line| printable(line) == line));
            }
        }
        if let Ok(table) = read_table(&String::from_utf8_lossy(&bytes)) {
            prop_assert!(table.iter().all(|row| row.len() == table[0].len()));
        }
    }

    #[test]
    fn a_slip_of_the_finger_in_any_cell_is_refused(
        grid in small_grids(),
        cell: prop::sample::Index,
        slip in "[0-9]?[a-zA-Z?][0-9]?",
        separator in "[ \t,;|]",
    ) {
        let mut cells: Vec<_> = grid.rows().flatten().map(|value| value.to_string()).collect();
        let is_a_number = slip.parse::<f64>().is_ok();
        // Above a single column, `a1` is as good a header as any.
        prop_assume!(!is_a_number && grid.size().cols() > 1);
        *cell.get_mut(&mut cells) = slip;
        let rows: Vec<_> = cells.chunks(grid.size().cols()).map(|row| row.join(&separator)).collect();
        let text = rows.join("\n");
        prop_assert!(attempt(&text, None).is_err(), "{text:?}");
    }
}
