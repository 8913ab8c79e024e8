//! Who has met whom. Players are numbered from 0.

mod club;
mod meetings;

pub use club::{is_complete, strangers};
pub use meetings::{Matrix, Meetings, Sides};

/// The two sides of a game.
pub type Game = [Vec<usize>; 2];
