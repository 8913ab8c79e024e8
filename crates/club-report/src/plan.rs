//! The fewest games in which everyone opposes everyone: a whole plan, or what a club still needs.
//! Every form of it can be read back as a club's file.

use std::io;

use club_files::{NamedRound, write_csv, write_line};
use club_plan::{Plan, Planner};
use puzzles::pairs::Schedule;
use serde::{Serialize, Serializer};

use crate::account::{Account, Accounts, ListAccount};
use crate::club::Club;
use crate::error::Error;
use crate::names::Names;
use crate::players::Players;
use crate::remaining::Remaining;
use crate::wall::{Wall, WallSheet};
use cards_report::Context;
use cards_report::text::wording::counted;
use cards_report::text::{Style, Text};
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
    lower_bound: usize,
    shortest: bool,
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
}

/// Two sides in each game, which are named as they are written out.
#[derive(Debug)]
struct Games {
    schedule: Schedule,
    names: Names,
}

impl PlanRequest {
    /// Plans games in which all these players meet as opponents.
    ///
    /// # Errors
    /// Fails if the players or the team size is not valid.
    pub fn plan(&self, players: &Players, context: &mut Context) -> Result<Planned, Error> {
        let planner = self.team_size.map_or(Planner::EveryonePlays, Planner::TeamsOf);
        let plan = planner.plan(players.count(), context.rng_if(planner.is_random()))?;
        Ok(Planned::new(plan, players.names()?, None))
    }

    /// Plans only the games that a club still needs for everyone to have met.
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
        if self.without.is_empty() {
            let plan = planner.complete(&club.schedule, rng)?;
            return Ok(Planned::new(plan, club.names(), Some(club.accounts)));
        }
        let Remaining { schedule, names, left } = Remaining::of(&club, &self.without)?;
        let plan = planner.complete(&schedule, rng)?;
        Ok(Planned { without: left, ..Planned::new(plan, names, Some(club.accounts)) })
    }
}

impl Planned {
    /// The names on each side of each game.
    pub fn games(&self) -> Vec<[Vec<&str>; 2]> {
        self.games.named().collect()
    }

    /// A number of games that no plan can go below. A plan of this length is the shortest.
    pub fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    /// Adds how the list of names was understood, unless the plan is for a club's file.
    #[must_use]
    pub fn with_list(self, list: ListAccount) -> Self {
        Self { list: self.read.is_none().then_some(list.0), ..self }
    }

    fn new(plan: Plan, names: Names, read: Option<Accounts>) -> Self {
        Self {
            lower_bound: plan.lower_bound,
            shortest: plan.is_shortest(),
            player_count: plan.schedule.players(),
            games: Games { schedule: plan.schedule, names },
            read,
            list: None,
            without: Vec::new(),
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
            out.comment(&line)?;
        }
        let mut everyone = "Everyone";
        if !self.without.is_empty() {
            out.comment(&format!("Left out from now on: {}.", listing(self.without.iter())))?;
            everyone = "Everyone else";
        }
        match self.games.schedule.games().len() {
            0 => out
                .comment(&format!("{everyone} has met as opponents, so no more games are needed.")),
            _ => out.comment(&self.length("more game")),
        }
    }
}

impl Games {
    fn named(&self) -> impl Iterator<Item = [Vec<&str>; 2]> {
        let named = |side: &[u32]| side.iter().map(|&player| self.names.of(player)).collect();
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
        for [first, second] in self.games.named() {
            let mut line = Vec::new();
            write_line(&mut line, [&first, &second])?;
            out.put(Style::Plain, &String::from_utf8_lossy(&line))?;
        }
        Ok(())
    }
}

impl Table for Planned {
    fn write_csv(&self, out: &mut dyn io::Write) -> io::Result<()> {
        write_csv(out, &self.games())
    }
}

impl WallSheet for Planned {
    fn write_html(&self, out: &mut dyn io::Write) -> io::Result<()> {
        let mut games = NamedRound::default();
        games.games = self.games();
        let players = counted(self.player_count, "player");
        let title = format!("{players}, {}", counted(games.games.len(), "game"));
        Wall::of_games(&title, &games).write(out)
    }
}
