//! The crate from outside. Expected values come from the plain simulation, or from published accounts.

mod by_hand;
mod check;
mod classroom;
mod closed_form;
mod diagnosis;
mod performance;
mod plain;
mod refusals;
mod rescue;
mod reveal;
mod simulation;
mod steer;
#[cfg(feature = "serde")]
mod stored;
