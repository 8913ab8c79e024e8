//! Bytes to text, in whichever encoding an editor or a spreadsheet saved them.
//!
//! UTF-16 shows itself by its byte order mark or by its zero bytes, and UTF-8 by being valid.
//! What is left is Windows-1252, unless it is binary data or UTF-8 with a damaged byte.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use memchr::{memchr, memchr2};

/// Why bytes are not text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DecodeError {
    /// The bytes are not UTF-8, UTF-16 or Windows-1252 text.
    #[error("the input is binary data, not text; save it as UTF-8 text or CSV")]
    Binary,
    /// The bytes are a document such as a PDF. The value says which, and what to do.
    #[error("the input is not text but {0}")]
    Document(&'static str),
    /// The text is UTF-8 except for one byte.
    #[error(
        "line {line}: the text is UTF-8 but for the byte \\x{byte:02x}; \
         retype that character and save the file as UTF-8"
    )]
    DamagedByte {
        /// The line of the byte, from 1.
        line: usize,
        /// The byte.
        byte: u8,
    },
}

/// The first bytes of documents that people mistake for text, and what to tell them.
const DOCUMENTS: [(&[u8], &str); 3] = [
    (b"PK\x03\x04", "a workbook or zip archive (.xlsx, .ods, .zip); save the sheet as CSV"),
    (b"\xD0\xCF\x11\xE0", "an Office document (.xls, .doc); save it as CSV or plain text"),
    (b"%PDF-", "a PDF; copy its text into a plain text file"),
];

/// The text in `bytes`, with no byte order mark and with `\n` for every line end.
///
/// UTF-8 that is already in that form keeps its buffer.
///
/// # Errors
/// If the bytes are not text, or are damaged.
pub fn decode(mut bytes: Vec<u8>) -> Result<String, DecodeError> {
    let len = match decode_borrowed(&bytes)? {
        Cow::Owned(text) => return Ok(text),
        Cow::Borrowed(text) => text.len(),
    };
    bytes.drain(..bytes.len() - len);
    String::from_utf8(bytes).map_err(|_| DecodeError::Binary)
}

/// Decodes as [`decode`] does, but borrows the bytes.
pub fn decode_borrowed(bytes: &[u8]) -> Result<Cow<'_, str>, DecodeError> {
    if let Some((_, what)) = DOCUMENTS.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(DecodeError::Document(what));
    }
    let (encoding, mark) = encoding_of(bytes);
    let bytes = &bytes[mark..];
    let text = match encoding.decode_without_bom_handling_and_without_replacement(bytes) {
        Some(text) if encoding == UTF_8 || is_text(&text) => text,
        None if encoding == UTF_8 => from_windows_1252(bytes)?,
        _ => return Err(DecodeError::Binary),
    };
    if memchr2(b'\0', b'\r', text.as_bytes()).is_none() {
        return Ok(text);
    }
    if memchr(b'\0', text.as_bytes()).is_some() {
        return Err(DecodeError::Binary);
    }
    let mut uniform = String::with_capacity(text.len());
    for (index, piece) in text.split('\r').enumerate() {
        if index > 0 && !piece.starts_with('\n') {
            uniform.push('\n');
        }
        uniform.push_str(piece);
    }
    Ok(Cow::Owned(uniform))
}

/// UTF-16 or UTF-8, and the length of the byte order mark.
pub fn encoding_of(bytes: &[u8]) -> (&'static Encoding, usize) {
    Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0))
}

/// In UTF-16 every space, digit and Latin letter has a zero byte, always on the same side.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let units = || bytes.chunks_exact(2).take(1024);
    let zeros = |side: usize| units().filter(|unit| unit[side] == 0).count();
    let evident = |side: usize| zeros(side) > 1 + units().len() / 8 + 8 * zeros(1 - side);
    if evident(1) {
        UTF_16LE
    } else if evident(0) {
        UTF_16BE
    } else {
        UTF_8
    }
}

