//! The tuned loops of a round, for cards of any type: each goes straight to its gathered place.
//!
//! Read in rows of one card per heap, a deck is a matrix, and dealing it is a transpose. There
//! are three loops for it, and [`scatter`] picks one:
//!
//! | Loop            | For          | Why it is fast                                             |
//! |-----------------|--------------|------------------------------------------------------------|
//! | [`one_by_one`]  | small decks  | Nothing to set up                                          |
//! | [`few_heaps`]   | 2 to 9 heaps | With the count fixed, the compiler shuffles whole vectors  |
//! | [`many_heaps`]  | the rest     | A block of rows stays in cache while each heap takes a turn |
#![expect(
    clippy::inline_always,
    reason = "a loop gets its caller's vector instructions only if inlined"
)]

use core::array;

use super::layout::Layout;
use super::vectors::with_best_vectors;

/// Below this many cards, choosing a vector loop costs more than it saves.
const SMALL_DECK: usize = 64;
/// How many cards are dealt as one block. At four bytes each, they fill half a first-level cache.
const BLOCK: usize = 4096;
/// How many cards are written to a heap at once.
const LANES: usize = 4;

/// Deals `deck` face up into the places that `layout` gives in `gathered`.
#[inline]
pub(super) fn scatter<T: Clone>(deck: &[T], gathered: &mut [T], layout: Layout) {
    if deck.len() >= SMALL_DECK {
        for_this_processor(deck, gathered, layout);
    } else if layout.heaps == 3 && deck.len() == 3 * layout.rows {
        // The classic trick has three equal heaps. Even with no vectors, a fixed count is faster.
        few_heaps::<T, 3>(deck, gathered, layout);
    } else {
        one_by_one(deck, gathered, layout, 0);
    }
}

fn for_this_processor<T: Clone>(deck: &[T], gathered: &mut [T], layout: Layout) {
    with_best_vectors!(portable(deck, gathered, layout));
}

#[inline(always)]
fn portable<T: Clone>(deck: &[T], gathered: &mut [T], layout: Layout) {
    let rows_dealt = match layout.heaps {
        2 => few_heaps::<T, 2>(deck, gathered, layout),
        3 => few_heaps::<T, 3>(deck, gathered, layout),
        4 => few_heaps::<T, 4>(deck, gathered, layout),
        5 => few_heaps::<T, 5>(deck, gathered, layout),
        6 => few_heaps::<T, 6>(deck, gathered, layout),
        7 => few_heaps::<T, 7>(deck, gathered, layout),
        8 => few_heaps::<T, 8>(deck, gathered, layout),
        9 => few_heaps::<T, 9>(deck, gathered, layout),
        _ => many_heaps(deck, gathered, layout),
    };
    if rows_dealt * layout.heaps < deck.len() {
        one_by_one(deck, gathered, layout, rows_dealt);
    }
}

/// Deals the cards one at a time, skipping the first `rows_dealt` rows, which are already dealt.
#[inline]
pub(super) fn one_by_one<T: Clone>(
    deck: &[T],
    gathered: &mut [T],
    layout: Layout,
    rows_dealt: usize,
) {
    for heap in 0..layout.heaps {
        let mut next = rows_dealt * layout.heaps + heap;
        for slot in &mut gathered[layout.place(heap)][rows_dealt..] {
            slot.clone_from(&deck[next]);
            next += layout.heaps;
        }
    }
}

/// Deals every full row into `HEAPS` heaps, and returns the number of rows dealt.
#[inline(always)]
fn few_heaps<T: Clone, const HEAPS: usize>(
    deck: &[T],
    gathered: &mut [T],
    layout: Layout,
) -> usize {
    let (rows, _) = deck.as_chunks::<HEAPS>();
    let places: [_; HEAPS] = array::from_fn(|heap| layout.place(heap));
    let heaps = gathered.get_disjoint_mut(places).expect("heaps lie apart, within the deck");
    // Equal lengths let the compiler drop the bounds checks below.
    let mut heaps = heaps.map(|heap| &mut heap[..rows.len()]);
    for (depth, row) in rows.iter().enumerate() {
        for (heap, card) in heaps.iter_mut().zip(row) {
            heap[depth].clone_from(card);
        }
    }
    rows.len()
}

/// Deals rows into any number of heaps, `LANES` rows at a time. Returns the number of rows dealt.
#[inline(always)]
fn many_heaps<T: Clone>(deck: &[T], gathered: &mut [T], layout: Layout) -> usize {
    let heaps = layout.heaps;
    let rows = layout.rows - layout.rows % LANES;
    let rows_per_block = (BLOCK / heaps).max(32).next_multiple_of(LANES);
    for first_row in (0..rows).step_by(rows_per_block) {
        let block = &deck[first_row * heaps..rows.min(first_row + rows_per_block) * heaps];
        for heap in 0..heaps {
            let (stores, _) = gathered[layout.place(heap)][first_row..].as_chunks_mut::<LANES>();
            for (store, cards) in stores.iter_mut().zip(block.chunks_exact(LANES * heaps)) {
                *store = array::from_fn(|lane| cards[lane * heaps + heap].clone());
            }
        }
    }
    rows
}

#[cfg(test)]
mod tests {
    use alloc::{vec, vec::Vec};

    use proptest::prelude::*;

    use super::*;

    #[test]
    fn the_vector_loops_leave_only_the_last_few_rows_to_the_scalar_one() {
        let (deck, mut gathered) = ([0u8; 100], [0; 100]);
        assert_eq!(few_heaps::<u8, 3>(&deck, &mut gathered, Layout::left_to_right(100, 3)), 33);
        assert_eq!(many_heaps(&deck, &mut gathered, Layout::left_to_right(100, 11)), 8);
    }

    proptest! {
        #[test]
        fn every_vector_path_agrees_with_the_scalar_one(
            heaps in prop_oneof![4 => 1..12usize, 1 => 12..300usize],
            more_cards in prop_oneof![0..200usize, 0..3 * BLOCK],
            (chosen, above) in (0..300usize, 0..300usize),
        ) {
            let deck: Vec<u32> = (0..(heaps + more_cards) as u32).collect();
            let layout = Layout::left_to_right(deck.len(), heaps).gathered(chosen % heaps, above % heaps);
            let mut expected = vec![u32::MAX; deck.len()];
            one_by_one(&deck, &mut expected, layout, 0);
            for path in [portable, for_this_processor, scatter] {
                let mut gathered = vec![u32::MAX; deck.len()];
                path(&deck, &mut gathered, layout);
                prop_assert_eq!(&gathered, &expected);
            }
            #[cfg(feature = "std")]
            for level in crate::simulation::vectors::every_level() {
                let mut gathered = vec![u32::MAX; deck.len()];
                fearless_simd::dispatch!(level, _ => portable(&deck, &mut gathered, layout));
                prop_assert_eq!(&gathered, &expected, "{:?}", level);
            }
        }
    }
}
