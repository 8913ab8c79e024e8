//! The crate from outside.

mod advice;
mod rules;
#[cfg(feature = "serde")]
mod stored;
