//! Games as lists of sides, and sides as lists of numbers, with where and when each was played.

use crate::lists::Lists;

/// When, where and whether a game is played. Each number is that of a label.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot {
    /// The date or the event, which tells one night's first round from another's.
    pub day: Option<u32>,
    /// A week does that too. If it has no rounds inside it, it may be a round itself.
    pub week: Option<u32>,
    pub round: Option<u32>,
    pub court: Option<u32>,
    /// `None` if the game has no result, and nothing else says whether it was played.
    pub played: Option<bool>,
    /// Only read when the options ask for scores.
    pub score: Option<u32>,
}

impl Slot {
    /// This slot, with whatever it lacks taken from `other`.
    #[inline]
    pub fn or(self, other: Self) -> Self {
        Self {
            day: self.day.or(other.day),
            week: self.week.or(other.week),
            round: self.round.or(other.round),
            court: self.court.or(other.court),
            played: self.played.or(other.played),
            score: self.score.or(other.score),
        }
    }

    /// Only the day, the week and the round, which together tell one round from another.
    #[inline]
    pub fn when(self) -> Self {
        Self { court: None, played: None, score: None, ..self }
    }

    /// This slot, in the round of the one before it, unless it names a round or a new week.
    #[inline]
    pub fn continuing(self, before: Self) -> Self {
        let is_new = self.round.is_some() || (self.week.is_some() && self.week != before.week);
        if is_new { self } else { self.or(before.when()) }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Games {
    /// The sides of all games. Those after the last game belong to the next.
    pub sides: Lists,
    /// Where each game ends in `sides`.
    ends: Vec<u32>,
    /// The line of each game, or in JSON its number. They never fall.
    places: Vec<u32>,
    /// It stops at the last game that has a week, round, court or score, as most files have none.
    slots: Vec<Slot>,
    /// Whether each game was played. Most files say so, and this is far smaller than a slot.
    played: Vec<Option<bool>>,
}

impl Games {
    #[inline]
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// Makes a game of the sides that were added since the last one.
    #[inline]
    pub fn end_game(&mut self, place: u32, slot: Slot) {
        if slot.week.or(slot.round).or(slot.court).or(slot.score).is_some() {
            self.slots.resize(self.len(), Slot::default());
            self.slots.push(slot);
        }
        self.ends.push(self.sides.len() as u32);
        self.places.push(place);
        self.played.push(slot.played);
    }

    #[inline]
    pub fn sides_of(&self, game: usize) -> impl ExactSizeIterator<Item = &[u32]> + Clone {
        let first = if game == 0 { 0 } else { self.ends[game - 1] };
        (first..self.ends[game]).map(|side| self.sides.get(side as usize))
    }

    /// The numbers on all sides of a game.
    pub fn everyone_in(&self, game: usize) -> impl Iterator<Item = u32> {
        self.sides_of(game).flatten().copied()
    }

    #[inline]
    pub fn place(&self, game: usize) -> u32 {
        self.places[game]
    }

    /// The game at a place.
    pub fn at(&self, place: u32) -> Option<usize> {
        self.places.binary_search(&place).ok()
    }

    pub fn has_game_at(&self, place: u32) -> bool {
        self.at(place).is_some()
    }

    #[inline]
    pub fn slot(&self, game: usize) -> Slot {
        Slot { played: self.played[game], ..self.slots.get(game).copied().unwrap_or_default() }
    }

    pub fn played(&self) -> &[Option<bool>] {
        &self.played
    }

    pub fn mark_last_as_unplayed(&mut self) {
        if let Some(played) = self.played.last_mut() {
            *played = Some(false);
        }
    }

    pub fn set_slot(&mut self, game: usize, slot: Slot) {
        self.slots.resize(self.slots.len().max(game + 1), Slot::default());
        self.slots[game] = slot;
        self.played[game] = slot.played;
    }
}
