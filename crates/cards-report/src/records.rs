//! Rows as CSV, under a header of their field names.

use std::io::{self, Write};

use serde::Serialize;

/// Writes `rows` as CSV, under a header of their field names.
///
/// # Errors
/// Fails if writing to `out` fails.
pub fn write_records(
    out: &mut dyn Write,
    mut rows: impl Iterator<Item: Serialize>,
) -> io::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    // The library's own conversion would hide that a failure is only a closed pipe.
    rows.try_for_each(|row| writer.serialize(row)).map_err(|error| match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error.to_string()),
        _ => error.into(),
    })?;
    writer.flush()
}
