//! Checked rounds. In each, a player has one game, or rests, or is away.

use alloc::{vec, vec::Vec};

use puzzles::pairs::{Game, Schedule};

use super::Error;

/// The most players in a [`Night`].
pub const MAX_PLAYERS: u32 = 200;
/// The most rounds in a [`Night`].
pub const MAX_ROUNDS: u32 = 1000;

/// Rounds of games among the players 1 to m. Nobody is in a round twice.
///
/// [`Request::plan`](super::Request::plan) makes one, and a club's own sheet can be entered round
/// by round. Its games may have any shape that a [`Schedule`] allows.
///
/// ```
/// use club_plan::nights::Night;
///
/// let mut night = Night::new(6)?;
/// night.push([[[1, 2], [3, 4]]], &[5])?;
/// assert_eq!(night.rounds()[0].away(), [6]);
/// assert!(night.push([[[1], [2]], [[1], [3]]], &[]).is_err()); // player 1 is on two courts
/// # Ok::<(), club_plan::nights::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Night {
    players: u32,
    rounds: Vec<Round>,
}

/// The games that are played at one time, and who is in none of them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Round {
    games: Schedule,
    resting: Vec<u32>,
    away: Vec<u32>,
}

impl Night {
    /// A night with no rounds yet.
    ///
    /// # Errors
    /// [`Error::TooFewPlayers`] below two, or [`Error::TooManyPlayers`] past [`MAX_PLAYERS`].
    pub fn new(players: u32) -> Result<Self, Error> {
        if players < 2 {
            return Err(Error::TooFewPlayers { players, team_size: 1 });
        }
        if players > MAX_PLAYERS {
            return Err(Error::TooManyPlayers { players, limit: MAX_PLAYERS });
        }
        Ok(Self { players, rounds: Vec::new() })
    }

    /// Adds a round. `games` has one game for each court, and each game is a list of sides. Anyone who
    /// is neither in a game nor `resting` is away.
    ///
    /// # Errors
    /// [`Error::DoubleBooked`], [`Error::BadGame`], [`Error::EmptyRound`], [`Error::NoSuchPlayer`],
    /// or [`Error::TooManyRounds`] past [`MAX_ROUNDS`]. A refused round is not added.
    pub fn push(
        &mut self,
        games: impl IntoIterator<Item: IntoIterator<Item: AsRef<[u32]>>>,
        resting: &[u32],
    ) -> Result<(), Error> {
        let round = self.rounds.len() as u32 + 1;
        if round > MAX_ROUNDS {
            return Err(Error::TooManyRounds { rounds: round, limit: MAX_ROUNDS });
        }
        let games = Schedule::from_games(self.players, games)
            .map_err(|reason| Error::BadGame { round, reason })?;
        if games.games().len() == 0 {
            return Err(Error::EmptyRound { round });
        }

        let mut is_here = vec![false; self.players as usize + 1];
        for &player in games.games().flat_map(Game::players).chain(resting) {
            if !(1..=self.players).contains(&player) {
                return Err(Error::NoSuchPlayer { player, players: self.players });
            }
            if is_here[player as usize] {
                return Err(Error::DoubleBooked { round, player });
            }
            is_here[player as usize] = true;
        }
        let away = (1..=self.players).filter(|&player| !is_here[player as usize]).collect();
        let mut resting = resting.to_vec();
        resting.sort_unstable();
        self.rounds.push(Round { games, resting, away });
        Ok(())
    }

    /// The number of players, whether or not they are there in every round.
    pub fn players(&self) -> u32 {
        self.players
    }

    /// The rounds, in order.
    pub fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    /// The most games in one round.
    pub fn courts(&self) -> u32 {
        self.rounds.iter().map(|round| round.games().len() as u32).max().unwrap_or(0)
    }

    /// The size of every team, or `None` if the sizes differ or there are no rounds.
    pub fn team_size(&self) -> Option<u32> {
        let first = self.rounds.first()?.games.team_size()?;
        self.rounds.iter().all(|round| round.games.team_size() == Some(first)).then_some(first)
    }
}

impl Round {
    /// The games, from court 1 on. A game's first side is at home, or has the white pieces.
    pub fn games(&self) -> impl ExactSizeIterator<Item = Game<'_>> + DoubleEndedIterator + Clone {
        self.games.games()
    }

    /// The players who are present but have no game, in ascending order.
    pub fn resting(&self) -> &[u32] {
        &self.resting
    }

    /// The players who are absent from this round, in ascending order.
    pub fn away(&self) -> &[u32] {
        &self.away
    }

    /// The indices of the players who have a game, court by court and side by side.
    pub(super) fn playing(&self) -> Vec<usize> {
        indices(self.games().flat_map(Game::players))
    }
}

/// Turns players' numbers, which count from 1, into the planner's indices, which count from 0.
pub(super) fn indices<'a>(players: impl IntoIterator<Item = &'a u32>) -> Vec<usize> {
    players.into_iter().map(|&player| player as usize - 1).collect()
}
