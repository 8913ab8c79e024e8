//! The tuned loop behind `numbers::append_numbers`. Its plain twin there uses `str::parse`, with
//! which `pairs solve` takes about 1.8 times as long on 30 games of 200,000 players.
//!
//! Eight bytes fit in a `u64`, so each step below works on eight digits at once:
//!
//! ```text
//! the text                   '1' '2' '3' '4' '5' ' ' '6' '7'
//! the number, moved right     0   0   0   1   2   3   4   5
//! joined in twos                00      01      23      45
//! in fours                        0001            2345
//! in eights                             00012345
//! ```

/// Multiplying a byte by this repeats it eight times.
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// Reads numbers onto the end of `numbers`. It gives up, and returns `false`, at a number of more
/// than eight digits or at anything but a common separator.
pub fn append(mut bytes: &[u8], numbers: &mut Vec<u32>) -> bool {
    while !bytes.is_empty() {
        let digits = next_eight(bytes) ^ (EACH_BYTE * u64::from(b'0'));
        let length = leading_digits(digits);
        if !matches!(bytes.get(length), None | Some(b' ' | b',' | b'\n' | b'\t')) {
            return false;
        }
        if length > 0 {
            numbers.push(joined(digits << (64 - 8 * length)));
        }
        bytes = bytes.get(length + 1..).unwrap_or_default();
    }
    true
}

/// The first eight bytes, with the first one lowest. Spaces make up for any that are missing.
fn next_eight(bytes: &[u8]) -> u64 {
    let eight = bytes
        .first_chunk()
        .copied()
        .unwrap_or_else(|| std::array::from_fn(|index| bytes.get(index).copied().unwrap_or(b' ')));
    u64::from_le_bytes(eight)
}

/// How many bytes in a row are from 0 to 9. Those are the only bytes whose high four bits are
/// clear both before and after adding 6.
fn leading_digits(bytes: u64) -> usize {
    let high_bits = (bytes | bytes.wrapping_add(EACH_BYTE * 6)) & (EACH_BYTE * 0xF0);
    high_bits.trailing_zeros() as usize / 8
}

/// The value of eight digits.
fn joined(digits: u64) -> u32 {
    let twos = (digits * 10 + (digits >> 8)) & 0x00FF_00FF_00FF_00FF;
    let fours = (twos * 100 + (twos >> 16)) & 0x0000_FFFF_0000_FFFF;
    fours.wrapping_mul(10_000).wrapping_add(fours >> 32) as u32
}
