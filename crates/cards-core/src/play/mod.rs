//! The best way to play a hand: `exhaustive` tries everything, and `scan` does the maths.

mod advice;
mod exhaustive;
mod odds;
mod scan;

pub use advice::{Advice, Goal};
pub use exhaustive::advise_exhaustively;
pub use odds::{Outcome, odds};
pub use scan::advise;
