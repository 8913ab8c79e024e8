//! Text to bytes, in the encoding and with the line ends that a file already has.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

/// The way in which a file's text is stored.
pub struct Form {
    encoding: &'static Encoding,
    line_end: &'static str,
}

impl Form {
    pub fn of(bytes: &[u8], encoding: &'static Encoding) -> Self {
        let (text, _) = encoding.decode_with_bom_removal(bytes);
        let line_end = match text.rfind(['\n', '\r']).map(|at| &text[..=at]) {
            Some(lines) if lines.ends_with("\r\n") => "\r\n",
            Some(lines) if lines.ends_with('\r') => "\r",
            _ => "\n",
        };
        Self { encoding, line_end }
    }

    /// The error is a character that the encoding does not have.
    pub fn encode(&self, text: &str) -> Result<Vec<u8>, char> {
        let text = text.replace('\n', self.line_end);
        if self.encoding == UTF_16LE {
            return Ok(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        }
        if self.encoding == UTF_16BE {
            return Ok(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        }
        let is_missing =
            |c: &char| !c.is_ascii() && self.encoding.encode(c.encode_utf8(&mut [0; 4])).2;
        match text.chars().find(is_missing) {
            Some(missing) => Err(missing),
            None => Ok(self.encoding.encode(&text).0.into_owned()),
        }
    }
}
