//! The exported deck, in headless Chromium.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::harness::{has_tool, minpoints, run};

const TRAP: &str = "1 -3 3\n0 -2 0\n-3 -3 -3\n";
const METHODS: [&str; 6] = ["recursion", "memo", "table", "one-row", "binary-search", "forward"];

fn export(folder: &Path, name: &str, flags: &[&str], grid: &str) {
    let ran = minpoints(&[&["export", "-", "--format", "html"], flags].concat(), grid);
    assert_eq!(ran.code, Some(0), "{}", ran.stderr);
    fs::write(folder.join(name), ran.stdout).unwrap();
}

/// Opens `page` with the network cut off, and returns what Chromium printed.
pub fn chromium(folder: &Path, flags: &[&str], page: &str) -> String {
    let mut command = Command::new("chromium");
    // Its sandbox does not start in a container, or for root.
    command.args(["--headless", "--no-sandbox", "--allow-file-access-from-files"]);
    command.args(["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND"]);
    command.arg(format!("--user-data-dir={}", folder.join("profile").display()));
    let ran = run(command.args(flags).arg(folder.join(page)).current_dir(folder), "");
    assert_eq!(ran.code, Some(0), "{}", ran.stderr);
    ran.stdout
}

/// A deck in a window of some size.
#[derive(Debug)]
struct IFrame {
    address: String,
    width: u32,
    height: u32,
}

/// Loads each of `frames`, and gives it to the function `probe` of `deck.js`.
fn probe(folder: &Path, probe: &str, frames: &[IFrame]) -> Value {
    probe_with(folder, probe, frames, &[])
}

