//! Decides whether a line or a cell of a list is a player, and takes off what is no part of the name.

use unicode_normalization::char::is_combining_mark;

use crate::entries::{Holds, names_in};
use crate::vocabulary::words::{IN_SENTENCES, WEEKDAYS, Words, has_digit, has_failed_formula};
use crate::vocabulary::words::{is_number, is_placeholder, lacks_capital, words_of};
use crate::vocabulary::{
    Doubt, Fault, Guess, ListOptions, Names, OddLines, Result, Roster, is_quoted, unquote,
};

/// Headings, remarks and answers for those who have no place tonight.
static NOT_PLAYING: Words = Words::new(
    "reserve reserves reserve_list waiting waiting_list wait_list waitlist waitlisted sub subs \
     substitute substitutes standby stand_by on_standby backup backups maybe maybes out not_coming \
     not_playing not_attending not_available can_t_come can_t_make_it cant_make_it unavailable absent \
     apologies declined cancelled canceled withdrawn dropped_out injured warteliste ersatz reservas \
     suplentes lista_de_espera liste_d_attente remplaçants riserve",
);
/// In a longer remark, these too may say that someone has no place.
static REGRETS: Words = Words::new("sorry away can_t cant cannot won_t ill sick");
/// Remarks that change nothing.
pub static SETTLED: Words = Words::new("paid unpaid confirmed yes in ok");
static IN_TITLES: Words = Words::new(
    "club list night evening players names sign signup signups session social practice training \
     league ladder tournament americano doubles singles mixed men women ladies juniors beginners \
     badminton tennis padel pickleball squash chess darts courts week hi hello hey thanks cheers \
     please everyone guys folks total",
);

pub struct Review<'a> {
    pub options: &'a ListOptions,
    pub roster: Roster,
    pub doubts: Vec<Doubt>,
}

impl Review<'_> {
    pub fn doubt(&mut self, line: u32, guess: Guess, text: &str) {
        self.doubts.push(guess.at(line, text));
    }

    /// Whether to keep a line that may be a player or not. It is a question unless the options say.
    pub fn keeps(&mut self, line: u32, text: &str, ask: fn(String) -> Fault) -> Result<bool> {
        let is_kept = match self.options.odd_lines {
            OddLines::Ask => return Err(ask(text.into()).at(line)),
            choice => choice == OddLines::Keep,
        };
        self.doubt(line, if is_kept { Guess::OddName } else { Guess::NoName }, text);
        Ok(is_kept)
    }

    /// Adds the player in a line or a cell. `has_place` says that it is meant as one, because it has a
    /// number or a row of its own, or is like the rest of its list.
    pub fn add(&mut self, line: u32, text: &str, has_place: bool) -> Result<()> {
        let text = text.trim();
        if is_quoted(text) {
            return self.add_name(line, &unquote(text));
        }
        let bare = text.replace("[x]", "").replace("[X]", "").replace("[ ]", "").replace('\n', " ");
        let (name, remark) = split_remark(&bare);
        let answer = words_of(remark).join(" ");
        // In `Ana - Bo`, what follows the dash may be another player.
        let may_be_partner =
            remark.trim_start_matches([' ', '-', '–']).starts_with(char::is_uppercase);
        // In `Venue: Hall`, what is before the colon may be no player.
        let may_be_label = !has_place && remark.starts_with(':');
        let is_settled = SETTLED.has(answer.split(' ').next().unwrap_or(""));
        let is_unclear = reads_as_sentence(name)
            || ((may_be_partner || may_be_label) && !is_settled)
            || (!has_place && is_odd(name));
        let may_decline = NOT_PLAYING.are_in(remark) || REGRETS.are_in(remark);
        let is_struck_out = text.contains(['~', '❌', '🚫', '\u{336}']);
        let is_several = name.matches(',').count() > 1 || name.contains([';', '\t']);
        if has_failed_formula(text) {
            return Err(Fault::SpreadsheetError(text.into()).at(line));
        } else if is_struck_out || says_not_playing(remark) || answer == "no" {
            self.doubt(line, Guess::NotComing, text);
        } else if is_unclear && is_prose(text) {
            self.doubt(line, Guess::NoName, text);
        } else if is_several || name.contains(" vs ") {
            return Err(Fault::NotOneName(text.into()).at(line));
        } else if is_placeholder(name) {
            // It is an empty place.
        } else if !(is_unclear || may_decline) || self.keeps(line, text, Fault::PlayerOrNot)? {
            if !answer.is_empty() && !SETTLED.has(&answer) {
                self.doubt(line, Guess::Remark, remark);
            }
            self.add_people(line, name)?;
        }
        Ok(())
    }

    /// `Ana & Bo` may be two players, or the name of one team.
    fn add_people(&mut self, line: u32, text: &str) -> Result<()> {
        match (&names_in(text, Holds::Person)[..], self.options.names) {
            ([_, _, ..], Names::FromFile) => Err(Fault::NameOrPartners(text.into()).at(line)),
            (all @ [_, ..], Names::Split) => all.iter().try_for_each(|it| self.add_name(line, it)),
            _ => self.add_name(line, text),
        }
    }

    pub fn add_name(&mut self, line: u32, name: &str) -> Result<()> {
        if self.roster.find(name).is_some() {
            return Err(Fault::NameTwice(name.into()).at(line));
        }
        self.roster.add(name).map(|_| ()).map_err(|error| error.fault.at(line))
    }
}

