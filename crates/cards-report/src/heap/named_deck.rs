//! A deck with names. The trick moves numbered cards, and this says what to call them.

use std::borrow::Cow;
use std::collections::HashSet;

use heap_trick::{Card, Deck, Faces, MAX_CARDS, MAX_LAID_OUT, Routine};
use rand::Rng;

use super::error::{Error, MAX_CARDS_SHOWN};
use super::pack::Pack;
use crate::parse;
use user_text::{key, steers_terminal};

#[derive(Debug)]
pub(super) struct NamedDeck {
    cards: u64,
    /// `None` while the cards are in order, which needs no memory however many there are.
    order: Option<Deck>,
    names: Names,
}

#[derive(Debug)]
enum Names {
    Faces(Faces),
    /// Playing cards, of which the deck may hold only some.
    Pack(Pack),
    /// The user's own, by the index of the card.
    Typed(Vec<String>),
}

impl NamedDeck {
    pub fn ordered(cards: u64, faces: Faces) -> Result<Self, Error> {
        check_size(cards)?;
        if cards.min(MAX_LAID_OUT) > faces.capacity() {
            return Err(Error::TooManyForFaces(cards, faces));
        }
        Ok(Self { cards, order: None, names: Names::Faces(faces) })
    }

    /// The first so many cards of a pack.
    pub fn from_pack(cards: u64, pack: Pack) -> Result<Self, Error> {
        if cards > pack.size() {
            return Err(Error::TooManyForPack(cards, pack));
        }
        let order = Deck::new(pack.cards()[..cards as usize].to_vec())?;
        Ok(Self { cards, order: Some(order), names: Names::Pack(pack) })
    }

    /// From the names in `text`. Without `faces`, any names will do.
    pub fn typed(text: &str, faces: Option<Faces>) -> Result<Self, Error> {
        let names = parse::names(text)?;
        let cards = names.len() as u64;
        check_size(cards)?;
        if let Some(name) = names.iter().find(|name| name.contains(steers_terminal)) {
            return Err(Error::ControlCharacter(name.clone()));
        }
        let Some(faces) = faces else {
            check_distinct(&names)?;
            return Ok(Self { cards, order: None, names: Names::Typed(names) });
        };

        let mut order = Vec::new();
        let mut seen = HashSet::new();
        for name in names {
            let card = parse_face(&name, faces)?;
            if !seen.insert(card) {
                return Err(Error::RepeatedName(name));
            }
            order.push(card);
        }
        Ok(Self { cards, order: Some(Deck::new(order)?), names: Names::Faces(faces) })
    }

    /// A pack is shuffled whole before its cards are taken, so they come from every suit.
    pub fn shuffled(self, rng: &mut impl Rng) -> Result<Self, Error> {
        let order = if let Names::Pack(pack) = self.names {
            let whole = Deck::new(pack.cards())?.shuffled(rng);
            Deck::new(whole[..self.cards as usize].to_vec())?
        } else {
            self.laid_out()?.into_owned().shuffled(rng)
        };
        Ok(Self { order: Some(order), ..self })
    }

    pub fn cards(&self) -> u64 {
        self.cards
    }

    /// The most cards that a deck with such names can have.
    pub fn capacity(&self) -> u64 {
        match self.names {
            Names::Pack(pack) => pack.size(),
            Names::Faces(faces) if faces.capacity() < MAX_LAID_OUT => faces.capacity(),
            _ => MAX_CARDS,
        }
    }

