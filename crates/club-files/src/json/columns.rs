//! The keys of a game in JSON, shown as the columns of a table with one row.

use super::keys::KeyReader;
use super::node::{Fields, Node};
use crate::error::{Column, ErrorKind};
use crate::limits::Limit;
use crate::table::{self, Sample};

/// The keys of the first object in `node` that has keys for its sides.
pub fn of_first_game(node: Node, depth: usize) -> Result<Option<Vec<Column>>, ErrorKind> {
    Limit::JsonDepth.check(depth)?;
    let fields = node.fields()?;
    if !fields.is_empty() && KeyReader::new(&[]).read(&fields).court.is_some() {
        let (keys, sample) = as_table(&fields);
        return Ok(Some(table::columns(&keys, &sample)));
    }
    let values = fields.iter().map(|(_, value)| *value);
    for inner in values.chain(node.items()?) {
        if let Some(columns) = of_first_game(inner, depth + 1)? {
            return Ok(Some(columns));
        }
    }
    Ok(None)
}

/// An object's keys as headings, and the start of each value as the cell below.
pub fn as_table<'f>(fields: &'f Fields) -> (Vec<&'f str>, Sample<'static>) {
    let keys = fields.iter().map(|(key, _)| &**key).collect();
    let cells = fields.iter().map(|(_, value)| value.string().unwrap_or(value.0.into()));
    (keys, Sample::of_one_row(cells.map(|cell| cell.chars().take(100).collect()).collect()))
}
