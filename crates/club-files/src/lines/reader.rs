//! Enters lines in a draft, each with the round and court that the headings above it give.

use super::fault::{self, is_heading_that_calls_off, is_round_of_pairings};
use super::headings::Headings;
use super::kind::{form, has_remark};
use crate::doubt::DoubtKind;
use crate::draft::{Draft, Other};
use crate::error::{Error, ErrorKind, OtherLayout};
use crate::games::Slot;
use crate::grammar::{self, Dialect, Form, Holds, Line, Role};
use crate::{played, results};

/// Tables and JSON use it too, for a cell or a string with a whole game.
pub struct LineReader<'d> {
    dialect: &'d Dialect,
    pub headings: Headings,
    /// How many players each row of numbers has had.
    numbers: Option<usize>,
    has_versus: bool,
    /// The places of the games that have no `vs`.
    divided: Vec<u32>,
}

impl<'d> LineReader<'d> {
    pub fn new(dialect: &'d Dialect) -> Self {
        Self {
            dialect,
            headings: Headings::default(),
            numbers: None,
            has_versus: false,
            divided: Vec::new(),
        }
    }

    /// The places of the games that have no `vs`, if others do.
    pub fn into_odd_games(self) -> Vec<u32> {
        if self.has_versus { self.divided } else { Vec::new() }
    }

    /// A comment may be a heading in Markdown: `## Round 2`. Any other ends the round, if it
    /// follows a blank line.
    pub fn comment(
        &mut self,
        draft: &mut Draft,
        place: u32,
        text: &str,
        follows_blank: bool,
    ) -> Result<(), Error> {
        if follows_blank {
            self.headings.end_round();
        }
        let words = text.trim_start_matches(['#', ' ']);
        if let Some((count, _)) = words.split_once(" players").filter(|_| place == 1) {
            draft.stated_players = count.parse().ok();
        }
        if grammar::counted(words).is_none() || grammar::is_week(words) {
            draft.notes.remark(place, text);
        }
        if let Ok(line) = grammar::parse(words, self.dialect)
            && line.form == Form::Other
        {
            self.headings.follow(draft, &line, words);
            if is_heading_that_calls_off(&line) {
                draft.notes.doubt(place, DoubtKind::PassedOver(text.into()));
            }
        }
        Ok(draft.notes.pass_over(place)?)
    }

    /// Follows a title, if it is a heading such as `Round 2`.
    pub fn heading(&mut self, draft: &mut Draft, text: &str) {
        if let Ok(line) = grammar::parse(text, self.dialect) {
            self.headings.follow(draft, &line, text);
        }
    }

    /// Enters a cell or a string, which is played in `slot` unless it says otherwise.
    pub fn cell(
        &mut self,
        draft: &mut Draft,
        place: u32,
        text: &str,
        slot: Slot,
    ) -> Result<(), Error> {
        // In a cell, bare numbers are points and not players.
        if !grammar::has_letter(text) && form(text) != Form::Versus {
            return Ok(());
        }
        let outer = self.headings;
        self.headings.current = slot;
        let entered = self.line(draft, place, text);
        self.headings = Headings { last_game: self.headings.last_game, ..outer };
        entered
    }

    pub fn line(&mut self, draft: &mut Draft, place: u32, text: &str) -> Result<(), Error> {
        let line = match grammar::parse(text, self.dialect) {
            Ok(line) => line,
            Err(fault) => return draft.fault(place, fault),
        };
        if draft.notes.keeps_remarks && has_remark(&line) {
            draft.notes.remark(draft.notes.line(place), text);
        }
        let fault = self.fault_in(draft, &line, text);
        if line.form == Form::Other
            && let Some(fault) = fault
        {
            // To skip a heading that calls games off would be to count them.
            draft.notes.is_unsafe_to_skip = true;
            return draft.fault(place, fault);
        }
        if line.form == Form::Other && line.first(Role::Resting).is_none() {
            self.headings.follow(draft, &line, text);
            draft.notes.pass_over(place)?;
            if line.first(Role::Unexplained).or(line.first(Role::Score)).is_some() {
                draft.keep(place, text, Other::Prose)?;
            }
            return Ok(());
        }

        let mut slot = self.headings.slot_of(draft, &line);
        slot.played = played::weigh(slot.played, played::in_line(&line, text));
        match fault {
            Some(ErrorKind::CalledOff(words)) => {
                if let Err(fault) = draft.call_off(&mut slot, &words) {
                    return draft.fault(place, fault);
                }
            }
            Some(fault) => return draft.fault(place, fault),
            None => {
                for words in line.all(Role::Unexplained) {
                    let doubt = DoubtKind::UnexplainedWords(words.into());
                    draft.notes.doubt(draft.notes.line(place), doubt);
                }
            }
        }
        for people in line.all(Role::Resting) {
            let round = slot.continuing(self.headings.last_game);
            draft.keep(place, people, Other::Resting(Holds::PartOfLine, round))?;
        }
        match line.form {
            Form::Other => return Ok(draft.notes.pass_over(place)?),
            Form::Versus => self.has_versus = true,
            Form::Divided => self.divided.push(place),
            Form::Numbers(players) => self.numbers = Some(players),
        }
        if draft.wants_scores {
            let number = draft.notes.line(place);
            match results::line::evidence(&line).enter(draft, number) {
                Ok(score) => slot.score = score.or(slot.score),
                Err(fault) => return draft.fault(place, fault),
            }
        }
        for side in line.all(Role::Side) {
            draft.seat(side, Holds::PartOfLine);
            draft.end_side();
        }
        self.headings.last_game = slot;
        draft.end_game(place, slot)
    }

    fn fault_in(&self, draft: &Draft, line: &Line, text: &str) -> Option<ErrorKind> {
        let has_names = || draft.games.len() > 0 && grammar::has_letter(draft.texts.get(0));
        match line.form {
            Form::Other if is_heading_that_calls_off(line) => {
                Some(ErrorKind::CalledOff(text.into()))
            }
            Form::Other if is_round_of_pairings(line) && !has_names() => {
                Some(ErrorKind::OtherLayout(OtherLayout::PairingTable))
            }
            Form::Other => None,
            // Among named players, or among longer rows, these may be scores or counts.
            Form::Numbers(players)
                if self.numbers.is_some_and(|before| before != players) || has_names() =>
            {
                Some(ErrorKind::UnreadGame(text.into()))
            }
            _ => fault::beside_game(line, text),
        }
    }
}
