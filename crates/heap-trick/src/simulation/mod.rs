//! The trick with real cards. Nothing here knows the formula: every card moves in every round,
//! and the chosen one is found by looking.
//!
//! [`Heaps`] deals and gathers in two steps. [`Dealer`] does both in one pass, with
//! the tuned loops in `scatter`, `tiles` and `search`.

mod dealer;
mod heaps;
mod layout;
mod memory;
mod scatter;
pub(crate) mod search;
#[cfg(feature = "std")]
mod tiles;
mod vectors;

pub use dealer::Dealer;
pub(crate) use dealer::play_once;
pub use heaps::Heaps;
