use core::fmt;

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
    /// Names in letters: AA, AB, … ZZ, AAA, …
    #[default]
    Letters,
    /// Ace to king of spades, hearts, diamonds and clubs: 52 cards.
    Playing,
    /// Names in numbers: 1, 2, 3, …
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

    /// A few names with these faces, to show a user who has mistyped one.
    pub fn samples(self) -> &'static str {
        match self {
            Self::Letters => "AA, AB or AAA",
            Self::Playing => "As, 10h, Th or T♥",
            Self::Numbers => "1, 2 or 3",
        }
    }
}

impl fmt::Display for Faces {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Letters => "letters",
            Self::Playing => "playing",
            Self::Numbers => "numbers",
        })
    }
}
