//! Why the trick works: the verdict on some settings, one card's story, and the way to a target.

mod check;
mod follow;
mod settings;
mod steer;

pub use check::Checked;
pub use follow::{Follow, Followed};
pub use settings::Settings;
pub use steer::{Steer, Steered};