/// A name, and the remark after it: `Pim (paid)`, `Pim - paid`, `Rui +1`, `Sol 3.5`, `Tam 🎾`.
/// A bracket that begins with a capital, as in `Chris (S)`, is part of the name.
fn split_remark(text: &str) -> (&str, &str) {
    let begins_remark = |&(at, c): &(usize, char)| {
        let rest = &text[at + c.len_utf8()..];
        let word = rest.split([' ', ')']).next().unwrap_or("");
        match c {
            '(' | '[' => {
                !word.starts_with(char::is_uppercase) || SETTLED.has(word) || says_not_playing(rest)
            }
            '+' => rest.trim_start().starts_with(char::is_numeric),
            ' ' => ["-", "–"].contains(&word) || is_detail(word),
            _ => c == ':',
        }
    };
    let start = text.char_indices().skip(1).find(begins_remark).map_or(text.len(), |(at, _)| at);
    let is_in_names = |c: char| c.is_alphanumeric() || c <= '¿' || is_combining_mark(c);
    let is_decoration = |c: char| " *\u{fe0f}".contains(c) || !is_in_names(c);
    (text[..start].trim_matches(is_decoration), &text[start..])
}

/// Whether a word is a time, a rating or an address: `19:02`, `3.5`, `pim@example.org`.
fn is_detail(word: &str) -> bool {
    let figures = word.split_once([':', '.']).is_some_and(|(a, b)| is_number(a) && has_digit(b));
    figures || (word.contains('@') && word.contains('.'))
}

/// Whether the text says no more than `reserve`, `waiting list` or `can't make it`.
pub fn says_not_playing(text: &str) -> bool {
    NOT_PLAYING.has(&words_of(text).join(" "))
}

/// Whether the text is a heading such as `Reserves`, `Reserves (2)` or `Maybe: Tam`.
pub fn heads_reserves(text: &str) -> bool {
    !is_quoted(text) && says_not_playing(text.split([':', '(']).next().unwrap_or(""))
}

fn has_title_word(text: &str) -> bool {
    IN_TITLES.are_in(text) || WEEKDAYS.are_in(text)
}

fn reads_as_sentence(text: &str) -> bool {
    text.contains(' ') && text.split(' ').any(|word| lacks_capital(word) && IN_SENTENCES.has(word))
}

/// Whether the text is unlike a name: it has a word of a title, a figure, or a word with no capital
/// after one that has.
pub fn is_odd(text: &str) -> bool {
    let plain_words = text.split(' ').filter(|word| lacks_capital(word)).count();
    let is_figure = |word: &str| has_digit(word) && !word.starts_with(char::is_alphabetic);
    let has_figure = text.split(' ').any(is_figure) && !is_number(text);
    let usual = if lacks_capital(text) { 2 } else { 0 };
    has_figure || text.contains(['!', '?']) || has_title_word(text) || plain_words > usual
}

/// Whether the text has a word of a title or a sentence, and also ends as no name does.
fn is_prose(text: &str) -> bool {
    let Some((_, last)) = text.rsplit_once(' ') else { return false };
    let is_time = has_digit(last) && !is_number(last);
    let has_odd_end = last.ends_with(['!', '?']) || lacks_capital(last) || is_time;
    has_odd_end && (has_title_word(text) || reads_as_sentence(text))
}
