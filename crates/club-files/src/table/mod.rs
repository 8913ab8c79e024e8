//! Schedules in rows and columns: CSV, TSV, Markdown tables and sheets.
//!
//! [`find`](mod@find) looks in the [`top`] rows for a header. Each [`heading`] in it says something about one
//! column, and a [`sample`] of the rows below says what the column really holds. Together they
//! settle the [`sides`], and the [`header`] then gives every other column its role. The [`body`]
//! is read under it, as [`cells`]. Where they settle nothing, the [`refusal`] shows what was seen.

mod body;
mod cells;
mod chosen;
mod find;
mod header;
mod heading;
mod refusal;
mod row;
mod sample;
mod sides;
mod split;
mod top;

pub use body::{Ending, read};
pub use chosen::choose;
pub use find::{Table, columns_in, find};
pub use header::{Role, role_of};
pub use heading::{has_word, is_only_heading, is_seat, names_side, says_who_won, words};
pub use refusal::columns;
pub use row::{Row, Rows};
pub use sample::Sample;
pub use sides::{Court, recognize};
pub use split::between_bars;
pub use top::{Top, usual_separator};
