//! How fair a night is: its `figures`, the same in `sentences`, and a club's files as `nights` to measure.

mod figures;
mod nights;
mod sentences;

pub(crate) use figures::Fairness;
pub(crate) use nights::resting_in;
