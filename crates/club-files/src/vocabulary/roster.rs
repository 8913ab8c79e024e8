//! The players of a schedule, numbered from 1 in the order in which they are first named.

use std::collections::HashMap;

use user_text::key;

use super::error::{Error, Fault};

/// Names and their numbers. All spellings with one [`key`] are one player.
#[derive(Clone, Debug, Default)]
pub struct Roster {
    names: Vec<String>,
    numbers: HashMap<String, u32>,
}

impl Roster {
    /// The number of players.
    pub fn len(&self) -> u32 {
        self.names.len() as u32
    }

    /// Whether nobody has been named.
    pub fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    /// The name of a player, as it was first spelled. It is empty if there is no such player.
    pub fn name(&self, player: u32) -> &str {
        self.names.get((player as usize).wrapping_sub(1)).map_or("", String::as_str)
    }

    /// The player with this name, in any spelling.
    pub fn find(&self, name: &str) -> Option<u32> {
        self.numbers.get(&key(name)).copied()
    }

    /// Returns the number of the player with this name, and adds them first if they are new.
    ///
    /// # Errors
    /// Fails if the name is blank.
    pub fn add(&mut self, name: &str) -> Result<u32, Error> {
        let key = key(name);
        if key.is_empty() {
            return Err(Fault::BlankName.into());
        }
        Ok(*self.numbers.entry(key).or_insert_with(|| {
            self.names.push(name.trim().into());
            self.names.len() as u32
        }))
    }
}
