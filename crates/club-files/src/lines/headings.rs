//! The day, week, round and court of each game, from its own line and the headings above it.

use crate::draft::Draft;
use crate::games::Slot;
use crate::grammar::{Line, Role, is_number, is_week, label_value};
use crate::table::words;
use crate::vocabulary::EVENINGS;

#[derive(Clone, Copy, Default)]
pub struct Headings {
    /// What the headings above have said.
    pub current: Slot,
    /// The last day and week that any title or remark named. A new round is taken to be in them.
    pub latest: Slot,
    /// The slot of the game before, which a line with only a court continues.
    pub last_game: Slot,
}

impl Headings {
    pub fn end_round(&mut self) {
        self.current = Slot::default();
        self.last_game = Slot::default();
    }

    /// Follows a line with no game. It is a heading if it begins with a round, a court or a date.
    pub fn follow(&mut self, draft: &mut Draft, line: &Line, text: &str) {
        let mut named = labels(draft, line);
        let day = line.first(Role::Time).filter(|time| !time.contains(':'));
        named.day = day.and_then(|day| draft.label(day));
        let evening = counted_evening(text).and_then(|evening| draft.label(&evening));
        self.latest.day = named.day.or(evening).or(self.latest.day);
        self.latest.week = named.week.or(self.latest.week);

        let first = line.spans.iter().find(|span| span.role != Role::Sign);
        let is_label = |role| matches!(role, Role::Round | Role::Court | Role::Time);
        if first.is_some_and(|span| is_label(span.role)) || evening.and(named.round).is_some() {
            self.current = self.complete(named);
        }
    }

    /// The slot of a line with a game or a rest.
    pub fn slot_of(&self, draft: &mut Draft, line: &Line) -> Slot {
        let mut own = labels(draft, line);
        // A round under a heading may take two days, so a date counts only beside the line's own.
        if own.round.is_some() {
            own.day =
                line.all(Role::Time).find(|time| is_date(time)).and_then(|day| draft.label(day));
        }
        let slot = self.complete(own);
        if own.court.is_some() { slot.continuing(self.last_game) } else { slot }
    }

    /// What a line or a row says of itself, and the rest from the headings.
    #[inline]
    pub fn complete(&self, own: Slot) -> Slot {
        if own.round.is_some() {
            own.or(self.latest).or(self.current)
        } else if own.week.is_some() {
            own.or(Slot { round: None, ..self.current })
        } else {
            own.or(self.current)
        }
    }
}

/// The week, round and court that a line names.
fn labels(draft: &mut Draft, line: &Line) -> Slot {
    let mut label = |text: Option<&str>| draft.label(label_value(text?));
    Slot {
        week: label(line.all(Role::Round).find(|text| is_week(text))),
        round: label(line.all(Role::Round).find(|text| !is_week(text))),
        court: label(line.first(Role::Court)),
        ..Slot::default()
    }
}

/// `night 2`, if the text has such words.
fn counted_evening(text: &str) -> Option<String> {
    let words = words(text);
    let pair = words.windows(2).find(|pair| EVENINGS.has(&pair[0]) && is_number(&pair[1]))?;
    Some(pair.join(" "))
}

/// A time of day, such as `7pm` or `19.30`, is short or has a colon.
fn is_date(time: &str) -> bool {
    !time.contains(':') && !time.ends_with(['m', 'M']) && (time.len() > 5 || time.contains(' '))
}
