//! Brings any word of a sentence to the 5th place: steering, with your own type of card.

use heap_trick::{Deal, Error, steer};

fn main() -> Result<(), Error> {
    let words: Vec<&str> = "pack my box with five dozen liquor jugs".split(' ').collect();
    let Some(routine) = steer(words.len() as u64, &[2], Deal::FaceUp, 4)? else {
        println!("There is no way.");
        return Ok(());
    };
    for round in routine.rounds() {
        println!("Deal {} heaps; theirs goes to the {}.", round.heaps(), round.gather());
    }
    for word in &words {
        println!("{word:>6} ends at position {}", routine.simulate(&words, word)?.position());
    }
    Ok(())
}
