//! Writes and reads a schedule with serde, through a plain struct. Reading checks every game.

use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

#[derive(Serialize, Deserialize)]
struct Schedule {
    players: u32,
    games: Vec<Vec<Vec<u32>>>,
}

impl Serialize for super::Schedule {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let games = self.games().map(|game| game.sides().map(<[u32]>::to_vec).collect());
        Schedule { players: self.players(), games: games.collect() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for super::Schedule {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Schedule { players, games } = Schedule::deserialize(deserializer)?;
        Self::from_games(players, games).map_err(de::Error::custom)
    }
}
