//! What follows the sides of a game in a line: labels, the result, and remarks.

use super::entry::{GameEntry, Style};
use super::evidence::{Evidence, SHOOTOUTS, is_score_word};
use super::game::{LEADING, is_verb};
use super::label::{Label, label};
use super::side::side_called;
use super::token::{Kind, Token};
use crate::vocabulary::Fault;
use crate::vocabulary::words::calls_off;

const TROPHIES: [char; 3] = ['🏆', '👑', '🥇'];

/// Gives the game its result. Returns the labels in the tail, and the words that were not understood.
pub fn read_tail<'a>(
    line: &str,
    tail: &[Token<'a>],
    game: &mut GameEntry,
) -> Result<(Vec<Label<'a>>, String), Fault> {
    let mut labels = Vec::new();
    let mut rest = Vec::new();
    let mut at = 0;
    while let Some(&token) = tail.get(at) {
        let is_led = at > 0 && (tail[at - 1].is(&LEADING) || tail[at - 1].text == "@");
        let time = (is_led && token.minutes().is_some()).then_some((Label::Other, 1));
        let is_venue = token.text == "@" && tail.last().is_some_and(|last| last.kind == Kind::Word);
        if let Some((label, len)) = time.or(label(&tail[at..])) {
            labels.push(label);
            at += len;
        } else if token.kind == Kind::Comment || is_venue {
            let remark = &line[token.start..];
            game.evidence.called_off = calls_off(remark).then(|| remark.into());
            break;
        } else {
            rest.push(token);
            at += 1;
        }
    }
    set_aside_times(&mut rest, game.style, &mut game.evidence);
    if may_hold_a_game(&rest, game.style) {
        return Err(Fault::UnreadGame(line.into()));
    }
    let left_out = game.evidence.add(&rest, &|name| side_called(&game.sides, name));
    // A trophy marks a winner, and not always the same way round.
    let is_before_name = |after: &str| after.trim_start().starts_with(&game.sides[0][0].text);
    let is_first_marked =
        line.split(TROPHIES).skip(1).any(is_before_name) && !game.evidence.has_result();
    let has = |kind| tail.iter().any(|token| token.kind == kind);
    // Brackets are gathered from both sides, so a message about them shows the whole line.
    let is_scattered = game.evidence.unread.is_some() && has(Kind::Open);
    if is_first_marked || (line.contains(TROPHIES) && has(Kind::Sign)) || is_scattered {
        game.evidence.unread = Some(line.into());
    }
    Ok((labels, left_out))
}

/// Takes out a pair that is a time or a date, such as the last of `6-2 19:30`. One that stands alone
/// and could be either is left for the other games to settle.
fn set_aside_times(tail: &mut Vec<Token>, style: Style, evidence: &mut Evidence) {
    let is_usual_time = |pair: &Token| matches!(pair.minutes(), Some(0 | 30 | 45));
    // Scores end in every figure, and times mostly in a round one.
    let is_uneven = |pair: &Token| matches!(pair.minutes(), Some(last @ 11..30) if last % 5 != 0);
    let may_be_other = |pair: &Token| pair.minutes().is_some() || pair.may_be_date();
    let pairs: Vec<Token> = tail.iter().copied().filter(|token| token.kind == Kind::Pair).collect();
    let with_dashes = pairs.iter().filter(|pair| !pair.text.contains([':', '/'])).count();
    let expects_score = style == Style::Score || evidence.ordered.is_some();
    let is_odd = |pair: &&Token| match pairs.len() {
        _ if is_usual_time(pair) => true,
        1 => may_be_other(pair) && !is_uneven(pair) && !expects_score,
        _ => may_be_other(pair) && with_dashes > 0,
    };
    let Some(odd) = pairs.iter().find(is_odd) else { return };
    tail.retain(|token| token.start != odd.start);
    if pairs.len() == 1 {
        evidence.unsure = Some(odd.text.into());
    } else if with_dashes == 0 || (with_dashes > 1 && !is_usual_time(odd)) {
        evidence.unread = Some(odd.text.into());
    }
}

/// Whether a tail has the shape of another game, as in `6-2, Cy - Di 6-3`.
fn may_hold_a_game(tail: &[Token], style: Style) -> bool {
    let has_capital =
        |word: &Token| word.kind == Kind::Word && word.text.starts_with(char::is_uppercase);
    let is_name = |token: &Token| has_capital(token) && !is_score_word(token);
    let divides = |token: &Token| matches!(token.kind, Kind::Dash | Kind::Pair) || is_verb(token);
    let after_score = tail.iter().skip_while(|token| token.kind != Kind::Pair);
    let mut after_name = after_score.skip_while(|token| !is_name(token));
    // In `Cup - Reds 2-1 Blues`, the dash was no divider after all.
    let has_third_side =
        style == Style::Dash && tail.windows(2).any(|two| divides(&two[0]) && is_name(&two[1]));
    has_third_side || (after_name.any(divides) && !tail.iter().any(|token| token.is(&SHOOTOUTS)))
}
