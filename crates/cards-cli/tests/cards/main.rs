//! The built `cards`, as a user runs it.

mod answers;
mod club_files;
mod command;
mod evenings;
mod everywhere;
mod nights;
mod numbers;
#[cfg(unix)]
mod pages;
mod performing;
mod plans;
mod refusals;
mod seeds;
mod stored;
#[cfg(unix)]
mod terminal;
