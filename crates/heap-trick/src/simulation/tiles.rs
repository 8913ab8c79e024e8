//! Dealing [`Card`]s into many heaps, a tile at a time.
//!
//! Lay the deck out in rows, with a column for each heap. A tile is four columns of sixteen rows.
//! The vector operation `deinterleave` deals cards into two piles, so using it twice sorts a tile
//! into its four heaps. Here it is on three rows, with each card shown as its heap's letter:
//!
//! ```text
//!   the rows       a b c d a b c d a b c d
//!   dealt once     a c a c a c   b d b d b d
//!   dealt twice    a a a  c c c  b b b  d d d
//! ```
//!
//! Each heap then gets its sixteen cards in one store.
#![expect(
    clippy::inline_always,
    reason = "a loop gets its caller's vector instructions only if inlined"
)]

use core::array;

use fearless_simd::{Level, dispatch, prelude::*, u32x4, u32x16};

use super::layout::Layout;
use super::scatter;
use crate::Card;

const TILE_HEAPS: usize = 4;
const TILE_ROWS: usize = 16;
/// How many rows are dealt to all the heaps before moving on. This many stay in the cache.
const BLOCK_ROWS: usize = 256;
/// The fewest heaps for which tiles are used. With fewer, the loops in `scatter` are as fast.
const FEWEST_HEAPS: usize = 10;

/// Deals `deck` into `gathered` as `layout` says. It uses tiles if there are enough heaps and rows.
#[inline]
pub(super) fn scatter(deck: &[Card], gathered: &mut [Card], layout: Layout) {
    if layout.heaps >= FEWEST_HEAPS && layout.rows >= TILE_ROWS {
        scatter_with(Level::new(), deck, gathered, layout);
    } else {
        scatter::scatter(deck, gathered, layout);
    }
}

fn scatter_with(level: Level, deck: &[Card], gathered: &mut [Card], layout: Layout) {
    let rows = layout.rows - layout.rows % TILE_ROWS;
    let whole_tiles = &deck[..rows * layout.heaps];
    dispatch!(level, simd => deal_tiles(
        simd,
        bytemuck::cast_slice(whole_tiles),
        bytemuck::cast_slice_mut(gathered),
        layout,
    ));
    scatter::one_by_one(deck, gathered, layout, rows);
}

/// Deals `deck` a tile at a time. Its number of rows must be a multiple of `TILE_ROWS`.
#[inline(always)]
fn deal_tiles<S: Simd>(simd: S, deck: &[u32], gathered: &mut [u32], layout: Layout) {
    for (index, block) in deck.chunks(BLOCK_ROWS * layout.heaps).enumerate() {
        let first_row = index * BLOCK_ROWS;
        for heap in (0..layout.heaps).step_by(TILE_HEAPS) {
            // The last tile may overlap the one before it. Dealing a heap twice does no harm.
            let first_heap = heap.min(layout.heaps - TILE_HEAPS);
            let places = array::from_fn(|column| layout.place(first_heap + column));
            let heaps = gathered.get_disjoint_mut(places).expect("heaps lie apart, in the deck");
            let heaps = heaps.map(|heap| &mut heap[first_row..]);
            deal_columns(simd, &block[first_heap..], layout.heaps, heaps);
        }
    }
}

/// Deals the first four cards of each row of `block` to these four heaps.
#[inline(always)]
fn deal_columns<S: Simd>(
    simd: S,
    block: &[u32],
    row_length: usize,
    heaps: [&mut [u32]; TILE_HEAPS],
) {
    // The next lines only help the compiler, which can then check bounds once a tile instead of at
    // every load and store. The cast shows it that a row's length fits in 32 bits, so no sum
    // overflows. The heaps and the tile are then cut to exactly the length that is used.
    let row_length = row_length as u32 as usize;
    let tiles = block.len().div_ceil(TILE_ROWS * row_length);
    let [heap_a, heap_b, heap_c, heap_d] = heaps;
    let heap_a = &mut heap_a.as_chunks_mut().0[..tiles];
    let heap_b = &mut heap_b.as_chunks_mut().0[..tiles];
    let heap_c = &mut heap_c.as_chunks_mut().0[..tiles];
    let heap_d = &mut heap_d.as_chunks_mut().0[..tiles];
    let tile_length = (TILE_ROWS - 1) * row_length + TILE_HEAPS;

    for index in 0..tiles {
        let tile = &block[index * TILE_ROWS * row_length..][..tile_length];
        let first = four_rows(simd, tile, 0, row_length);
        let second = four_rows(simd, tile, 4, row_length);
        let third = four_rows(simd, tile, 8, row_length);
        let fourth = four_rows(simd, tile, 12, row_length);

        let (upper_ac, upper_bd) = first.deinterleave(second);
        let (lower_ac, lower_bd) = third.deinterleave(fourth);
        let (for_a, for_c) = upper_ac.deinterleave(lower_ac);
        let (for_b, for_d) = upper_bd.deinterleave(lower_bd);

        for_a.store_array(&mut heap_a[index]);
        for_b.store_array(&mut heap_b[index]);
        for_c.store_array(&mut heap_c[index]);
        for_d.store_array(&mut heap_d[index]);
    }
}

/// Loads four rows of a tile into one vector, starting at row `top`.
#[inline(always)]
fn four_rows<S: Simd>(simd: S, tile: &[u32], top: usize, row_length: usize) -> u32x16<S> {
    let first = one_row(simd, tile, top * row_length);
    let second = one_row(simd, tile, (top + 1) * row_length);
    let third = one_row(simd, tile, (top + 2) * row_length);
    let fourth = one_row(simd, tile, (top + 3) * row_length);
    first.combine(second).combine(third.combine(fourth))
}

#[inline(always)]
fn one_row<S: Simd>(simd: S, tile: &[u32], start: usize) -> u32x4<S> {
    u32x4::from_slice(simd, &tile[start..start + TILE_HEAPS])
}

#[cfg(test)]
mod tests {
    use alloc::{vec, vec::Vec};

    use proptest::prelude::*;

    use super::*;
    use crate::simulation::vectors::every_level;

    const MOST_HEAPS: usize = 64;

    proptest! {
        #[test]
        fn every_vector_path_agrees_with_the_scalar_one(
            heaps in TILE_HEAPS..MOST_HEAPS,
            rows in prop_oneof![1..3 * TILE_ROWS, 1..3 * BLOCK_ROWS],
            (spare, chosen, above) in (0..MOST_HEAPS, 0..MOST_HEAPS, 0..MOST_HEAPS),
        ) {
            let cards = heaps * rows + spare % heaps;
            let deck: Vec<Card> = (0..cards as u32).map(Card::new).collect();
            let layout = Layout::left_to_right(cards, heaps).gathered(chosen % heaps, above % heaps);
            let blank = vec![Card::new(u32::MAX); cards];
            let mut expected = blank.clone();
            scatter::one_by_one(&deck, &mut expected, layout, 0);

            for level in every_level() {
                let mut gathered = blank.clone();
                scatter_with(level, &deck, &mut gathered, layout);
                prop_assert_eq!(&gathered, &expected, "{:?}", level);
            }
        }
    }
}
