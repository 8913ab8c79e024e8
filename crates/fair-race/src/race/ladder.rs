//! Which sizes are checked, and on how many inputs.

/// Up to this size, inputs are cheap, so every size is tried and with more seeds.
const SMALL: usize = 32;

/// The sizes to check on the way to the largest of `timed`, in ascending order.
///
/// They grow by at most an eighth at a time, so that even a contender that takes exponential time
/// drops out before a call takes minutes. Code that works in blocks tends to fail where a block is
/// just full, so each power of two is there, with its neighbours.
pub fn ladder(timed: &[usize]) -> Vec<usize> {
    let Some(&largest) = timed.iter().max() else { return Vec::new() };
    let mut sizes = timed.to_vec();
    let mut size = 0;
    while size < largest {
        sizes.push(size);
        size = size.saturating_add(if size < SMALL { 1 } else { size / 8 });
    }
    for power in (0..usize::BITS).map(|bit| 1 << bit) {
        sizes.extend([power - 1, power, power + 1]);
    }
    sizes.retain(|&size| size <= largest);
    sizes.sort_unstable();
    sizes.dedup();
    sizes
}

/// How many seeds to try at a size, when the race asks for `seeds`.
pub fn seeds_at(size: usize, seeds: u64) -> u64 {
    if size <= SMALL { seeds.saturating_mul(10) } else { seeds }
}
