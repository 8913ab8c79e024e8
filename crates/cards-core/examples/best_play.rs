//! Plays many random hands three ways, and compares the worst and the average results.

use cards_core::{Error, Goal, Tops, advise, flip, generate_cards, sure_sum, visible};

const CARDS: u64 = 10;
const HANDS: u32 = 10_000;

fn main() -> Result<(), Error> {
    println!("With {CARDS} cards you can be sure of {}.", sure_sum(CARDS));
    for goal in [Goal::Simple, Goal::Sure, Goal::Mean] {
        let (mut worst, mut total) = (u128::MAX, 0);
        for _ in 0..HANDS {
            let mut hand = generate_cards(CARDS, &mut rand::rng())?;
            let advice = advise(&Tops::of(&hand)?, goal)?;
            flip(&mut hand, &advice.flip)?;
            worst = worst.min(visible(&hand));
            total += visible(&hand);
        }
        println!("{goal:?}: at worst {worst}, on average {:.1}", total as f64 / f64::from(HANDS));
    }
    Ok(())
}
