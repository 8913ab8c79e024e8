//! How fair a night is, beside the best that counting allows.

use alloc::{vec, vec::Vec};

use fixedbitset::FixedBitSet;

use super::bound::{Attendance, RepeatBound};
use super::night::{Night, Round, indices};
use super::tally::{Tallies, Tally};

/// How fair a [`Night`] is: how it shares out the rests, the partners and the opponents.
///
/// Each `least_` figure is a proved lower bound. It holds for every night that has the same players
/// present, and games of the same shapes, in each round. The best such night may not reach it.
///
/// ```
/// use club_plan::nights::Night;
///
/// let mut night = Night::new(4)?;
/// night.push([[[1, 2], [3, 4]]], &[])?;
/// night.push([[[1, 2], [3, 4]]], &[])?;
/// let fairness = night.fairness();
/// assert_eq!((fairness.partners.repeats, fairness.partners.least_repeats), (2, 0));
/// assert_eq!((fairness.opponents.missing, fairness.opponents.least_missing), (2, 0));
/// assert!(!fairness.is_best_possible());
/// # Ok::<(), club_plan::nights::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Fairness {
    /// How each player spends the night, from player 1 on.
    pub shares: Vec<Share>,
    /// After every round, do the rests of those who are there all night differ by at most one?
    pub rests_are_even: bool,
    /// How often pairs of players are partners.
    pub partners: Mixing,
    /// How often pairs of players meet as opponents.
    pub opponents: Mixing,
}

/// How one player spends the night, in rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Share {
    /// How many rounds the player has a game in.
    pub games: u32,
    /// How many rounds the player is present for, without a game.
    pub rests: u32,
    /// How many rounds the player is absent from.
    pub away: u32,
    /// How many games the player has on the side that is listed first.
    pub listed_first: u32,
}

/// How often pairs of players are together in one role: either as partners or as opponents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Mixing {
    /// How many times any pair is together again. A pair that is together three times adds two.
    pub repeats: u64,
    /// A lower bound on `repeats`, for any night with the same attendance and shapes of game.
    pub least_repeats: u64,
    /// How many pairs are never together.
    pub missing: u64,
    /// A lower bound on `missing`, for any night with the same attendance and shapes of game.
    pub least_missing: u64,
    /// The most times that one pair is together.
    pub most: u32,
    /// A lower bound on `most`, for any night with the same attendance and shapes of game.
    pub least_most: u32,
    /// Is every pair together equally often?
    pub is_uniform: bool,
}

impl Night {
    /// Measures how fair the night is. It takes time linear in the meetings, and in the pairs of players.
    pub fn fairness(&self) -> Fairness {
        let players = self.players() as usize;
        let tallies = Tallies::of(players, self.rounds());
        let attendance: Vec<_> =
            self.rounds().iter().map(|round| attendance(players, round)).collect();
        let bound = RepeatBound::new(&Tally::new(players), players, &attendance);

        // On a club's own sheet, some games may bring more partners or opponents than others.
        let mut partners_per_game = Vec::new();
        let mut opponents_per_game = Vec::new();
        for game in self.rounds().iter().flat_map(Round::games) {
            for side in game.sides() {
                partners_per_game.push(side.len() as u64 - 1);
                opponents_per_game.push((game.players().len() - side.len()) as u64);
            }
        }

        let shares = shares(self);
        Fairness {
            rests_are_even: rests_are_even(self, &shares),
            shares,
            partners: Mixing::new(&tallies.partners, &bound, &partners_per_game),
            opponents: Mixing::new(&tallies.opponents, &bound, &opponents_per_game),
        }
    }
}

impl Fairness {
    /// Is the night perfect? It is if the rests are even, every pair are opponents equally often and
    /// at least once, and every pair are partners equally often.
    pub fn is_perfect(&self) -> bool {
        self.rests_are_even
            && self.opponents.missing == 0
            && self.opponents.is_uniform
            && self.partners.is_uniform
    }

    /// Is it proved that no night is fairer? It is if the rests are even and every measure is at its
    /// lower bound. A `false` does not mean that a fairer night exists.
    pub fn is_best_possible(&self) -> bool {
        self.rests_are_even && self.partners.is_at_bounds() && self.opponents.is_at_bounds()
    }
}

impl Mixing {
    fn new(tally: &Tally, bound: &RepeatBound, per_game: &[u64]) -> Self {
        let players = bound.strangers.len() as u64;
        let pairs = players * (players - 1) / 2;
        let totals = tally.totals();
        let meetings = totals.meetings;
        let most = tally.highest_count();
        let fewest_per_game = per_game.iter().copied().min().unwrap_or(0);
        let most_per_game = per_game.iter().copied().max().unwrap_or(0);
        let least_repeats = bound.least_repeats(meetings, fewest_per_game..=most_per_game);
        let most_pairs_met = meetings - least_repeats;
        Self {
            repeats: totals.repeats,
            least_repeats,
            missing: pairs - totals.pairs_met(),
            least_missing: pairs - most_pairs_met,
            most,
            least_most: meetings.div_ceil(most_pairs_met.max(1)) as u32,
            is_uniform: meetings == pairs * u64::from(most),
        }
    }

    fn is_at_bounds(&self) -> bool {
        // Each extra repeat means one more missing pair, so `missing` needs no check of its own.
        self.repeats == self.least_repeats && self.most == self.least_most
    }
}

fn attendance(players: usize, round: &Round) -> Attendance {
    let mut present = FixedBitSet::with_capacity(players);
    present.extend(round.playing());
    present.extend(indices(round.resting()));
    Attendance { present, seats: round.playing().len() }
}

fn shares(night: &Night) -> Vec<Share> {
    let mut shares = vec![Share::default(); night.players() as usize];
    for round in night.rounds() {
        for game in round.games() {
            for (number, side) in game.sides().enumerate() {
                for &player in side {
                    shares[player as usize - 1].games += 1;
                    shares[player as usize - 1].listed_first += u32::from(number == 0);
                }
            }
        }
        for &player in round.resting() {
            shares[player as usize - 1].rests += 1;
        }
        for &player in round.away() {
            shares[player as usize - 1].away += 1;
        }
    }
    shares
}

fn rests_are_even(night: &Night, shares: &[Share]) -> bool {
    let all_night: Vec<usize> = (0..shares.len()).filter(|&one| shares[one].away == 0).collect();
    let mut rests = vec![0; shares.len()];
    for round in night.rounds() {
        for &player in round.resting() {
            rests[player as usize - 1] += 1;
        }
        let fewest = all_night.iter().map(|&player| rests[player]).min().unwrap_or(0);
        if all_night.iter().any(|&player| rests[player] > fewest + 1) {
            return false;
        }
    }
    true
}
