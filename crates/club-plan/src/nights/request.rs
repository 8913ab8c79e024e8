//! What an organiser asks for.

use alloc::vec::Vec;
use core::ops::{Bound, RangeBounds};

use super::Night;

/// Describes the night that an organiser wants. Only the number of players is needed. Nothing is
/// checked until you call [`plan`](Request::plan).
///
/// ```
/// use club_plan::nights::Request;
///
/// // Player 13 misses the first two rounds, and player 2 leaves after the fifth.
/// let request = Request::new(13).courts(2).rounds(6).away(13, 1..=2).away(2, 6..);
/// let night = request.plan(&mut rand::rng())?;
/// assert_eq!(night.rounds()[0].away(), [13]);
/// assert_eq!(night.fairness().partners.repeats, 0);
/// # Ok::<(), club_plan::nights::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Request {
    pub(super) players: u32,
    pub(super) team_size: Option<u32>,
    pub(super) courts: Option<u32>,
    pub(super) rounds: Option<u32>,
    pub(super) absences: Vec<Absence>,
    pub(super) earlier: Option<Night>,
    pub(super) keep: u32,
    pub(super) rejoining: Vec<u32>,
    /// The sides of each game of other nights.
    pub(super) history: Vec<Vec<Vec<u32>>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Absence {
    pub player: u32,
    pub first: u32,
    /// The last round that the player misses, or `None` if they do not come back.
    pub last: Option<u32>,
    /// Whether it is an error for the night to lack these rounds.
    pub must_fit: bool,
}

impl Request {
    /// Starts a request for a night with the players 1 to `players`.
    pub fn new(players: u32) -> Self {
        Self {
            players,
            team_size: None,
            courts: None,
            rounds: None,
            absences: Vec::new(),
            earlier: None,
            keep: 0,
            rejoining: Vec::new(),
            history: Vec::new(),
        }
    }

    /// Sets how many players are on each side of a game. The default is 2.
    pub fn team_size(mut self, team_size: u32) -> Self {
        self.team_size = Some(team_size);
        self
    }

    /// Sets the number of courts. A round uses as many as the players present can fill. The default is
    /// no limit.
    pub fn courts(mut self, courts: u32) -> Self {
        self.courts = Some(courts);
        self
    }

    /// Sets the number of rounds in the whole night, including any that are kept.
    ///
    /// The default is the most rounds in which no partnership repeats, and for singles the fewest
    /// in which all can meet. With absences, kept rounds or teams of three or more, it is the
    /// best that the search finds.
    pub fn rounds(mut self, rounds: u32) -> Self {
        self.rounds = Some(rounds);
        self
    }

    /// Leaves a player out of some rounds, such as `1..=2` or `6..`. Being away does not count as
    /// resting. Whoever arrives plays at once if they can, and joins the back of the queue for rests.
    pub fn away(self, player: u32, rounds: impl RangeBounds<u32>) -> Self {
        self.with_absence(player, rounds, true)
    }

    /// Leaves a player out of some rounds as [`away`](Request::away) does, but allows the night to
    /// end before them.
    pub fn away_if_played(self, player: u32, rounds: impl RangeBounds<u32>) -> Self {
        self.with_absence(player, rounds, false)
    }

    fn with_absence(mut self, player: u32, rounds: impl RangeBounds<u32>, must_fit: bool) -> Self {
        let first = match rounds.start_bound() {
            Bound::Included(&first) => first,
            Bound::Excluded(&before) => before.saturating_add(1),
            Bound::Unbounded => 1,
        };
        let last = match rounds.end_bound() {
            Bound::Included(&last) => Some(last),
            Bound::Excluded(&after) => Some(after.saturating_sub(1)),
            Bound::Unbounded => None,
        };
        self.absences.push(Absence { player, first, last, must_fit });
        self
    }

    /// Keeps the first `keep` rounds of an `earlier` night as they were played, and plans the rest.
    ///
    /// The earlier night's courts and team size become the defaults. Its players keep their numbers,
    /// and any with higher numbers join after the kept rounds. Its absences still apply. Anyone who
    /// is away in its last round stays away, unless they [`rejoin`](Request::rejoin).
    pub fn after(mut self, earlier: &Night, keep: u32) -> Self {
        self.earlier = Some(earlier.clone());
        self.keep = keep;
        self
    }

    /// Brings a player back after the kept rounds, even if the earlier night has them away then.
    pub fn rejoin(mut self, player: u32) -> Self {
        self.rejoining.push(player);
        self
    }

    /// Adds a game of another night, as its sides. Among nights that are equally well mixed in
    /// themselves, the planner prefers partners and opponents who are new.
    ///
    /// Leave out anyone who is not a player tonight, even if that leaves a side empty.
    pub fn met_before(mut self, sides: impl IntoIterator<Item: AsRef<[u32]>>) -> Self {
        self.history.push(sides.into_iter().map(|side| side.as_ref().to_vec()).collect());
        self
    }
}

impl Absence {
    pub fn covers(&self, round: u32) -> bool {
        self.first <= round && self.last.is_none_or(|last| round <= last)
    }
}
