//! From files, standard input and arguments to text and lists.

mod list;
mod source;

pub use list::List;
#[cfg(feature = "club")]
pub use source::bytes_of_file_or_stdin;
pub use source::{file_or_stdin, stdin, text_or_stdin};
