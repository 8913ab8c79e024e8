//! Schedules as people write them, and what each must be read as.

mod append;
mod check;
mod columns;
mod doubts;
mod encodings;
mod json;
mod limits;
mod lines;
mod list_doubts;
mod lists;
mod markdown;
mod names;
mod pgn;
mod played;
mod properties;
mod questions;
mod refusals;
mod rounds;
mod scores;
mod slots;
mod tables;
mod workbooks;
