//! Bytes to text, in whichever encoding an editor or a spreadsheet saved them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, ISO_8859_2, UTF_8, WINDOWS_1250};

/// The error of [`decode`], for bytes that are binary data or do not fit their encoding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the input is binary data, or damaged text; save it as UTF-8 text or CSV")]
pub struct NotText;

/// The encoding that the bytes' order mark names, or else chardetng's guess.
///
/// A computer saves text in the code page of its own region, so the guess needs the user's `locale`,
/// such as `pl-PL`. With none it leans to Western Europe.
pub fn encoding_of(bytes: &[u8], locale: Option<&str>) -> &'static Encoding {
    // Guessing is slow, and this much is plenty to go by.
    const SAMPLE: usize = 1 << 18;

    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding;
    }
    if str::from_utf8(bytes).is_ok() {
        return UTF_8;
    }
    let is_region = |part: &&str| part.len() == 2 && part.bytes().all(|b| b.is_ascii_alphabetic());
    let region = locale.and_then(|locale| locale.rsplit(['-', '_']).find(is_region));
    let region = region.unwrap_or("fr").to_lowercase();
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    let guess = detector.guess(Some(region.as_bytes()), Utf8Detection::Deny);
    // A few names cannot tell these two apart, and spreadsheets save the second.
    if guess == ISO_8859_2 { WINDOWS_1250 } else { guess }
}

/// The text in `bytes`, with `\n` for every line end. A byte order mark overrules the `encoding`.
///
/// # Errors
/// Fails if the bytes do not fit the encoding, or hold control characters that no text has.
pub fn decode(bytes: &[u8], encoding: &'static Encoding) -> Result<String, NotText> {
    let (text, encoding, is_damaged) = encoding.decode(bytes);
    // Any bytes at all are valid in most older encodings, so only this tells them from text.
    let is_control = |c: char| c.is_ascii_control() && !c.is_whitespace();
    if is_damaged || text.contains('\0') || (encoding != UTF_8 && text.contains(is_control)) {
        return Err(NotText);
    }
    Ok(if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.into()
    })
}
