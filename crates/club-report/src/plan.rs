//! The fewest games in which everyone opposes everyone: a whole plan, or what a club still needs.
//! Every form of it can be read back as a club's file.

use std::io;

use club_files::write::line;
use club_files::{Slot, write_csv};
use club_plan::{Plan, Planner};
use puzzles::pairs::Schedule;
use serde::{Serialize, Serializer};

use crate::account::{Account, Accounts};
use crate::club::Club;
use crate::error::Error;
use crate::evening::FurtherRounds;
use crate::players::Players;
use crate::remaining::Remaining;
use crate::round::{Round, owned};
use crate::wall::{Wall, WallSheet};
use cards_report::Context;
use cards_report::text::Text;
use cards_report::text::wording::counted;
use cards_report::{Report, Table};
use user_text::listing;

/// A request for games in which everyone plays against everyone.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct PlanRequest {
    /// The number of players on each side, while the others sit out. By default everyone plays in
    /// every game of a new plan, and a club keeps the team size that it has used so far.
    pub team_size: Option<u32>,
    /// The names of players who have left the club, and need not meet anyone else.
    pub without: Vec<String>,
}

/// A report of the games to play, and how close their number is to the fewest possible.
#[derive(Debug, Serialize)]
pub struct Planned {
    games: Games,
    /// A number of games that no plan can go below.
    pub lower_bound: usize,
    /// Whether the plan has no more games than that.
    pub shortest: bool,
    player_count: u32,
    /// For the games that a club still needs, how its file was understood.
    #[serde(flatten)]
    read: Option<Accounts>,
    /// For a whole plan, how the list of names was understood.
    #[serde(rename = "read", skip_serializing_if = "Option::is_none")]
    list: Option<Account>,
    /// Those of the club who are left out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    without: Vec<String>,
    /// The same games in rounds, if they complete a night's sheet.
    #[serde(skip)]
    further: Option<FurtherRounds>,
}

/// Two sides in each game, which are named as they are written out.
#[derive(Debug)]
struct Games {
    schedule: Schedule,
    names: Vec<String>,
}

impl PlanRequest {
    /// Plans games in which all these players meet as opponents.
    ///
    /// # Errors
    /// Fails if the players or the team size is not valid.
    pub fn plan(&self, players: &Players, context: &mut Context) -> Result<Planned, Error> {
        let planner = self.team_size.map_or(Planner::EveryonePlays, Planner::TeamsOf);
        let plan = planner.plan(players.count(), context.rng_if(planner.is_random()))?;
        Ok(Planned {
            list: players.account().cloned(),
            ..Planned::new(plan, players.names()?, None)
        })
    }

    /// Plans only the games that a club still needs for everyone to have met. If its last file is a
    /// night's sheet, they are further rounds, without anyone who has left.
    ///
    /// # Errors
    /// Fails if there are too many players, if the teams have no single size, or if someone who is
    /// to be left out is not in the club.
    pub fn complete(&self, club: Club, context: &mut Context) -> Result<Planned, Error> {
        let planner = match self.team_size {
            Some(size) => Planner::TeamsOf(size),
            None => Planner::suiting(&club.schedule)?,
        };
        let rng = context.rng_if(planner.is_random());
        let mut further = club.files.last().and_then(|file| FurtherRounds::after(&file.reading));
        let mut without = self.without.clone();
        without.extend(further.iter().flat_map(|sheet| sheet.left.clone()));
        let Remaining { schedule, names, left } = Remaining::of(&club, &without)?;
        let report = Planned::new(planner.complete(&schedule, rng)?, names, Some(club.accounts));
        if let Some(further) = &mut further {
            further.fill(report.games.named(), &left);
        }
        Ok(Planned { without: left, further, ..report })
    }
}

impl Planned {
    /// The names on each side of each game.
    pub fn games(&self) -> Vec<[Vec<&str>; 2]> {
        match &self.further {
            Some(further) => further.games().collect(),
            None => self.games.named().collect(),
        }
    }

    /// The round and the court of each game, if they complete a night's sheet.
    pub fn slots(&self) -> Vec<Slot> {
        self.further.as_ref().map_or(Vec::new(), FurtherRounds::slots)
    }

    fn new(plan: Plan, names: Vec<String>, read: Option<Accounts>) -> Self {
        Self {
            lower_bound: plan.lower_bound,
            shortest: plan.is_shortest(),
            player_count: plan.schedule.players(),
            games: Games { schedule: plan.schedule, names },
            read,
            list: None,
            without: Vec::new(),
            further: None,
        }
    }

    fn length(&self, noun: &str) -> String {
        let games = counted(self.games.schedule.games().len(), noun);
        let claim = if self.shortest { "the shortest possible" } else { "the fewest found" };
        format!("{games}: {claim} (lower bound {}).", self.lower_bound)
    }

    /// Comments, which a reader of the games passes over.
    fn write_heading(&self, out: &mut dyn Text) -> io::Result<()> {
        let Some(read) = &self.read else {
            let players = counted(self.player_count, "player");
            out.comment(&format!("{players}, {}", self.length("game")))?;
            return self
                .list
                .iter()
                .flat_map(Account::guesses)
                .try_for_each(|line| out.comment(&line));
        };
        // It opens with a line end, in case it is appended to a file that lacks its last one.
        writeln!(out)?;
        for line in [read.each(Account::doubts), read.each(Account::what_was_read)].concat() {
            out.marked_comment(&line)?;
        }
        let mut everyone = "Everyone";
        if !self.without.is_empty() {
            out.marked_comment(&format!(
                "Left out from now on: {}.",
                listing(self.without.iter())
            ))?;
            everyone = "Everyone else";
        }
        match self.games.schedule.games().len() {
            0 => out.marked_comment(&format!(
                "{everyone} has met as opponents, so no more games are needed."
            )),
            _ => out.marked_comment(&self.length("more game")),
        }
    }
}

impl Games {
    fn named(&self) -> impl Iterator<Item = [Vec<&str>; 2]> {
        let named = |side: &[u32]| {
            side.iter().map(|&player| self.names[player as usize - 1].as_str()).collect()
        };
        self.schedule.games().map(move |game| {
            let mut sides = game.sides().map(named);
            let first = sides.next().unwrap_or_default();
            let second = sides.next().unwrap_or_default();
            [first, second]
        })
    }
}

impl Serialize for Games {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.named())
    }
}

impl Report for Planned {
    fn write_text(&self, out: &mut dyn Text) -> io::Result<()> {
        self.write_heading(out)?;
        if let Some(further) = &self.further {
            return write!(out, "{}", further.text());
        }
        for [first, second] in self.games.named() {
            writeln!(out, "{}", line([&first, &second]))?;
        }
        Ok(())
    }
}

impl Table for Planned {
    fn write_csv(&self, out: &mut dyn io::Write) -> io::Result<()> {
        match &self.further {
            Some(further) => further.write_csv(out),
            None => write_csv(out, &self.games()),
        }
    }
}

impl WallSheet for Planned {
    fn write_html(&self, out: &mut dyn io::Write) -> io::Result<()> {
        let games =
            Round { games: self.games().into_iter().map(owned).collect(), ..Round::default() };
        let players = counted(self.player_count, "player");
        let title = format!("{players}, {}", counted(games.games.len(), "game"));
        Wall { title: &title, rounds: &[games], has_rounds: false, notes: &[], standings: None }
            .write(out)
    }
}
