#![doc = include_str!("../README.md")]

mod append;
mod common;
mod entries;
mod list;
mod night;
mod read;
mod reading;
mod rows;
mod settle;
mod write;

pub use append::{append, check_appended};
pub use common::{Column, Doubt, Error, Later, Layout, MAX_FILE_BYTES, Memo, Separator, Source};
pub use common::{ListOptions, Names, OddLines, Options, Outcome, Proposal, Remedy, Roster, Score};
pub use list::{ListError, NameList, read_list, read_names};
pub use night::{NamedRound, court_name, read_night, write_round, write_rounds_csv};
pub use read::{Outline, outline, read};
pub use reading::{Clash, Game, Reading, Rest, Round};
pub use write::{write_csv, write_line};
