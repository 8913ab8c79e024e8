//! The games of earlier nights, and what tonight repeats of them.

use std::collections::HashSet;

use club_files::Reading;
use club_plan::nights::{Night, Round};
use serde::Serialize;

use super::cast::Cast;
use cards_report::text::wording::counted;
use user_text::listing;

/// Earlier nights, whose partners and opponents count as met.
#[derive(Clone, Debug, Default)]
pub struct History {
    nights: Vec<Reading>,
}

/// What tonight has in common with the earlier nights.
#[derive(Debug, Serialize)]
pub(super) struct Repeats {
    nights: usize,
    /// How many of tonight's partnerships, and of its pairs of opponents, were so before.
    repeated_partners: usize,
    repeated_opponents: usize,
    /// Tonight's players who are in no earlier game. One may be a name that is spelled differently.
    newcomers: Vec<String>,
}

/// Two players, the lower number first, and whether they are on one side.
type Meeting = (u32, u32, bool);

impl History {
    /// Adds one earlier night. Its games that are still to play do not count.
    pub fn add(&mut self, night: Reading) {
        self.nights.push(night);
    }

    /// The sides of each game, with only tonight's players on them.
    pub(super) fn games(&self, cast: &Cast) -> Vec<Vec<Vec<u32>>> {
        let mut games = Vec::new();
        for night in &self.nights {
            let roster = night.roster();
            let tonight: Vec<Option<u32>> =
                (1..=roster.len()).map(|player| cast.find(roster.name(player))).collect();
            let present = |side: &[u32]| {
                side.iter().filter_map(|&player| tonight[player as usize - 1]).collect()
            };
            let played = night.games().filter(|game| game.is_played());
            games.extend(played.map(|game| game.sides().map(present).collect()));
        }
        games
    }

    /// `None` if there are no earlier nights.
    pub(super) fn repeats(&self, tonight: &Night, cast: &Cast) -> Option<Repeats> {
        let games = self.games(cast);
        let before: HashSet<Meeting> = games.iter().flat_map(|sides| meetings(sides)).collect();
        let mut again = HashSet::new();
        for game in tonight.rounds().iter().flat_map(Round::games) {
            let sides: Vec<Vec<u32>> = game.sides().map(<[u32]>::to_vec).collect();
            again.extend(meetings(&sides).into_iter().filter(|meeting| before.contains(meeting)));
        }
        let seen: HashSet<u32> = games.into_iter().flatten().flatten().collect();
        let newcomers = (1..=cast.roster.len()).filter(|player| !seen.contains(player));
        let repeated_partners = again.iter().filter(|&&(.., are_partners)| are_partners).count();
        (!self.nights.is_empty()).then(|| Repeats {
            nights: self.nights.len(),
            repeated_partners,
            repeated_opponents: again.len() - repeated_partners,
            newcomers: newcomers.map(|player| cast.roster.name(player).into()).collect(),
        })
    }
}

fn meetings(sides: &[Vec<u32>]) -> Vec<Meeting> {
    let seats = || {
        sides
            .iter()
            .enumerate()
            .flat_map(|(side, players)| players.iter().map(move |&player| (side, player)))
    };
    let mut meetings = Vec::new();
    for (side, player) in seats() {
        let others = seats().filter(|&(_, other)| other > player);
        meetings.extend(others.map(|(other_side, other)| (player, other, side == other_side)));
    }
    meetings
}

impl Repeats {
    pub fn sentences(&self) -> Vec<String> {
        let mut lines = vec![format!(
            "Repeated from {}: {} and {} of opponents.",
            counted(self.nights, "earlier night"),
            counted(self.repeated_partners, "partnership"),
            counted(self.repeated_opponents, "pair"),
        )];
        if !self.newcomers.is_empty() {
            lines.push(format!("In no earlier night: {}.", listing(self.newcomers.iter())));
        }
        lines
    }
}
