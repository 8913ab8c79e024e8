//! Player pairs: has everyone played against everyone?

mod contest;
mod error;
mod solve;

pub use contest::player_count;
pub use error::Error;
pub use solve::{MissingPairs, Solution, solve};
