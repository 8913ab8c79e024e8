//! The 21-card trick at a terminal.

use std::io;

fn main() {
    let mut deck: Vec<u8> = (1..=21).collect();
    println!("Think of a number from 1 to 21.");
    for _round in 0..trick::ROUNDS {
        let heaps = trick::deal(&deck);
        for (index, heap) in heaps.iter().enumerate() {
            let cards: Vec<String> = heap.iter().map(u8::to_string).collect();
            println!("Heap {}: {}", index + 1, cards.join(" "));
        }
        let Some(chosen) = ask() else { return };
        deck = trick::gather(heaps, chosen);
    }
    println!("You thought of {}.", trick::reveal(&deck));
}

/// Asks until the user names a heap. Returns `None` if the input ends first.
fn ask() -> Option<usize> {
    loop {
        println!("Which heap is it in?");
        let line = io::stdin().lines().next()?.ok()?;
        match ["1", "2", "3"].iter().position(|&name| name == line.trim()) {
            Some(heap) => return Some(heap),
            None => println!("Type 1, 2 or 3."),
        }
    }
}
