//! The rules of the 21-card trick.
#![no_std]

extern crate alloc;

use alloc::{vec, vec::Vec};

/// How many rounds bring any card to the middle of the deck.
pub const ROUNDS: usize = 3;

/// Deals the cards into three heaps, one at a time, from left to right.
pub fn deal(deck: &[u8]) -> Vec<Vec<u8>> {
    let mut heaps = vec![Vec::new(); 3];
    for (turn, &card) in deck.iter().enumerate() {
        heaps[turn % 3].push(card);
    }
    heaps
}

/// Stacks the heaps, with the chosen one in the middle. Heaps count from 0.
pub fn gather(mut heaps: Vec<Vec<u8>>, chosen: usize) -> Vec<u8> {
    let heap = heaps.remove(chosen);
    heaps.insert(1, heap);
    heaps.concat()
}

/// The spectator's card, once every round has been played.
pub fn reveal(deck: &[u8]) -> u8 {
    deck[deck.len() / 2]
}
