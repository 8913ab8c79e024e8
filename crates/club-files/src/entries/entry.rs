//! What the rows of a file say, before anything is decided from the whole of it.

use super::evidence::Evidence;
use super::label::Label;
use super::side::Part;
use crate::vocabulary::words::{BYES, joined};
use crate::vocabulary::{Fault, Guess, Layout, Notes, Options, Score};

#[derive(Default)]
pub struct Entries {
    pub options: Options,
    /// The layout of the first table of games, if there is one.
    pub layout: Option<Layout>,
    pub games: Vec<GameEntry>,
    /// Those who sit out, and when.
    pub rests: Vec<(Part, When)>,
    /// Whether the file has a place for those who rest, even an empty one.
    pub speaks_of_rests: bool,
    /// Players who are named in no game and no rest.
    pub others: Vec<Part>,
    /// Lines that are none of these. They must not turn out to be about the players.
    pub prose: Vec<(u32, String)>,
    /// Whether the file has our own title, or our own header.
    pub is_our_own: bool,
    /// For each side of a table, the headings of its columns.
    pub side_columns: Vec<String>,
    pub other_columns: Vec<String>,
    pub notes: Notes,
    /// The round and the court that the headings so far have begun.
    pub when: When,
    pub court: Option<String>,
    /// A day that begins with the next round.
    pub next_day: Option<String>,
}

#[derive(Default)]
pub struct GameEntry {
    pub line: u32,
    /// Each side has a part for each of its cells.
    pub sides: Vec<Vec<Part>>,
    pub style: Style,
    pub when: When,
    pub court: Option<String>,
    pub evidence: Evidence,
    /// These two are settled from the evidence, once the whole file is known.
    pub is_played: bool,
    pub score: Option<Score>,
}

/// What divides the sides of a game.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Style {
    #[default]
    Columns,
    Versus,
    Score,
    /// Each side's own figure does, as in `Reds 2 Blues 1`.
    Figures,
    Verb,
    Dash,
    /// Nothing does: it is a row of numbers.
    Halves,
}

/// What tells one round from another. Rounds start again on a new day, or in a new week.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct When {
    pub day: Option<String>,
    pub week: Option<String>,
    pub round: Option<String>,
}

impl Entries {
    /// Begins the day, week, round or court that a label names. It lasts until the next one.
    pub fn begin(&mut self, label: Label) {
        // Each game gets a copy, so a label must be short.
        let short = |text: &str| Some(text.chars().take(100).collect::<String>());
        match label {
            Label::Day(day) => (self.when.day, self.next_day) = (short(day), None),
            Label::Week(week) if self.when.week != short(week) => {
                self.when = When { week: short(week), round: None, day: self.when.day.take() };
            }
            Label::Round(round) => {
                self.when.round = short(round);
                self.when.day = self.next_day.take().or(self.when.day.take());
            }
            Label::Court(court) => self.court = short(court),
            Label::Week(_) | Label::Other => {}
        }
    }

    /// Adds a game in the present round. With `BYE` for a side it is a rest, and with `TBD` no game.
    pub fn add_game(&mut self, mut game: GameEntry) {
        let is_nobody = |side: &Vec<Part>| side.iter().all(|part| part.names.is_empty());
        let is_bye = game.sides.iter().flatten().any(|part| BYES.has(&part.text));
        game.when = self.when.clone();
        game.court = game.court.or(self.court.clone());
        if is_bye && game.sides.iter().any(is_nobody) {
            self.rests.extend(game.parts().map(|part| (part.clone(), game.when.clone())));
        } else if game.sides.iter().any(is_nobody) {
            self.others.extend(game.sides.into_iter().flatten());
        } else if let Some(words) = game.evidence.called_off.take() {
            if game.evidence.has_real_result() {
                return self.notes.faults.push(Fault::CalledOff(words).at(game.line));
            }
            self.notes.doubt(game.line, Guess::CalledOff, &words);
            self.notes.remark(game.line, &format!("{} ({words})", game.text()));
            self.others.extend(game.sides.into_iter().flatten());
        } else {
            self.games.push(game);
        }
    }

    /// Every part that names players, in a game or outside one.
    pub fn parts_mut(&mut self) -> impl Iterator<Item = &mut Part> {
        let in_games = self.games.iter_mut().flat_map(|game| &mut game.sides).flatten();
        in_games.chain(self.rests.iter_mut().map(|(part, _)| part)).chain(&mut self.others)
    }

    /// Adds those who rest in the present round: `Eli, Fay (ill)`.
    pub fn add_rests(&mut self, text: &str) -> Result<(), Fault> {
        self.speaks_of_rests = true;
        for part in Part::list(text, self.options.names, self.is_our_own)? {
            self.rests.push((part, self.when.clone()));
        }
        Ok(())
    }
}

impl GameEntry {
    pub fn parts(&self) -> impl Iterator<Item = &Part> {
        self.sides.iter().flatten()
    }

    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.parts().flat_map(|part| &part.names)
    }

    /// The game as a message shows it.
    pub fn text(&self) -> String {
        let texts = |side: &Vec<Part>| joined(side.iter().map(|part| &part.text), " & ");
        joined(self.sides.iter().map(texts), " vs ")
    }

    /// How many players each side has.
    pub fn sizes(&self) -> impl Iterator<Item = usize> {
        self.sides.iter().map(|side| side.iter().map(|part| part.names.len()).sum())
    }
}
