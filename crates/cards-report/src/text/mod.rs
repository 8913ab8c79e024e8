//! Text with its styles as data. A terminal turns them into colours, and a page into classes.

pub(crate) mod layout;
pub(crate) mod markup;
pub(crate) mod quoting;
mod style;
pub(crate) mod wording;

pub use style::{Part, Span, Style, Text};
