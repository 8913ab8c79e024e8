//! The trick without cards. Everything here grows from the formula for one round, in `formula`.

mod check;
mod closed_form;
mod diagnosis;
mod digits;
mod formula;
mod reveal;
mod steer;

pub use check::{Fewest, fewest_rounds};
pub use closed_form::{ClosedForm, Numbers};
pub use diagnosis::{Diagnosis, NEARBY_CARDS};
pub use digits::DigitRule;
pub use reveal::Candidates;
pub use steer::{steer, steer_after, steer_after_in, steer_in};
