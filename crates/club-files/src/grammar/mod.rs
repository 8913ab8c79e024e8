//! The grammar of a line, which gives every word a [`Role`].
//!
//! ```text
//! line    = ( game | rest | numbers | other ) [ "#" comment ]
//! game    = front side divider side { divider side } notes
//! rest    = notes resting-word ":" side notes
//! numbers = front number number { number }
//! other   = notes
//!
//! front   = [ notes ":" ] { label }
//! label   = round | court | time | list-number | sign | "(" notes ")"
//! notes   = { label | score | known-remark | unexplained }
//! divider = "vs" | score | verb | dash
//! side    = name { joiner name }
//! ```
//!
//! | `Court 1` | `:`  | `Ana & Bo` | `vs`    | `Cy & Di` | `6-2` | `windy`     |
//! |-----------|------|------------|---------|-----------|-------|-------------|
//! | Court     | Sign | Side       | Divider | Side      | Score | Unexplained |
//!
//! A side stays one span here. [`names`] divides it later, when the whole file has been seen.

mod divider;
mod label;
mod line;
mod note;
mod quote;
mod score;
mod shape;
mod side;
mod span;
#[cfg(test)]
mod tests;
mod token;

pub use label::{counted, is_week, label_value};
pub use line::{Dialect, Form, Line, parse};
pub use note::is_resting_label;
pub use quote::{quote, quoted_len, unquote};
pub use score::{ends_in_remark, is_score_text, without_ending};
pub use shape::{Shape, could_be_name, has_game_shape, has_partners, names_a_player, shape};
pub use side::{Holds, Name, is_verbatim, names};
pub use span::Role;
pub use token::{LINE_BREAK, has_letter, is_number, is_versus};
