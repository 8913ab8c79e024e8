//! A club night: rounds of games on courts.
//!
//! A `request` names its players, its `absence`s and perhaps an earlier `sheet`. The answer is the
//! `planned` night, with its `fairness`. Later `changes` become a request too.
//!
//! Carrying a sheet on means following its `cast` of players, their `attendance` and the `courts`,
//! and noting any `loss`. The `history` is the games of other nights.

mod absence;
mod attendance;
mod cast;
mod changes;
mod courts;
pub(super) mod error;
mod fairness;
mod history;
mod loss;
mod planned;
mod request;
mod round;
mod sentences;
mod sheet;

pub use absence::Absence;
pub use cast::Rename;
pub use changes::{Changes, Stay};
pub use error::NightError;
pub(super) use fairness::Fairness;
pub use history::History;
pub use planned::PlannedNight;
pub use request::NightRequest;
