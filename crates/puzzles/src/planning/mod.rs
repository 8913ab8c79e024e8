//! Schedules in which everyone meets, in as few games as can be found.
//!
//! [`plan()`] and [`plan_teams`] make a whole schedule, and [`complete`] and [`complete_teams`] finish
//! one that is begun. A plan is one list of games; [`nights`](crate::nights) has rounds and courts.
//!
//! ```
//! let plan = puzzles::planning::plan(8)?;
//! assert_eq!(plan.schedule.games().len(), 3);
//! assert!(plan.schedule.meetings()?.is_complete());
//! # Ok::<(), puzzles::pairs::Error>(())
//! ```

// When everyone plays, `halving` gives the minimum outright. With a team size the games are
// drafted by `blocks` and `greedy`, shortened by `anneal` until they reach the `bound` or its
// steps run out, and put in order by `rests`.
mod anneal;
mod blocks;
mod bound;
mod draft;
mod greedy;
mod halving;
mod plan;
mod planner;
mod rests;
mod teams;

pub use halving::{MAX_PLAYERS_IN_PLAN, complete, plan};
pub use plan::Plan;
pub use planner::Planner;
pub use teams::{MAX_PLAYERS_IN_TEAM_PLAN, complete_teams, plan_teams};
