//! The trick without cards. Everything here grows from the formula for one round, in `formula`.

mod check;
mod closed_form;
mod formula;
mod reveal;
mod steer;

pub use check::{Fewest, fewest_rounds};
pub use closed_form::ClosedForm;
pub use reveal::Candidates;
pub use steer::{steer, steer_in};
