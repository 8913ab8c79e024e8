//! Peak memory. Counting slows every allocation, so a build either weighs or times.

use peak_alloc::PeakAlloc;

#[cfg(feature = "memory")]
#[global_allocator]
static ALLOCATOR: PeakAlloc = PeakAlloc;

/// Does this build weigh its contenders, in place of timing them?
pub const WEIGHS: bool = cfg!(feature = "memory");

/// Returns the answer of one call and, in a build that weighs, the most bytes that the call held.
pub fn weigh<A>(job: impl FnOnce() -> A) -> (A, Option<u64>) {
    let before = PeakAlloc.current_usage();
    PeakAlloc.reset_peak_usage();
    let answer = job();
    let peak = PeakAlloc.peak_usage().saturating_sub(before);
    (answer, WEIGHS.then_some(peak as u64))
}
