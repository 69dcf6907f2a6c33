//! Terminals that can do less, and the flags for them.

use tempfile::tempdir;
use vt100::{Color, MouseProtocolMode};

use crate::pty::Pty;

const ENTER_ALTERNATE_SCREEN: &str = "\x1b[?1049h";

/// Runs `script` up to the app's first frame, and on to its end. Returns all that the app wrote.
fn output_of(script: &str) -> String {
    let folder = tempdir().unwrap();
    let mut app = Pty::run(folder.path(), script);
    app.expect("q quit").send("q").finish();
    let written = app.written();
    written[written.find(ENTER_ALTERNATE_SCREEN).unwrap()..].to_owned()
}

#[test]
fn ascii_by_flag_or_by_locale() {
    for (script, ascii) in [
        (r#""$MINPOINTS" --ascii"#, true),
        (r#""$MINPOINTS" check --open --ascii --seed 1 -- echo 1"#, true),
        (r#"LANG=en_US.ISO-8859-1 "$MINPOINTS""#, true),
        (r#"LANG=en_US.ISO-8859-1 LC_CTYPE=C.UTF-8 "$MINPOINTS""#, false),
        (r#"LC_ALL=C "$MINPOINTS""#, false),
        (r#""$MINPOINTS""#, false),
    ] {
        assert_eq!(output_of(script).is_ascii(), ascii, "{script}");
    }
}

fn has_256(output: &str) -> bool {
    output.contains("38;5;") || output.contains("48;5;")
}

fn has_basic(output: &str) -> bool {
    (31..=36).any(|code| output.contains(&format!("\x1b[{code};49m")))
}

#[test]
fn the_linux_console_gets_the_basic_colour_codes() {
    let console = output_of(r#"TERM=linux "$MINPOINTS""#);
    assert!(has_basic(&console) && !has_256(&console), "{console:?}");
    assert!(has_256(&output_of(r#""$MINPOINTS""#)));
    let plain = output_of(r#"TERM=linux NO_COLOR=1 "$MINPOINTS""#);
    assert!(!has_basic(&plain) && !has_256(&plain), "{plain:?}");
}

#[test]
fn a_dumb_terminal_is_pointed_to_solve() {
    for args in ["", "check --open -- touch ran"] {
        let folder = tempdir().unwrap();
        let mut app = Pty::run(folder.path(), &format!(r#"TERM=dumb "$MINPOINTS" {args}"#));
        assert_eq!(app.finish().exit_code(), 2);
        assert!(app.written().contains("minpoints solve") && !app.written().contains('\x1b'));
        assert!(!folder.path().join("ran").exists());
    }
}

#[test]
fn no_mouse_leaves_the_mouse_to_the_terminal() {
    for args in ["--no-mouse", "check --open --no-mouse --seed 1 -- echo 1"] {
        let folder = tempdir().unwrap();
        let app = Pty::app(folder.path(), args);
        assert_eq!(app.terminal().mouse_protocol_mode(), MouseProtocolMode::None);
    }
}

const ASK_FOR_BACKGROUND: &str = "\x1b]11;?";
const WHITE_BACKGROUND: &str = "\x1b]11;rgb:ffff/ffff/ffff\x07";

fn is_light(screen: &vt100::Screen) -> bool {
    screen.cell(2, 0).is_some_and(|cell| cell.bgcolor() == Color::Idx(231))
}

#[test]
fn a_late_reply_about_the_background_changes_the_palette_and_costs_no_key() {
    let folder = tempdir().unwrap();
    let mut app = Pty::app(folder.path(), "");
    app.until("the dark palette", |screen| !is_light(screen));
    assert!(app.written().contains(ASK_FOR_BACKGROUND));
    app.send(&format!("-3{WHITE_BACKGROUND}0")).expect("required: 35");
    app.until("the light palette", is_light);
}

#[test]
fn a_chosen_theme_is_used_without_asking() {
    for script in [r#""$MINPOINTS" --theme light"#, r#"MINPOINTS_THEME=light "$MINPOINTS""#] {
        let folder = tempdir().unwrap();
        let mut app = Pty::run(folder.path(), script);
        app.until("the light palette", is_light);
        assert!(!app.written().contains(ASK_FOR_BACKGROUND), "{script}");
    }
}

#[test]
fn the_themes_variable_concerns_only_the_app() {
    let folder = tempdir().unwrap();
    let script = r#"export MINPOINTS_THEME=blue
        "$MINPOINTS" check --seed 1 -- echo 1; echo "check $?"; "$MINPOINTS""#;
    let mut app = Pty::run(folder.path(), script);
    assert_eq!(app.finish().exit_code(), 2);
    let written = app.written();
    assert!(written.contains("check 1") && written.contains("must be dark or light"), "{written}");
}
