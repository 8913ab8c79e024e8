//! A schedule as it is stored. It becomes the real thing only through its checks.

use alloc::vec::Vec;

use super::Error;

#[derive(serde::Serialize, serde::Deserialize)]
pub(super) struct Schedule {
    players: u32,
    games: Vec<Vec<Vec<u32>>>,
}

impl From<super::Schedule> for Schedule {
    fn from(schedule: super::Schedule) -> Self {
        let games = schedule.games().map(|game| game.sides().map(<[u32]>::to_vec).collect());
        Self { players: schedule.players(), games: games.collect() }
    }
}

impl TryFrom<Schedule> for super::Schedule {
    type Error = Error;

    fn try_from(stored: Schedule) -> Result<Self, Error> {
        Self::from_games(stored.players, stored.games)
    }
}
