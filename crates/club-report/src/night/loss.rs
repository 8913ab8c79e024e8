//! What a sheet has that the night which carries it on does not.

use club_files::Reading;

use super::courts::Courts;

/// How the comments of our own heading and footer begin, with 0 for any number.
const OWN_COMMENTS: [&str; 19] = [
    "0 players on ",
    "Kept 0 round",
    "The sheet names nobody as resting",
    "In doubt, line 0: ",
    "  If ",
    "  To ",
    "… and 0 more",
    "Read the text as ",
    "Games: 0 ",
    "Rests: 0 ",
    "Rests: none.",
    "Listed first: ",
    "Repeated partners: 0",
    "Most games ",
    "Pairs who never meet as opponents: 0",
    "Perfect: everyone ",
    "The best possible: no night ",
    "Repeated from 0 earlier night",
    "In no earlier night: ",
];

/// The first thing that a person added to the sheet and would lose, with its line, if only its first
/// `keep` rounds were kept.
pub(super) fn first(sheet: &Reading, keep: u32) -> Option<(u32, String)> {
    let remarks = sheet.remarks().filter(|(_, text)| !is_own_comment(text));
    let mut losses: Vec<(u32, String)> = remarks.map(|(line, text)| (line, text.into())).collect();
    losses.extend(sheet.skipped().map(|fault| (fault.line().unwrap_or(1), "a bad game".into())));
    if Courts::declared_on(sheet).is_none() {
        losses.extend(sheet.memo.declared_courts.clone().map(|text| (1, text)));
    }
    for (number, round) in (1..).zip(sheet.rounds().unwrap_or_default()) {
        for game in round.games {
            if round.label != number.to_string() {
                losses.push((game.line(), format!("the round's name, {}", round.label)));
            }
            losses.extend(
                game.score()
                    .filter(|_| number > keep)
                    .map(|score| (game.line(), score.to_string())),
            );
        }
    }
    losses.into_iter().min()
}

fn is_own_comment(line: &str) -> bool {
    let Some(comment) = line.strip_prefix("# ") else { return false };
    let mut shape = String::new();
    for c in comment.chars().map(|c| if c.is_ascii_digit() { '0' } else { c }) {
        if c != '0' || !shape.ends_with('0') {
            shape.push(c);
        }
    }
    let is_about_one_player =
        shape.contains(" has 0 game") && shape.contains(", and misses 0 round");
    shape.ends_with('.')
        && (is_about_one_player || OWN_COMMENTS.iter().any(|start| shape.starts_with(start)))
}
