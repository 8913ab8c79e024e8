/// Why a schedule or a plan was refused. Games are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There are no players.
    #[error("there must be at least one player, not 0")]
    NoPlayers,
    /// There are more players than a schedule, a check or a plan allows.
    #[error("{players} players are past the limit of {limit} {job}")]
    TooManyPlayers {
        /// The number of players.
        players: u32,
        /// The most allowed.
        limit: u32,
        /// What the limit applies to, such as "in a plan". The wording may change.
        job: &'static str,
    },
    /// A game names a player who is not in the schedule.
    #[error("game {game} has player {player}, but the players are 1 to {players}")]
    OutOfRange {
        /// The game at fault.
        game: usize,
        /// The player named.
        player: u32,
        /// The number of players.
        players: u32,
    },
    /// A game names a player twice.
    #[error("game {game} has player {player} more than once")]
    Repeated {
        /// The game at fault.
        game: usize,
        /// The player named twice.
        player: u32,
    },
    /// A game that should list everyone does not.
    #[error("game {game} is missing player {player}")]
    Missing {
        /// The game at fault.
        game: usize,
        /// The first player left out.
        player: u32,
    },
    /// This game has fewer than two sides, or an empty one.
    #[error("game {0} needs two or more sides, with a player on each")]
    NoOpponents(usize),
    /// The shortcut needs everyone on one of two sides, but this game has more sides, or someone
    /// sits it out.
    #[error("game {0} does not have everyone playing on one of two sides")]
    NotEveryonePlays(usize),
    /// A question names a player who is not in the schedule.
    #[error("there is no player {player}: the players are 1 to {players}")]
    NoSuchPlayer {
        /// The player named.
        player: u32,
        /// The number of players.
        players: u32,
    },
}