/// Refuses bytes that are partly UTF-8: either reading would spell some name in two ways.
fn from_windows_1252(bytes: &[u8]) -> Result<Cow<'_, str>, DecodeError> {
    let (text, _) = WINDOWS_1252.decode_without_bom_handling(bytes);
    if !is_text(&text) {
        return Err(DecodeError::Binary);
    }
    if bytes.utf8_chunks().any(|chunk| chunk.valid().chars().any(is_surely_utf_8))
        && let Some(damaged) = bytes.utf8_chunks().next()
    {
        let before = damaged.valid().replace("\r\n", "\n");
        let line = before.split(['\n', '\r']).count();
        return Err(DecodeError::DamagedByte { line, byte: damaged.invalid()[0] });
    }
    Ok(text)
}

/// In Windows-1252 a word that ends in an accented letter and a closing sign, as `Spaß“` does, is
/// valid UTF-8 by chance. The letters left out here are those that begin real Latin text in UTF-8.
fn is_surely_utf_8(c: char) -> bool {
    let mut buffer = [0; 4];
    let (chance, _) =
        WINDOWS_1252.decode_without_bom_handling(c.encode_utf8(&mut buffer).as_bytes());
    let closes = |sign| "“”‘’«»‹›…–—®™\u{a0}".contains(sign);
    chance.starts_with(['Â', 'Ã', 'Ä', 'Å', 'â']) || !chance.chars().skip(1).all(closes)
}

fn is_text(text: &str) -> bool {
    text.chars().all(|c| !c.is_ascii_control() || c.is_whitespace())
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::decode;

    /// Expects the text, or an error that holds the given words.
    #[track_caller]
    fn check(bytes: &[u8], expected: Result<&str, &str>) {
        match (decode(bytes.to_vec()), expected) {
            (Ok(text), Ok(expected)) => assert_eq!(text, expected),
            (Err(error), Err(words)) => assert!(error.to_string().contains(words), "{error}"),
            (got, _) => panic!("expected {expected:?}, got {got:?}"),
        }
    }

    #[test]
    fn marks_and_line_ends_are_made_uniform() {
        check(b"\xEF\xBB\xBFa\r\nb\rc\n", Ok("a\nb\nc\n"));
        check(b"", Ok(""));
    }

    #[test]
    fn utf_16_is_read_in_both_orders_with_or_without_a_mark() {
        for text in ["\u{feff}Jürgen v 王\r\n", "Jürgen v 王\r\n"] {
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
                check(&bytes, Ok("Jürgen v 王\n"));
            }
        }
    }

    #[test]
    fn other_bytes_are_windows_1252() {
        check(b"J\xFCrgen \x96 O\x92Hara", Ok("Jürgen – O’Hara"));
        check(b"\x84Spa\xDF\x93, \xAB\xA0caf\xE9\xA0\xBB", Ok("„Spaß“, «\u{a0}café\u{a0}»"));
    }

    #[test]
    fn utf_8_with_a_damaged_byte_is_refused_by_line() {
        check(b"J\xC3\xBCrgen\r\nJ\xFCrgen", Err("line 2"));
    }

    #[test]
    fn binary_data_is_refused_and_documents_are_named() {
        check(b"\x89PNG\r\n\x1A\n", Err("binary"));
        check(b"plenty of text, then a \0", Err("binary"));
        check(b"PK\x03\x04", Err(".xlsx"));
        check(b"%PDF-1.7", Err("PDF"));
    }

    #[test]
    fn plain_utf_8_is_not_copied() {
        let bytes = "Jürgen\n".as_bytes().to_vec();
        let buffer = bytes.as_ptr();
        let text = decode(bytes).unwrap();
        assert_eq!(text.as_ptr(), buffer);
    }

    proptest! {
        #[test]
        fn any_bytes_give_clean_text_or_an_error(bytes in vec(any::<u8>(), 0..12)) {
            prop_assert!(!decode(bytes).is_ok_and(|text| text.contains(['\0', '\r'])));
        }
    }
}
