//! The players of a schedule, numbered from 1 in the order in which they are first named.

use crate::error::{Error, ErrorKind};
use crate::limits::Limit;
use crate::strings::Strings;
use user_text::key;

/// Names and their numbers. All spellings with one [`key`] are one player.
#[derive(Clone, Debug, Default)]
pub struct Roster {
    names: Strings,
    keys: Strings,
    /// The most bytes that either can hold so far.
    size: usize,
}

impl Roster {
    /// The number of players.
    pub fn len(&self) -> u32 {
        self.names.len() as u32
    }

    /// Whether nobody has been named.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The name of a player, as it was first spelled. It is empty if there is no such player.
    pub fn name(&self, player: u32) -> &str {
        if (1..=self.len()).contains(&player) { self.names.get(player - 1) } else { "" }
    }

    /// The player with this name, in any spelling.
    pub fn find(&self, name: &str) -> Option<u32> {
        self.keys.find(&key(name), ()).map(|number| number + 1)
    }

    /// Returns the number of the player with this name, and adds them first if they are new.
    ///
    /// # Errors
    /// [`ErrorKind::BlankName`], or [`ErrorKind::Limit`] if the names would not fit in a file.
    pub fn add(&mut self, name: &str) -> Result<u32, Error> {
        let name = name.trim();
        let key = key(name);
        if let Some(number) = self.keys.find(&key, ()) {
            return Ok(number + 1);
        }
        if key.is_empty() {
            return Err(ErrorKind::BlankName.into());
        }
        let size = self.size + name.len().max(key.len());
        Limit::FileSize.check(size)?;
        self.size = size;
        self.names.add(name, ());
        Ok(self.keys.add(&key, ()) + 1)
    }
}
