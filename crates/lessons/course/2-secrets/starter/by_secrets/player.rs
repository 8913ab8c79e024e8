//! Its secret: what identifies a player.

use std::fmt;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Player(u32);

impl Player {
    pub fn parse(word: &str) -> Result<Self, String> {
        word.parse().map(Self).map_err(|_| format!("{word} is not a player"))
    }
}

impl fmt::Display for Player {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.0)
    }
}
