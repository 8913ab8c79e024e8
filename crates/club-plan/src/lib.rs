#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod chance;
mod error;
pub mod nights;
mod planner;
mod teams;

pub use error::Error;
pub use planner::Planner;
pub use puzzles::pairs::{Game, Schedule};
pub use puzzles::planning::Plan;
/// The version of `rand` whose generators this crate takes.
pub use rand;
pub use teams::{MAX_PLAYERS_IN_TEAM_PLAN, complete_teams, plan_teams};
