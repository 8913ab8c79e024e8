//! Your own `run` against the library's. Change `my_run`, and then:
//!
//! ```sh
//! cargo bench --package benches --bench learner
//! ```

use deck_types::SeededRng;
use fair_race::Race;
use heap_trick::{Card, Deck, mrun, plain, run};

/// Three rounds with three heaps, dealing one heap at a time.
fn my_run(deck: &[Card], card: Card) -> usize {
    let mut deck = deck.to_vec();
    for _ in 0..3 {
        let chosen = deck.iter().position(|&other| other == card).unwrap() % 3;
        let mut gathered = Vec::new();
        for heap in [(chosen + 1) % 3, chosen, (chosen + 2) % 3] {
            gathered.extend(deck.iter().skip(heap).step_by(3));
        }
        deck = gathered;
    }
    deck.iter().position(|&other| other == card).unwrap()
}

/// A shuffled deck of about so many cards, and a card that may lie anywhere in it.
fn shuffled_deck(size: usize, seed: u64) -> (Deck, Card) {
    let deck = Deck::ordered(size.max(1).next_multiple_of(3) as u64).unwrap();
    (deck.shuffled(&mut SeededRng::new(seed)), Card::new(0))
}

fn main() -> Result<(), fair_race::Error> {
    Race::new("three rounds", shuffled_deck)
        .plain("plain::run", |(deck, card)| plain::run(deck, *card, 3).unwrap())
        .contender("my_run", |(deck, card)| my_run(deck, *card))
        .contender("run", |(deck, card)| run(deck, *card, 3).unwrap() as usize)
        .contender("mrun", |(deck, card)| mrun(deck, *card, 3).unwrap() as usize)
        .sizes([21, 300, 3_000, 30_000, 300_000])
        .run()
}
