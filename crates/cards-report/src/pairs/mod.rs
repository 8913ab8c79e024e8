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
mod verdict;
mod wall;

pub use account::{ListAccount, Settling};
pub use check::{Checked, check};
pub use club::Club;
pub use error::Error;
pub use grid::PlayerRow;
pub use night::{
    Absence, Changes, NightError, NightRequest, PlannedNight, Stay, night_count, reopen,
};
pub use plan::{PlanRequest, Planned};
pub use players::{Players, player_count};
pub use solve::{Solution, solve};
pub use wall::WallSheet;
