//! Bytes to text, in whichever encoding an editor or a spreadsheet saved them.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};
use memchr::{memchr, memchr2};

use super::detect;
use super::excerpt::excerpt;

/// Why bytes are not text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum DecodeError {
    /// The bytes are not text in any encoding.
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
    /// The options name an encoding that does not exist.
    #[error("there is no encoding {}; try a name such as windows-1250 or shift_jis", excerpt(.0))]
    UnknownEncoding(String),
    /// The bytes are not valid in this encoding, which the options name.
    #[error("the input is not valid {0}; choose another encoding")]
    NotInEncoding(&'static str),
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
    let len = match decode_as(&bytes, None)?.0 {
        Cow::Owned(text) => return Ok(text),
        Cow::Borrowed(text) => text.len(),
    };
    bytes.drain(..bytes.len() - len);
    String::from_utf8(bytes).map_err(|_| DecodeError::Binary)
}

/// Decodes as [`decode`] does, and says in which encoding. A byte order mark decides that, or else
/// the `label`, or else the bytes themselves.
///
/// # Errors
/// Fails if the bytes are not text, are damaged, or do not fit the `label`.
pub fn decode_as<'a>(
    bytes: &'a [u8],
    label: Option<&str>,
) -> Result<(Cow<'a, str>, &'static Encoding), DecodeError> {
    if let Some((_, what)) = DOCUMENTS.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(DecodeError::Document(what));
    }
    let chosen = label.map(encoding_named).transpose()?;
    let unmarked = chosen.or_else(|| detect::utf_16(bytes)).unwrap_or(UTF_8);
    let (mut encoding, mark) = Encoding::for_bom(bytes).unwrap_or((unmarked, 0));
    let bytes = &bytes[mark..];

    let mut text = encoding.decode_without_bom_handling_and_without_replacement(bytes);
    if text.is_none() && encoding == UTF_8 && chosen.is_none() {
        encoding = detect::older_encoding(bytes)?;
        text = encoding.decode_without_bom_handling_and_without_replacement(bytes);
    }
    match text {
        None if chosen.is_some() => Err(DecodeError::NotInEncoding(encoding.name())),
        Some(text) if encoding == UTF_8 || !detect::is_binary(text.as_bytes()) => {
            Ok((with_uniform_line_ends(text)?, encoding))
        }
        _ => Err(DecodeError::Binary),
    }
}

fn encoding_named(label: &str) -> Result<&'static Encoding, DecodeError> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or_else(|| DecodeError::UnknownEncoding(label.into()))
}

fn with_uniform_line_ends(text: Cow<'_, str>) -> Result<Cow<'_, str>, DecodeError> {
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
