//! What a night's sheet remembers besides its rounds.

use serde::{Deserialize, Serialize};

/// What is needed to carry a night on, and cannot be seen in its rounds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Memo {
    /// The courts as the organiser gave them: `3`, `enough` or `5, 6, Centre`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub declared_courts: Option<String>,
    /// Who would come or go if the night went on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub later: Vec<Later>,
}

/// Someone who comes or goes after the last round of a sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Later {
    /// The player's name.
    pub name: String,
    /// The first round in which the change holds.
    pub from_round: u32,
    /// Whether the player is here from then on.
    pub is_here: bool,
}

impl Later {
    /// Says that a player is here, or is away, from a round on.
    pub fn new(name: impl Into<String>, from_round: u32, is_here: bool) -> Self {
        Self { name: name.into(), from_round, is_here }
    }
}
