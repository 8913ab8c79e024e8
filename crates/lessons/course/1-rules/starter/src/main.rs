//! The 21-card trick, with its rules and its printing mixed together.

use std::io;

fn main() {
    let mut deck: Vec<u8> = (1..=21).collect();
    println!("Think of a number from 1 to 21.");
    for _round in 0..3 {
        let mut heaps = [Vec::new(), Vec::new(), Vec::new()];
        for (index, heap) in heaps.iter_mut().enumerate() {
            print!("Heap {}:", index + 1);
            for row in 0..7 {
                let card = deck[3 * row + index];
                print!(" {card}");
                heap.push(card);
            }
            println!();
        }

        let [left, middle, right] = heaps;
        deck = loop {
            println!("Which heap is it in?");
            let Some(Ok(line)) = io::stdin().lines().next() else { return };
            match line.trim() {
                "1" => break [middle, left, right].concat(),
                "2" => break [left, middle, right].concat(),
                "3" => break [left, right, middle].concat(),
                _ => println!("Type 1, 2 or 3."),
            }
        };
    }
    println!("You thought of {}.", deck[10]);
}
