//! The names of the players 1 to m, which several parts of a report can share.

use std::sync::Arc;

use club_files::Roster;

#[derive(Clone, Debug)]
pub(crate) enum Names {
    Listed(Arc<[String]>),
    /// As a club's file spells them.
    Read(Arc<Roster>),
}

impl Names {
    pub fn of(&self, player: u32) -> &str {
        match self {
            Self::Listed(names) => &names[player as usize - 1],
            Self::Read(roster) => roster.name(player),
        }
    }
}
