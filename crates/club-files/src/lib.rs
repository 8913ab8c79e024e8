#![doc = include_str!("../README.md")]

// What callers see.
mod append;
mod clash;
mod columns;
mod doubt;
mod encode;
mod error;
mod layout;
pub mod limits;
mod list;
mod options;
mod read;
mod reading;
mod roster;
mod rounds;
mod score;
mod write;

// The words that we know, and how a line is made of them.
mod grammar;
mod played;
mod results;
mod vocabulary;

// Opening a file. Markdown and workbooks become pages, as plain text does.
mod markdown;
mod open;
mod page;
mod workbook;

// A reader for each layout.
mod json;
mod lines;
mod pgn;
mod table;

// Every reader fills a draft, which is then settled from the whole file.
mod draft;
mod notes;
mod settle;

// Compact storage.
mod games;
mod lists;
mod strings;

pub use append::{append, check_appended};
pub use clash::Clash;
pub use columns::{Outline, columns, outline};
pub use doubt::{Doubt, DoubtKind};
pub use error::{Column, Error, ErrorKind, OtherLayout};
pub use layout::{Layout, Separator};
pub use list::{ListError, ListOptions, NameList, read_list, read_names};
pub use options::{Names, Options, Proposal, Remedy};
pub use read::read;
pub use reading::{Game, Reading, Rest};
pub use roster::Roster;
pub use rounds::{
    Later, Memo, NamedRound, NoRound, Round, court_name, read_night, write_round, write_rounds_csv,
};
pub use score::Score;
pub use write::{write_csv, write_line};
