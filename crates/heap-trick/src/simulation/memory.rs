//! Room to deal in, for a simulation that keeps no buffers.
//!
//! An allocator reuses small blocks, but gets each very large one from the system. Linux hands that
//! over in pages of 4 KiB, and stops the program at the first touch of each. For ten million cards
//! those stops take several times as long as the dealing, so we ask for pages of 2 MiB instead.

use alloc::vec;

use crate::Card;

/// Room for up to this many cards is taken on the stack. Allocating would be a fifth of the work.
const MOST_ON_THE_STACK: usize = 104;

#[inline]
pub(super) fn with_room_for<R>(count: usize, work: impl FnOnce(&mut [Card]) -> R) -> R {
    if count <= MOST_ON_THE_STACK {
        return work(&mut [Card::new(0); MOST_ON_THE_STACK][..count]);
    }
    #[cfg(all(feature = "std", target_os = "linux"))]
    if let Some(mut pages) = huge_pages(count * size_of::<Card>()) {
        return work(bytemuck::cast_slice_mut(&mut pages));
    }
    work(&mut vec![Card::new(0); count])
}

/// Asks Linux for memory in huge pages. Returns `None` for a small block, or if Linux refuses.
#[cfg(all(feature = "std", target_os = "linux"))]
#[inline]
fn huge_pages(bytes: usize) -> Option<memmap2::MmapMut> {
    /// Linux's usual allocator reuses blocks of up to this size, which is faster than huge pages.
    const LARGEST_REUSED: usize = 32 << 20;

    if bytes <= LARGEST_REUSED {
        return None;
    }
    let pages = memmap2::MmapMut::map_anon(bytes).ok()?;
    pages.advise(memmap2::Advice::HugePage).ok()?;
    Some(pages)
}
