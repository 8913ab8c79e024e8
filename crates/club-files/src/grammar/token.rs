//! Cuts a line into words and signs, and says of each what kind it is.
//!
//! | `Court` | `1`    | `:`   | `Ana` | `&`    | `"V"`  | `vs`   | `Cy` | `6-2`  | `(rain)` |
//! |---------|--------|-------|-------|--------|--------|--------|------|--------|----------|
//! | Word    | Number | Colon | Word  | Joiner | Quoted | Versus | Word | Figure | Aside    |

use super::quote::quoted_len;
use crate::limits::Limit;
use crate::vocabulary::VERSUS;

/// Stands for a line break inside a cell of Markdown or a workbook, so that a row stays one line.
pub const LINE_BREAK: char = '\u{2028}';

/// A bracket that is not closed within this many bytes is an ordinary character.
const LONGEST_ASIDE: usize = 80;

const CHESS_DRAW: &str = "1/2-1/2";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Word,
    /// Digits alone.
    Number,
    /// Digits with signs among them: a score, a time, a date or the `1.` of a list.
    Figure,
    /// A name in double quotes.
    Quoted,
    /// Anything in round or square brackets.
    Aside,
    /// `vs` and its like.
    Versus,
    /// What stands between partners: `&`, `+`, `/`, `,` or `and`.
    Joiner,
    Colon,
    /// A dash, a bullet, an emoji, or any other run of signs.
    Mark,
    /// A `#` that stands alone, and the rest of the line.
    Comment,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    /// The line from this token on.
    onward: &'a str,
    len: u32,
}

impl<'a> Token<'a> {
    pub fn text(&self) -> &'a str {
        &self.onward[..self.len as usize]
    }

    pub fn is(&self, text: &str) -> bool {
        self.len as usize == text.len() && self.onward.starts_with(text)
    }

    /// The white space between this token and the one after it.
    pub fn gap_to(&self, next: &Self) -> &'a str {
        &self.onward[self.len as usize..self.onward.len() - next.onward.len()]
    }

    /// What an [`Kind::Aside`] has between its brackets.
    pub fn inside(&self) -> Option<&'a str> {
        (self.kind == Kind::Aside).then(|| &self.onward[1..self.len as usize - 1])
    }

    /// Whether it is a word, or a name in quotes.
    pub fn is_word(&self) -> bool {
        matches!(self.kind, Kind::Word | Kind::Quoted)
    }

    /// Whether it is a word that begins with a small letter.
    pub fn is_lower_case(&self) -> bool {
        self.onward.starts_with(char::is_lowercase)
    }
}

/// The stretch of the line that these neighbouring tokens cover.
pub fn text_of<'a>(tokens: &[Token<'a>]) -> &'a str {
    let (Some(first), Some(last)) = (tokens.first(), tokens.last()) else { return "" };
    &first.onward[..first.onward.len() - last.onward.len() + last.len as usize]
}

/// The tokens of a line of any length.
pub fn tokenize(line: &str) -> Result<Vec<Token<'_>>, Limit> {
    let tokens = first_tokens(line, Limit::Words.most() + 1);
    Limit::Words.check(tokens.len())?;
    Ok(tokens)
}

/// The tokens of a short text, or enough of a long one to tell what it is.
pub fn glance(text: &str) -> Vec<Token<'_>> {
    first_tokens(text, LONGEST_ASIDE)
}

fn first_tokens(line: &str, most: usize) -> Vec<Token<'_>> {
    let mut tokens = Vec::with_capacity(20);
    let mut onward = line.trim_start_matches(is_filler);
    while !onward.is_empty() && tokens.len() < most {
        let (kind, len) = next_token(onward);
        tokens.push(Token { kind, onward, len: len as u32 });
        onward = onward[len..].trim_start_matches(is_filler);
    }
    promote_capital_v(&mut tokens);
    tokens
}

/// Whether `text` is nothing but digits.
pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

#[inline]
pub fn has_letter(text: &str) -> bool {
    // Most cells without one are figures, which the first test settles quickly.
    text.bytes().any(|byte| byte >= b'A') && text.contains(char::is_alphabetic)
}

/// Whether the text is a word for versus and no more.
pub fn is_versus(text: &str) -> bool {
    text == "V" || matches!(glance(text).as_slice(), [only] if only.kind == Kind::Versus)
}

