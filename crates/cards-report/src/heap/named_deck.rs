//! A deck with names. The trick moves numbered cards, and this says what to call them.

use std::borrow::Cow;
use std::collections::HashSet;

use heap_trick::{Card, Deck, Faces, MAX_CARDS, MAX_LAID_OUT, Routine};
use rand::Rng;
use user_text::{excerpt, key, steers_terminal};

use super::pack::Pack;
use crate::error::Error;
use crate::parse;
use crate::setting::Setting;

/// The most cards in a picture or a dialogue, since nobody can look through more.
pub const MAX_CARDS_SHOWN: u64 = 1000;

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
            let limit = format!("the limit of {} with {faces} faces", faces.capacity());
            let message = format!("{cards} cards are past {limit}; use letters or numbers");
            return Err(Error::at(Setting::Faces, message));
        }
        Ok(Self { cards, order: None, names: Names::Faces(faces) })
    }

    /// The first so many cards of a pack.
    pub fn from_pack(cards: u64, pack: Pack) -> Result<Self, Error> {
        if cards > pack.size() {
            let message =
                format!("{cards} cards are past the limit of {} in a {pack} pack", pack.size());
            return Err(Error::at(Setting::Pack, message));
        }
        let order = Deck::new(pack.cards()[..cards as usize].to_vec())?;
        Ok(Self { cards, order: Some(order), names: Names::Pack(pack) })
    }

    /// Reads a deck from the names in `text`. Without `faces`, any names will do.
    pub fn typed(text: &str, faces: Option<Faces>) -> Result<Self, Error> {
        let names = parse::names(text).map_err(|error| Error::at(Setting::Deck, error))?;
        let cards = names.len() as u64;
        check_size(cards)?;
        if let Some(name) = names.iter().find(|name| name.contains(steers_terminal)) {
            let message = format!("the name {} has a control character", excerpt(name));
            return Err(Error::at(Setting::Deck, message));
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
                return Err(repeated(&name));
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
        if self.is_named() {
            return Ok(());
        }
        let limit = format!("the limit of {MAX_LAID_OUT} that can be laid out");
        let way_out = "mrun, check, steer and reveal take more, with cards known by position";
        Err(Error::at(Setting::Cards, format!("{} cards are past {limit}; {way_out}", self.cards)))
    }

    /// Every name, top first, for a deck that is small enough to show.
    pub fn names_to_show(&self) -> Result<Vec<String>, Error> {
        if self.cards > MAX_CARDS_SHOWN {
            let limit = format!("the limit of {MAX_CARDS_SHOWN} that can be shown");
            return Err(Error::at(
                Setting::Cards,
                format!("{} cards are past {limit}", self.cards),
            ));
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

    /// The name of the card that starts at `position`, or `None` if the deck is too large for names.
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
        position.ok_or_else(|| not_in_deck(name))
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
                index.map(|index| Card::new(index as u32)).ok_or_else(|| not_in_deck(name))
            }
        }
    }
}

/// Checks that a routine can have this many cards.
fn check_size(cards: u64) -> Result<(), Error> {
    Routine::new(cards, [])?;
    Ok(())
}

fn check_distinct(names: &[String]) -> Result<(), Error> {
    let mut seen = HashSet::new();
    for (index, name) in names.iter().enumerate() {
        let key = key(name);
        if key.is_empty() {
            return Err(Error::at(Setting::Deck, format!("card {} has a blank name", index + 1)));
        }
        if !seen.insert(key) {
            return Err(repeated(name));
        }
    }
    Ok(())
}

fn parse_face(name: &str, faces: Faces) -> Result<Card, Error> {
    faces.parse(name).map_err(|_| {
        let hint = format!("names look like {}", faces.samples());
        Error::new(format!("{} is not a card with {faces} faces; {hint}", excerpt(name)))
    })
}

fn repeated(name: &str) -> Error {
    Error::at(Setting::Deck, format!("card {} is in the deck more than once", excerpt(name)))
}

fn not_in_deck(name: &str) -> Error {
    Error::at(Setting::Card, format!("card {} is not in the deck", excerpt(name)))
}
