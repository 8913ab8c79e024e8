//! A magician who performs the 21-card trick, and notices an answer that cannot be true.

mod terminal;

pub fn perform() {
    let mut deck: Vec<u8> = (1..=21).collect();
    let mut possible = deck.clone();
    while possible.len() > 1 {
        let mut heaps = vec![Vec::new(); 3];
        for (turn, &card) in deck.iter().enumerate() {
            heaps[turn % 3].push(card);
        }
        for (index, heap) in heaps.iter().enumerate() {
            println!("Heap {}: {heap:?}", index + 1);
        }

        let chosen = loop {
            let Some(heap) = terminal::read_heap() else { return };
            if heaps[heap].iter().any(|card| possible.contains(card)) {
                break heaps.remove(heap);
            }
            println!("It cannot be in heap {}.", heap + 1);
        };
        possible.retain(|card| chosen.contains(card));
        heaps.insert(1, chosen);
        deck = heaps.concat();
    }
    println!("You thought of {}.", possible[0]);
}
