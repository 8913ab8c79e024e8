use core::{fmt, str::FromStr};

use crate::Error;

/// A card that lies with one number up and one down. It prints and parses as `5/9`, and
/// serialises as `[5, 9]`.
///
/// ```
/// use deck_types::TwoSided;
///
/// let card: TwoSided = "5/9".parse()?;
/// assert_eq!(card.flipped(), TwoSided { visible: 9, hidden: 5 });
/// # Ok::<(), deck_types::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "(u32, u32)", into = "(u32, u32)"))]
pub struct TwoSided {
    /// The number on top.
    pub visible: u32,
    /// The number underneath.
    pub hidden: u32,
}

impl TwoSided {
    /// The card that shows `visible` and hides `hidden`.
    pub const fn new(visible: u32, hidden: u32) -> Self {
        Self { visible, hidden }
    }

    /// This card, turned over.
    #[must_use]
    pub const fn flipped(self) -> Self {
        Self::new(self.hidden, self.visible)
    }
}

impl From<(u32, u32)> for TwoSided {
    fn from((visible, hidden): (u32, u32)) -> Self {
        Self::new(visible, hidden)
    }
}

impl From<TwoSided> for (u32, u32) {
    fn from(card: TwoSided) -> Self {
        (card.visible, card.hidden)
    }
}

impl fmt::Display for TwoSided {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&alloc::format!("{}/{}", self.visible, self.hidden))
    }
}

impl FromStr for TwoSided {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if let Some((visible, hidden)) = text.split_once('/')
            && let (Ok(visible), Ok(hidden)) = (visible.parse(), hidden.parse())
        {
            return Ok(Self { visible, hidden });
        }
        Err(Error::NotTwoSided(text.into()))
    }
}
