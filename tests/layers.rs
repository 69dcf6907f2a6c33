//! Imports run one way: a top-level module names only the layers below it, and the modules
//! within `app` and `ui` form no circle.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// Each top-level module, with the modules that it may import.
const LAYERS: [(&str, &[&str]); 11] = [
    ("model", &[]),
    ("text", &["model"]),
    ("api", &["model", "text"]),
    ("storage", &["model", "text"]),
    ("explain", &["model", "text"]),
    ("export", &["model", "text", "explain"]),
    ("check", &["model", "text", "explain"]),
    ("app", &["model", "text", "storage", "explain", "export", "check"]),
    ("ui", &["model", "text", "storage", "explain", "check", "app"]),
    ("terminal", &["model", "text", "storage", "check", "app", "ui"]),
    ("cli", &["model", "text", "storage", "explain", "export", "check", "app", "ui", "terminal"]),
];

/// The crate's roots, and the code that drives the whole app for tests and benchmarks.
const UNLAYERED: [&str; 4] = ["lib", "main", "tests", "bench"];

fn rust_files(path: &Path) -> Vec<PathBuf> {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        entries.flat_map(|entry| rust_files(&entry.unwrap().path())).collect()
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        vec![path.to_owned()]
    } else {
        Vec::new()
    }
}

/// The modules that `source` names after `crate::` and may not. A group such as `crate::{a, b}`
/// names the empty module, so it is refused too.
fn forbidden_imports<'a>(source: &'a str, layer: &str, allowed: &[&str]) -> Vec<&'a str> {
    let paths = source.split("crate::").skip(1);
    paths
        .filter_map(|path| path.split(|c: char| !c.is_alphanumeric() && c != '_').next())
        .filter(|module| *module != layer && !allowed.contains(module))
        .collect()
}

#[test]
fn imports_run_one_way() {
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap() {
        let root = entry.unwrap().path();
        let module = root.file_stem().unwrap().to_str().unwrap();
        for file in rust_files(&root) {
            if UNLAYERED.contains(&module) {
                continue;
            }
            let layer = LAYERS.iter().find(|(name, _)| *name == module);
            let (_, allowed) = layer.unwrap_or_else(|| panic!("{module} is in no layer"));
            let source = fs::read_to_string(&file).unwrap();
            let forbidden = forbidden_imports(&source, module, allowed);
            assert!(forbidden.is_empty(), "{} must not import {forbidden:?}", file.display());
        }
    }
}

#[test]
fn a_wrong_import_is_found() {
    let source = "use crate::model::Grid; use crate::text; fn f() { crate::ui::draw() }";
    assert_eq!(forbidden_imports(source, "text", &["model"]), ["ui"]);
    assert_eq!(forbidden_imports("use crate::{ui, app};", "text", &["model"]), [""]);
}

/// For each module in the folder `layer`, the others there that it imports.
fn imports_within(layer: &str) -> BTreeMap<String, BTreeSet<String>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(layer);
    let mut imports = BTreeMap::new();
    for entry in fs::read_dir(&folder).unwrap() {
        let root = entry.unwrap().path();
        let module = root.file_stem().unwrap().to_str().unwrap().to_owned();
        let mut named = BTreeSet::new();
        for file in rust_files(&root) {
            let source = fs::read_to_string(&file).unwrap();
            let source = source.replace(&format!("crate::{layer}::"), "LAYER::");
            let is_child = file == root || file == root.join("mod.rs");
            let source = if is_child { source.replace("super::", "LAYER::") } else { source };
            for path in source.split("LAYER::").skip(1) {
                let names = match path.strip_prefix('{') {
                    Some(group) => group.split('}').next().unwrap(),
                    None => path.split([':', ';']).next().unwrap(),
                };
                named.extend(names.split(',').map(|name| name.trim().to_owned()));
            }
        }
        named.remove(&module);
        imports.insert(module, named);
    }
    imports
}

/// The modules that are in a circle of imports, or that import one.
fn in_circles(mut imports: BTreeMap<String, BTreeSet<String>>) -> Vec<String> {
    loop {
        let left: BTreeSet<_> = imports.keys().cloned().collect();
        imports.retain(|_, named| !named.is_disjoint(&left));
        if imports.len() == left.len() {
            return left.into_iter().collect();
        }
    }
}

#[test]
fn the_modules_of_the_app_and_the_screen_form_no_circle() {
    for layer in ["app", "ui"] {
        assert_eq!(in_circles(imports_within(layer)), [""; 0], "in {layer}");
    }
    let mut imports = imports_within("app");
    imports.get_mut("keymap").unwrap().insert("mode".into());
    assert!(in_circles(imports).contains(&"keymap".into()));
}
