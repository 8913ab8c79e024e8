//! Schedules as people write them, and what each must be read as.

mod append;
mod check;
mod columns;
mod doubts;
mod json;
mod limits;
mod lines;
mod lists;
mod markdown;
mod names;
mod pgn;
mod properties;
mod refusals;
mod rounds;
mod slots;
mod tables;
mod workbooks;
