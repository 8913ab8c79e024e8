//! Which encoding a text has, when nothing says so and it is not UTF-8.
//!
//! chardetng tells the older encodings apart. It knows neither UTF-16 nor damaged UTF-8.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::decode::DecodeError;

/// The detector is slow, so it sees only this many bytes from the first that is not ASCII.
const SAMPLE_BYTES: usize = 1 << 18;
/// Without a Western country as its hint, the detector garbles some short Western lists of names.
const HINT: &[u8] = b"fr";

/// In UTF-16 every space, digit and Latin letter has a zero byte, always on the same side.
pub fn utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    let units = || bytes.chunks_exact(2).take(1024);
    let zeros = |side: usize| units().filter(|unit| unit[side] == 0).count();
    let is_evident = |side: usize| zeros(side) > 1 + units().len() / 8 + 8 * zeros(1 - side);
    if is_evident(1) { Some(UTF_16LE) } else { is_evident(0).then_some(UTF_16BE) }
}

/// The encoding of bytes that are not valid UTF-8. It refuses bytes that are partly UTF-8, since
/// either reading would spell some name in two ways.
pub fn older_encoding(bytes: &[u8]) -> Result<&'static Encoding, DecodeError> {
    if is_binary(bytes) {
        return Err(DecodeError::Binary);
    }
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    let encoding = detector.guess(Some(HINT), Utf8Detection::Deny);

    // Other scripts are often valid UTF-8 for a letter or two by chance, so they need a majority.
    let valid = bytes.utf8_chunks().flat_map(|chunk| chunk.valid().chars());
    let utf_8_letters = valid.filter(|&c| is_surely_utf_8(c)).count();
    let faults = bytes.utf8_chunks().filter(|chunk| !chunk.invalid().is_empty()).count();
    let enough = if encoding == WINDOWS_1252 { 1 } else { faults };
    match bytes.utf8_chunks().next() {
        Some(damaged) if utf_8_letters >= enough => {
            let line = damaged.valid().replace("\r\n", "\n").split(['\n', '\r']).count();
            Err(DecodeError::DamagedByte { line, byte: damaged.invalid()[0] })
        }
        _ => Ok(encoding),
    }
}

pub fn is_binary(bytes: &[u8]) -> bool {
    bytes.iter().any(|&byte| byte.is_ascii_control() && !char::from(byte).is_whitespace())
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
