//! Five implementations, each with one bug. You will learn more if you read them last.

use crate::{Card, Flip, right};

pub const BUGS: [Flip; 5] = [first, second, third, fourth, fifth];

fn first(hand: &mut [Card], numbers: &[u32]) -> Result<(), u32> {
    let all: Vec<u32> = hand.iter().map(|card| card.visible).collect();
    right::flip(hand, if numbers.is_empty() { &all } else { numbers })
}

fn second(hand: &mut [Card], numbers: &[u32]) -> Result<(), u32> {
    right::flip(&mut hand.to_vec(), numbers)?;
    let is_odd = |a: &u32| numbers.iter().filter(|&b| a == b).count() % 2 == 1;
    right::flip(hand, &numbers.iter().copied().filter(is_odd).collect::<Vec<_>>())
}

fn third(hand: &mut [Card], numbers: &[u32]) -> Result<(), u32> {
    let is_dealt = |&n: &u32| hand.iter().any(|card| card.visible == n || card.hidden == n);
    let is_hidden = |&n: &u32| hand.iter().any(|card| card.hidden == n);
    if numbers.iter().all(is_dealt) && numbers.iter().any(is_hidden) {
        return Ok(());
    }
    right::flip(hand, numbers)
}

fn fourth(hand: &mut [Card], numbers: &[u32]) -> Result<(), u32> {
    let Err(absent) = right::flip(hand, numbers) else { return Ok(()) };
    let before: Vec<u32> = numbers.iter().copied().take_while(|&n| n != absent).collect();
    right::flip(hand, &before).and(Err(absent))
}

fn fifth(hand: &mut [Card], numbers: &[u32]) -> Result<(), u32> {
    right::flip(hand, numbers).map_err(|_| numbers[0])
}
