//! A line of text: the labels in front, and then a game, those who rest, or nothing more.

use super::entry::{Entries, GameEntry, Style, When};
use super::game::{MEETING, dividers, is_verb, read_sides};
use super::label::Label::{self, Court, Round, Week};
use super::label::{Front, front, without_stamp};
use super::side::{Holds, Part};
use super::tail::read_tail;
use super::token::{Kind, Token, text_of, tokens};
use crate::rows::Row;
use crate::vocabulary::words::{RESTING, calls_off, has_digit, is_number, lacks_capital, tick_in};
use crate::vocabulary::{Fault, Guess, Names, is_quoted};

/// A game, the labels after it, and the words after it that were not understood.
type Found<'a> = (GameEntry, Vec<Label<'a>>, String);

impl Entries {
    /// Adds a row that is in no table of games, as a line.
    pub fn add_row(&mut self, row: &Row) {
        if let Some(fault) = row.cells.iter().find_map(|cell| cell.value().err()) {
            return self.notes.faults.push(fault.at(row.line));
        }
        // On our own sheets, a remark such as `# Round 3 was windy` must not begin a round.
        if self.is_our_own && row.is_comment() && !row.follows_gap {
            let is_cell = row.cells.len() == 1 || !row.is_divided();
            return self.notes.remark(row.line, if is_cell { row.first() } else { &row.text });
        }
        if self.is_our_own && row.cells.len() == 1 {
            self.add_line(row.line, row.first(), row.follows_gap);
            // A remark is the line as it was typed, without the quotes that we put in.
            let remark = self.notes.remarks.last_mut().filter(|(line, _)| *line == row.line);
            if let Some((_, text)) = remark {
                text.clone_from(&row.text);
            }
            return;
        }
        let strike = if row.is_struck_out() { "~" } else { "" };
        let text = if row.is_divided() || row.cells.len() == 1 { &row.text } else { row.first() };
        for (line, text) in (row.line..).zip(text.lines()) {
            let text = text.trim_end_matches([',', ';', '\t']);
            self.add_line(line, &format!("{text}{strike}"), row.follows_gap);
        }
    }

    /// Adds whatever a line says. `follows_gap` is whether a blank line is above it.
    pub fn add_line(&mut self, line: u32, text: &str, follows_gap: bool) {
        // A spreadsheet that saves one column puts quotes around any cell with a comma.
        let cell = text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        let cell = cell.filter(|cell| is_quoted(text) || !cell.replace("\"\"", "").contains('"'));
        let text = cell.map_or(text.to_owned(), |cell| cell.replace("\"\"", "\""));
        if let Err(fault) = self.read_line(line, &text, follows_gap) {
            self.notes.faults.push(fault.at(line));
        }
    }

    fn read_line(&mut self, line: u32, typed: &str, follows_gap: bool) -> Result<(), Fault> {
        let text = without_stamp(typed).unwrap_or(typed);
        let mut all = tokens(text)?;
        if all.first().is_some_and(|first| first.kind == Kind::Comment) {
            self.add_comment(line, text, follows_gap);
            return Ok(());
        }
        let begins_rests = |three: &&[Token]| {
            (matches!(three[0].kind, Kind::Open | Kind::Break) || three[0].text == ",")
                && three[1].is(&RESTING)
                && three[2].kind == Kind::Colon
        };
        if let Some([start, _, colon]) = all.windows(3).find(begins_rests) {
            self.read_line(line, &text[..start.start], follows_gap)?;
            return self.add_rests(text[colon.start + 1..].trim_end_matches(')'));
        }
        let is_struck_out = all.iter().any(|token| token.text == "~");
        // In `Ana vs Bo, Cy vs Di` each piece is a game, unless a remark may be about them all.
        let pieces =
            Vec::from_iter(all.split(|token| token.kind == Kind::Break || token.text == ","));
        let is_game =
            |piece: &&[Token]| piece.iter().filter(|it| it.kind == Kind::Versus).count() == 1;
        let is_marked = || is_struck_out || calls_off(text) || tick_in(text).is_some();
        if pieces.len() > 1 && pieces.iter().all(is_game) && !is_marked() {
            return pieces
                .iter()
                .try_for_each(|piece| self.read_line(line, text_of(text, piece), false));
        }
        all.retain(|token| !["~", "*"].contains(&token.text));
        let front = front(&all);
        let Some((mut game, labels, left_out)) = self.game_in(text, &front)? else {
            return self.add_other(line, text, &front);
        };

        let words = text_of(text, front.words);
        let before = &text[..front.rest[0].start];
        game.evidence.mark = game.evidence.mark.or(tick_in(before));
        if is_struck_out || calls_off(words) {
            game.evidence.called_off = Some(if is_struck_out { text } else { words }.into());
        } else if !(words.is_empty() && left_out.is_empty()) {
            self.notes.doubt(line, Guess::Remark, &format!("{words} {left_out}"));
        }
        let extras = [Kind::Comment, Kind::Open, Kind::Box, Kind::Sign];
        let has_extra =
            all.iter().any(|token| extras.contains(&token.kind) || token.is_like_a_time());
        let mut has_more = text != typed || has_extra || words.len() + left_out.len() > 0;
        for label in front.labels.into_iter().chain(labels) {
            has_more |= !matches!(label, Round(_) | Court(_));
            match label {
                Court(court) => game.court = Some(court.into()),
                _ => self.begin(label),
            }
        }
        if has_more {
            self.notes.remark(line, typed);
        }
        self.add_game(GameEntry { line, ..game });
        Ok(())
    }

