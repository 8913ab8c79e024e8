//! Measures a zipped workbook before it is opened, since a small file can unpack to any size.

use std::fmt::Display;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use crate::vocabulary::{Fault, Limit};

/// Checks the limits, and says whether the workbook is ods.
pub fn check(bytes: &[u8]) -> Result<bool, Fault> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(invalid)?;
    let mut room = Limit::UNPACKED_SIZE.0 as u64;
    for index in 0..archive.len() {
        // The size that a part declares may be false, so it can only refuse.
        let part = archive.by_index(index).map_err(invalid)?;
        room.checked_sub(part.size()).ok_or(Limit::UNPACKED_SIZE)?;
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(invalid)?;
        room = room.checked_sub(size).ok_or(Limit::UNPACKED_SIZE)?;
    }
    let Ok(content) = archive.by_name("content.xml") else { return Ok(false) };
    check_repeats(BufReader::new(content)).map(|()| true)
}

/// In ods a row, a cell or a space may say that it is repeated, and opening the file makes every
/// copy. All the cells of a sheet are made, up to its last filled row and column.
fn check_repeats(content: impl BufRead) -> Result<(), Fault> {
    let mut reader = quick_xml::Reader::from_reader(content);
    reader.config_mut().check_end_names = false;
    let mut buffer = Vec::new();
    // How far the present sheet reaches, and how many copies its last row and cell have.
    let (mut rows, mut columns, mut width) = (0, 0, 0);
    let (mut row_copies, mut cell_copies) = (1, 1);
    let (mut earlier_cells, mut cells, mut bytes) = (0, 0, 0_usize);
    loop {
        buffer.clear();
        let mut filling = 0;
        match reader.read_event_into(&mut buffer).map_err(invalid)? {
            Event::Eof => return Ok(()),
            Event::Text(text) => filling = text.trim().len(),
            Event::Start(tag) | Event::Empty(tag) => match tag.name().as_ref() {
                "table:table" => (earlier_cells, rows, width) = (cells, 0, 0),
                "table:table-row" => {
                    row_copies = count(&tag, "table:number-rows-repeated");
                    (rows, columns) = (row_copies.saturating_add(rows), 0);
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    cell_copies = count(&tag, "table:number-columns-repeated");
                    columns = cell_copies.saturating_add(columns);
                    let has_value = tag.contains("office:") || tag.contains("formula");
                    filling = if has_value { tag.len() } else { 0 };
                }
                "text:s" => filling = count(&tag, "text:c"),
                _ => {}
            },
            _ => {}
        }
        if filling > 0 {
            width = columns.max(width);
            cells = rows.saturating_mul(width).saturating_add(earlier_cells);
            let copies = row_copies.saturating_mul(cell_copies);
            bytes = bytes.saturating_add(filling.saturating_mul(copies));
            Limit::CELLS.check(cells).and(Limit::UNPACKED_SIZE.check(bytes))?;
        }
    }
}

/// The number in an attribute, or 1 if the tag has none.
fn count(tag: &BytesStart, name: &str) -> usize {
    let mut attributes = tag.attributes();
    let found = attributes.with_checks(false).flatten().filter(|found| found.key.as_ref() == name);
    found.map(|found| found.value.parse().unwrap_or(usize::MAX)).fold(1, usize::max)
}

pub fn invalid(reason: impl Display) -> Fault {
    Fault::InvalidWorkbook(reason.to_string())
}
