//! A user's own text, made safe to show or to compare.
//!
//! `club-files` has these rules, because it needs them for names. The other reports need the same
//! ones for cards and numbers, and get them here, so that only `pairs` knows about club files.

pub use club_files::text::{defuse, excerpt, key, listing, printable, steers_terminal};

/// What [`excerpt`] puts on both sides of the text that it quotes.
pub const QUOTE_SIGN: char = '`';
