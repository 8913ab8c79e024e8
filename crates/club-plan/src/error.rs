//! What can be wrong with a request for a plan in teams.

use puzzles::pairs;

/// Why a plan in teams was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The players or the games do not make a valid [`Schedule`](pairs::Schedule).
    #[error(transparent)]
    Schedule(#[from] pairs::Error),
    /// The team size is 0.
    #[error("a team needs at least one player, not 0")]
    EmptyTeams,
    /// There are not enough players for two teams.
    #[error("two teams of {team_size} need {} players, not {players}", 2 * u64::from(*.team_size))]
    TooFewPlayers {
        /// The number of players.
        players: u32,
        /// The size asked for.
        team_size: u32,
    },
    /// There are more players than a plan in teams may have.
    #[error("{players} players are past the limit of {limit} in a plan with a team size")]
    TooManyPlayers {
        /// The number of players.
        players: u32,
        /// The most allowed.
        limit: u32,
    },
    /// The games played have teams of different sizes, so they do not show which size to plan for.
    #[error("the teams so far are not all one size")]
    NoSingleTeamSize,
}
