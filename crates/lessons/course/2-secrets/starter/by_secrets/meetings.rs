//! Its secret: how meetings are remembered.

use std::collections::{BTreeMap, BTreeSet};

use crate::{game::Game, player::Player};

#[derive(Default)]
pub struct Meetings {
    opponents: BTreeMap<Player, BTreeSet<Player>>,
}

impl Meetings {
    pub fn record(&mut self, game: &Game) {
        for player in game.players() {
            let known = self.opponents.entry(player.clone()).or_default();
            known.extend(game.opponents(player).cloned());
        }
    }

    /// Everyone who has played, in order.
    pub fn players(&self) -> impl Iterator<Item = &Player> {
        self.opponents.keys()
    }

    pub fn met(&self, a: &Player, b: &Player) -> bool {
        self.opponents[a].contains(b)
    }
}
