#![doc = include_str!("../README.md")]

mod account;
mod check;
mod club;
mod error;
mod evening;
mod fairness;
pub mod field;
mod grid;
mod plan;
mod players;
mod remaining;
mod round;
pub mod setting;
mod standings;
mod wall;

pub use account::{Account, Settling};
pub use cards_report::{Context, Report, Table};
pub use check::{Checked, check};
pub use club::Club;
pub use error::{Error, NightError};
pub use evening::{Absence, Change, Courts, Evening, History, NightRequest, PlannedNight, Rename};
pub use evening::{Sheet, check_results_are_kept, read};
pub use grid::PlayerRow;
pub use plan::{PlanRequest, Planned};
pub use players::Players;
pub use round::Round;
pub use standings::{Ranking, Standing, Standings, standings};
pub use wall::WallSheet;
