//! Selections: filling, copying, pasting and finding.

use proptest::prelude::*;

use super::rig::Rig;
use crate::app::{Action, Effect};
use crate::model::oracle::{config, grid, small_grids};
use crate::model::{Grid, Pos, Size, Solution, recurrence};

const NINE: &str = "1 2 3 / 4 5 6 / 7 8 9";

#[test]
fn every_edit_acts_on_the_selection() {
    for (keys, after) in [
        ("S-Right S-Down -9 Enter", "-9 -9 3 / -9 -9 6 / 7 8 9"),
        ("} S-Left S-Up 0 Enter", "1 2 3 / 4 0 0 / 7 0 0"),
        ("v Right Right 5 Down 0 Enter", "5 5 5 / 4 5 0 / 7 8 9"),
        ("Right V j Delete", "0 0 0 / 0 0 0 / 7 8 9"),
        ("v } Delete", "0 0 0 / 0 0 0 / 0 0 0"),
        ("C-a > > <", "2 3 4 / 5 6 7 / 8 9 10"),
        ("C-a -12 Esc", NINE),
        ("C-a -12 Backspace Backspace z", NINE),
        ("S-Right Down Delete", "1 2 3 / 4 0 6 / 7 8 9"),
        ("v Right > Down Delete", "2 3 3 / 4 0 6 / 7 8 9"),
        ("v Right Esc Delete", "1 0 3 / 4 5 6 / 7 8 9"),
        ("v Right v Delete", "1 0 3 / 4 5 6 / 7 8 9"),
        ("v Right s Esc Delete", "1 0 3 / 4 5 6 / 7 8 9"),
        ("S-Down d", "7 8 9"),
        ("End S-Left D", "1 / 4 / 7"),
        ("C-a d", NINE),
        ("S-Right y Down p", "1 2 3 / 4 1 2 / 7 8 9"),
        ("v y Down V p", "1 2 3 / 1 1 1 / 7 8 9"),
        ("Right V y Down p", "1 2 3 / 1 2 3 / 7 8 9"),
        ("S-Right S-Down y } p", "1 2 3 0 / 4 5 6 0 / 7 8 1 2 / 0 0 4 5"),
    ] {
        Rig::on(NINE).keys(keys).has_grid(after);
    }
}

#[test]
fn common_tasks_take_few_keys() {
    Rig::on(NINE).keys("v l l j j - 9 Enter").has_grid("-9 -9 -9 / -9 -9 -9 / -9 -9 -9");
    Rig::on(NINE).keys("V y a p").has_grid("1 2 3 / 1 2 3 / 4 5 6 / 7 8 9");
    Rig::on(NINE).keys("V y d a p").has_grid("4 5 6 / 1 2 3 / 7 8 9");

    let worst = Pos::new(143, 67);
    let size = Size::new(200, 200).unwrap();
    let mut rig = Rig::on_grid(Grid::from_fn(size, |pos| if pos == worst { -500 } else { -1 }));
    assert_eq!(rig.keys("/ m i n Enter").app.cx.cursor, worst);
}

#[test]
fn a_fill_is_live_and_says_what_it_did_to_the_answer() {
    let mut rig = Rig::on(NINE);
    rig.keys("C-a -1").answers("6").keys("0").answers("51");
    rig.keys("Enter").shows("Set the 3×3 block at (0,0) to -10. The answer rose from 1 to 51.");
    rig.keys("u").has_grid(NINE).shows("The answer fell from 51 to 1.");
}

#[test]
fn a_nudge_past_the_limit_changes_no_cell() {
    Rig::on("1 1000000000").keys("V >").shows("Not taken").has_grid("1 1000000000");
}

#[test]
fn random_values_go_only_into_the_selection() {
    let mut rig = Rig::on("100 100 100 / 100 100 100");
    let after = rig.keys("S-Right S-Down r").grid();
    for pos in after.size().positions() {
        assert_eq!(after.get(pos) == 100, pos.col == 2, "{after:?}");
    }
}

#[test]
fn undo_brings_the_cursor_to_the_change() {
    for edit in ["S-Right S-Down 0 Enter", "S-Down d", "D", "y p", "= 2x2 Enter"] {
        let mut rig = Rig::on(NINE);
        rig.keys("Down Right").keys(edit).keys("{ u").has_grid(NINE);
        assert_eq!(rig.app.cx.cursor, Pos::new(1, 1), "{edit}");
    }
}

