//! A report as one line of JSON.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::ser::Formatter;
use user_text::steers_terminal;

/// Writes a report as one line of JSON. If `seed` is given, it is added as the field `seed`.
///
/// # Errors
/// Fails if writing to `out` fails.
pub fn write_json(
    out: &mut dyn Write,
    report: &impl Serialize,
    seed: Option<u64>,
) -> io::Result<()> {
    #[derive(Serialize)]
    struct Seeded<'a, R> {
        #[serde(flatten)]
        report: &'a R,
        #[serde(skip_serializing_if = "Option::is_none")]
        seed: Option<String>,
    }
    let seeded = Seeded { report, seed: seed.map(|seed| seed.to_string()) };
    seeded.serialize(&mut serde_json::Serializer::with_formatter(&mut *out, TerminalSafe))?;
    writeln!(out)
}

/// JSON escapes only the ASCII controls. This escapes the others too.
struct TerminalSafe;

impl Formatter for TerminalSafe {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        mut text: &str,
    ) -> io::Result<()> {
        while let Some((at, control)) = text.char_indices().find(|&(_, c)| steers_terminal(c)) {
            write!(out, "{}\\u{:04x}", &text[..at], u32::from(control))?;
            text = &text[at + control.len_utf8()..];
        }
        out.write_all(text.as_bytes())
    }
}
