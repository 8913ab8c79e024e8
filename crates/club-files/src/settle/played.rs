//! Which games were played, and their scores.
//!
//! A game is still to play if it is marked so, or if it has no result in a file where others have one.

use std::collections::HashSet;

use crate::entries::{Entries, Evidence, GameEntry, Style};
use crate::vocabulary::{Fault, Result, Score};

/// Decides which games were played, and gives each its score. A game whose score cannot be read is an
/// error if scores matter. If not, it stays, with no score.
pub fn decide(entries: &mut Entries) -> Result<()> {
    let Entries { games, options, notes, is_our_own, .. } = entries;
    if !*is_our_own {
        mark_empty_scores(games);
    }
    let sign = |game: &GameEntry| game.evidence.mark.or(game.evidence.has_result().then_some(true));
    let has_results = games.iter().any(|game| sign(game) == Some(true));
    let unmarked = games.iter().find(|game| sign(game).is_none()).map(|game| game.line);
    let mut marked = games.iter().filter(|game| sign(game).is_some()).peekable();
    if options.only_played && marked.peek().is_none() && unmarked.is_some() {
        return Err(Fault::NonePlayed.into());
    }
    // `Cy beat Di` may be only a way to write a game, so it does not show that others are to come.
    let only_verbs =
        marked.all(|game| game.style == Style::Verb && game.evidence.scores.is_empty());
    let is_settled = options.scores || options.planned || options.only_played;
    if let Some(line) = unmarked.filter(|_| has_results && only_verbs && !is_settled) {
        return Err(Fault::PlayedOrNot.at(line));
    }

    let score_signs: HashSet<char> = games.iter().filter_map(|game| game.evidence.sign).collect();
    games.retain_mut(|game| {
        settle_figures(&mut game.evidence, &score_signs);
        game.is_played = sign(game).unwrap_or(!has_results);
        let may_be_played = game.evidence.unsure.is_some() && !game.is_played && !options.planned;
        match game.evidence.score() {
            _ if game.evidence.mark == Some(false) => {}
            Ok(score) => game.score = score,
            Err(fault) if options.scores || may_be_played => {
                notes.faults.push(fault.at(game.line));
                return false;
            }
            Err(_) => {}
        }
        true
    });
    Ok(())
}

/// Programs often write 0-0 for a game that is still to play. It is a result only beside others that
/// have the same status, and scores low enough for a draw with no points.
fn mark_empty_scores(games: &mut [GameEntry]) {
    const FEW_POINTS: f64 = 8.0;
    let real = || games.iter().map(|game| &game.evidence).filter(|it| it.has_real_result());
    let is_low = |score: &Score| score.points().iter().sum::<f64>() < FEW_POINTS;
    let low = real().filter(|evidence| evidence.scores.iter().all(is_low));
    let statuses: HashSet<String> = low.map(|evidence| evidence.status.clone()).collect();
    let has_real_results = real().next().is_some();
    for GameEntry { evidence, .. } in games.iter_mut().filter(|_| has_real_results) {
        let is_nil = !evidence.scores.is_empty() && !evidence.has_real_result();
        if is_nil && !statuses.contains(&evidence.status) {
            evidence.mark = evidence.mark.or(Some(false));
        }
    }
}

/// Takes figures such as `21:15` for a score if other scores have their sign, and such as `19:30` for a
/// time if none has. Otherwise they stay unsure.
fn settle_figures(evidence: &mut Evidence, score_signs: &HashSet<char>) {
    let Some(text) = evidence.unsure.take() else { return };
    let is_usual_time = [":00", ":30", ":45"].iter().any(|minutes| text.ends_with(minutes));
    match (score_signs.iter().any(|&sign| text.contains(sign)), is_usual_time) {
        (true, false) => evidence.add_score(&text),
        (false, true) => {}
        _ => evidence.unsure = Some(text),
    }
}
