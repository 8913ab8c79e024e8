//! Player pairs: has everyone played against everyone?

mod contest;
mod solve;

pub use contest::player_count;
pub use solve::{MissingPairs, Solution, solve};
