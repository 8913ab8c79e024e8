//! An evening as lines of text and as CSV. Each reads back as the same evening.

use std::io;

use cards_report::text::wording::joined;
use club_files::write::{cell, court_label, line, list, player_cells, player_headings};
use club_files::{Score, Separator};
use user_text::key;

use super::memo;
use super::value::Evening;
use crate::round::Round;

/// The lines under a round's heading: its games, who rests, and who is away.
pub(crate) fn lines(round: &Round) -> Vec<String> {
    let mut lines = Vec::new();
    for (game, [first, second]) in round.games.iter().enumerate() {
        let court = court_label(&round.court(game));
        let score = round.score(game).map_or(String::new(), |score| format!(" {score}"));
        lines.push(format!("{court}{}{score}", line([first, second])));
    }
    lines.extend(resting(round).map(|names| format!("{}: {names}", round.resting_label())));
    if !round.absent.is_empty() {
        lines.push(format!("#: Not here: {}", list(&round.absent)));
    }
    lines
}

/// The list of those who rest. If none do but some are away, it is `nobody`, since with no list a
/// reader would take those who are away to be resting.
pub(super) fn resting(round: &Round) -> Option<String> {
    if !round.resting.is_empty() {
        return Some(list(&round.resting));
    }
    let is_no_player =
        |word: &&str| round.playing().chain(&round.absent).all(|name| key(name) != *word);
    let nobody = ["nobody", "none", "-"].into_iter().find(is_no_player);
    nobody.filter(|_| !round.absent.is_empty()).map(String::from)
}

/// The remarks that stand under a round, or at the top for round 0.
pub(super) fn remarks(evening: &Evening, round: u32) -> Vec<String> {
    let remarks = evening.remarks.iter().filter(|remark| remark.round == round);
    remarks.map(|remark| remark.text.clone()).collect()
}

/// The comments that stand before the first round: the remarks at the top, and the memo.
pub(super) fn opening(evening: &Evening) -> Vec<String> {
    [remarks(evening, 0), memo::lines(evening)].concat()
}

/// Writes a row for each game, numbering the rounds from `first_number`. A round's first row also
/// has those who rest, and the comments that `notes_of` gives for its number.
pub(super) fn csv(
    rounds: &[Round],
    first_number: u64,
    notes_of: impl Fn(u32) -> Vec<String>,
    out: &mut dyn io::Write,
) -> io::Result<()> {
    let sides = rounds.iter().flat_map(|round| &round.games).flatten();
    let widths = [sides.map(Vec::len).max().unwrap_or(1); 2];
    let players = player_headings(widths);
    writeln!(out, "Round,Court{players},Resting,Team 1 Score,Team 2 Score,Notes")?;
    let as_cell = |text: &str| cell(text, Separator::Comma);
    for (number, round) in (first_number..).zip(rounds) {
        let mut resting = resting(round);
        let mut notes = notes_of(number as u32);
        for (index, game) in round.games.iter().enumerate() {
            let [first, second] = round.score(index).map(by_side).unwrap_or_default();
            write!(out, "{number},{}{}", as_cell(&round.court(index)), player_cells(game, widths))?;
            write!(out, ",{}", as_cell(&resting.take().unwrap_or_default()))?;
            writeln!(out, ",{first},{second},{}", as_cell(&in_one_cell(&notes)))?;
            notes.clear();
        }
    }
    Ok(())
}

/// Joins comments with ` | `. A `|` inside a comment is doubled, so that it does not divide it.
fn in_one_cell(comments: &[String]) -> String {
    joined(comments.iter().map(|comment| comment.replace('|', "||")), " | ")
}

/// Undoes [`in_one_cell`]. A line break also divides comments.
pub(super) fn comments_in(cell: &str) -> Vec<String> {
    cell.split(" | ").flat_map(str::lines).map(|comment| comment.replace("||", "|")).collect()
}

/// Each side's part of a score, since a spreadsheet turns `6-4` into a date. `6-4 3-6` is `6 3` and `4 6`.
fn by_side(score: &Score) -> [String; 2] {
    let text = score.to_string();
    let (first, second): (Vec<_>, Vec<_>) =
        text.split(' ').filter_map(|set| set.split_once('-')).unzip();
    [first.join(" "), second.join(" ")]
}
