//! How each kind of face spells a card, and how a name is read back.
//!
//! | index   | 0  | 1  | 13 | 26 | 675 | 676 |
//! |---------|----|----|----|----|-----|-----|
//! | letters | AA | AB | AN | BA | ZZ  | AAA |
//! | playing | A♠ | 2♠ | A♥ | A♦ |     |     |
//! | numbers | 1  | 2  | 14 | 27 | 676 | 677 |

use core::str::FromStr;

use crate::{Card, Error, Faces, Name};

const RANKS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
/// The four ways to type each suit. The first of them is the one that is printed.
const SUITS: [[&str; 4]; 4] =
    [["♠", "♤", "S", "s"], ["♥", "♡", "H", "h"], ["♦", "♢", "D", "d"], ["♣", "♧", "C", "c"]];
/// The invisible character that phones put after a suit symbol, to draw it in colour.
const EMOJI_STYLE: char = '\u{fe0f}';

impl Faces {
    /// Gives `card` its name with these faces. It allocates nothing.
    ///
    /// # Errors
    /// [`Error::NoFace`] past the 52nd playing card.
    pub fn name(self, card: Card) -> Result<Name, Error> {
        match self {
            Self::Letters => Ok(card.letters()),
            Self::Playing => playing(card).ok_or(Error::NoFace { card, faces: self }),
            Self::Numbers => Ok(Name::digits(card.number(), 10, b'0', card.number().ilog10() + 1)),
        }
    }

    /// Reads a card's name, in upper or lower case. The ten of hearts is `10h`, `Th` or `T♥`.
    ///
    /// # Errors
    /// [`Error::UnknownName`] unless the whole of `text` is one name.
    pub fn parse(self, text: &str) -> Result<Card, Error> {
        let index = match self {
            Self::Letters => parse_letters(text),
            Self::Playing => parse_playing(text),
            Self::Numbers => text.parse::<u64>().ok().and_then(|number| number.checked_sub(1)),
        };
        let card = index.and_then(|index| u32::try_from(index).ok()).map(Card::new);
        card.ok_or_else(|| Error::UnknownName { text: text.into(), faces: self })
    }
}

impl FromStr for Faces {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.to_ascii_lowercase().as_str() {
            "letters" => Ok(Self::Letters),
            "playing" => Ok(Self::Playing),
            "numbers" => Ok(Self::Numbers),
            _ => Err(Error::UnknownFaces(text.into())),
        }
    }
}

impl FromStr for Card {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Faces::Letters.parse(text)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Card {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        alloc::string::String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}

fn parse_letters(text: &str) -> Option<u64> {
    if !(2..=7).contains(&text.len()) || !text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return None;
    }
    let shorter: u64 = (2..text.len() as u32).map(|length| 26u64.pow(length)).sum();
    let digits = text.bytes().map(|letter| u64::from(letter.to_ascii_uppercase() - b'A'));
    Some(shorter + digits.fold(0, |rank, digit| rank * 26 + digit))
}

fn playing(card: Card) -> Option<Name> {
    let index = card.index() as usize;
    let suit = SUITS.get(index / RANKS.len())?;
    Some(Name::joined(RANKS[index % RANKS.len()], suit[0]))
}

fn parse_playing(text: &str) -> Option<u64> {
    let text = text.strip_suffix(EMOJI_STYLE).unwrap_or(text);
    let (rank, suit) = text.split_at(text.char_indices().next_back()?.0);
    let rank = if rank.eq_ignore_ascii_case("T") { "10" } else { rank };
    let rank = RANKS.iter().position(|known| known.eq_ignore_ascii_case(rank))?;
    let suit = SUITS.iter().position(|spellings| spellings.contains(&suit))?;
    Some((suit * RANKS.len() + rank) as u64)
}
