//! Text with its styles as data. A terminal turns them into colours, and a page into classes.

pub mod layout;
pub mod markup;
mod style;
pub mod wording;

pub use style::{Part, Span, Style, Text};
