//! The search for a well-mixed night.
//!
//! A `queue` decides who rests, and seats the others in a `draft`, one `lineup` to a round. The
//! `moves` change a draft without making its rests any less fair, and `price` says what each would
//! cost. First `mend` gets rid of repeated partners, then `anneal` mixes the opponents, and last
//! `faces` brings strangers together.
//!
//! Everything is counted in steps and whole numbers, so a seed gives the same night on any machine.
//! Players count from 0 here.

mod anneal;
mod draft;
mod faces;
mod lineup;
mod mend;
mod moves;
mod price;
mod queue;
mod trade;

pub(super) use anneal::improve;
pub(super) use draft::Draft;
pub(super) use faces::prefer_new_faces;
pub(super) use mend::mend;
pub(super) use queue::{seat, seat_after};
