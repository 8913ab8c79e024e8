//! The three ways to name a card, and to read a name back.
//!
//! | index   | 0  | 1  | 13 | 26 | 675 | 676 |
//! |---------|----|----|----|----|-----|-----|
//! | letters | AA | AB | AN | BA | ZZ  | AAA |
//! | playing | A♠ | 2♠ | A♥ | A♦ |     |     |
//! | numbers | 1  | 2  | 14 | 27 | 676 | 677 |

use core::{fmt, str::FromStr};

use crate::{Card, Error, Name};

const RANKS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
/// Each suit as it prints, then as it may also be typed.
const SUITS: [[&str; 4]; 4] =
    [["♠", "♤", "S", "s"], ["♥", "♡", "H", "h"], ["♦", "♢", "D", "d"], ["♣", "♧", "C", "c"]];
/// Phones put this invisible character after a suit, to draw it in colour.
const EMOJI_STYLE: char = '\u{fe0f}';

/// A way to name cards.
///
/// ```
/// use deck_types::{Card, Faces};
///
/// let card = Faces::Playing.parse("Th")?;
/// assert_eq!(card, Card::new(22));
/// assert_eq!(Faces::Playing.name(card)?.as_str(), "10♥");
/// assert_eq!(Faces::Numbers.name(card)?.as_str(), "23");
/// # Ok::<(), deck_types::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Faces {
    /// AA, AB, … ZZ, AAA, …
    #[default]
    Letters,
    /// Ace to king of spades, hearts, diamonds and clubs: 52 cards.
    Playing,
    /// 1, 2, 3, …
    Numbers,
}

impl Faces {
    /// How many cards these faces can name.
    pub const fn capacity(self) -> u64 {
        match self {
            Self::Playing => 52,
            Self::Letters | Self::Numbers => 1 << 32,
        }
    }

    /// The name of `card`. Allocates nothing.
    ///
    /// # Errors
    /// [`Error::NoFace`] past the 52nd playing card.
    pub fn name(self, card: Card) -> Result<Name, Error> {
        match self {
            Self::Letters => Ok(letters(card)),
            Self::Playing => playing(card).ok_or(Error::NoFace { card, faces: self }),
            Self::Numbers => Ok(Name::digits(card.number(), 10, b'0', card.number().ilog10() + 1)),
        }
    }

    /// The card with this name, in any letter case. The ten of hearts is `10h`, `Th` or `T♥`.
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

    pub(crate) fn samples(self) -> &'static str {
        match self {
            Self::Letters => "AA, AB or AAA",
            Self::Playing => "As, 10h, Th or T♥",
            Self::Numbers => "1, 2 or 3",
        }
    }

    fn keyword(self) -> &'static str {
        match self {
            Self::Letters => "letters",
            Self::Playing => "playing",
            Self::Numbers => "numbers",
        }
    }
}

impl fmt::Display for Faces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.keyword())
    }
}

impl FromStr for Faces {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        [Self::Letters, Self::Playing, Self::Numbers]
            .into_iter()
            .find(|faces| text.eq_ignore_ascii_case(faces.keyword()))
            .ok_or_else(|| Error::UnknownFaces(text.into()))
    }
}

/// Skips the shorter names, then counts in base 26.
pub(crate) fn letters(card: Card) -> Name {
    let (mut rank, mut length) = (u64::from(card.index()), 2);
    while rank >= 26u64.pow(length) {
        rank -= 26u64.pow(length);
        length += 1;
    }
    Name::digits(rank, 26, b'A', length)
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
