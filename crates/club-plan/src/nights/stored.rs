//! Writes and reads a night with serde, through plain structs. Reading checks every round.

use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Night;

#[derive(Serialize, Deserialize)]
struct StoredNight {
    players: u32,
    rounds: Vec<StoredRound>,
}

#[derive(Serialize, Deserialize)]
struct StoredRound {
    games: Vec<Vec<Vec<u32>>>,
    resting: Vec<u32>,
}

impl Serialize for Night {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut rounds = Vec::new();
        for round in self.rounds() {
            let games = round.games().map(|game| game.sides().map(<[u32]>::to_vec).collect());
            rounds.push(StoredRound { games: games.collect(), resting: round.resting().to_vec() });
        }
        StoredNight { players: self.players(), rounds }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Night {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = StoredNight::deserialize(deserializer)?;
        let mut night = Self::new(stored.players).map_err(de::Error::custom)?;
        for round in stored.rounds {
            night.push(round.games, &round.resting).map_err(de::Error::custom)?;
        }
        Ok(night)
    }
}
