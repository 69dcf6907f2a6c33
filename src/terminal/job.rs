//! Runs a job on a thread of its own, so that the app can show progress and cancel it.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use crate::app::{Action, Job, SaveContent, SaveRequest, Saved};
use crate::model::Progress;
use crate::storage;
use crate::storage::draft::GridId;
use crate::storage::file::{FileLink, Fingerprint, Overwrite, Source};

/// How often the progress bar moves.
pub const PROGRESS_INTERVAL: Duration = Duration::from_millis(50);
/// A job that ends within this time shows no progress bar.
const PROGRESS_DELAY: Duration = Duration::from_millis(150);
/// Longer at the start, so that a bad file is usually refused before the app takes the screen.
const PROGRESS_DELAY_AT_START: Duration = Duration::from_millis(400);

/// Does the job, and returns its outcome for the app.
pub fn work(job: Job, progress: &Progress) -> Action {
    match job {
        Job::Load { source, options, at_start } => {
            let result = storage::load(&source, options, progress);
            Action::Loaded { source, at_start, result }
        }
        Job::Generate(recipe) => Action::Generated(recipe, recipe.generate(progress)),
    }
}

/// The reply to an `Effect::CheckFiles`.
pub fn check_files(mut grids: Vec<(GridId, FileLink)>, asks: bool) -> Action {
    grids.retain(|(_, link)| link.has_changed());
    Action::FilesChecked { changed: grids.into_iter().map(|(id, _)| id).collect(), asks }
}

/// Carries out an `Effect::Save`.
pub fn save(request: Box<SaveRequest>) -> Action {
    let SaveRequest { path, content, may_replace } = &*request;
    let result = match content {
        SaveContent::Grid { grid, opened, after } => {
            let link = storage::save_grid(path, grid, opened.as_ref(), *may_replace);
            link.map(|link| Saved::Grid(link, *after))
        }
        SaveContent::Handout(bytes) => {
            let id = storage::save(path, bytes, Overwrite::if_allowed(*may_replace));
            id.map(|id| Saved::Handout(id, Fingerprint::of(bytes)))
        }
    };
    Action::Saved(request, result)
}

/// How long to wait for `job` before showing progress.
pub fn progress_delay(job: &Job) -> Duration {
    match job {
        // Someone is typing the grid in, and needs the terminal as it is.
        Job::Load { source: Source::Stdin, .. } if io::stdin().is_terminal() => Duration::MAX,
        Job::Load { at_start: true, .. } => PROGRESS_DELAY_AT_START,
        _ => PROGRESS_DELAY,
    }
}

/// Dropping it cancels the job.
pub struct RunningJob {
    job: Job,
    progress: Arc<Progress>,
    result: Receiver<Action>,
}

impl RunningJob {
    pub fn start(job: Job) -> Self {
        let (sender, result) = mpsc::channel();
        let running = Self { job: job.clone(), progress: Arc::default(), result };
        let progress = Arc::clone(&running.progress);
        thread::spawn(move || {
            // Nobody receives the result of a cancelled job.
            let _ = sender.send(work(job, &progress));
        });
        running
    }

    /// The job's result if it comes within `timeout`, or else its progress.
    pub fn poll(&self, timeout: Duration) -> Action {
        match self.result.recv_timeout(timeout) {
            Ok(action) => action,
            Err(_) => Action::Working(self.job.clone(), self.progress.percent()),
        }
    }
}

impl Drop for RunningJob {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}
