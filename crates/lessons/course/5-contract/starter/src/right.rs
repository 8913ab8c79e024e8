use crate::Card;

pub fn flip(hand: &mut [Card], numbers: &[u32]) -> Result<(), u32> {
    for &number in numbers {
        if !hand.iter().any(|card| card.visible == number) {
            return Err(number);
        }
    }
    for card in hand.iter_mut().filter(|card| numbers.contains(&card.visible)) {
        std::mem::swap(&mut card.visible, &mut card.hidden);
    }
    Ok(())
}
