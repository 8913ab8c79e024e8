//! A club night. One `value`, the [`Evening`], holds all of it, and only `apply` makes a `change` to it.
//! It works on a `draft`, whose unplayed rounds it may `replan`.
//!
//! Its `report` adds its `fairness`, and what it repeats of the `history`. It is written by `write`,
//! with a `memo` of what the rounds do not show, and is opened again as a `sheet`, either
//! `from_json` or `from_reading`.

mod apply;
mod attendance;
mod change;
mod courts;
mod draft;
mod from_json;
mod from_reading;
mod further;
mod history;
mod memo;
mod overwrite;
mod read;
mod replan;
mod report;
mod request;
mod sheet;
mod value;
mod write;

pub use change::{Absence, Change, Rename};
pub use courts::Courts;
pub(super) use further::FurtherRounds;
pub use history::History;
pub use overwrite::check_results_are_kept;
pub use read::read;
pub use report::PlannedNight;
pub use request::NightRequest;
pub use sheet::Sheet;
pub use value::Evening;
