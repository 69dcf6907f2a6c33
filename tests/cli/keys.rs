//! The bytes that terminals really send, and what they do to a grid.

use std::time::Duration;
use std::{fs, thread};

use tempfile::{TempDir, tempdir};

use crate::pty::{Pty, eventually};

const GRID: &str = "1,2,3\n4,5,6\n";
const CTRL_S: &str = "\x13";
const RIGHT: &str = "\x1b[C";
/// A row, as it is typed and as a spreadsheet copies it.
const ROW: &str = "-12\t30\t-45\t6\r";
/// Long enough that what comes next is not part of the same burst.
const PAUSE: Duration = Duration::from_millis(100);

struct Editor {
    app: Pty,
    folder: TempDir,
}

impl Editor {
    /// With the cursor on the 2.
    fn open() -> Self {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("a.csv"), GRID).unwrap();
        let mut app = Pty::app(folder.path(), "a.csv");
        app.expect("2×3").send(RIGHT).expect("dp[0][1]");
        thread::sleep(PAUSE);
        Self { app, folder }
    }

    /// Adds 1 under the cursor, and saves. The file then shows both the grid and the cursor.
    fn mark_and_save(mut self) -> String {
        self.app.send(">").send(CTRL_S).expect("Saved");
        self.saved()
    }

    fn saved(&self) -> String {
        fs::read_to_string(self.folder.path().join("a.csv")).unwrap()
    }
}

/// Sends the two pieces at most 50 ms apart, trying again if the machine was too busy for that.
fn after_split(first: &str, second: &str) -> Editor {
    let mut editor = None;
    eventually(|| {
        let editor = editor.insert(Editor::open());
        editor.app.send_split(first, second)
    });
    editor.unwrap()
}

#[test]
fn every_spelling_of_left_moves_left() {
    for left in ["\x1b\x1b[D", "\x1bOD", "\x1b[1;3D"] {
        let mut editor = Editor::open();
        editor.app.send(left);
        assert_eq!(editor.mark_and_save(), "2,2,3\n4,5,6\n", "{left:?}");
    }
}

#[test]
fn a_split_arrow_is_still_an_arrow() {
    for (first, second) in [("\x1b", "[D"), ("\x1b[", "D"), ("\x1b", "OD"), ("\x1b\x1b", "[D")] {
        assert_eq!(
            after_split(first, second).mark_and_save(),
            "2,2,3\n4,5,6\n",
            "{first:?} {second:?}"
        );
    }
}

#[test]
fn replies_and_unknown_sequences_do_nothing() {
    for (first, second) in [
        ("\x1b", "[>0;276;0c"),
        ("\x1b[0;", "0R"),
        ("\x1b]11;rgb:dd", "dd/aaaa/0000\x07"),
        ("\x1bP1$r0;1", "m\x1b\\"),
        ("\x1b", "[<35;10;5M"),
        ("\x1b[<0;1", "0;5m"),
        ("\x1b[M#", "AD"),
    ] {
        assert_eq!(
            after_split(first, second).mark_and_save(),
            "1,3,3\n4,5,6\n",
            "{first:?} {second:?}"
        );
    }
}

#[test]
fn esc_alone_is_a_key() {
    let mut editor = Editor::open();
    editor.app.send("\x1b[D-8").expect("required: 9").send("\x1b").expect("required: 1");
}

#[test]
fn a_keypad_in_application_mode_types_digits() {
    let mut editor = Editor::open();
    editor.app.send("\x1bOm\x1bOy\x1bOM");
    assert_eq!(editor.mark_and_save(), "1,-8,3\n4,5,6\n");
}

#[test]
fn an_unmarked_paste_opens_as_a_grid() {
    let grid = "[[-6,2,-1],[3,-8,4],[-2,5,-7]]";
    Editor::open().app.send(grid).expect("required: 8");
    after_split(&grid[..15], &grid[15..]).app.expect("required: 8");
    Editor::open().app.send("[[-3,5]]").expect("required: 4");
}

#[test]
fn unmarked_prose_runs_no_command() {
    let mut editor = Editor::open();
    editor.app.send("Dear Ada,\rand did I add it?\r").expect("paste:");
    assert_eq!(editor.mark_and_save(), "1,3,3\n4,5,6\n");
}

#[test]
fn typing_that_comes_in_one_piece_with_a_key_is_typing() {
    let mut editor = Editor::open();
    editor.app.send(&format!("{ROW}{CTRL_S}")).expect("Saved");
    assert_eq!(editor.saved(), "1,-12,30\n-45,6,6\n");
}

#[test]
fn after_one_marked_paste_all_else_is_typing() {
    let mut editor = Editor::open();
    editor.app.paste("777").expect("777").send(ROW).expect("-45").send(CTRL_S).expect("Saved");
    assert_eq!(editor.saved(), "1,-12,30\n-45,6,6\n");
}

#[test]
fn the_late_rest_of_a_sequence_edits_nothing() {
    for rest in ["[15~", "[[D", "[<0;10;5m"] {
        let mut editor = Editor::open();
        // Leaving Step shows that the `ESC` has been taken for the key.
        editor.app.send("s").expect("[Step]").send("\x1b").expect("[Edit]").send(rest);
        assert_eq!(editor.mark_and_save(), "1,3,3\n4,5,6\n", "{rest:?}");
    }
}

#[test]
fn a_paste_that_is_never_closed_says_so_and_can_be_dropped() {
    let mut editor = Editor::open();
    editor.app.send("\x1b[200~7 8").expect("Waiting for the rest of a paste. Esc drops it.");
    editor.app.send("\x1b").expect("Dropped the unfinished paste.");
    assert_eq!(editor.mark_and_save(), "1,3,3\n4,5,6\n");
}

#[test]
fn alt_with_a_character_swallows_no_later_key() {
    for alt in ["\x1bX", "\x1b_", "\x1b]"] {
        let mut editor = Editor::open();
        editor.app.send(alt).send("g0,1\r-70\r");
        assert_eq!(editor.mark_and_save(), "1,-69,3\n4,5,6\n", "{alt:?}");
    }
}

#[test]
fn held_keys_and_type_ahead_are_keys() {
    let mut editor = Editor::open();
    editor.app.send(&">".repeat(40)).send(RIGHT).send("j-70\r");
    assert_eq!(editor.mark_and_save(), "1,42,3\n4,5,-69\n");
}

#[test]
fn a_burst_fills_in_a_prompt() {
    let mut editor = Editor::open();
    editor.app.send("S").expect("Save as").send("a-rather-long-name.csv\r").expect("Saved");
    let saved = fs::read_to_string(editor.folder.path().join("a-rather-long-name.csv"));
    assert_eq!(saved.unwrap(), GRID);
}

#[test]
fn the_keypad_is_reset_and_only_clicks_and_drags_are_asked_for() {
    let folder = tempdir().unwrap();
    let mut app = Pty::run(folder.path(), r#"printf '\033='; exec "$MINPOINTS""#);
    let terminal = app.expect("required: 7").terminal();
    assert!(!terminal.application_keypad());
    assert_eq!(terminal.mouse_protocol_mode(), vt100::MouseProtocolMode::ButtonMotion);
    assert_eq!(terminal.mouse_protocol_encoding(), vt100::MouseProtocolEncoding::Sgr);
}

#[test]
fn a_new_size_is_drawn_without_a_key() {
    let mut editor = Editor::open();
    let footer_is_last =
        |screen: &vt100::Screen| screen.rows(0, 100).last().unwrap().contains("quit");
    editor.app.resize(40, 100).until("footer on the last row", footer_is_last);
}
