//! One round: deal into heaps, learn which holds the card, gather them up.

use core::{fmt, str::FromStr};

use crate::Error;

/// Which way up the cards are dealt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Deal {
    /// A heap keeps its dealing order: the first card dealt to it is its top.
    #[default]
    FaceUp,
    /// A heap is reversed: the last card dealt to it is its top.
    FaceDown,
}

/// Where the heap with the card goes when the heaps are gathered. The others keep their order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum Gather {
    /// The chosen heap goes above all the others.
    Top,
    /// The chosen heap goes in the middle. This needs an odd number of heaps.
    #[default]
    Middle,
    /// The chosen heap goes below all the others.
    Bottom,
    /// The chosen heap goes under this many of the others.
    Above(u64),
}

impl Gather {
    /// How many of `heaps` heaps go above the chosen one.
    #[inline]
    pub(crate) fn above(self, heaps: u64) -> Result<u64, Error> {
        check_heap_count(heaps)?;
        match self {
            Self::Top => Ok(0),
            Self::Middle if heaps.is_multiple_of(2) => Err(Error::NoMiddle(heaps)),
            Self::Middle => Ok(heaps / 2),
            Self::Bottom => Ok(heaps - 1),
            Self::Above(above) if above >= heaps => Err(Error::TooManyAbove { above, heaps }),
            Self::Above(above) => Ok(above),
        }
    }
}

/// One round of a [`Routine`](crate::Routine).
///
/// ```
/// use heap_trick::{Deal, Gather, Round};
///
/// assert_eq!(Round::new(5, Gather::Middle, Deal::FaceUp)?.above(), 2);
/// assert!(Round::new(4, Gather::Middle, Deal::FaceUp).is_err());
/// # Ok::<(), heap_trick::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Round {
    pub(crate) heaps: u64,
    pub(crate) above: u64,
    pub(crate) deal: Deal,
}

impl Round {
    /// A round that deals into `heaps` heaps.
    ///
    /// # Errors
    /// [`Error::NoHeaps`], [`Error::NoMiddle`] or [`Error::TooManyAbove`].
    #[inline]
    pub fn new(heaps: u64, gather: Gather, deal: Deal) -> Result<Self, Error> {
        Ok(Self { heaps, above: gather.above(heaps)?, deal })
    }

    /// The number of heaps.
    pub fn heaps(self) -> u64 {
        self.heaps
    }

    /// How many heaps are gathered above the one with the card.
    pub fn above(self) -> u64 {
        self.above
    }

    /// Where the chosen heap goes: top, middle or bottom if one of those fits, or else a number.
    pub fn gather(self) -> Gather {
        [Gather::Top, Gather::Bottom, Gather::Middle]
            .into_iter()
            .find(|named| named.above(self.heaps) == Ok(self.above))
            .unwrap_or(Gather::Above(self.above))
    }

    /// Which way up the cards are dealt.
    pub fn deal(self) -> Deal {
        self.deal
    }
}

#[inline]
pub(crate) fn check_heap_count(heaps: u64) -> Result<(), Error> {
    if heaps == 0 { Err(Error::NoHeaps) } else { Ok(()) }
}

#[inline]
pub(crate) fn check_enough_cards(heaps: u64, cards: u64) -> Result<(), Error> {
    if heaps > cards {
        return Err(Error::MoreHeapsThanCards { heaps, cards });
    }
    Ok(())
}

/// Turns a heap's number, from 1, into its index, from 0.
pub(crate) fn heap_index(heap: u64, heaps: u64) -> Result<u64, Error> {
    if !(1..=heaps).contains(&heap) {
        return Err(Error::NoSuchHeap { heap, heaps });
    }
    Ok(heap - 1)
}

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::FaceUp => "face-up",
            Self::FaceDown => "face-down",
        })
    }
}

impl FromStr for Deal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.to_ascii_lowercase().as_str() {
            "face-up" => Ok(Self::FaceUp),
            "face-down" => Ok(Self::FaceDown),
            _ => Err(Error::UnknownDeal(text.into())),
        }
    }
}

impl fmt::Display for Gather {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Top => f.pad("top"),
            Self::Middle => f.pad("middle"),
            Self::Bottom => f.pad("bottom"),
            Self::Above(heaps) => heaps.fmt(f),
        }
    }
}

/// Reads `top`, `middle` or `bottom`, their initials, or a number of heaps above.
impl FromStr for Gather {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.to_ascii_lowercase().as_str() {
            "top" | "t" => Ok(Self::Top),
            "middle" | "m" => Ok(Self::Middle),
            "bottom" | "b" => Ok(Self::Bottom),
            other => other.parse().map(Self::Above).map_err(|_| Error::UnknownGather(text.into())),
        }
    }
}
