#![doc = include_str!("../README.md")]

mod account;
mod check;
mod club;
mod error;
pub mod field;
mod grid;
mod names;
mod night;
mod plan;
mod players;
mod remaining;
pub mod setting;
mod standings;
mod wall;

pub use account::{ListAccount, Settling};
pub use cards_report::{Context, Report, Table};
pub use check::{Checked, check};
pub use club::Club;
pub use error::Error;
pub use grid::PlayerRow;
pub use night::{Absence, Changes, History, NightError, NightRequest, PlannedNight, Rename, Stay};
pub use plan::{PlanRequest, Planned};
pub use players::Players;
pub use standings::{Ranking, Standing, Standings, standings};
pub use wall::WallSheet;