fn probe_with(folder: &Path, probe: &str, frames: &[IFrame], flags: &[&str]) -> Value {
    let mut page = String::from("<!DOCTYPE html>");
    for IFrame { address, width, height } in frames {
        page += &format!(r#"<iframe src="{address}" width="{width}" height="{height}"></iframe>"#);
    }
    page += &format!("<script>{} report({probe});</script>", include_str!("deck.js"));
    fs::write(folder.join("probe.html"), page).unwrap();
    let dom = chromium(folder, &[flags, &["--dump-dom"]].concat(), "probe.html");
    let report = dom.split_once("<xmp>").and_then(|(_, rest)| rest.split_once("</xmp>"));
    let (report, _) = report.unwrap_or_else(|| panic!("no report in {dom}"));
    serde_json::from_str(report).unwrap()
}

#[test]
fn keys_clicks_swipes_and_the_slider_turn_slides_and_the_address_follows() {
    if !has_tool("chromium") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let title = "</title><img src=x onerror=alert(1)> &amp; $&";
    export(folder.path(), "deck.html", &["--title", title], TRAP);
    let frame = IFrame { address: "deck.html#4".into(), width: 1280, height: 720 };
    let seen = &probe(folder.path(), "navigate", &[frame])[0];
    let visits = [
        ("opened", 4),
        ("ArrowRight", 5),
        ("ArrowLeft", 4),
        ("End", 14),
        ("PageDown", 14),
        ("Home", 0),
        ("ArrowUp", 0),
        ("Alt-ArrowRight", 0),
        ("click", 1),
        ("slider", 9),
        ("click at the left", 8),
        ("forward button", 9),
        ("address past the end", 14),
        ("address", 12),
        ("unknown address", 12),
        ("swipe to the left", 13),
        ("scroll", 13),
        ("swipe to the right", 12),
    ];
    let expected =
        visits.map(|(act, n)| json!([act, [format!("Step {n} of 14")], format!("#{n}")]));
    assert_eq!(seen["visits"], json!(expected));
    assert_eq!(seen["titles"], json!([title, title]));
    assert_eq!(seen["clickTakesFocus"], false);
    assert_eq!(seen["references"], 0);
}

#[test]
fn a_set_says_which_grid_it_shows_and_an_address_leads_to_the_nearest_slide() {
    if !has_tool("chromium") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    export(folder.path(), "set.html", &["--title", &"W".repeat(80)], "[[1]] [[-2, 3], [4, -5]]");
    let frame = IFrame { address: "set.html#2.99".into(), width: 390, height: 660 };
    let expected = json!({
        "opened": "#2.7", "which": "grid 2 of 2", "isInView": true,
        "reached": ["#2.0", "#1.2", "#2.1", "#1.0", "#1.0"],
    });
    assert_eq!(probe(folder.path(), "openSet", &[frame])[0], expected);
}

#[test]
fn on_a_phone_keys_reach_the_foot_of_a_slide_and_a_step_keeps_the_place() {
    if !has_tool("chromium") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    export(folder.path(), "deck.html", &["--method", "recursion"], TRAP);
    let frame = IFrame { address: "deck.html#16".into(), width: 390, height: 660 };
    let expected = json!({
        "opened": { "address": "#16", "treeIsInView": false },
        "scrolled": { "address": "#16", "treeIsInView": true },
        "listingPlaces": 1,
        "turned": { "address": "#2", "top": 0 },
    });
    assert_eq!(probe(folder.path(), "readTallSlides", &[frame])[0], expected);
}

#[test]
fn all_text_has_a_contrast_of_4_5_on_dark_and_on_light() {
    if !has_tool("chromium") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let frames = METHODS.map(|method| {
        let address = format!("{method}.html");
        export(folder.path(), &address, &["--method", method], TRAP);
        IFrame { address, width: 1280, height: 720 }
    });
    for (scheme, is_dark) in [(0, true), (1, false)] {
        let flag = format!("--blink-settings=preferredColorScheme={scheme}");
        let seen = probe_with(folder.path(), "leastContrast", &frames, &[&flag]);
        for least in seen.as_array().unwrap() {
            assert_eq!(least["isDark"], is_dark);
            assert!(least["ratio"].as_f64().unwrap() >= 4.5, "{least}");
        }
    }
}

#[test]
fn the_words_beside_a_large_grid_are_legible_on_an_old_projector() {
    if !has_tool("chromium") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let grid = format!("{:?}", [[-9; 16]; 12]);
    let frames = ["table", "memo", "forward"].map(|method| {
        let address = format!("{method}.html");
        export(folder.path(), &address, &["--method", method, "--step", "100"], &grid);
        IFrame { address, width: 1024, height: 768 }
    });
    for sizes in probe(folder.path(), "smallestWords", &frames).as_array().unwrap() {
        assert!(sizes["words"].as_f64().unwrap() >= 13.5, "{sizes}");
        assert!(sizes["numbers"].as_f64().unwrap() >= 15.0, "{sizes}");
    }
}

#[test]
fn a_large_grid_is_legible_and_follows_the_zoom() {
    if !has_tool("chromium") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    export(folder.path(), "deck.html", &["--step", "100"], &format!("{:?}", [[-9; 16]; 12]));
    let frame = IFrame { address: "deck.html".into(), width: 1920, height: 1080 };
    let sizes = probe(folder.path(), "typeSizes", &[frame]);
    let [opened, zoomed, reloaded, moved] =
        [0, 1, 2, 3].map(|index| sizes[0][index].as_f64().unwrap());
    assert!(opened >= 22.0, "{sizes}");
    assert!((zoomed / opened - 2.0).abs() < 0.02, "{sizes}");
    assert!((reloaded / opened - 2.0).abs() < 0.02, "{sizes}");
    assert!((moved / opened - 0.5).abs() < 0.02, "{sizes}");
}

#[test]
fn the_slides_of_every_method_fit_a_projector_and_a_phone() {
    if !has_tool("chromium") {
        return;
    }
    let folder = tempfile::tempdir().unwrap();
    let longest = "1000000000 -1000000000\n-999999999 -1000000000\n";
    let large = format!("{:?}", [[-3, 5]; 7]);
    let mut frames = Vec::new();
    for method in METHODS {
        for (kind, grid) in [("trap", TRAP), ("longest", longest), ("large", &large)] {
            let name = format!("{method}-{kind}.html");
            export(folder.path(), &name, &["--method", method], grid);
            frames.push(IFrame { address: name.clone(), width: 1920, height: 1080 });
            frames.push(IFrame { address: name.clone(), width: 1024, height: 768 });
            frames.push(IFrame { address: name, width: 390, height: 844 });
        }
    }
    let faults = probe(folder.path(), "misfits", &frames);
    let mut unfit: Vec<_> = frames.iter().zip(faults.as_array().unwrap()).collect();
    unfit.retain(|(_, faults)| **faults != json!([]));
    assert!(unfit.is_empty(), "{unfit:?}");
}
