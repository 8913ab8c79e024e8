//! Player pairs: has everyone played against everyone? The `puzzles` crate knows players only by
//! number, so this module adds their names.

mod account;
mod check;
mod club;
mod contest;
mod error;
mod grid;
mod names;
mod night;
mod plan;
mod players;
mod remaining;
mod solve;
mod standings;
mod verdict;
mod wall;

pub use account::{ListAccount, Settling};
pub use check::{Checked, check};
pub use club::Club;
pub use error::Error;
pub use grid::PlayerRow;
pub use night::{
    Absence, Changes, History, NightError, NightRequest, PlannedNight, Rename, Stay, night_count,
};
pub use plan::{PlanRequest, Planned};
pub use players::{Players, player_count};
pub use solve::{Solution, solve};
pub use standings::{Ranking, Standing, Standings, standings};
pub use wall::WallSheet;
