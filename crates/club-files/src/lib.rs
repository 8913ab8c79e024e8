#![doc = include_str!("../README.md")]

mod append;
mod entries;
mod list;
mod read;
mod reading;
mod rows;
mod settle;
mod vocabulary;
pub mod write;

pub use append::{Slot, append, append_rounds, check_appended};
pub use list::{ListError, NameList, read_list, read_names};
pub use read::{Outline, outline, read};
pub use reading::{Clash, Game, Reading, Rest, Round};
pub use vocabulary::{Column, Doubt, Error, Layout, MAX_FILE_BYTES, Separator, Source};
pub use vocabulary::{
    ListOptions, Names, OddLines, Options, Outcome, Proposal, Remedy, Roster, Score,
};
pub use write::{write_csv, write_line};
