//! The 21-card trick, step by step, and then in one line each way.

use heap_trick::{Error, collect_heaps, create_deck, make_heaps, mrun, pick_card, run};

fn main() -> Result<(), Error> {
    let mut rng = rand::rng();
    let start = create_deck(3, 7)?.shuffled(&mut rng);
    let card = pick_card(&start, &mut rng);
    println!("The spectator picks {card} from {start}");

    let mut deck = start.clone();
    for round in 1..=3 {
        deck = collect_heaps(&make_heaps(&deck, 3)?, card, &mut rng)?;
        println!("After round {round}: {deck}");
    }
    println!("The middle card is {}", deck[10]);
    println!("run says {}, and mrun says {}", run(&start, card, 3)?, mrun(&start, card, 3)?);
    Ok(())
}
