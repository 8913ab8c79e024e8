//! The trick, performed on the user: a [`Performance`](heap_trick::Performance) with names and words.

mod dialogue;
mod ending;
mod replay;
mod request;
mod scene;
mod state;

pub use ending::{Ending, Spectator};
pub use replay::{PlayedRound, Replay};
pub use request::{PlayRequest, Target};
pub use state::Play;
