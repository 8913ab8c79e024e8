//! Two-sided cards. The sides of n cards bear the numbers 1 to 2n, each once.

use serde::{Deserialize, Serialize};

/// What a player knows about a valid hand.
#[derive(Debug, Serialize, Deserialize)]
#[serde(try_from = "Saved")]
pub struct Tops {
    visible: Vec<u32>,
    hidden: Vec<u32>,
}

impl Tops {
    /// Takes the visible number of each card, in any order.
    pub fn new(mut visible: Vec<u32>) -> Result<Self, String> {
        visible.sort_unstable();
        let highest = 2 * visible.len() as u32;
        let hidden: Vec<u32> = (1..=highest).filter(|number| !visible.contains(number)).collect();
        // A number that is repeated or out of range leaves one too many hidden.
        if hidden.len() != visible.len() {
            return Err(format!("{visible:?} are not different numbers from 1 to {highest}"));
        }
        Ok(Self { visible, hidden })
    }

    pub fn visible(&self) -> &[u32] {
        &self.visible
    }

    pub fn hidden(&self) -> &[u32] {
        &self.hidden
    }
}

/// What a file claims, before it has been checked.
#[derive(Deserialize)]
struct Saved {
    visible: Vec<u32>,
    hidden: Vec<u32>,
}

impl TryFrom<Saved> for Tops {
    type Error = String;

    fn try_from(saved: Saved) -> Result<Self, String> {
        let tops = Self::new(saved.visible)?;
        if tops.hidden != saved.hidden {
            return Err(format!("the hidden numbers should be {:?}", tops.hidden));
        }
        Ok(tops)
    }
}

/// The highest sum that the player can be sure of.
pub fn sure_sum(tops: &Tops) -> u32 {
    let flipping = |k| tops.hidden[..k].iter().chain(&tops.visible[k..]).sum();
    (0..=tops.visible.len()).map(flipping).max().unwrap_or(0)
}
