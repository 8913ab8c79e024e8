//! Shuffles a pack of playing cards, and deals four hands of bridge.

use deck_types::{Deck, Error, Faces, SeededRng};

fn main() -> Result<(), Error> {
    let deck = Deck::ordered(52)?.shuffled(&mut SeededRng::new(7));
    for (seat, hand) in ["North", "East", "South", "West"].into_iter().zip(deck.chunks(13)) {
        let mut hand = hand.to_vec();
        hand.sort();
        print!("{seat:<6}");
        for card in hand {
            print!("{:>4}", Faces::Playing.name(card)?);
        }
        println!();
    }
    Ok(())
}