/// White space, the stars of bold type, and the invisible marks in pasted text.
pub fn is_filler(c: char) -> bool {
    c.is_whitespace() || matches!(c, '*' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
}

fn next_token(text: &str) -> (Kind, usize) {
    match text.as_bytes()[0] {
        b'&' | b'+' | b'/' | b',' => return (Kind::Joiner, 1),
        b':' => return (Kind::Colon, 1),
        b';' | b'|' => return (Kind::Mark, 1),
        b'#' if word_len(text) == 1 => return (Kind::Comment, text.len()),
        b'"' if let Some(len) = quoted_len(text) => return (Kind::Quoted, len),
        b'(' if let Some(len) = aside_len(text, b')') => return (Kind::Aside, len),
        b'[' if let Some(len) = aside_len(text, b']') => return (Kind::Aside, len),
        b'1' if text.starts_with(CHESS_DRAW) => return (Kind::Figure, CHESS_DRAW.len()),
        b'0'..=b'9' if let Some(len) = date_len(text) => return (Kind::Figure, len),
        b'v' | b'V' if let Some(len) = punctuated_versus_len(text) => return (Kind::Versus, len),
        _ => {}
    }
    let len = word_len(text);
    (kind_of(&text[..len]), len)
}

fn aside_len(text: &str, close: u8) -> Option<usize> {
    Some(text.bytes().take(LONGEST_ASIDE).position(|byte| byte == close)? + 1)
}

/// `3/9/2026` is a date, whereas `3/9/26` may be three numbered partners.
fn date_len(text: &str) -> Option<usize> {
    let len = text.bytes().take(11).take_while(|&b| b.is_ascii_digit() || b == b'/').count();
    let parts = text[..len].split('/').map(str::len);
    let is_year = |part: &str| part.len() == 4 && part.starts_with("20");
    let is_date = parts.clone().count() == 3 && parts.filter(|&len| len <= 2).count() == 2;
    (is_date && text[..len].split('/').any(is_year)).then_some(len)
}

fn punctuated_versus_len(text: &str) -> Option<usize> {
    let start = text.get(..3)?;
    let is_versus = start.eq_ignore_ascii_case("vs.")
        || (start.eq_ignore_ascii_case("v/s") && text[3..].starts_with(' '));
    is_versus.then_some(3)
}

/// A word runs to the next space or sign. The colon of `18:30` is within a word.
fn word_len(text: &str) -> usize {
    let is_digit = |at: usize| text.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
    let ends_word = |&(at, c): &(usize, char)| match c {
        '&' | '+' | '/' | ',' | ';' | '|' | '(' | '[' => true,
        ':' => !(is_digit(at - 1) && is_digit(at + 1)),
        _ => is_filler(c),
    };
    text.char_indices().skip(1).find(ends_word).map_or(text.len(), |(at, _)| at)
}

fn kind_of(word: &str) -> Kind {
    if is_number(word) {
        Kind::Number
    } else if matches!(word, "v" | "v." | "-v-" | "🆚") || VERSUS.has(word) {
        Kind::Versus
    } else if word.eq_ignore_ascii_case("and") {
        Kind::Joiner
    } else if !word.contains(char::is_alphanumeric) {
        Kind::Mark
    } else if is_figure(word) || matches!(word, "W-L" | "L-W") {
        Kind::Figure
    } else {
        Kind::Word
    }
}

fn is_figure(word: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit() || c == '½';
    let digits = ["am", "pm", "AM", "PM"].iter().find_map(|half| word.strip_suffix(half));
    let digits = digits.unwrap_or(word);
    digits
        .chars()
        .all(|c| is_digit(c) || matches!(c, '-' | '–' | '—' | ':' | '.' | ')' | '#' | 'h'))
        && digits.contains(is_digit)
        && !digits.starts_with('h')
}

/// A capital `V` is somebody's initial, unless the line has no other word for versus.
fn promote_capital_v(tokens: &mut [Token]) {
    if tokens.iter().any(|token| token.kind == Kind::Versus) {
        return;
    }
    for at in 1..tokens.len().saturating_sub(1) {
        let beside_joiner = [at - 1, at + 1].iter().any(|&n| tokens[n].kind == Kind::Joiner);
        if tokens[at].is("V") && !beside_joiner {
            tokens[at].kind = Kind::Versus;
        }
    }
}
