//! How a call is timed or weighed. Nothing here knows what a contender does.

pub mod laps;
pub mod memory;
pub mod stopwatch;
pub mod system;
