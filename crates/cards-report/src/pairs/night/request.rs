//! A night as an organiser asks for it, with people known by name.

use club_files::Roster;
use puzzles::nights::{self, MAX_PLAYERS, Request};

use super::absence::Absence;
use super::error::NightError;
use super::planned::{Earlier, PlannedNight};
use super::sheet;
use crate::context::Context;
use crate::pairs::club::Club;
use crate::pairs::error::Error;
use crate::pairs::players::Players;
use crate::parse::{self, count};

/// A request to plan a club night.
///
/// ```
/// use cards_report::pairs::{NightRequest, Players};
/// use cards_report::{Context, Report};
///
/// let mut request = NightRequest::default();
/// request.rounds = Some(4);
/// request.away.push("9:1-2".parse()?);
/// let night = request.plan(&Players::Count(9), &mut Context::new(1))?;
///
/// let mut text = String::new();
/// night.write_text(&mut text)?;
/// assert!(text.starts_with("# 9 players on 2 courts, 4 rounds."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct NightRequest {
    /// The number of players on each side. The default is 2, or the same as on an earlier sheet.
    pub team_size: Option<u32>,
    /// The number of courts. The default is as many as can be filled, but [`NightRequest::replan`]
    /// uses as many as the earlier sheet does.
    pub courts: Option<u32>,
    /// The number of rounds in the whole night. The default is the most in which no partnership
    /// repeats, or for singles, enough for everyone to meet.
    pub rounds: Option<u32>,
    /// The absences of players who come late or leave early.
    pub away: Vec<Absence>,
}

impl NightRequest {
    /// Plans a whole night for these players.
    ///
    /// # Errors
    /// Fails if the players or the request are not valid.
    pub fn plan(&self, players: &Players, context: &mut Context) -> Result<PlannedNight, Error> {
        let roster = roster(players)?;
        let night = self.answer(Request::new(roster.len()), &roster, context)?;
        Ok(PlannedNight::new(&night, &roster, None))
    }

    /// Keeps the first `keep` rounds of the club's sheet, or all of them, and plans the rest. The
    /// `joining` players are there from then on, whether they are new or had left.
    ///
    /// # Errors
    /// Fails if the players or the request are not valid, if the sheet has no rounds, or if it
    /// books someone twice in a round.
    pub fn replan(
        &self,
        club: Club,
        keep: Option<u32>,
        joining: &Players,
        context: &mut Context,
    ) -> Result<PlannedNight, Error> {
        if let Some(game) = club.reading.games().find(|game| game.sides().len() > 2) {
            return Err(NightError::ManySides(game.line()).into());
        }
        let earlier = sheet::in_rounds(&club.reading)?;
        let keep = keep.unwrap_or(earlier.rounds().len() as u32);

        let joining = roster(joining)?;
        let mut roster = club.reading.roster().clone();
        let mut rejoining = Vec::new();
        for player in 1..=joining.len() {
            rejoining.push(roster.add(joining.name(player))?);
        }
        let mut request = Request::new(roster.len()).after(&earlier, keep);
        for player in rejoining {
            request = request.rejoin(player);
        }

        let night = self.answer(request, &roster, context)?;
        let rests_assumed = sheet::rests_are_assumed(&club.reading, &earlier);
        let earlier = Earlier { kept_rounds: keep, rests_assumed, read: club.account };
        Ok(PlannedNight::new(&night, &roster, Some(earlier)))
    }

    fn answer(
        &self,
        mut request: Request,
        roster: &Roster,
        context: &mut Context,
    ) -> Result<nights::Night, NightError> {
        if let Some(team_size) = self.team_size {
            request = request.team_size(team_size);
        }
        if let Some(courts) = self.courts {
            request = request.courts(courts);
        }
        if let Some(rounds) = self.rounds {
            request = request.rounds(rounds);
        }
        for Absence { name, first, last } in &self.away {
            let player =
                roster.find(name).ok_or_else(|| NightError::UnknownPlayer(name.clone()))?;
            request = match *last {
                Some(last) => request.away(player, *first..=last),
                None => request.away(player, *first..),
            };
        }
        request.plan(context.rng()).map_err(|error| NightError::naming(error, roster))
    }
}

/// Reads a typed number of courts or of rounds.
///
/// # Errors
/// Fails if the word is not a whole number, or does not fit in 32 bits.
pub fn night_count(word: &str) -> Result<u32, Error> {
    let too_large = |_| parse::Error::TooLarge(word.into(), u32::MAX.into()).into();
    count(word)?.try_into().map_err(too_large)
}

/// The players' names. Their number is checked first, since a count may be of billions.
fn roster(players: &Players) -> Result<Roster, Error> {
    if players.count() > MAX_PLAYERS {
        let error = nights::Error::TooManyPlayers { players: players.count(), limit: MAX_PLAYERS };
        return Err(NightError::Puzzle(error).into());
    }
    players.roster()
}
