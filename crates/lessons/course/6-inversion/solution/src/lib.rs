//! A magician who performs the 21-card trick, and notices an answer that cannot be true.
#![no_std]

extern crate alloc;

use alloc::{vec, vec::Vec};

/// What the magician needs from whoever is watching. Heaps count from 0.
pub trait Audience {
    fn show(&mut self, heaps: &[Vec<u8>]);
    /// The heap that holds the card, or `None` to leave.
    fn choose(&mut self) -> Option<usize>;
    fn refuse(&mut self, heap: usize);
    fn reveal(&mut self, card: u8);
}

pub fn perform(audience: &mut impl Audience) {
    let mut deck: Vec<u8> = (1..=21).collect();
    let mut possible = deck.clone();
    while possible.len() > 1 {
        let mut heaps = vec![Vec::new(); 3];
        for (turn, &card) in deck.iter().enumerate() {
            heaps[turn % 3].push(card);
        }
        audience.show(&heaps);

        let chosen = loop {
            let Some(heap) = audience.choose() else { return };
            if heap < 3 && heaps[heap].iter().any(|card| possible.contains(card)) {
                break heaps.remove(heap);
            }
            audience.refuse(heap);
        };
        possible.retain(|card| chosen.contains(card));
        heaps.insert(1, chosen);
        deck = heaps.concat();
    }
    audience.reveal(possible[0]);
}
