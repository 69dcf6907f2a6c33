//! The memory and CPU time that a child and its descendants use.
//!
//! Memory is sampled, as no limit of the system serves: the address sanitizer reserves terabytes of
//! address space, and macOS enforces none.

use std::iter::successors;
use std::time::{Duration, Instant};

use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

use super::system;

/// CPU time is counted in ticks of up to 16 ms, so a shorter span says nothing.
const MIN_SPAN: Duration = Duration::from_millis(100);
/// On Windows a parent's number can be reused, so a chain of parents may be a circle.
const MAX_ANCESTORS: usize = 16;
/// Hardly any program can fill memory faster.
const MB_PER_MILLISECOND: u64 = 8;
const SAMPLE_MILLISECONDS: (u64, u64) = (10, 1000);

#[derive(Clone, Copy)]
pub struct Usage {
    taken: Instant,
    cpu: Duration,
    memory_mb: u64,
}

impl Usage {
    pub fn at_start() -> Self {
        Self { taken: Instant::now(), cpu: Duration::ZERO, memory_mb: 0 }
    }

    /// Looks at every process of the machine, which takes some milliseconds.
    pub fn of(root: u32) -> Self {
        let mut system = System::new();
        let wanted = ProcessRefreshKind::nothing().with_cpu().with_memory().without_tasks();
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let root_pid = Pid::from_u32(root);
        // An older process only seems a descendant, through a reused number.
        let root_started = system.process(root_pid).map_or(0, Process::start_time);
        let is_ours = |process: &&Process| {
            let ancestors = successors(Some(process.pid()), |&pid| system.process(pid)?.parent());
            let is_descendant = ancestors.take(MAX_ANCESTORS).any(|pid| pid == root_pid);
            process.start_time() >= root_started
                && (is_descendant || system::is_in_group(process.pid().as_u32(), root))
        };
        let ours = system.processes().values().filter(is_ours);
        Self {
            taken: Instant::now(),
            cpu: Duration::from_millis(ours.clone().map(Process::accumulated_cpu_time).sum()),
            memory_mb: ours.map(Process::memory).sum::<u64>() >> 20,
        }
    }

    /// Takes a new sample if they could have reached `limit_mb` since this one.
    pub fn exceeds(&mut self, limit_mb: u64, root: u32) -> bool {
        let (least, most) = SAMPLE_MILLISECONDS;
        let time_to_fill = limit_mb.saturating_sub(self.memory_mb) / MB_PER_MILLISECOND;
        if self.taken.elapsed() >= Duration::from_millis(time_to_fill.clamp(least, most)) {
            *self = Self::of(root);
        }
        self.memory_mb >= limit_mb
    }

    /// Whether they have run for less than half of the time since this sample.
    pub fn has_been_idle(self, root: u32) -> bool {
        let span = self.taken.elapsed();
        span >= MIN_SPAN && Self::of(root).cpu.saturating_sub(self.cpu) < span / 2
    }
}
