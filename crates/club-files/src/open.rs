//! Tells the format of a file and opens it, in one way for games, lists and columns.

use std::borrow::Cow;

use encoding_rs::UTF_8;

use crate::error::{Error, ErrorKind};
use crate::limits::Limit;
use crate::page::Page;
use crate::workbook::{self, Workbook};
use crate::{json, markdown};
use user_text::decode_as;

pub struct File<'a> {
    pub content: Content<'a>,
    /// The name of the encoding, if the file is text and not Unicode.
    pub encoding: Option<&'static str>,
}

pub enum Content<'a> {
    Json(Cow<'a, str>),
    Page(Page<'a>),
    /// A workbook, and the sheets to look at: the chosen one, or else all that are shown.
    Workbook(Box<Workbook<'a>>, Vec<String>),
}

pub fn open<'a>(
    bytes: &'a [u8],
    sheet: Option<&str>,
    encoding: Option<&str>,
) -> Result<File<'a>, Error> {
    Limit::FileSize.check(bytes.len())?;
    if workbook::is_workbook(bytes) {
        let workbook = Workbook::open(bytes)?;
        let sheets = workbook.sheets_to_read(sheet)?;
        return Ok(File { content: Content::Workbook(Box::new(workbook), sheets), encoding: None });
    }
    if sheet.is_some() {
        return Err(ErrorKind::NoWorkbook.into());
    }
    let (text, encoding) = decode_as(bytes, encoding)?;
    let content = if json::is_json(&text) {
        Content::Json(text)
    } else if markdown::is_table_with_markup(&text) {
        Content::Page(markdown::to_grid(&text)?)
    } else {
        Content::Page(Page::Text(text))
    };
    // encoding_rs writes UTF-8 in place of UTF-16, so this test covers both.
    let is_unicode = encoding.output_encoding() == UTF_8;
    Ok(File { content, encoding: (!is_unicode).then(|| encoding.name()) })
}
