//! Names in double quotes, which may hold anything.
//!
//! Inside the quotes `\"` and `\\` stand for a quote and a backslash, and `\n`, `\r`, `\t` and
//! `\u{1b}` for control characters. Any other backslash stands for itself.

use user_text::printable;

/// A quote that is not closed within so many bytes is taken to be open.
const LONGEST: usize = 10_000;

/// The name in quotes, safe for a terminal.
pub fn quote(name: &str) -> String {
    format!("\"{}\"", printable(&name.replace('\\', r"\\").replace('"', "\\\"")))
}

/// The length in bytes of the quoted name with which `text` begins, if it does.
pub fn quoted_len(text: &str) -> Option<usize> {
    let mut inside = text.strip_prefix('"')?.bytes().take(LONGEST).enumerate();
    while let Some((at, byte)) = inside.next() {
        match byte {
            b'"' => return Some(at + 2),
            b'\\' => _ = inside.next(),
            _ => {}
        }
    }
    None
}

/// Whether the text is one name in quotes, and nothing else.
pub fn is_quoted(text: &str) -> bool {
    quoted_len(text) == Some(text.len())
}

/// The name inside `quoted`, whose extent [`quoted_len`] has found.
pub fn unquote(quoted: &str) -> String {
    let mut name = String::new();
    let mut rest = &quoted[1..quoted.len() - 1];
    while let Some((plain, escape)) = rest.split_once('\\') {
        let (meant, after) = unescape(escape).unwrap_or(('\\', escape));
        name.push_str(plain);
        name.push(meant);
        rest = after;
    }
    name + rest
}

/// The character meant by the text after a backslash, and the text that follows it.
fn unescape(escape: &str) -> Option<(char, &str)> {
    let (letter, rest) = escape.split_at_checked(1)?;
    let meant = match letter {
        "\"" => '"',
        "\\" => '\\',
        "n" => '\n',
        "r" => '\r',
        "t" => '\t',
        "u" => {
            let digits = rest.strip_prefix('{')?;
            let end = digits.bytes().take(7).position(|byte| byte == b'}')?;
            let code = u32::from_str_radix(&digits[..end], 16).ok()?;
            return Some((char::from_u32(code)?, &digits[end + 1..]));
        }
        _ => return None,
    };
    Some((meant, rest))
}
