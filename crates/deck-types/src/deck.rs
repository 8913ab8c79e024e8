use alloc::{string::String, vec::Vec};
use core::{fmt, ops::Deref, slice, str::FromStr};

use rand::{Rng, seq::SliceRandom};

use crate::{Card, Error, Faces, MAX_LAID_OUT, check_distinct};

/// One or more different cards, top first. It can be used as a `&[Card]`, and cannot be made invalid.
///
/// ```
/// use deck_types::{Deck, Error};
///
/// assert_eq!(Deck::ordered(3)?.to_string(), "AA AB AC");
/// assert_eq!("AD, AF, AO".parse::<Deck>()?.len(), 3);
/// assert!(matches!("AA AB AA".parse::<Deck>(), Err(Error::RepeatedCard(_))));
/// # Ok::<(), Error>(())
/// ```
///
/// It lends its cards only for reading, so a card cannot be repeated later:
/// ```compile_fail,E0594
/// let mut deck = deck_types::Deck::ordered(3).unwrap();
/// deck[1] = deck[0];
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(into = "Vec<Card>", try_from = "Vec<Card>"))]
pub struct Deck(Vec<Card>);

impl Deck {
    /// Makes a deck of these cards, top first. O(n), or O(n log n) if their indices are far apart.
    ///
    /// # Errors
    /// [`Error::NoCards`], [`Error::TooManyCards`] or [`Error::RepeatedCard`].
    pub fn new(cards: Vec<Card>) -> Result<Self, Error> {
        check_size(cards.len() as u64)?;
        let indices = cards.iter().map(|card| card.index());
        let highest = indices.clone().max().unwrap_or_default();
        check_distinct(indices, 0..=highest)
            .map_err(|flaw| Error::RepeatedCard(Card::new(flaw.number())))?;
        Ok(Self(cards))
    }

    /// Makes a deck of the first `cards` cards, in order: AA, AB and so on. O(n).
    ///
    /// # Errors
    /// [`Error::NoCards`] or [`Error::TooManyCards`].
    pub fn ordered(cards: u64) -> Result<Self, Error> {
        check_size(cards)?;
        Ok(Self((0..cards as u32).map(Card::new).collect()))
    }

    /// Reads a deck from its names, top first, with spaces or commas between them. Pass
    /// [`Faces::Playing`] for names such as `AS 10h K♦`.
    ///
    /// # Errors
    /// [`Error::UnknownName`], or an error of [`Deck::new`]. A card that is there twice is an
    /// [`Error::RepeatedName`], unless the faces are letters.
    pub fn parse_with(text: &str, faces: Faces) -> Result<Self, Error> {
        let names = text.split(|c: char| c == ',' || c.is_whitespace());
        let cards = names.filter(|name| !name.is_empty()).map(|name| faces.parse(name));
        match Self::new(cards.collect::<Result<_, _>>()?) {
            Err(Error::RepeatedCard(card)) if faces != Faces::Letters => {
                Err(Error::RepeatedName(faces.name(card)?))
            }
            deck => deck,
        }
    }

    /// Writes the names of the cards, top first, in the form that [`Deck::parse_with`] reads.
    ///
    /// # Errors
    /// [`Error::NoFace`] if a card has no name with these faces.
    pub fn to_string_with(&self, faces: Faces) -> Result<String, Error> {
        let mut text = String::new();
        for &card in self {
            text.push_str(faces.name(card)?.as_str());
            text.push(' ');
        }
        text.pop();
        Ok(text)
    }

    /// Shuffles the deck, so that every order is equally likely. O(n).
    #[must_use]
    pub fn shuffled<R: Rng + ?Sized>(mut self, rng: &mut R) -> Self {
        self.0.shuffle(rng);
        self
    }
}

fn check_size(cards: u64) -> Result<(), Error> {
    match cards {
        0 => Err(Error::NoCards),
        1..=MAX_LAID_OUT => Ok(()),
        _ => Err(Error::TooManyCards(cards)),
    }
}

impl Deref for Deck {
    type Target = [Card];

    fn deref(&self) -> &[Card] {
        &self.0
    }
}

impl AsRef<[Card]> for Deck {
    fn as_ref(&self) -> &[Card] {
        self
    }
}

impl TryFrom<Vec<Card>> for Deck {
    type Error = Error;

    fn try_from(cards: Vec<Card>) -> Result<Self, Error> {
        Self::new(cards)
    }
}

impl From<Deck> for Vec<Card> {
    fn from(deck: Deck) -> Self {
        deck.0
    }
}

impl IntoIterator for Deck {
    type Item = Card;
    type IntoIter = alloc::vec::IntoIter<Card>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a> IntoIterator for &'a Deck {
    type Item = &'a Card;
    type IntoIter = slice::Iter<'a, Card>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self[0])?;
        self[1..].iter().try_for_each(|card| write!(f, " {card}"))
    }
}

/// Reads a deck whose cards are named in letters: `AS` is the 19th card, not the ace of spades. For
/// playing cards, use [`Deck::parse_with`].
impl FromStr for Deck {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse_with(text, Faces::Letters)
    }
}
