//! Stops a build or a run early: from another thread, or on a signal such as `Ctrl-C`.

use std::ffi::c_int;
use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use signal_hook::{flag, low_level};

use super::system;
use crate::check::CheckError;

/// Clones share one flag. Once it is raised, whatever was given a clone kills its children and
/// fails with [`CheckError::Interrupted`], within a few milliseconds.
#[derive(Clone, Debug, Default)]
pub struct Cancel {
    flag: Arc<AtomicBool>,
}

impl Cancel {
    pub fn raise(&self) {
        self.flag.store(true, SeqCst);
    }

    pub fn is_raised(&self) -> bool {
        self.flag.load(SeqCst)
    }

    pub fn check(&self) -> Result<(), CheckError> {
        if self.is_raised() { Err(CheckError::Interrupted) } else { Ok(()) }
    }
}

/// Does `work`, which a signal such as `Ctrl-C` cancels. The signal ends this process only when
/// `work` has returned, and its children and temporary files are gone.
///
/// Later signals are ignored until they are hooked again, as signal-hook cannot give one its
/// default action back.
pub fn defer_signals<T>(work: impl FnOnce(&Cancel) -> T) -> io::Result<T> {
    let cancel = Cancel::default();
    let pending = Arc::new(AtomicUsize::new(0));
    let mut hooks = Vec::new();
    for signal in system::exit_signals() {
        hooks.push(flag::register_usize(signal, pending.clone(), signal as usize)?);
        hooks.push(flag::register(signal, cancel.flag.clone())?);
    }
    let result = work(&cancel);
    for hook in hooks {
        low_level::unregister(hook);
    }
    if let signal @ 1.. = pending.load(SeqCst) {
        low_level::emulate_default_handler(signal as c_int)?;
    }
    Ok(result)
}
