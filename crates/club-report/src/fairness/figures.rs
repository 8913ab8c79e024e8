//! How fair a night is, as data. A planned night and a club's own sheet have the same fields.

use club_plan::nights::{MAX_PLAYERS, MAX_ROUNDS, Night};
use puzzles::pairs::Schedule;
use serde::Serialize;

use super::nights;
use crate::club::Club;

/// Each `least_` figure is the least that counting allows, with the same people there.
#[derive(Debug, Serialize)]
pub(crate) struct Fairness {
    pub(super) players: Vec<Share>,
    pub(super) team_size: Option<u32>,
    pub(super) rests: Rests,
    pub(super) repeated_partners: u64,
    pub(super) least_repeated_partners: u64,
    pub(super) most_as_partners: u32,
    pub(super) least_most_as_partners: u32,
    pub(super) missing_count: u64,
    pub(super) least_missing_count: u64,
    pub(super) most_as_opponents: u32,
    pub(super) least_most_as_opponents: u32,
    pub(super) verdict: Option<Verdict>,
}

/// How one player spends the night.
#[derive(Debug, Serialize)]
pub(super) struct Share {
    pub name: String,
    pub games: u32,
    /// `None` if the rests are unknown.
    pub rests: Option<u32>,
    pub away: u32,
    pub listed_first: u32,
}

/// How the rests are shared among those who are there all night.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Rests {
    /// They differ by at most one after every round.
    Even,
    Uneven,
    /// The sheet has no rounds, or rounds that cannot be played.
    Unknown,
}

/// What is proved about the whole night.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Verdict {
    Perfect,
    BestPossible,
}

impl Fairness {
    pub fn of(night: &Night, names: &[String]) -> Self {
        let measures = night.fairness();
        let mut players = Vec::new();
        for (name, share) in names.iter().zip(&measures.shares) {
            players.push(Share {
                name: name.clone(),
                games: share.games,
                rests: Some(share.rests),
                away: share.away,
                listed_first: share.listed_first,
            });
        }
        let verdict = if measures.is_perfect() {
            Some(Verdict::Perfect)
        } else {
            measures.is_best_possible().then_some(Verdict::BestPossible)
        };
        Self {
            players,
            team_size: night.team_size(),
            rests: if measures.rests_are_even { Rests::Even } else { Rests::Uneven },
            repeated_partners: measures.partners.repeats,
            least_repeated_partners: measures.partners.least_repeats,
            most_as_partners: measures.partners.most,
            least_most_as_partners: measures.partners.least_most,
            missing_count: measures.opponents.missing,
            least_missing_count: measures.opponents.least_missing,
            most_as_opponents: measures.opponents.most,
            least_most_as_opponents: measures.opponents.least_most,
            verdict,
        }
    }

    /// For a club's own sheet, unless it is past the limits of a night.
    pub fn of_club(club: &Club, games: &Schedule) -> Option<Self> {
        let most_games = MAX_ROUNDS * MAX_PLAYERS / 2;
        if games.games().len() > most_games as usize {
            return None;
        }
        if let Some(night) = nights::in_rounds(club) {
            return Some(Self::of(&night, &club.names()));
        }
        let mut fairness = Self::of(&nights::game_by_game(games)?, &club.names());
        fairness.rests = Rests::Unknown;
        fairness.verdict = None;
        for share in &mut fairness.players {
            share.rests = None;
        }
        Some(fairness)
    }
}
