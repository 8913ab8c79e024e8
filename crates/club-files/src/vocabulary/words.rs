//! The words that more than one stage knows. A language that is not here is served by a question.

use std::collections::HashSet;
use std::sync::OnceLock;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

pub const DASHES: [char; 9] = ['-', '‐', '‑', '‒', '–', '—', '―', '−', '－'];
pub const TICKS: [char; 5] = ['✅', '✔', '✓', '☑', '☒'];
pub const EMPTY_BOXES: [char; 4] = ['☐', '⬜', '◻', '🔲'];

pub static ROUNDS: Words = Words::new("round rd rnd heat runde ronda ronde rodada turno omgång");
/// Each of these is a round, or else has rounds inside it.
pub static WEEKS: Words =
    Words::new("week wk matchday gameweek session spieltag jornada journée giornata");
pub static COURTS: Words = Words::new(
    "court ct table board field pitch lane rink platz tisch brett feld pista cancha terrain campo \
     baan bana",
);
pub static GAMES: Words =
    Words::new("game match fixture fixtures matchup pairing spiel partido partida");
pub static RESTING: Words =
    Words::new("bye byes rest rests resting sit sits sitting sitout bench spielfrei descansa");
pub static WEEKDAYS: Words =
    Words::new("today tonight tomorrow monday tuesday wednesday thursday friday saturday sunday");
pub static VERSUS: Words = Words::new("vs vs. versus -vs- v/s v v.");
pub static WINNING: Words = Words::new("won win wins winner winners");
pub static DRAWS: Words = Words::new("draw drawn drew tie tied remis unentschieden empate");
pub static TOTALS: Words = Words::new("total totals total: sum average mean count grand_total");
pub static YES: Words = Words::new("yes y true ja oui sí si");
pub static NO: Words = Words::new("no n false nein non nee");
/// Words that show a sentence, when they have no capital.
pub static IN_SENTENCES: Words = Words::new(
    "the at to you your is are was for we it on of in this will be if who all me my so with",
);
static PARTICLES: Words = Words::new(
    "de del della degli dei di da das do dos du des la las le los van von vom der den ter ten te \
     het op af av zu al el ul bin binti bint ibn ben ap mac y e i and of the",
);
static CALLING_OFF: Words = Words::new(
    "cancelled canceled postponed abandoned annulled unplayed ppd called_off rained_off rained_out \
     not_played not_play never_played no_show abgesagt ausgefallen verschoben annulé reporté \
     aplazado cancelado suspendido rinviata annullata adiado afgelast inställd",
);
pub static BYES: Words =
    Words::new("bye spielfrei freilos bye_week free_week rest_week week_off no_game no_match");
static NOBODY: Words = Words::new("tbd tba tbc n/a none nobody null no_fixture no_opponent");

/// A set of words, in which letter case does not matter.
pub struct Words {
    /// In lower case, with spaces between them, and `_` for a space inside a phrase.
    list: &'static str,
    set: OnceLock<HashSet<String>>,
}

impl Words {
    pub const fn new(list: &'static str) -> Self {
        Self { list, set: OnceLock::new() }
    }

    pub fn has(&self, word: &str) -> bool {
        let each = || self.list.split(' ').map(|word| word.replace('_', " ")).collect();
        word.len() <= 24 && self.set.get_or_init(each).contains(&word.to_lowercase())
    }

    /// Whether the text has one of the words, or one of the phrases of two words.
    pub fn are_in(&self, text: &str) -> bool {
        let words = words_of(text);
        words.iter().any(|word| self.has(word))
            || words.windows(2).any(|two| self.has(&two.join(" ")))
    }
}

/// The words at the start of a text, in lower case. `team1` and `homeTeam` are two words each.
pub fn words_of(text: &str) -> Vec<String> {
    let letters: Vec<char> = text.chars().take(200).nfkc().collect();
    let continues = |a: &char, b: &char| {
        (a.is_ascii_digit() && b.is_ascii_digit())
            || (a.is_alphabetic() && b.is_alphabetic() && !(a.is_lowercase() && b.is_uppercase()))
    };
    let words = letters.chunk_by(continues).filter(|word| word[0].is_alphanumeric());
    words.map(|word| word.iter().flat_map(|letter| letter.to_lowercase()).collect()).collect()
}

pub fn joined(texts: impl Iterator<Item = impl Into<String>>, between: &str) -> String {
    texts.map(Into::into).collect::<Vec<_>>().join(between)
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a name with this character in it can be written with no quotes.
pub fn is_ordinary(c: char) -> bool {
    c.is_alphanumeric() || is_combining_mark(c) || " '’-._".contains(c)
}

pub fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

pub fn has_digit(text: &str) -> bool {
    text.contains(char::is_numeric)
}

/// Whether a word has no capital, and is not one of those that names have, such as `van`.
pub fn lacks_capital(word: &str) -> bool {
    word.starts_with(char::is_lowercase)
        && !word.contains(char::is_uppercase)
        && !PARTICLES.has(word)
}

/// Whether the text stands where a name or a score could, and says that there is none: `BYE`, `-`, `()`.
pub fn is_placeholder(text: &str) -> bool {
    let is_sign = |c: char| c.is_ascii_punctuation() || DASHES.contains(&c) || " …".contains(c);
    let is_signs = text.chars().all(is_sign) && !text.contains('"');
    is_signs || ["NA", "NaN"].contains(&text) || BYES.has(text) || NOBODY.has(text)
}

/// Whether the text says that a game did not take place.
pub fn calls_off(text: &str) -> bool {
    CALLING_OFF.are_in(text)
}

/// Whether the text has a box that is ticked, or one that is not.
pub fn tick_in(text: &str) -> Option<bool> {
    if text.contains("[ ]") || text.contains("[]") || text.contains(EMPTY_BOXES) {
        return Some(false);
    }
    (text.contains("[x]") || text.contains("[X]") || text.contains(TICKS)).then_some(true)
}

/// Whether the text has a spreadsheet's error in it. In nearly every language that is a `#` and a
/// word in capitals with a sign: `#REF!`, `#NAAM?`, `#Н/Д`.
pub fn has_failed_formula(text: &str) -> bool {
    let is_error = |after: &str| {
        let word = after.split([' ', ',', '&', ';', '\t']).next().unwrap_or("");
        let has_sign = word.ends_with(['!', '?']) || word.contains('/') || word == "NV";
        has_sign && has_letter(word) && !word.contains(char::is_lowercase)
    };
    text.starts_with("Err:5") || text.split('#').skip(1).any(is_error)
}
