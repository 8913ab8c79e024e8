//! Asks the planner for the rounds of a draft that are not kept.

use cards_report::Context;
use club_plan::nights::Request;

use super::change::Absence;
use super::courts::Courts;
use super::draft::Draft;
use super::history::History;
use crate::error::Error;
use crate::round::Round;
use crate::setting::AWAY;

impl Draft {
    pub fn plan(&mut self, history: &History, context: &mut Context) -> Result<(), Error> {
        if !self.is_replanned {
            // Only the length changes, so every round that fits can stay.
            self.keep = self.keep.max(self.old_length.min(self.length.unwrap_or(0)));
        }
        let night = self.request(history)?.plan(context.rng());
        let evening = &mut self.evening;
        let night = night.map_err(|error| Error::of_planner(&error, &evening.players))?;
        let courts = evening.known_courts();
        evening.rounds.truncate(self.keep as usize);
        for (index, planned) in night.rounds().iter().enumerate() {
            if index >= self.keep as usize {
                let mut round = Round::default();
                for game in planned.games() {
                    let mut sides = game.sides().map(|side| evening.names(side));
                    round.games.push(std::array::from_fn(|_| sides.next().unwrap_or_default()));
                }
                round.name_courts(Courts::choose(&courts, round.games.len() as u32));
                evening.rounds.push(round);
            }
            // In a kept round too, a rest may have turned out to be an absence.
            evening.rounds[index].resting = evening.names(planned.resting());
        }
        let players = evening.players.iter().zip(&self.attendance);
        let later = players.flat_map(|(name, rounds)| rounds.after(night.rounds().len(), name));
        evening.later = later.collect();
        Ok(())
    }

    /// What to ask of the planner, which knows the players by number.
    fn request(&mut self, history: &History) -> Result<Request, Error> {
        let Self { evening, keep, .. } = &*self;
        let mut request = Request::new(evening.players.len() as u32);
        if self.old_length > 0 {
            request = request.after(&evening.numbered()?, *keep).courts(self.courts_filled);
        }
        if let Some(courts) = &evening.declared_courts {
            request = request.courts(courts.limit().unwrap_or(u32::MAX));
        }
        if let Some(team_size) = self.team_size {
            request = request.team_size(team_size);
        }
        if let Some(length) = self.length() {
            request = request.rounds(length);
        }
        for game in history.among(&evening.players) {
            request = request.met_before(game);
        }
        for (player, attendance) in (1..).zip(&self.attendance) {
            request = attendance.give_to(request, player, *keep);
        }
        for Absence { name, first, last } in self.absences.clone() {
            let player = self.find(&name, AWAY)?;
            self.attendance[player].set(first, last, false);
            request = match last {
                Some(last) => request.away(player as u32 + 1, first..=last),
                None => request.away(player as u32 + 1, first..),
            };
        }
        Ok(request)
    }
}
