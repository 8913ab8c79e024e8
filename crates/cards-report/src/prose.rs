//! A report's sentences as data, for a front end that lays them out itself.
//!
//! ```
//! use cards_report::heap::{CheckRequest, DeckSize};
//! use cards_report::prose::{Piece, Prose};
//! use cards_report::text::Part;
//! use cards_report::{Context, Setting};
//!
//! let mut request = CheckRequest::default();
//! request.trick.deck.size = DeckSize::Cards(36);
//! let (verdict, _picture) = request.answer(&mut Context::new(0))?;
//!
//! let prose = Prose::of(&verdict)?;
//! let another_deck = Piece::Suggestion(vec![(Setting::Cards, "27".into())]);
//! assert!(prose.part(Part::Remedies).iter().any(|line| line.contains(&another_deck)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::collections::HashMap;
use std::{fmt, io, mem};

use user_text::QUOTE_SIGN;

use crate::report::Report;
use crate::setting::Setting;
use crate::text::{Part, Style, Text};

/// The lines of a report, sorted by [`Part`]. Blank lines and [figures](Part::Figure) are left out.
#[derive(Clone, Debug, Default)]
pub struct Prose(HashMap<Part, Vec<Line>>);

/// One line of [`Prose`], from left to right.
pub type Line = Vec<Piece>;

/// A stretch of a line that a front end shows in one way.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Piece {
    /// Some of the report's own words.
    Words(Style, String),
    /// Text that the user typed, or that is in their file, without its quotation marks.
    Quote(String),
    /// Settings to change together, each with its value. An empty value leaves that to the user.
    Suggestion(Vec<(Setting, String)>),
}

/// Writes the piece as plain text, for a front end that has no better way to show it.
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Words(_, words) => f.write_str(words),
            Self::Quote(quote) => write!(f, "{QUOTE_SIGN}{quote}{QUOTE_SIGN}"),
            Self::Suggestion(settings) => {
                let mut text = String::new();
                text.suggest(settings).map_err(|_| fmt::Error)?;
                f.write_str(&text)
            }
        }
    }
}

impl Prose {
    /// Collects the sentences of a report.
    ///
    /// # Errors
    /// Fails if the report fails to write its text.
    pub fn of(report: &impl Report) -> io::Result<Self> {
        let mut writer = Writer::default();
        report.write_text(&mut writer)?;
        writer.end_line();
        Ok(writer.prose)
    }

    /// The lines of one part of the report. A part may have no lines.
    pub fn part(&self, part: Part) -> &[Line] {
        self.0.get(&part).map_or(&[], Vec::as_slice)
    }
}

/// Turns an error's message into a sentence, with a capital letter and a full stop. Whatever the
/// message quotes becomes a [`Piece::Quote`], and keeps its case.
pub fn sentence(message: &str) -> Line {
    let mut letters = message.strip_suffix(':').unwrap_or(message).chars();
    let capital: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
    let stop = if message.ends_with(['.', '?']) { "" } else { "." };
    with_quotes(&format!("{capital}{}{stop}", letters.as_str()))
}

/// Every second stretch between quote signs is a quote, unless no sign closes it.
fn with_quotes(mut text: &str) -> Line {
    let mut line = Vec::new();
    while let Some((words, rest)) = text.split_once(QUOTE_SIGN)
        && let Some((quote, rest)) = rest.split_once(QUOTE_SIGN)
    {
        line.push(Piece::Words(Style::Plain, words.into()));
        line.push(Piece::Quote(quote.into()));
        text = rest;
    }
    line.push(Piece::Words(Style::Plain, text.into()));
    line
}

#[derive(Default)]
struct Writer {
    prose: Prose,
    part: Part,
    line: Line,
}

impl Writer {
    fn add_words(&mut self, style: Style, words: &str) {
        match self.part {
            // Only these parts quote the user's file. Elsewhere the sign may be part of a name.
            Part::Doubts | Part::Reading => self.line.extend(with_quotes(words)),
            _ => self.line.push(Piece::Words(style, words.into())),
        }
    }

    fn end_line(&mut self) {
        if !self.line.is_empty() {
            self.prose.0.entry(self.part).or_default().push(mem::take(&mut self.line));
        }
    }
}

impl Text for Writer {
    fn put(&mut self, style: Style, text: &str) -> io::Result<()> {
        if self.part == Part::Figure {
            return Ok(());
        }
        for (index, words) in text.split('\n').enumerate() {
            if index > 0 {
                self.end_line();
            }
            if !words.is_empty() {
                self.add_words(style, words);
            }
        }
        Ok(())
    }

    fn suggest(&mut self, settings: &[(Setting, String)]) -> io::Result<()> {
        self.line.push(Piece::Suggestion(settings.to_vec()));
        Ok(())
    }

    fn comment(&mut self, line: &str) -> io::Result<()> {
        writeln!(self, "{line}")
    }

    fn marked_comment(&mut self, line: &str) -> io::Result<()> {
        self.comment(line)
    }

    fn begin(&mut self, part: Part) {
        self.end_line();
        self.part = part;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plain(words: &str) -> Piece {
        Piece::Words(Style::Plain, words.into())
    }

    #[test]
    fn a_message_becomes_a_sentence_and_its_quotes_keep_their_case() {
        assert_eq!(
            sentence("card `aa` is lost:"),
            [plain("Card "), Piece::Quote("aa".into()), plain(" is lost.")]
        );
        assert_eq!(sentence("`x` is odd")[1], Piece::Quote("x".into()));
        assert_eq!(sentence("is it a game?"), [plain("Is it a game?")]);
        assert_eq!(sentence("a lone ` stays"), [plain("A lone ` stays.")]);
    }

    #[test]
    fn every_piece_has_a_plain_text() {
        let settings = vec![(Setting::Rounds, "4".into()), (Setting::Gather, "top".into())];
        let line = [Piece::Quote("aa".into()), plain(" needs "), Piece::Suggestion(settings)];
        assert_eq!(line.map(|piece| piece.to_string()).concat(), "`aa` needs rounds 4 gather top");
    }
}
