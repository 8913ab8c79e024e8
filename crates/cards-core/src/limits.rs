//! How large a hand may be, for the questions that are slow to answer.

/// The most cards for exact odds. The counts of subsets then fit in 128 bits.
pub const MAX_CARDS_FOR_ODDS: u64 = 128;

/// The most cards for [`advise_exhaustively`](crate::advise_exhaustively).
pub const MAX_CARDS_TO_SEARCH: u64 = 12;
