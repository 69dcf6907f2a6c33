//! Each grid that the user has edited ends up in its file or in recovery, or is discarded by the
//! answer to a question that named it; and a grid shows as saved only if its file holds it. The app
//! runs here with real files and the real recovery thread.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use proptest::prelude::*;
use proptest::sample::select;
use tempfile::TempDir;

use super::rig::Rig;
use crate::app::dialog::{Dialog, Question};
use crate::app::{Action, Effect};
use crate::model::oracle::{config, grid};
use crate::model::{Grid, Progress};
use crate::storage::draft::GridId;
use crate::storage::file::Source;
use crate::storage::load;
use crate::storage::recovery::{self, Flushed, Offer, Recovery};
use crate::text::ReadOptions;

const FILES: [&str; 2] = ["a.csv", "b.csv"];
const ORIGINAL: &str = "1,2,3\n4,5,6\n";

/// A folder with files, in which the app is started, and started again.
struct Machine {
    folder: TempDir,
    state: PathBuf,
    rig: Rig,
    /// `None` once the app has quit or been killed.
    recovery: Option<Recovery>,
    offer: Option<Offer>,
    /// The grids that must not be lost, as they were last seen.
    unsaved: BTreeMap<GridId, NamedGrid>,
    first_seen: BTreeMap<GridId, Grid>,
    /// The grids that differ from how they were first seen, saved or not.
    made: BTreeMap<GridId, NamedGrid>,
    /// Another program has changed a file in this run, which the app may not have seen yet.
    is_disturbed: bool,
    /// The grids that were discarded by name in this run.
    discarded: Vec<Grid>,
    new_files: usize,
}

#[derive(Clone)]
struct NamedGrid {
    name: String,
    values: Grid,
}

impl Machine {
    fn new(has_state_folder: bool) -> Self {
        let folder = tempfile::tempdir().unwrap();
        for name in FILES {
            fs::write(folder.path().join(name), ORIGINAL).unwrap();
        }
        // No folder can be made inside a file.
        let state = folder.path().join(if has_state_folder { "state" } else { "a.csv/state" });
        let mut machine = Self {
            folder,
            state,
            rig: Rig::example(),
            recovery: None,
            offer: None,
            unsaved: BTreeMap::new(),
            first_seen: BTreeMap::new(),
            made: BTreeMap::new(),
            is_disturbed: false,
            discarded: Vec::new(),
            new_files: 0,
        };
        machine.start();
        machine
    }

    /// Starts the app on the first file.
    fn start(&mut self) -> &mut Self {
        self.kill();
        self.unsaved.clear();
        self.first_seen.clear();
        self.made.clear();
        self.is_disturbed = false;
        self.discarded.clear();
        self.recovery = Some(Recovery::start(Ok(self.state.clone()), |_| {}));
        self.rig = Rig::on_file(&self.folder.path().join(FILES[0]));
        // A question fills this width, so that nothing stands between the lines of a long name.
        self.rig.sized(70, 24);
        if let Some((offer, drafts)) = recovery::find(&self.state, None).offer {
            self.offer = Some(offer);
            self.rig.act(Action::DraftsFound(drafts));
        }
        self.observe();
        self
    }

    /// Ends the run, as a kill would once the last edit has been written.
    fn kill(&mut self) {
        self.offer = None;
        self.recovery = None;
    }

    fn is_running(&self) -> bool {
        self.recovery.is_some()
    }

    /// Like [`Rig::keys`]. `PASTE` pastes a grid. `FIRST` names the first file by another path,
    /// `OTHER` the second file, and `NEW` a new one. `OVERWRITE` and `DELETE` are what another program
    /// does to the current grid's file.
    fn keys(&mut self, words: &str) -> &mut Self {
        for word in words.split_whitespace() {
            if !self.is_running() {
                break;
            }
            if word == "n" {
                self.note_discarded();
            }
            match word {
                "PASTE" => self.rig.paste(format!("[[{},0],[0,9]]", self.first_seen.len())),
                "FIRST" => {
                    let folder = self.folder.path();
                    let detour = folder.join("..").join(folder.file_name().unwrap());
                    self.rig.name(&detour.join(FILES[0]))
                }
                "OTHER" => self.rig.name(&self.folder.path().join(FILES[1])),
                "OVERWRITE" | "DELETE" => self.disturb_file(word == "DELETE"),
                "NEW" => {
                    self.new_files += 1;
                    self.rig.name(&self.folder.path().join(format!("{}.csv", self.new_files)))
                }
                _ => self.rig.keys_without_drawing(word),
            };
            self.observe();
        }
        self
    }

