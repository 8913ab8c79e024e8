//! What every planner returns.

use crate::pairs::Schedule;

/// Games to play, and how close they are to the fewest possible.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Plan {
    /// The new games, each with two sides.
    pub schedule: Schedule,
    /// Every plan with teams of these sizes needs at least this many games. The shortest possible
    /// plan may need more.
    pub lower_bound: usize,
}

impl Plan {
    /// Is it proved that no plan is shorter?
    pub fn is_shortest(&self) -> bool {
        self.schedule.games().len() == self.lower_bound
    }
}
