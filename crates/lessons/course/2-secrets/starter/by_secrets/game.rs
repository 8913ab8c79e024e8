//! Its secret: how a game is written, and how its players are divided.

use crate::player::Player;

/// Each player, with the number of their side.
pub struct Game(Vec<(Player, usize)>);

impl Game {
    pub fn parse(line: &str) -> Result<Self, String> {
        let (left, right) = line.split_once(" vs ").ok_or("a game needs a vs")?;
        let mut game = Self(Vec::new());
        for (side, text) in [left, right].into_iter().enumerate() {
            for word in text.split_whitespace() {
                let player = Player::parse(word)?;
                if game.players().any(|other| *other == player) {
                    return Err(format!("{player} is in a game twice"));
                }
                game.0.push((player, side));
            }
        }
        Ok(game)
    }

    pub fn players(&self) -> impl Iterator<Item = &Player> {
        self.0.iter().map(|(player, _)| player)
    }

    pub fn opponents(&self, player: &Player) -> impl Iterator<Item = &Player> {
        let own = self.0.iter().find(|(other, _)| other == player).map(|(_, side)| side);
        self.0.iter().filter(move |(_, side)| Some(side) != own).map(|(other, _)| other)
    }
}