    fn disturb_file(&mut self, deletes: bool) -> &mut Rig {
        let document = &self.rig.app.cx.document;
        if let Some(link) = &document.origin().file {
            let held = grids_in(&link.path);
            // What the user made is at risk again. What they only opened was the other program's.
            for (id, grid) in &self.made {
                if held.contains(&grid.values) {
                    self.unsaved.insert(*id, grid.clone());
                }
            }
            // The first file stays, for the next start.
            if deletes && !link.path.ends_with(FILES[0]) {
                let _ = fs::remove_file(&link.path);
            } else {
                fs::write(&link.path, "0,0,0\n").unwrap();
            }
            self.is_disturbed = true;
        }
        &mut self.rig
    }

    /// If the screen asks whether to save before quitting, "no" discards the grids that it names.
    fn note_discarded(&mut self) {
        if !matches!(self.rig.app.dialog(), Some(Dialog::Question(Question::SaveBeforeQuit(_)))) {
            return;
        }
        let screen = self.rig.draw().text().replace(['│', ' ', '\n'], "");
        let (_, question) = screen.split_once("Unsavededits").unwrap();
        for grid in self.unsaved.values() {
            if question.contains(&grid.name.replace(' ', "")) {
                self.discarded.push(grid.values.clone());
            }
        }
    }

    /// Records the current grid, and then performs the app's effects as the terminal would.
    fn observe(&mut self) {
        self.note_current_grid();
        self.assert_saved_only_if_in_its_file();
        // The user may replace a file. Its grid is at risk again as soon as it is back on show.
        let in_files = self.in_files();
        self.unsaved.retain(|_, grid| !in_files.contains(&grid.values));
        self.unsaved.retain(|_, grid| !self.discarded.contains(&grid.values));

        for effect in std::mem::take(&mut self.rig.effects) {
            self.perform(effect);
        }
    }

    fn assert_saved_only_if_in_its_file(&self) {
        let document = &self.rig.app.cx.document;
        if let Some(link) = &document.origin().file
            && !document.is_unsaved()
            && !self.is_disturbed
        {
            let grid = document.solution().grid();
            assert!(grids_in(&link.path).contains(grid), "{grid:?} only shows as saved");
        }
    }

    fn note_current_grid(&mut self) {
        let document = &self.rig.app.cx.document;
        let id = document.version().grid;
        let name = document.origin().name.rsplit(['/', '\\']).next().unwrap().to_owned();
        let values = document.solution().grid().clone();
        let first_seen = self.first_seen.entry(id).or_insert_with(|| values.clone());

        let is_untouched = *first_seen == values && !document.is_unsaved();
        let grid = NamedGrid { name, values };
        if is_untouched {
            self.made.remove(&id);
            self.unsaved.remove(&id);
        } else {
            self.made.insert(id, grid.clone());
            self.unsaved.insert(id, grid);
        }
    }

    fn perform(&mut self, effect: Effect) {
        let Some(recovery) = &self.recovery else { return };
        match effect {
            Effect::Journal(entry) => recovery.note(entry),
            Effect::DropOffer => recovery.drop_offer(self.offer.take().unwrap()),
            Effect::Quit { discarded } => {
                if recovery.flush(&discarded) == Flushed::Failed {
                    self.rig.act(Action::DraftsNotKept { discarded });
                    self.observe();
                } else {
                    self.kill();
                }
            }
            _ => {}
        }
    }

    fn in_files(&self) -> Vec<Grid> {
        let entries = fs::read_dir(&self.folder).unwrap();
        entries.flat_map(|entry| grids_in(&entry.unwrap().path())).collect()
    }

    /// Ends the run, and returns every grid that later runs would offer.
    fn recovered(&mut self) -> Vec<Grid> {
        self.kill();
        // An offer locks its file, so that the next search finds another.
        let mut offers = Vec::new();
        let mut grids = Vec::new();
        while let Some((offer, drafts)) = recovery::find(&self.state, None).offer {
            offers.push(offer);
            grids.extend(drafts.into_iter().map(|draft| draft.grid));
        }
        grids
    }

    #[track_caller]
    fn assert_nothing_lost(&mut self) {
        let recovered = self.recovered();
        for NamedGrid { name, values } in self.unsaved.values() {
            assert!(recovered.contains(values), "lost {values:?} of {name}");
        }
    }

    /// Presses the keys of a random input, unless they make no sense now.
    fn send(&mut self, input: &str) {
        // A size or a file's name is not typed at random.
        if let Some(Dialog::Prompt(_)) = self.rig.app.dialog() {
            self.keys("Esc");
        }
        if self.rig.app.dialog().is_none() || DIALOG_INPUTS.contains(&input) {
            self.keys(input);
        }
    }
}

fn grids_in(path: &Path) -> Vec<Grid> {
    // The state folder is not a file.
    if !path.is_file() {
        return Vec::new();
    }
    let file =
        load(&Source::File(path.into()), ReadOptions::default(), &Progress::default()).unwrap();
    file.readings.unwrap().all[0].grids()
}

