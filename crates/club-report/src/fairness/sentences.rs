//! How fair a night is, in a few plain lines.

use super::figures::{Fairness, Rests, Share, Verdict};
use cards_report::text::wording::counted;
use user_text::{listing, printable};

/// Of those who are there for part of the night, so many get a line each.
const MOST_LISTED: usize = 10;

impl Fairness {
    pub fn sentences(&self) -> Vec<String> {
        let mut lines = self.games_and_rests();
        if self.team_size == Some(1) {
            lines.push(self.first_sides());
        } else {
            let repeats = beside_least(self.repeated_partners, self.least_repeated_partners);
            lines.push(format!("Repeated partners: {repeats}."));
        }
        if self.most_as_partners > 1 {
            let most = beside_least(self.most_as_partners, self.least_most_as_partners);
            lines.push(format!("Most games with one partner: {most}."));
        }
        let missing = beside_least(self.missing_count, self.least_missing_count);
        lines.push(format!("Pairs who never meet as opponents: {missing}."));
        let most = beside_least(self.most_as_opponents, self.least_most_as_opponents);
        lines.push(format!("Most games against one opponent: {most}."));
        lines.extend(self.verdict.map(|verdict| self.conclusion(verdict)));
        lines
    }

    fn games_and_rests(&self) -> Vec<String> {
        let (all_night, part_time): (Vec<&Share>, Vec<&Share>) =
            self.players.iter().partition(|share| share.away == 0);
        let mut lines = Vec::new();
        if !all_night.is_empty() {
            let games = range(all_night.iter().map(|share| share.games));
            let whom =
                if part_time.is_empty() { "each" } else { "for each who is there all night" };
            lines.push(format!("Games: {games} {whom}."));
            lines.extend(self.rests(&all_night));
        }
        for share in part_time.iter().take(MOST_LISTED) {
            lines.push(format!(
                "{} has {} and {}, and misses {}.",
                printable(&share.name),
                counted(share.games, "game"),
                counted(share.rests.unwrap_or(0), "rest"),
                counted(share.away, "round"),
            ));
        }
        if part_time.len() > MOST_LISTED {
            lines.push(format!("… and {} more miss some rounds.", part_time.len() - MOST_LISTED));
        }
        lines
    }

    fn rests(&self, all_night: &[&Share]) -> Option<String> {
        let counts = || all_night.iter().filter_map(|share| share.rests);
        let fewest = counts().min()?;
        let most = counts().max()?;
        let each = range(counts());
        Some(if most == 0 {
            "Rests: none.".to_owned()
        } else if self.rests == Rests::Even {
            format!("Rests: {each} each, as even as can be after every round.")
        } else if most - fewest <= 1 {
            format!(
                "Rests: {each} each, but on the way they differ by more than the 1 that they need."
            )
        } else {
            let most_rested = all_night.iter().filter(|share| share.rests == Some(most));
            let names = listing(most_rested.map(|share| &share.name));
            format!("Rests: {each} each, where they need differ by only 1. Most rests: {names}.")
        })
    }

    fn first_sides(&self) -> String {
        let lead = |share: &Share| (2 * share.listed_first).abs_diff(share.games);
        match self.players.iter().max_by_key(|share| lead(share)).filter(|share| lead(share) > 1) {
            None => "Listed first: each in half their games, within one.".to_owned(),
            Some(Share { name, games, listed_first, .. }) => format!(
                "Listed first: {} in {listed_first} of {games} games, where half would be even.",
                printable(name)
            ),
        }
    }

    fn conclusion(&self, verdict: Verdict) -> String {
        let opposes = times(self.most_as_opponents);
        match (verdict, self.most_as_partners) {
            (Verdict::Perfect, 0) => format!("Perfect: everyone plays everyone {opposes}."),
            (Verdict::Perfect, partners) => format!(
                "Perfect: everyone partners everyone {}, and opposes everyone {opposes}.",
                times(partners)
            ),
            (Verdict::BestPossible, _) => {
                "The best possible: no night of this size does better on rests, partners or opponents."
                    .to_owned()
            }
        }
    }
}

/// `0`, `3 (the least possible)` or `3 (the least by counting is 1)`.
fn beside_least(figure: impl Into<u64>, least: impl Into<u64>) -> String {
    match (figure.into(), least.into()) {
        (0, _) => "0".to_owned(),
        (figure, least) if figure == least => format!("{figure} (the least possible)"),
        (figure, least) => format!("{figure} (the least by counting is {least})"),
    }
}

/// `6`, `6 or 7` or `4 to 7`.
fn range(counts: impl Iterator<Item = u32> + Clone) -> String {
    let fewest = counts.clone().min().unwrap_or(0);
    let most = counts.max().unwrap_or(0);
    match most - fewest {
        0 => most.to_string(),
        1 => format!("{fewest} or {most}"),
        _ => format!("{fewest} to {most}"),
    }
}

fn times(count: u32) -> String {
    match count {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        _ => format!("{count} times"),
    }
}
