//! A club night: rounds of games on courts, with rotating partners and fair rests.
//!
//! Describe the night in a [`Request`], and [`Request::plan`] makes a [`Night`]. The planner has five
//! aims, and never gives up an earlier one for a later one:
//!
//! 1. Nobody is on two courts at once.
//! 2. Rests are shared evenly, and nobody rests twice running unless half or more must rest.
//! 3. Partners are new. If some must repeat, that comes last, since nights get cut short.
//! 4. As many pairs as possible meet as opponents, and no pair much more often than another.
//! 5. Two who were partners do not meet as opponents while others are strangers.
//!
//! [`Fairness`] measures any night, planned here or not, and gives a lower bound for each measure.
//! Players and rounds are numbered from 1.
//!
//! ```
//! use club_plan::nights::Request;
//!
//! let night = Request::new(8).plan(&mut rand::rng())?;
//! assert_eq!((night.rounds().len(), night.courts()), (7, 2));
//! assert!(night.fairness().is_perfect());
//! # Ok::<(), club_plan::nights::Error>(())
//! ```

// `setup` checks a request. `plan` then starts from the best of the `patterns`, improves it by
// `search`, puts any `repeats` last, and chooses `courts` and `sides`. `tally` counts meetings, and
// `bound` says how few must repeat. In these private modules, players count from 0.
mod bound;
mod courts;
mod error;
mod fairness;
mod length;
mod night;
mod patterns;
mod plan;
mod repeats;
mod request;
mod search;
mod setup;
mod sides;
#[cfg(feature = "serde")]
mod stored;
mod tally;

pub use error::Error;
pub use fairness::{Fairness, Mixing, Share};
pub use night::{MAX_PLAYERS, MAX_ROUNDS, Night, Round};
pub use request::Request;