#[test]
fn a_drag_selects_and_a_click_ends_that() {
    let mut rig = Rig::on(NINE);
    rig.act(Action::Click(Pos::new(2, 1))).act(Action::Drag(Pos::new(1, 2)));
    rig.keys("Delete").has_grid("1 2 3 / 4 0 0 / 7 0 0");
    rig.act(Action::Click(Pos::START)).keys("Delete").has_grid("0 2 3 / 4 0 0 / 7 0 0");
}

#[test]
fn a_block_goes_to_a_spreadsheet_and_back() {
    let mut rig = Rig::on("-1 20 3 / 4 -5 6 / 7 8 9");
    rig.keys("S-Right S-Down y");
    let Some(Effect::Copy { text, .. }) = rig.effects.pop() else { panic!("{:?}", rig.effects) };
    assert_eq!(text, "-1\t20\n4\t-5\n");
    rig.keys("v").paste(text.replace('\n', "\r\n")).has_grid("-1 20 3 / 4 -1 20 / 7 4 -5");
    rig.keys("V").paste("0").has_grid("-1 20 3 / 0 0 0 / 7 4 -5");
    Rig::on(NINE).keys("v").paste("1\n-5\n").has_grid("1 2 3 / -5 5 6 / 7 8 9");
    Rig::on(NINE).keys("v").paste("0\t1\t2\n9\t-1\t4").has_grid("0 1 2 / 9 -1 4 / 7 8 9");
    assert!(!Rig::on(NINE).keys("V y p").app.cx.document.is_unsaved());
}

#[test]
fn a_paste_that_replaced_the_grid_can_go_to_the_cursor_instead() {
    for (before, was) in [("", NINE), (">", "2 2 3 / 4 5 6 / 7 8 9")] {
        let mut rig = Rig::on(NINE);
        rig.keys(before).keys("Down Right").paste("-7\t-8").has_grid("-7 -8");
        rig.shows("p puts it at (1,1) instead")
            .keys("Right s Esc p")
            .has_grid(&was.replace("5 6", "-7 -8"));
        assert_eq!(rig.app.cx.document.at_risk().len(), 1, "the pasted grid is not kept");
        rig.keys("u").has_grid(was);
    }
    Rig::on(NINE).paste("-7\t-8").keys("Right > p").has_grid("-7 -7 -8");
}

#[test]
fn a_block_that_cannot_fit_is_refused_whole() {
    let mut rig = Rig::on_grid(Grid::blank(Size::new(1, 100_000).unwrap()));
    rig.keys("End v").paste("5\t6").shows("That does not fit here");
    assert_eq!(rig.grid().value_range(), 0..=0);
}

#[test]
fn find_goes_on_to_the_next_and_round_again() {
    let mut rig = Rig::on("0 -5 9 / -5 9 0");
    rig.keys("/ -5 Enter").shows("Found -5 at (0,1): 1 of 2.");
    rig.keys("/ Enter").shows("at (1,0): 2 of 2.").keys("/ Enter").shows("at (0,1): 1 of 2.");
    assert_eq!(rig.keys("/ MAX Enter").app.cx.cursor, Pos::new(0, 2));
    rig.keys("/ 4 Enter")
        .shows("No cell holds 4.")
        .keys("x Enter")
        .shows("Type a value, min or max.");
}

#[test]
fn on_the_heat_map_v_changes_the_colouring() {
    let mut rig = Rig::on_grid(grid(NINE));
    let by_dp = rig.keys("z").app.cx.view.heat;
    assert_ne!(rig.keys("v").app.cx.view.heat, by_dp);
    assert!(rig.app.cx.selection.is_none());
}

type Rows = Vec<Vec<i32>>;

#[derive(Clone, Debug)]
enum Edit {
    Fill(i32),
    Cancelled(i32),
    Nudge,
    DeleteRows,
    DeleteColumns,
    Copy,
    Put,
    Paste(Grid),
    Undo,
}

/// The same edits on nested vectors, with a whole copy for each undo step.
struct Model {
    rows: Rows,
    copied: Option<Rows>,
    history: Vec<Rows>,
}

