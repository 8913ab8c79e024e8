//! A card's name as a value: a few bytes on the stack, so that naming never allocates.

use core::fmt;

/// The name of a card, from [`Faces::name`](crate::Faces::name).
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Name {
    /// Room for the longest name, the number 4294967296.
    bytes: [u8; 10],
    length: u8,
}

impl Name {
    /// Writes `value` as `length` digits in `base`. `zero` is the character for the digit 0.
    pub(crate) fn digits(mut value: u64, base: u64, zero: u8, length: u32) -> Self {
        let mut bytes = [0; 10];
        for byte in bytes[..length as usize].iter_mut().rev() {
            *byte = zero + (value % base) as u8;
            value /= base;
        }
        Self { bytes, length: length as u8 }
    }

    pub(crate) fn joined(rank: &str, suit: &str) -> Self {
        let mut bytes = [0; 10];
        let length = rank.len() + suit.len();
        bytes[..rank.len()].copy_from_slice(rank.as_bytes());
        bytes[rank.len()..length].copy_from_slice(suit.as_bytes());
        Self { bytes, length: length as u8 }
    }

    /// The name as text.
    pub fn as_str(&self) -> &str {
        // This cannot fail, because `digits` and `joined` write only whole characters.
        str::from_utf8(&self.bytes[..self.length.into()]).unwrap_or_default()
    }
}

impl AsRef<str> for Name {
    fn as_ref(&self) -> &str {
        self.as_str()
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}
