//! A night as an organiser asks for it, with people known by name.

use club_files::{Memo, Roster};
use club_plan::nights::{self, MAX_PLAYERS, Night, Request};

use super::absence::Absence;
use super::attendance::Attendance;
use super::cast::{Cast, Rename};
use super::courts::{self, Courts};
use super::error::NightError;
use super::history::History;
use super::planned::{Earlier, PlannedNight};
use super::{loss, sheet};
use crate::club::Club;
use crate::error::Error;
use crate::players::Players;
use cards_report::Context;

/// A request to plan a club night.
///
/// ```
/// use club_report::{NightRequest, Players};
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
    /// uses as many as the earlier sheet declares, or else fills.
    pub courts: Option<u32>,
    /// The number of rounds in the whole night. The default is the most in which no partnership
    /// repeats, or for singles, enough for everyone to meet.
    pub rounds: Option<u32>,
    /// The absences of players who come late or leave early.
    pub away: Vec<Absence>,
    /// New names for some of the players of an earlier sheet.
    pub renames: Vec<Rename>,
    /// Players of an earlier sheet who play no more. If they played no kept round, they are not in
    /// the night at all.
    pub without: Vec<String>,
    /// Earlier nights, whose partners and opponents count as met.
    pub history: History,
    /// Set by [`NightRequest::declare_courts`].
    pub(super) court_names: Vec<String>,
}

impl NightRequest {
    /// Sets the courts from what was typed: a number, `enough`, or names such as `5,6,Centre`. One
    /// name needs a comma after it.
    ///
    /// # Errors
    /// Fails if the text is none of these, or names a court twice.
    pub fn declare_courts(&mut self, text: &str) -> Result<(), Error> {
        let courts: Courts = text.parse()?;
        self.courts = Some(courts.count());
        self.court_names = match courts {
            Courts::Named(names) => names,
            Courts::Count(_) => Vec::new(),
        };
        Ok(())
    }

    /// Plans a whole night for these players.
    ///
    /// # Errors
    /// Fails if the players or the request are not valid.
    pub fn plan(&self, players: &Players, context: &mut Context) -> Result<PlannedNight, Error> {
        let cast = Cast::of_roster(roster(players)?);
        let mut attendance = Attendance::of_everyone(cast.roster.len());
        let request = self.filled_in(Request::new(cast.roster.len()), &cast, &mut attendance)?;
        let night =
            request.plan(context.rng()).map_err(|error| NightError::naming(error, &cast.roster))?;

        let mut planned = self.report(&night, &cast, &attendance, self.declared_courts());
        planned.name_courts(&self.court_names);
        Ok(planned)
    }

    /// Keeps the first `keep` rounds of the club's sheet, or all of them, and plans the rest. Kept
    /// rounds keep their scores and their courts. The `joining` players are there from then on,
    /// whether they are new or had left.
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
        self.replan_until(club, keep, joining, &[], context)
    }

    /// Replans, with some `leavers` whose absences may begin after the night's last round.
    pub(super) fn replan_until(
        &self,
        mut club: Club,
        keep: Option<u32>,
        joining: &Players,
        leavers: &[Absence],
        context: &mut Context,
    ) -> Result<PlannedNight, Error> {
        let sheet = &club.files[0].reading;
        if let Some(game) = sheet.games().find(|game| game.sides().len() > 2) {
            return Err(NightError::ManySides(game.line()).into());
        }
        let earlier = sheet::in_rounds(&club)?;
        let keep = keep.unwrap_or(earlier.rounds().len() as u32);

        let mut cast = Cast::of_sheet(&club.roster, &earlier, keep, self)?;
        let joining = roster(joining)?;
        let mut joiners = Vec::new();
        for player in 1..=joining.len() {
            joiners.push(cast.roster.add(joining.name(player))?);
        }
        let start = cast.renumbered(&earlier)?;
        let next = keep.saturating_add(1);
        let mut attendance = Attendance::of_sheet(&earlier, &sheet.memo.later, &cast);
        for player in joiners {
            attendance.set(player, next, None, true);
        }
        for &player in &cast.gone {
            attendance.set(player, next, None, false);
        }
        for Absence { name, first, last } in leavers {
            attendance.set(find(&cast, name)?, *first, *last, false);
        }

        let declared = self.declared_courts().or(Courts::declared_on(sheet));
        let mut request = Request::new(cast.roster.len()).after(&start, keep);
        request = request.courts(declared.as_ref().map_or(earlier.courts(), Courts::count));
        if let Some(team_size) = earlier.team_size() {
            request = request.team_size(team_size);
        }
        request = attendance.give_to(request, keep);
        request = self.filled_in(request, &cast, &mut attendance)?;
        let night =
            request.plan(context.rng()).map_err(|error| NightError::naming(error, &cast.roster))?;

        let mut planned = self.report(&night, &cast, &attendance, declared);
        let names =
            if self.court_names.is_empty() { &courts::names_on(sheet) } else { &self.court_names };
        planned.name_courts(names);
        planned.carry_on(
            &sheet.rounds().map_err(NightError::from)?,
            Earlier {
                kept_rounds: keep,
                rests_assumed: sheet::rests_are_assumed(sheet, &earlier),
                first_loss: loss::first(sheet, keep),
                read: club.accounts.0.remove(0),
            },
        );
        Ok(planned)
    }

    fn declared_courts(&self) -> Option<Courts> {
        let count = self.courts?;
        let is_named = count > 0 && count as usize == self.court_names.len();
        Some(if is_named { Courts::Named(self.court_names.clone()) } else { Courts::Count(count) })
    }

    /// The puzzle's request with all that this one gives. Its absences are noted in the attendance too.
    fn filled_in(
        &self,
        mut request: Request,
        cast: &Cast,
        attendance: &mut Attendance,
    ) -> Result<Request, NightError> {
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
            let player = find(cast, name)?;
            attendance.set(player, *first, *last, false);
            request = match *last {
                Some(last) => request.away(player, *first..=last),
                None => request.away(player, *first..),
            };
        }
        Ok(self.history.games(cast).into_iter().fold(request, Request::met_before))
    }

    fn report(
        &self,
        night: &Night,
        cast: &Cast,
        attendance: &Attendance,
        courts: Option<Courts>,
    ) -> PlannedNight {
        let mut memo = Memo::default();
        memo.declared_courts = courts.map(|courts| courts.to_string());
        memo.later = attendance.after(night.rounds().len(), &cast.roster);
        PlannedNight::new(night, &cast.roster, memo, self.history.repeats(night, cast))
    }
}

fn find(cast: &Cast, name: &str) -> Result<u32, NightError> {
    cast.find(name).ok_or_else(|| NightError::UnknownPlayer(name.into()))
}

/// The players' names. Their number is checked first, since a count may be of billions.
fn roster(players: &Players) -> Result<Roster, Error> {
    if players.count() > MAX_PLAYERS {
        let error = nights::Error::TooManyPlayers { players: players.count(), limit: MAX_PLAYERS };
        return Err(NightError::Puzzle(error).into());
    }
    players.roster()
}
