//! The result in a game's cells, or under its JSON keys: one score, a figure for each side, a column
//! for each set, or a winner.

use std::cmp::Ordering;

use super::Evidence;
use crate::played::Tells;
use crate::score::Score;
use crate::table::{has_word, says_who_won, words};
use crate::vocabulary::{
    AWAY, CLOUDING, COUNTED, DRAWS, FILLERS, HALF_TIME, HOME, LOSERS, NAMES, POINTS, SCORES, TEAMS,
    WINNERS,
};
use user_text::key;

/// One side of the game.
pub struct Side<'a> {
    /// The heading of its first column.
    pub heading: &'a str,
    /// Its cells, with `&` between them.
    pub text: String,
}

/// `cells` are the heading and the text of each cell that may hold the result.
pub fn evidence(sides: &[Side], cells: &[(&str, &str)]) -> Evidence {
    let mut evidence = Evidence::default();
    let [first, second] = sides else { return evidence };
    if has_word(first.heading, &[&WINNERS, &LOSERS]) {
        let has_won = has_word(first.heading, &[&WINNERS]);
        evidence.outcome = Some(if has_won { Ordering::Greater } else { Ordering::Less });
    }

    let mut scores = Vec::new();
    let mut figures = Vec::new();
    for &(heading, cell) in cells {
        let is_winner = is_winner_column(heading);
        let is_about_winner = says_who_won(heading) && !has_word(heading, &[&SCORES, &POINTS]);
        if Tells::Result.in_cell(cell) != Some(true)
            || has_word(heading, &[&HALF_TIME])
            || (is_about_winner && !is_winner)
        {
            continue;
        }
        if !is_winner && cell.parse::<f64>().is_ok() {
            figures.push((heading, cell));
        } else if let Some(outcome) = outcome(first, second, cell, is_winner) {
            let is_loser = has_word(heading, &[&LOSERS]);
            evidence.outcome = Some(if is_loser { outcome.reverse() } else { outcome });
        } else {
            evidence.is_unsure |= cell.split_whitespace().any(|word| CLOUDING.has(word));
            scores.push((heading, cell));
        }
    }

    let are_sets =
        |cells: &[(&str, &str)]| cells.iter().all(|(heading, _)| has_word(heading, &[&COUNTED]));
    let joined = |cells: &[(&str, &str)]| {
        let words = cells.iter().flat_map(|(_, cell)| cell.split_whitespace());
        words.filter(|word| !CLOUDING.has(word)).collect::<Vec<_>>().join(" ")
    };
    if let Some(&(heading, _)) = figures.first().filter(|_| scores.is_empty()) {
        if !are_sets(&figures) && figures.len() > 2 {
            evidence.is_unsure = true;
            figures.truncate(2);
        }
        // `Away goals` may stand before `Home goals`.
        let is_seconds = |word: &String| {
            words(second.heading).contains(word) && !words(first.heading).contains(word)
        };
        if words(heading).iter().any(is_seconds) {
            figures.chunks_mut(2).for_each(<[_]>::reverse);
        }
        evidence.figures = joined(&figures);
    } else {
        if !are_sets(&scores) {
            // Of `Sets` and `Score`, the one with more figures says more.
            let sets = |cell: &str| cell.parse::<Score>().map_or(0, |score| score.sets().len());
            scores.sort_by_key(|(_, cell)| std::cmp::Reverse(sets(cell)));
            scores.truncate(1);
        }
        evidence.figures = joined(&scores);
    }
    evidence
}

/// `Winner` and `Winning team` are such headings, and `Winner rank` is not.
fn is_winner_column(heading: &str) -> bool {
    let fits = |word: &String| {
        says_who_won(word) || [&TEAMS, &NAMES, &FILLERS].iter().any(|list| list.has(word))
    };
    says_who_won(heading) && words(heading).iter().all(fits)
}

/// How the first side did, by a cell that names the winner or is a letter such as `H`, `D` or `W`.
fn outcome(first: &Side, second: &Side, cell: &str, is_winner_column: bool) -> Option<Ordering> {
    let wanted = key(cell);
    let is_named = |side: &Side| {
        let text = key(&side.text);
        text == wanted || text.split(['&', '/', '+', ',']).any(|name| name.trim() == wanted)
    };
    let is_headed = |side: &Side| {
        let heading = words(side.heading);
        is_winner_column
            && !wanted.is_empty()
            && heading.windows(words(cell).len().max(1)).take(2).any(|part| part == words(cell))
    };
    for told_apart in
        [is_named(first).cmp(&is_named(second)), is_headed(first).cmp(&is_headed(second))]
    {
        if told_apart.is_ne() {
            return Some(told_apart);
        }
    }
    let is_first_at_home = !has_word(first.heading, &[&AWAY]);
    let home_won = if is_first_at_home { Ordering::Greater } else { Ordering::Less };
    match wanted.as_str() {
        "d" | "x" | "=" => Some(Ordering::Equal),
        "w" | "win" | "won" | "1" => Some(Ordering::Greater),
        "l" | "loss" | "lost" | "2" => Some(Ordering::Less),
        "h" => Some(home_won),
        "a" if !is_winner_column => Some(home_won.reverse()),
        _ if HOME.has(&wanted) => Some(home_won),
        _ if AWAY.has(&wanted) => Some(home_won.reverse()),
        _ => DRAWS.has(&wanted).then_some(Ordering::Equal),
    }
}
