//! A club night: rounds of games on courts.
//!
//! A `request` names its players, its `absence`s and perhaps an earlier `sheet`. The answer is the
//! `planned` night, with its `fairness`. Later `changes` become a request too.

mod absence;
mod changes;
pub(super) mod error;
mod fairness;
mod planned;
mod request;
mod sentences;
mod sheet;

pub use absence::Absence;
pub use changes::{Changes, Stay, reopen};
pub use error::NightError;
pub(super) use fairness::Fairness;
pub use planned::PlannedNight;
pub use request::{NightRequest, night_count};
