//! Chess games in Portable Game Notation. Only the tags are read: `[White "Ash, Ana"]`.

use crate::draft::Draft;
use crate::error::{Error, ErrorKind};
use crate::games::Slot;
use crate::grammar::{Holds, has_letter, is_number, quoted_len, unquote};
use crate::options::Options;
use crate::results::Evidence;
use crate::vocabulary::{calls_off, is_placeholder};

const WANTED: [&str; 8] =
    ["White", "Black", "Round", "Board", "Event", "Date", "Result", "Termination"];

/// Whether the text has a tag among its first lines, and one for the white player.
pub fn is_pgn(text: &str) -> bool {
    let mut lines = text.lines().map(str::trim).filter(|line| !line.is_empty()).take(20);
    lines.any(|line| tag(line).is_some()) && (text.contains("[White ") || text.contains("[Black "))
}

pub fn read(text: &str, options: &Options) -> Result<Draft, Error> {
    let mut draft = Draft::new(options);
    let mut game: Option<Tags> = None;
    let mut is_past_tags = false;
    // The line on which a comment in braces began, while it is open.
    let mut comment = None;
    for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.starts_with('%')) {
        let mut rest = line.trim();
        if let Some(opened) = comment
            && rest.starts_with("[White \"")
        {
            return Err(ErrorKind::OpenComment.at(opened));
        }
        while comment.is_none()
            && let Some((name, value, after)) = tag(rest)
        {
            let is_next_game = |tags: &mut Tags| is_past_tags || tags.get(name).is_some();
            if let Some(finished) = game.take_if(is_next_game) {
                finished.enter(&mut draft)?;
            }
            game.get_or_insert_with(|| Tags::new(number)).set(name, &value);
            is_past_tags = false;
            rest = after;
        }
        if comment.is_none() && rest.starts_with('[') {
            draft.fault(number, ErrorKind::UnreadGame(rest.into()))?;
            continue;
        }
        if game.is_none() && !rest.is_empty() {
            draft.notes.pass_over(number)?;
        }
        if !rest.is_empty() && !rest.starts_with(['{', ';']) && comment.is_none() {
            is_past_tags = true;
            if let Some(tags) = &mut game {
                tags.has_moves |= has_letter(rest.split(['{', ';']).next().unwrap_or(""));
            }
        }
        for byte in rest.bytes() {
            match byte {
                b'{' if comment.is_none() => comment = Some(number),
                b'}' => comment = None,
                b';' if comment.is_none() => break,
                _ => {}
            }
        }
    }
    if let Some(last) = game {
        last.enter(&mut draft)?;
    }
    Ok(draft)
}

/// The name and the value of the tag with which the text begins, and the text after it.
fn tag(text: &str) -> Option<(&str, String, &str)> {
    let (name, rest) = text.strip_prefix('[')?.trim_start().split_once([' ', '\t'])?;
    let rest = rest.trim_start();
    let (value, rest) = rest.split_at(quoted_len(rest)?);
    let after = rest.trim_start().strip_prefix(']')?;
    let is_name = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
    is_name.then(|| (name, unquote(value), after.trim_start()))
}

/// The [`WANTED`] tags of one game.
struct Tags {
    line: u32,
    values: [Option<String>; WANTED.len()],
    has_moves: bool,
}

impl Tags {
    fn new(line: u32) -> Self {
        Self { line, values: Default::default(), has_moves: false }
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.values[WANTED.iter().position(|&wanted| wanted == name)?].as_deref()
    }

    fn set(&mut self, name: &str, value: &str) {
        if let Some(index) = WANTED.iter().position(|&wanted| wanted == name) {
            self.values[index] = Some(value.trim().to_owned());
        }
    }

    /// A value, unless it is `?` or `-`.
    fn known(&self, name: &str) -> Option<&str> {
        self.get(name).filter(|value| !is_placeholder(value))
    }

    fn enter(&self, draft: &mut Draft) -> Result<(), Error> {
        let (Some(white), Some(black)) = (self.get("White"), self.get("Black")) else {
            let named = self.get("White").or(self.get("Black")).or(self.get("Event"));
            return draft.fault(self.line, ErrorKind::MissingSide(named.unwrap_or("?").into()));
        };
        let mut slot = self.slot(draft);
        // A game that someone walked away from was played, if it has moves and a winner.
        if !(self.has_moves && slot.played == Some(true))
            && let Some(ending) = self.get("Termination").filter(|ending| calls_off(ending))
        {
            slot.played = None;
            if let Err(fault) = draft.call_off(&mut slot, ending) {
                return draft.fault(self.line, fault);
            }
        }
        if draft.wants_scores && slot.played == Some(true) {
            match Evidence::of(self.get("Result").unwrap_or("")).enter(draft, self.line) {
                Ok(score) => slot.score = score,
                Err(fault) => return draft.fault(self.line, fault),
            }
        }
        for player in [white, black] {
            draft.seat(player, if is_placeholder(player) { Holds::Person } else { Holds::Name });
            draft.end_side();
        }
        draft.end_game(self.line, slot)
    }

    fn slot(&self, draft: &mut Draft) -> Slot {
        // Round `3.1` is the first board of round 3.
        let round = self.known("Round").unwrap_or("");
        let (round, board) =
            round.split_once('.').filter(|(_, board)| is_number(board)).unwrap_or((round, ""));
        let day =
            format!("{} {}", self.known("Event").unwrap_or(""), self.known("Date").unwrap_or(""));
        Slot {
            day: draft.label(&day),
            round: draft.label(round),
            court: draft.label(self.known("Board").unwrap_or(board)),
            played: self.known("Result").map(|result| result != "*"),
            ..Slot::default()
        }
    }
}
