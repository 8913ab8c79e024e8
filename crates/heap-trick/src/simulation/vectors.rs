//! Running a loop with the widest vector instructions that this processor has.

/// Compiles `$call` once for each set of vector instructions, and runs the best one here. The
/// function that it calls must be `#[inline(always)]`, or it is compiled only once, for the oldest.
/// Asking the processor what it has needs `std`, so without that this is an ordinary call.
macro_rules! with_best_vectors {
    ($call:expr) => {{
        #[cfg(feature = "std")]
        let result = fearless_simd::dispatch!(fearless_simd::Level::new(), _ => $call);
        #[cfg(not(feature = "std"))]
        let result = $call;
        result
    }};
}

pub(super) use with_best_vectors;

/// Every set of vector instructions that this processor can run, for the tests to try each.
#[cfg(all(test, feature = "std"))]
pub(super) fn every_level() -> alloc::vec::Vec<fearless_simd::Level> {
    use fearless_simd::Level;

    #[cfg_attr(not(target_arch = "x86_64"), expect(unused_mut))]
    let mut levels = alloc::vec![Level::baseline(), Level::new()];
    #[cfg(target_arch = "x86_64")]
    {
        levels.extend(Level::new().as_sse4_2().map(Level::Sse4_2));
        levels.extend(Level::new().as_avx2().map(Level::Avx2));
    }
    levels
}