#[test]
fn a_grid_whose_file_was_replaced_is_unsaved_when_it_comes_back() {
    for keys in ["7 Enter PASTE C-s u u", "r S FIRST y u", "C-o FIRST 7 C-s u u", "L r S FIRST y u"]
    {
        let mut machine = Machine::new(true);
        assert!(machine.keys(keys).keys("q").is_running(), "{keys} asks");
        assert!(machine.keys("C-c").recovered().contains(&grid("1 2 3 / 4 5 6")), "{keys}");
    }
}

#[test]
fn other_saves_leave_nothing_to_recover() {
    for keys in ["C-o FIRST 7 C-s", "C-o OTHER 7 C-s u C-s u", "C-o FIRST C-s u", "r S FIRST y"] {
        let mut machine = Machine::new(true);
        assert!(!machine.keys(keys).keys("q").is_running(), "{keys} quits");
        assert_eq!(machine.recovered(), [], "{keys}");
    }
}

#[test]
fn work_that_another_grid_replaced_is_left_for_recovery() {
    let edited = grid("-777 2 3 / 4 5 6");
    for keys in ["r 5 Enter q n", "r q", "PASTE C-c", "PASTE q n", "e Enter r C-c"] {
        let mut machine = Machine::new(true);
        assert!(!machine.keys("-777 Enter").keys(keys).is_running(), "{keys} quits");
        assert!(machine.recovered().contains(&edited), "{keys}");
    }
    let mut machine = Machine::new(true);
    assert_eq!(machine.keys("-777 Enter C-c").start().keys("y u q").recovered(), [edited]);
    assert_eq!(Machine::new(true).keys("-777 Enter q n").recovered(), []);
}

#[test]
fn an_edited_sample_is_the_users_own() {
    let edited = grid("-777 -3 3 / -5 -10 1 / 10 30 -5");
    for keys in ["P", "r", "e Enter", "n Enter", "PASTE", "L"] {
        for quit in ["q Esc C-c", "C-c"] {
            let mut machine = Machine::new(true);
            machine.keys("e Enter -777 Enter").keys(keys).keys(quit);
            assert!(machine.recovered().contains(&edited), "{keys} {quit}");
        }
    }
    assert_eq!(Machine::new(true).keys("e Enter r P Right q").recovered(), []);
}

#[test]
fn a_saved_grid_is_not_safe_once_its_file_has_changed() {
    let edited = grid("-777 2 3 / 4 5 6");
    for keys in ["OVERWRITE", "OVERWRITE C-s Esc", "DELETE"] {
        let mut machine = Machine::new(true);
        assert!(machine.keys("-777 S NEW").keys(keys).keys("q").is_running(), "{keys} asks");
        for quit in ["C-c", "r q", "C-o FIRST q"] {
            let mut machine = Machine::new(true);
            let recovered = machine.keys("-777 C-s").keys(keys).keys(quit).recovered();
            assert!(recovered.contains(&edited), "{keys} {quit}");
        }
    }
}

#[test]
fn without_a_state_folder_replaced_work_is_asked_about() {
    for keys in ["r q", "r C-c", "r 5 Enter q n"] {
        let mut machine = Machine::new(false);
        machine.keys("-777 Enter").keys(keys).rig.draw().shows("a.csv").shows("quitting?");
        assert!(!machine.keys("y n").is_running(), "{keys}");
        assert!(machine.in_files().contains(&grid("-777 2 3 / 4 5 6")), "{keys}");
    }
}

const DIALOG_INPUTS: &[&str] = &["q y", "q n", "y", "n", "Esc", "C-c"];
const INPUTS: &[&str] = &[
    "Tab",
    "S-Right S-Down",
    "V y a p",
    "C-a <",
    "a",
    "D",
    "u",
    "u u",
    "C-r",
    "r",
    "e Enter",
    "n Enter",
    "PASTE",
    "C-o OTHER",
    ".",
    "C-s",
    "S NEW",
    "S FIRST y",
    "C-o FIRST",
    "q",
    "q y",
    "q n",
    "C-c",
    "y",
    "n",
    "Esc",
    "Esc",
    "L",
    "N N N",
    "KILL",
    "C-s OVERWRITE",
    "DELETE",
];

fn random_input() -> impl Strategy<Value = String> {
    prop_oneof![
        1 => (100..1_000_000).prop_map(|value| format!("-{value} Enter")),
        3 => select(INPUTS).prop_map(String::from),
    ]
}

proptest! {
    #![proptest_config(config(48))]

    #[test]
    fn no_run_of_keys_loses_an_edit(
        has_state_folder: bool,
        inputs in prop::collection::vec(random_input(), 40),
    ) {
        let mut machine = Machine::new(has_state_folder);
        for input in &inputs {
            if input != "KILL" {
                machine.send(input);
            } else if has_state_folder && !machine.is_disturbed {
                // A kill leaves no time to look at a file, or to ask where else to write.
                machine.kill();
            }
            if !machine.is_running() {
                machine.assert_nothing_lost();
                machine.start();
            }
        }
        machine.keys("C-c n");
        prop_assert!(!machine.is_running(), "{}", machine.rig.draw().text());
        machine.assert_nothing_lost();
    }
}