    /// The game in a line. With `vs` it must be one. Otherwise it is one if its sides read as names.
    fn game_in<'a>(&self, text: &str, front: &Front<'a>) -> Result<Option<Found<'a>>, Fault> {
        let tokens = front.rest;
        if let Some(game) = halves(tokens).filter(|_| front.words.is_empty()) {
            return Ok(Some((game, Vec::new(), String::new())));
        }
        let Some((style, dividers)) = dividers(tokens).filter(|_| !front.is_rest()) else {
            return Ok(None);
        };
        let sides = read_sides(text, tokens, (style, &dividers), self.options.names);
        let found = sides.and_then(|(mut game, tail)| {
            if let Some(odd) = game.parts().find(|part| part.is_odd) {
                return Err(Fault::NotNames(odd.text.clone()));
            }
            let (labels, left_out) = read_tail(text, &tail, &mut game)?;
            Ok((game, labels, left_out))
        });
        if let Ok((game, ..)) = &found
            && let Some(side) =
                overfull_side(game).filter(|_| self.options.names == Names::FromFile)
        {
            return Err(Fault::NameOrRemark(side.into()));
        }
        if style == Style::Versus || matches!(found, Err(Fault::NameOrScore(_))) {
            return found.map(Some);
        }
        // A line with the shape of a game must not pass for prose because a part of it is unclear.
        let follows_its_like = self.games.last().map(|above| above.style == style);
        let starts = [0, dividers[0].end].map(|at| tokens.get(at).map_or("", |token| token.text));
        let [is_led, is_followed] = starts.map(|start| start.starts_with(char::is_uppercase));
        let is_named = is_led && (is_followed || tokens.get(dividers[0].end).is_some_and(is_verb));
        let is_result = style != Style::Dash && !tokens[dividers[0].start].is(&MEETING);
        let is_prose =
            tokens[0].kind == Kind::Open || lacks_capital(starts[0]) != lacks_capital(starts[1]);
        let found = match found {
            Err(_) if is_named && is_result && (has_digit(text) || !self.games.is_empty()) => {
                return Err(Fault::UnreadGame(text.into()));
            }
            Ok(_) if is_prose && is_result && follows_its_like == Some(true) => {
                return Err(Fault::UnreadGame(text.into()));
            }
            Ok(found) if !is_prose => found,
            _ => return Ok(None),
        };
        // Titles have dashes too, so a dash needs a result, a court or a round, or another such game.
        let is_expected = found.0.evidence.has_result()
            || front.labels.iter().any(|label| matches!(label, Court(_)))
            || follows_its_like.unwrap_or(self.when.round.is_some());
        Ok((style != Style::Dash || is_expected).then_some(found))
    }

    /// Adds a line with no game: a heading, those who rest, the result of the game above, or prose.
    fn add_other(&mut self, line: u32, text: &str, front: &Front) -> Result<(), Fault> {
        let tokens = front.rest;
        let has_round = front.labels.iter().any(|label| matches!(label, Round(_) | Week(_)));
        self.court = self.court.take().filter(|_| !has_round);
        front.labels.iter().for_each(|&label| self.begin(label));
        if front.is_rest() {
            // We quote any name with a dash or `#`, so on our own sheets either begins a remark.
            let is_sign = |token: &Token| matches!(token.kind, Kind::Dash | Kind::Comment);
            let begins_remark =
                |token: &Token| token.text.starts_with("# ") || (self.is_our_own && is_sign(token));
            let end = (1..tokens.len()).find(|&at| begins_remark(&tokens[at]));
            if end.is_some() || tokens.iter().any(|token| token.kind == Kind::Open) {
                self.notes.remark(line, text);
            }
            return self.add_rests(text_of(text, &tokens[..end.unwrap_or(tokens.len())]));
        }
        if !matches!((&front.labels[..], front.words, tokens), ([Round(_)], [], [])) {
            self.notes.remark(line, text);
        }
        let is_in_score = |token: &Token| token.kind == Kind::Pair || token.is_punctuation();
        let is_figures = !tokens.is_empty() && tokens.iter().all(is_in_score);
        if let Some(game) = self.games.last_mut().filter(|game| game.line + 1 == line)
            && (front.is_result() || (is_figures && !game.evidence.has_result()))
        {
            return read_tail(text, &[front.words, tokens].concat(), game).map(|_| ());
        }
        if is_figures && tokens.len() > 2 {
            return Err(Fault::PairingTable);
        }
        if calls_off(text) && (has_round || tokens.len() <= 1) {
            return Err(Fault::CalledOffBelow(text.into()));
        }
        // `Club night, 3 May` begins a new day, though never in the middle of one of our own rounds.
        if let Some(date) = tokens.iter().find(|token| token.kind == Kind::Date) {
            if self.is_our_own && self.when.round.is_some() {
                self.next_day = Some(date.text.into());
            } else {
                self.begin(Label::Day(date.text));
            }
        }
        // A line such as `Group A: Reds, Blues` only lists who is in the group.
        let is_group = text.starts_with("Group ") && !has_digit(text);
        if let Some(first) = tokens.first().filter(|_| !is_group) {
            self.prose.push((line, text[front.words.first().unwrap_or(first).start..].into()));
        }
        Ok(())
    }

    /// A comment may be a Markdown heading. Any other ends the round, if a blank line is above it.
    fn add_comment(&mut self, line: u32, comment: &str, follows_gap: bool) {
        self.notes.remark(line, comment);
        let tokens = tokens(comment.trim_start_matches(['#', ' '])).unwrap_or_default();
        let mut labels = front(&tokens).labels;
        labels.retain(|label| !matches!(label, Court(_) | Label::Other));
        if follows_gap && labels.is_empty() {
            self.when = When { day: self.when.day.take(), ..When::default() };
        }
        for label in labels {
            self.begin(label);
        }
    }
}

