//! Hands as people type them or numpy prints them: `5/9 6/10`, `[(5, 9), (6, 10)]`,
//! `array([[5, 9], [6, 10]])`, or one card a line.

use cards_core::{TwoSided, is_valid};

use super::error::Error;
use super::lists::{for_each_innermost, is_blank, words};
use super::numbers::append_numbers;
use super::{printed, python};

/// Reads a hand, with each card's visible number first. The hand need not be valid.
///
/// # Errors
/// Fails if a card is not two numbers, or if the brackets or the JSON are broken.
pub fn hand(text: &str) -> Result<Vec<TwoSided>, Error> {
    if text.trim_start().starts_with('{') {
        return printed::hand(text);
    }
    let text = &python::plain_numbers(text);
    let mut reader = Reader::default();
    if text.contains(['[', '(']) {
        for_each_innermost(text, |list| reader.cards(list))?;
    } else {
        for line in text.lines().filter(|line| !is_blank(line)) {
            reader.cards(line)?;
        }
    }
    Ok(reader.hand)
}

/// Reads a plain list of numbers, in brackets or not.
///
/// # Errors
/// Fails if a word is not a whole number, or does not fit in 32 bits.
pub fn numbers(text: &str) -> Result<Vec<u32>, Error> {
    let text = python::plain_numbers(text);
    let text = text.trim();
    let inside = |open, close| text.strip_prefix(open)?.strip_suffix(close);
    let list = inside('[', ']').or(inside('(', ')')).unwrap_or(text);
    let mut numbers = Vec::new();
    append_numbers(list, &mut numbers)?;
    Ok(numbers)
}

/// Reads the visible numbers of a hand, given alone or with the hidden ones.
///
/// # Errors
/// Fails where [`hand`] and [`numbers`] do, and with [`Error::TopsOrHand`].
pub fn tops(text: &str) -> Result<Vec<u32>, Error> {
    let text = &python::plain_numbers(text);
    let has_inner_lists = text.matches(['[', '(']).count() > 1;
    if has_inner_lists || text.contains(['/', '{']) {
        return Ok(hand(text)?.iter().map(|card| card.visible).collect());
    }
    let numbers = numbers(text)?;
    if hand(text).is_ok_and(|hand| hand.len() > 1 && is_valid(&hand)) {
        return Err(Error::TopsOrHand(numbers.len()));
    }
    Ok(numbers)
}

#[derive(Default)]
struct Reader {
    hand: Vec<TwoSided>,
    /// The numbers of the card being read. It is kept, to save an allocation for each card.
    sides: Vec<u32>,
}

impl Reader {
    /// Reads any number of cards written with slashes, or else a single card.
    fn cards(&mut self, text: &str) -> Result<(), Error> {
        if !text.contains('/') {
            return self.add(text);
        }
        words(&text.replace(" / ", "/")).try_for_each(|word| self.add(word))
    }

    fn add(&mut self, text: &str) -> Result<(), Error> {
        let card = self.card(text).map_err(|cause| Error::InCard {
            nth: self.hand.len() + 1,
            text: text.into(),
            cause: Box::new(cause),
        })?;
        self.hand.push(card);
        Ok(())
    }

    fn card(&mut self, text: &str) -> Result<TwoSided, Error> {
        self.sides.clear();
        for part in text.splitn(2, '/') {
            append_numbers(part, &mut self.sides)?;
        }
        match self.sides[..] {
            [visible, hidden] => Ok(TwoSided { visible, hidden }),
            _ => Err(Error::NotTwoSides(self.sides.len())),
        }
    }
}
