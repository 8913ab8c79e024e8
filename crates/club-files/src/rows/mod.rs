//! The first stage: the bytes of a file become rows of cells. Each format has a file here.

mod json;
mod json_value;
mod markdown;
pub mod own;
mod pgn;
mod row;
mod text;
mod unpacked;
mod workbook;

use encoding_rs::{Encoding, UTF_8};
use user_text::{decode, encoding_of};

use crate::vocabulary::{Error, Fault, Limit, Names, Options};
use row::HeaderTest;
pub use row::{Cell, Look, Page, Row};

pub struct File {
    /// One page, or one for each sheet to look at: the chosen one, or else all that are shown.
    pub pages: Vec<Page>,
    /// The names of all a workbook's sheets.
    pub sheets: Vec<String>,
    /// The name of a text's encoding, unless it is Unicode.
    pub encoding: Option<&'static str>,
}

/// Tells the format of a file, and makes its rows. Only the caller knows what a header looks like,
/// and that shows which sign divides a text's cells, and which objects in JSON are rows.
pub fn open(bytes: &[u8], options: &Options, is_header: HeaderTest) -> Result<File, Error> {
    Limit::FILE_SIZE.check(bytes.len())?;
    if workbook::is_workbook(bytes) {
        let (pages, sheets) = workbook::pages(bytes, options.sheet.as_deref())?;
        return Ok(File { pages, sheets, encoding: None });
    }
    if options.sheet.is_some() {
        return Err(Fault::NoWorkbook.into());
    }
    let (text, encoding) = decoded(bytes, options)?;
    let page = if let Some(json) = json_value::json_in(&text) {
        json::page(&json_value::parse(json)?, is_header)?
    } else if pgn::is_pgn(&text) {
        pgn::page(&text)?
    } else if let Some(count) = own::stated_players(&text).filter(|_| options.names != Names::Whole)
    {
        own::page(&text, count)?
    } else {
        text::page(&text, is_header)?
    };
    // encoding_rs writes UTF-8 in place of UTF-16, so this leaves out both.
    let encoding = (encoding.output_encoding() != UTF_8).then(|| encoding.name());
    Ok(File { pages: vec![page], sheets: Vec::new(), encoding })
}

/// The text of a file, and its encoding.
pub fn decoded(bytes: &[u8], options: &Options) -> Result<(String, &'static Encoding), Fault> {
    let (Some(name), None) = (&options.encoding, Encoding::for_bom(bytes)) else {
        let encoding = encoding_of(bytes, options.locale.as_deref());
        return Ok((decode(bytes, encoding)?, encoding));
    };
    let encoding = Encoding::for_label_no_replacement(name.as_bytes());
    let encoding = encoding.ok_or_else(|| Fault::NoSuchEncoding(name.clone()))?;
    Ok((decode(bytes, encoding).map_err(|_| Fault::NotInEncoding(encoding.name()))?, encoding))
}