    pub fn laid_out(&self) -> Result<Cow<'_, Deck>, Error> {
        self.check_named()?;
        Ok(match &self.order {
            Some(deck) => Cow::Borrowed(deck),
            None => Cow::Owned(Deck::ordered(self.cards)?),
        })
    }

    /// Every card has a name, unless the deck is too large to lay out.
    pub fn is_named(&self) -> bool {
        self.cards <= MAX_LAID_OUT
    }

    pub fn check_named(&self) -> Result<(), Error> {
        if self.is_named() { Ok(()) } else { Err(Error::TooManyToName(self.cards)) }
    }

    /// Every name, top first, for a deck that is small enough to show.
    pub fn names_to_show(&self) -> Result<Vec<String>, Error> {
        if self.cards > MAX_CARDS_SHOWN {
            return Err(Error::TooManyToShow(self.cards));
        }
        Ok((0..self.cards).map(|position| self.name_at(position)).collect())
    }

    /// The name of one of this deck's cards.
    pub fn name(&self, card: Card) -> String {
        let faces = match &self.names {
            Names::Typed(names) => return names[card.index() as usize].clone(),
            Names::Faces(faces) => *faces,
            Names::Pack(_) => Faces::Playing,
        };
        faces.name(card).map(|name| name.as_str().to_owned()).unwrap_or_default()
    }

    /// The name of the card that starts at `position`, in a deck that [is named](Self::is_named).
    pub fn name_at(&self, position: u64) -> String {
        match &self.order {
            Some(deck) => self.name(deck[position as usize]),
            None => self.name(Card::new(position as u32)),
        }
    }

    /// The same, in any deck.
    pub fn name_if_any(&self, position: u64) -> Option<String> {
        self.is_named().then(|| self.name_at(position))
    }

    /// Where the card with this name starts.
    pub fn find(&self, name: &str) -> Result<u64, Error> {
        let card = self.card_named(name)?;
        let position = match &self.order {
            Some(deck) => deck.iter().position(|&other| other == card).map(|at| at as u64),
            None => Some(card.index().into()).filter(|&position| position < self.cards),
        };
        position.ok_or_else(|| Error::NotInDeck(name.into()))
    }

    fn card_named(&self, name: &str) -> Result<Card, Error> {
        match &self.names {
            Names::Pack(_) => parse_face(name.trim(), Faces::Playing),
            Names::Faces(faces) => parse_face(name.trim(), *faces).or_else(|error| {
                // In a huge deck the likelier fault is to expect a name at all.
                self.check_named()?;
                Err(error)
            }),
            Names::Typed(names) => {
                let wanted = key(name);
                let index = names.iter().position(|known| key(known) == wanted);
                index
                    .map(|index| Card::new(index as u32))
                    .ok_or_else(|| Error::NotInDeck(name.into()))
            }
        }
    }
}

/// A deck has the sizes that a routine allows.
fn check_size(cards: u64) -> Result<(), Error> {
    Routine::new(cards, [])?;
    Ok(())
}

fn check_distinct(names: &[String]) -> Result<(), Error> {
    let mut seen = HashSet::new();
    for (index, name) in names.iter().enumerate() {
        let key = key(name);
        if key.is_empty() {
            return Err(Error::BlankName(index + 1));
        }
        if !seen.insert(key) {
            return Err(Error::RepeatedName(name.clone()));
        }
    }
    Ok(())
}

fn parse_face(name: &str, faces: Faces) -> Result<Card, Error> {
    faces.parse(name).map_err(|_| Error::NotACard(name.into(), faces))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[track_caller]
    fn check(text: &str, faces: Option<Faces>, expected: Result<&str, &str>) {
        let names = NamedDeck::typed(text, faces).and_then(|deck| deck.names_to_show());
        match (names, expected) {
            (Ok(names), Ok(expected)) => assert_eq!(names.join("|"), expected),
            (Err(error), Err(words)) => assert!(error.to_string().contains(words), "{error}"),
            (got, _) => panic!("expected {expected:?}, got {got:?}"),
        }
    }

    #[test]
    fn typed_names_are_kept_unless_they_are_faces() {
        check("'Red King', 'Fool'", None, Ok("Red King|Fool"));
        check("Th as", Some(Faces::Playing), Ok("10♥|A♠"));
    }

    #[test]
    fn names_must_be_distinct_and_safe_to_print() {
        check("Cat dog CAT", None, Err("`CAT` is in the deck more than once"));
        check("10h Th", Some(Faces::Playing), Err("`Th` is in the deck more than once"));
        check("10h 1x", Some(Faces::Playing), Err("`1x` is not a card"));
        check("a\x1b", None, Err("control character"));
        check(r"'a\x1b'", None, Err("control character"));
        check("'a' ''", None, Err("card 2 has a blank name"));
        check("[]", None, Err("at least one card"));
    }

    proptest! {
        #[test]
        fn any_text_is_an_error_or_a_deck_whose_cards_can_be_found(text in "[aAbé' \",\\[\\]]{0,9}|\\PC{0,9}") {
            if let Ok(deck) = NamedDeck::typed(&text, None) {
                prop_assert!((0..deck.cards()).all(|position| deck.find(&deck.name_at(position)) == Ok(position)));
            }
        }
    }
}
