//! A club night. One value, the [`Evening`], holds all of it. Begin with `value` and `change`.
//!
//! - To change it, `apply` edits a `draft`, and `replan` plans the draft's unplayed rounds.
//! - To save it, `report` adds its fairness, `write` lists its rounds, and `memo` says the rest.
//! - To open it, `sheet` calls `from_json` for our own JSON, and `from_reading` for any other file.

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
