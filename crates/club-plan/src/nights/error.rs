//! What can be wrong with a night, or with a request for one.

use puzzles::pairs;

/// Why a night was refused. Players and rounds are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There are not enough players for two teams.
    #[error("two teams of {team_size} need {} players, not {players}", 2 * u64::from(*.team_size))]
    TooFewPlayers {
        /// The number of players.
        players: u32,
        /// The size of a team.
        team_size: u32,
    },
    /// There are more players than a night may have.
    #[error("{players} players are past the limit of {limit} in a night")]
    TooManyPlayers {
        /// The number of players.
        players: u32,
        /// The most allowed.
        limit: u32,
    },
    /// The team size is 0.
    #[error("a team needs at least one player, not 0")]
    EmptyTeams,
    /// The number of courts is 0.
    #[error("a night needs at least one court, not 0")]
    NoCourts,
    /// The number of rounds is 0.
    #[error("a night needs at least one round, not 0")]
    NoRounds,
    /// There are more rounds than a night may have.
    #[error("{rounds} rounds are past the limit of {limit} in a night")]
    TooManyRounds {
        /// The number of rounds.
        rounds: u32,
        /// The most allowed.
        limit: u32,
    },
    /// No number of rounds was given, and the default is more than a night may have.
    #[error("for everyone to have their turn, the night would pass the limit of {limit} rounds")]
    DefaultTooLong {
        /// The most allowed.
        limit: u32,
    },
    /// A player's number is 0, or is more than the number of players.
    #[error("there is no player {player}: the players are 1 to {players}")]
    NoSuchPlayer {
        /// The player named.
        player: u32,
        /// The number of players.
        players: u32,
    },
    /// An absence covers no round: it ends before it starts.
    #[error("the absence of player {player} ends before it starts; give the earlier round first")]
    EmptyAbsence {
        /// Who is away.
        player: u32,
    },
    /// An absence names a round that the night does not have.
    #[error("player {player} is away in round {round}, but the rounds are 1 to {rounds}")]
    AwayOutsideNight {
        /// Who is away.
        player: u32,
        /// The round named.
        round: u32,
        /// The number of rounds.
        rounds: u32,
    },
    /// An absence covers a kept round in which that player has a game.
    #[error("player {player} has a game in round {round}, which is kept; start the absence later")]
    AwayButPlayed {
        /// Who is away.
        player: u32,
        /// The kept round.
        round: u32,
    },
    /// So many players are away that a round cannot have even one game.
    #[error("round {round} has only {present} of the {needed} players that a game needs")]
    TooFewPresent {
        /// The round at fault.
        round: u32,
        /// How many players are present.
        present: u32,
        /// How many players a game needs.
        needed: u32,
    },
    /// More rounds are to be kept than the earlier night has.
    #[error("cannot keep {keep} rounds of a night that has {rounds}")]
    KeepsTooMany {
        /// The rounds to keep.
        keep: u32,
        /// The rounds of the earlier night.
        rounds: u32,
    },
    /// The request asks for fewer rounds in all than it keeps from the earlier night.
    #[error("the night keeps {keep} rounds, so it cannot have only {rounds}")]
    ShorterThanKept {
        /// The rounds asked for.
        rounds: u32,
        /// The rounds to keep.
        keep: u32,
    },
    /// The request has fewer players than the night that it carries on.
    #[error("the earlier night has {earlier} players, so there cannot be only {players}")]
    FewerThanEarlier {
        /// The players in the request.
        players: u32,
        /// The players of the earlier night.
        earlier: u32,
    },
    /// No team size was given, and the teams of the earlier night differ in size.
    #[error("the teams of the earlier night differ in size, so the team size must be given")]
    MixedTeamSizes,
    /// A round has no games.
    #[error("round {round} has no games")]
    EmptyRound {
        /// The round at fault.
        round: u32,
    },
    /// A game breaks a rule of [`Schedule`](pairs::Schedule), such as by having only one side.
    #[error("in round {round}, {reason}")]
    BadGame {
        /// The round at fault.
        round: u32,
        /// What is wrong with the game, which is numbered within its round.
        reason: pairs::Error,
    },
    /// Someone is in two games of one round, or both plays and rests.
    #[error("player {player} is in round {round} twice")]
    DoubleBooked {
        /// The round at fault.
        round: u32,
        /// Who is in it twice.
        player: u32,
    },
}
