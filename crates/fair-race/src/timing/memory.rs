//! The allocator: counting what a call asks of it, and giving every call the same one.

use std::hint::black_box;

/// Does this build weigh its contenders? Counting slows every allocation, so it then times nothing.
pub const WEIGHS: bool = cfg!(feature = "memory");

#[cfg(feature = "memory")]
#[global_allocator]
static ALLOCATOR: stats_alloc::StatsAlloc<peak_alloc::PeakAlloc> =
    stats_alloc::StatsAlloc::new(peak_alloc::PeakAlloc);

/// What one call asked of the allocator. The greater peak is the heavier.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weight {
    pub peak_bytes: u64,
    pub allocations: u64,
}

/// Does a job, and weighs it. Growing or shrinking a block counts as an allocation.
#[cfg(feature = "memory")]
pub fn weigh<T>(job: impl FnOnce() -> T) -> (T, Option<Weight>) {
    use peak_alloc::PeakAlloc;

    let bytes_before = PeakAlloc.current_usage();
    PeakAlloc.reset_peak_usage();
    let region = stats_alloc::Region::new(&ALLOCATOR);
    let result = job();
    let counts = region.change();
    let peak_bytes = PeakAlloc.peak_usage().saturating_sub(bytes_before) as u64;
    let allocations = (counts.allocations + counts.reallocations) as u64;
    (result, Some(Weight { peak_bytes, allocations }))
}

/// Does a job. This build cannot weigh it.
#[cfg(not(feature = "memory"))]
pub fn weigh<T>(job: impl FnOnce() -> T) -> (T, Option<Weight>) {
    (job(), None)
}

/// Makes glibc's allocator keep freed memory, as it does in a program that has run for a while.
///
/// It hands memory back to the system when more is free than twice the largest block that it has
/// ever freed, counting blocks of up to 32 MiB. Whoever allocates next pays for new pages, so one
/// contender's time would depend on what the others did. Freeing the largest such block ends that.
pub fn settle_allocator() {
    drop(black_box(Vec::<u8>::with_capacity(31 << 20)));
}