/// The last side of `Ana vs Bo, Park`, which has a comma and more names than the first.
fn overfull_side(game: &GameEntry) -> Option<&str> {
    let (first, last) = (game.parts().next()?, game.parts().last()?);
    let has_comma = |part: &Part| part.text.contains(',') && !part.is_sure;
    let is_typed_game = game.style == Style::Versus || game.evidence.has_result();
    (is_typed_game && has_comma(last) && !has_comma(first) && last.names.len() > first.names.len())
        .then_some(&last.text)
}

/// A row of numbers is a game of its first half against the rest.
fn halves(tokens: &[Token]) -> Option<GameEntry> {
    let mut numbers: Vec<&str> = tokens.iter().map(|token| token.text).collect();
    numbers.retain(|text| ![",", ";", "\t"].contains(text));
    if numbers.len() < 2 || !numbers.iter().all(|text| is_number(text)) {
        return None;
    }
    let (first, second) = numbers.split_at(numbers.len() / 2);
    let side = |half: &[&str]| Part::parse(&half.join(" & "), Holds::Team, Names::Split).ok();
    let sides = vec![vec![side(first)?], vec![side(second)?]];
    Some(GameEntry { sides, style: Style::Halves, ..GameEntry::default() })
}

/// Whether a line reads the name back as it is, with no quotes, at either end of a game.
pub fn reads_as_name(name: &str) -> bool {
    let mut entries = Entries::default();
    entries.add_line(1, &format!("{name} & {name} & {name} vs {name}"), false);
    entries.games.iter().flat_map(GameEntry::names).eq([name; 4])
}