impl Model {
    /// Applies `edit` to the cells from `first` to `last`.
    fn apply(&mut self, edit: &Edit, first: Pos, last: Pos) {
        let before = self.rows.clone();
        let columns = first.col..=last.col;
        let selected: Rows =
            before[first.row..=last.row].iter().map(|row| row[columns.clone()].to_vec()).collect();
        let mapped = |change: &dyn Fn(i32) -> i32| -> Rows {
            selected.iter().map(|row| row.iter().map(|&value| change(value)).collect()).collect()
        };
        let pasted = match edit {
            Edit::Put => self.copied.clone(),
            Edit::Paste(grid) => Some(grid.rows().collect()),
            _ => None,
        };
        let is_block_paste = pasted.as_ref().is_some_and(|rows| rows.concat().len() > 1);
        match (edit, pasted) {
            (_, Some(rows)) if is_block_paste => self.put(first, &rows),
            (_, Some(rows)) => self.put(first, &mapped(&|_| rows[0][0])),
            (Edit::Fill(value), _) => self.put(first, &mapped(&|_| *value)),
            (Edit::Nudge, _) => self.put(first, &mapped(&|value| value - 1)),
            (Edit::DeleteRows, _) if selected.len() < before.len() => {
                self.rows.drain(first.row..=last.row);
            }
            (Edit::DeleteColumns, _) if selected[0].len() < before[0].len() => {
                for row in &mut self.rows {
                    row.drain(columns.clone());
                }
            }
            (Edit::Copy, _) => self.copied = Some(selected),
            (Edit::Undo, _) => return self.rows = self.history.pop().unwrap_or(before),
            _ => {}
        }
        if self.rows != before {
            self.history.push(before);
        }
    }

    fn put(&mut self, corner: Pos, values: &Rows) {
        let width = self.rows[0].len().max(corner.col + values[0].len());
        self.rows.resize(self.rows.len().max(corner.row + values.len()), Vec::new());
        for row in &mut self.rows {
            row.resize(width, 0);
        }
        for (row, new) in self.rows[corner.row..].iter_mut().zip(values) {
            row[corner.col..][..new.len()].copy_from_slice(new);
        }
    }
}

fn edits() -> impl Strategy<Value = Edit> {
    let values = || prop_oneof![4 => -20..20, 1 => Just(-999_999_000)];
    let small = prop::collection::vec(-20..20, 6).prop_flat_map(|values| {
        (1..=3usize, 1..=2usize).prop_map(move |(rows, cols)| {
            Grid::from_row_major(Size::new(rows, cols).unwrap(), &values[..rows * cols])
        })
    });
    prop_oneof![
        values().prop_map(Edit::Fill),
        values().prop_map(Edit::Cancelled),
        small.prop_map(Edit::Paste),
        prop::sample::select(vec![Edit::Nudge, Edit::DeleteRows, Edit::DeleteColumns]),
        prop::sample::select(vec![Edit::Copy, Edit::Put]),
        Just(Edit::Undo),
    ]
}

fn send(rig: &mut Rig, edit: &Edit) {
    match edit {
        Edit::Fill(value) => rig.keys_without_drawing(&format!("{value} Enter")),
        Edit::Cancelled(value) => rig.keys_without_drawing(&format!("{value} Esc")),
        Edit::Nudge => rig.keys_without_drawing("<"),
        Edit::DeleteRows => rig.keys_without_drawing("d"),
        Edit::DeleteColumns => rig.keys_without_drawing("D"),
        Edit::Copy => rig.keys_without_drawing("y"),
        Edit::Put => rig.keys_without_drawing("p"),
        Edit::Paste(grid) => rig.paste(format!("{grid:?}")),
        Edit::Undo => rig.keys_without_drawing("u"),
    };
}

proptest! {
    #![proptest_config(config(96))]

    #[test]
    fn random_edits_of_selections_match_nested_vectors(
        start in small_grids().prop_filter("a nudge must stay within the limit", |grid| {
            *grid.value_range().start() > -999_999_000
        }),
        steps in prop::collection::vec((edits(), any::<[usize; 2]>()), 30),
    ) {
        let mut model = Model { rows: start.rows().collect(), copied: None, history: Vec::new() };
        let mut rig = Rig::on_grid(start);
        for (edit, corners) in steps {
            let size = rig.grid().size();
            let [from, to] = corners.map(|corner| size.position(corner % size.cells()));
            rig.update(Action::Click(from));
            rig.keys_without_drawing(&format!("v g {},{} Enter", to.row, to.col));
            send(&mut rig, &edit);
            let first = Pos::new(from.row.min(to.row), from.col.min(to.col));
            model.apply(&edit, first, Pos::new(from.row.max(to.row), from.col.max(to.col)));

            let expected = Grid::from_rows(&model.rows).unwrap();
            let solution = rig.app.solution();
            prop_assert_eq!(solution.grid(), &expected);
            let table = recurrence::fill(&expected);
            for pos in expected.size().positions() {
                prop_assert_eq!(solution.dp(pos), table[pos.row][pos.col]);
            }
            let fresh = Solution::new(expected);
            prop_assert_eq!(solution.route(), fresh.route());
        }
    }
}
