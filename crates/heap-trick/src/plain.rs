//! The trick as a student would write it: [`run`] deals the cards, and [`mrun`] does the maths.
//!
//! Deal `a b c d e f g h i` into three heaps, and you get `a d g`, `b e h` and `c f i`. Card `f`
//! started at position 5, so it has `5 / 3 = 1` card above it in its heap. Gathering puts one whole
//! heap on top of that, so `f` moves to `3 + 1 = 4`. Every round does the same sum.
//!
//! ```
//! use heap_trick::plain::{mrun, run};
//!
//! let deck = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i'];
//! assert_eq!(run(&deck, 'f', 3), Some(4));
//! assert_eq!(mrun(&deck, 'f', 3), Some(4));
//! ```

use alloc::{vec, vec::Vec};

/// Plays three rounds, and finds where `card` ends. Returns `None` if the card is not in the deck,
/// or if the deck does not make an odd number of equal heaps.
pub fn run<T: Copy + Eq>(deck: &[T], card: T, n_heaps: usize) -> Option<usize> {
    if !makes_odd_equal_heaps(deck, n_heaps) {
        return None;
    }
    let mut deck = deck.to_vec();
    for _ in 0..3 {
        let heaps = deal(&deck, n_heaps)?;
        deck = gather(heaps, card, n_heaps / 2)?;
    }
    deck.iter().position(|&other| other == card)
}

/// Works out what [`run`] returns, without moving a card.
pub fn mrun<T: Copy + Eq>(deck: &[T], card: T, n_heaps: usize) -> Option<usize> {
    if !makes_odd_equal_heaps(deck, n_heaps) {
        return None;
    }
    let cards_in_heaps_above = (n_heaps / 2) * (deck.len() / n_heaps);
    let mut position = deck.iter().position(|&other| other == card)?;
    for _ in 0..3 {
        position = cards_in_heaps_above + position / n_heaps;
    }
    Some(position)
}

/// Deals the cards one at a time, left to right. Returns `None` for no heaps, or too few cards.
pub fn deal<T: Copy>(deck: &[T], n_heaps: usize) -> Option<Vec<Vec<T>>> {
    if n_heaps == 0 || n_heaps > deck.len() {
        return None;
    }
    let mut heaps = vec![Vec::new(); n_heaps];
    for (turn, &card) in deck.iter().enumerate() {
        heaps[turn % n_heaps].push(card);
    }
    Some(heaps)
}

/// Stacks the heaps, with `above` of them on top of the one that holds `card`. Returns `None` if no
/// heap holds it, or if there are too few heaps.
pub fn gather<T: Copy + Eq>(mut heaps: Vec<Vec<T>>, card: T, above: usize) -> Option<Vec<T>> {
    if above >= heaps.len() {
        return None;
    }
    let pointed_to = heaps.iter().position(|heap| heap.contains(&card))?;
    let chosen = heaps.remove(pointed_to);
    heaps.insert(above, chosen);
    Some(heaps.concat())
}

fn makes_odd_equal_heaps<T>(deck: &[T], n_heaps: usize) -> bool {
    n_heaps % 2 == 1 && deck.len().is_multiple_of(n_heaps)
}
