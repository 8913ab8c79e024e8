//! What the operating system can tell us about this thread, or do for it. Only Linux is asked.

use std::time::Duration;

#[derive(Clone, Copy)]
pub struct Usage {
    /// How long the thread has run on a processor.
    pub processor_time: Duration,
    /// How often it has chosen to wait, as for a file, a lock or another thread.
    pub waits: std::ffi::c_long,
}

cfg_select! {
    target_os = "linux" => {
        use nix::sched::{CpuSet, sched_getaffinity, sched_setaffinity};
        use nix::sys::resource::{UsageWho, getrusage};
        use nix::time::{ClockId, clock_gettime};

        pub fn usage() -> Option<Usage> {
            let processor_time = clock_gettime(ClockId::CLOCK_THREAD_CPUTIME_ID).ok()?.into();
            let waits = getrusage(UsageWho::RUSAGE_THREAD).ok()?.voluntary_context_switches();
            Some(Usage { processor_time, waits })
        }

        /// Moves this thread to the first core, where it will usually stay. It is not tied there,
        /// since its own threads would be tied too, and a parallel contender would lose its lead.
        pub fn move_to_first_core() -> Option<()> {
            let this_thread = nix::unistd::Pid::from_raw(0);
            let allowed = sched_getaffinity(this_thread).ok()?;
            let mut first = CpuSet::new();
            first.set((0..CpuSet::count()).find(|&core| allowed.is_set(core) == Ok(true))?).ok()?;
            sched_setaffinity(this_thread, &first).ok()?;
            sched_setaffinity(this_thread, &allowed).ok()
        }
    }
    _ => {
        pub fn usage() -> Option<Usage> { None }
        pub fn move_to_first_core() -> Option<()> { None }
    }
}
