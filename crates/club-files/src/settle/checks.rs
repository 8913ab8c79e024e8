//! Looks for signs that a file was misread. A check may refuse, ask or doubt, and changes no game.

use std::collections::{HashMap, HashSet};

use user_text::key;

use crate::entries::{Entries, GameEntry, Style, When};
use crate::vocabulary::words::{DASHES, RESTING, Words};
use crate::vocabulary::words::{
    calls_off, has_digit, has_letter, is_number, lacks_capital, words_of,
};
use crate::vocabulary::{Fault, Guess, Names, Result, Roster};

/// Words for a bye that could be names too.
static LIKE_A_BYE: Words = Words::new(
    "bye free dummy ghost phantom blank spare vacant empty walkover frei libre exempt rest \
     rest_day sit_out not_playing",
);

/// Makes an error of each game that cannot be right.
pub fn remove_bad_games(entries: &mut Entries) {
    let games = &entries.games;
    let numbered = games.iter().filter(|game| game.names().all(|name| is_number(name))).count();
    let has_names = 2 * numbered <= games.len();
    let size = |game: &GameEntry| (game.style == Style::Halves).then(|| game.names().count());
    let first_size = games.iter().find_map(size);
    let trusts_names = entries.options.names == Names::Whole;
    let title = title(games);
    // Beside other results, `Ana 12, Bo 45` may be the scorers. Alone above the games, it is a title.
    let figures = games.iter().filter(|game| game.style == Style::Figures).count();
    let results = games.iter().filter(|game| game.evidence.has_result()).count();
    let start = games.iter().find(|game| game.style != Style::Figures).map(|game| game.line);
    entries.games.retain(|game| {
        if game.style == Style::Figures && figures == 1 && is_in_title(game.line, start) {
            entries.prose.push((game.line, game.text()));
            return false;
        }
        let mut seen = HashSet::new();
        // A figure among names is more likely a score in the wrong place.
        let is_misplaced =
            game.parts().any(|part| !part.is_sure && part.names.iter().any(|it| is_number(it)));
        let is_misplaced = is_misplaced && has_names && game.style != Style::Versus;
        let is_odd = !trusts_names && (is_misplaced || game.parts().any(|part| part.is_odd));
        let is_stray = match game.style {
            Style::Halves => has_names || size(game) != first_size,
            Style::Figures => start.is_some() && (figures == 1 || results > figures),
            _ => false,
        };
        let bad_name = game.names().find(|name| key(name).is_empty() || !seen.insert(key(name)));
        let fault = match bad_name {
            Some(name) if key(name).is_empty() => Fault::BlankName,
            Some(name) => Fault::PlayerTwice(name.clone()),
            None if is_stray => Fault::UnreadGame(game.text()),
            None if is_odd => Fault::NotNames(game.text()),
            None if title == Some(game.line) => Fault::TitleOrGame(game.text()),
            None => return true,
        };
        entries.notes.faults.push(fault.at(game.line));
        false
    });
}

/// Whether a line is above the games, which begin at `start`, and is set apart from them.
fn is_in_title(line: u32, start: Option<u32>) -> bool {
    start.is_some_and(|start| line + 1 < start)
}

/// The line of the first game, if it is unlike all the others and its two names never come again.
fn title(games: &[GameEntry]) -> Option<u32> {
    let [first, others @ ..] = games else { return None };
    let is_bare = !first.evidence.has_result();
    let is_apart = first.style != Style::Columns && others.first()?.line > first.line + 1;
    let has_label = first.when != When::default() || first.court.is_some();
    let is_alone = is_apart && !has_label && matches!(others, [a, b, ..] if a.line + 1 == b.line);
    let is_unlike = |game: &GameEntry| {
        (is_apart && is_bare && game.names().count() > 2)
            || (is_alone
                && (first.style == Style::Score || (is_bare && game.evidence.has_result())))
            || (first.style, game.style) == (Style::Score, Style::Versus)
    };
    let keys = Vec::from_iter(first.parts().filter(|it| !it.is_sure).map(|part| key(&part.text)));
    let comes_again = others.iter().flat_map(GameEntry::names).any(|it| keys.contains(&key(it)));
    let is_two_names = keys.len() == 2 && first.names().count() == 2;
    (is_two_names && !others.is_empty() && others.iter().all(is_unlike) && !comes_again)
        .then_some(first.line)
}

/// Asks about two names that differ only by what may be a score, a seed or a remark: `Bo` and `Bo (2)`.
pub fn compare_names(entries: &mut Entries) -> Result<()> {
    if entries.options.names == Names::Whole {
        return Ok(());
    }
    let mut seen = HashSet::new();
    let sure = entries.games.iter().flat_map(GameEntry::parts).filter(|part| part.is_sure);
    let sure = sure.flat_map(|part| &part.names).filter(|name| core(name, true) == *name);
    let mut by_core: HashMap<String, &str> = sure.map(|name| (key(name), &**name)).collect();
    for game in &entries.games {
        let names = game.parts().filter(|part| !part.is_sure).flat_map(|part| &part.names);
        for name in names.filter(|name| seen.insert(key(name))) {
            let core = key(core(name, game.style != Style::Columns));
            let other = *by_core.entry(core.clone()).or_insert(name);
            // `Chris (S)` and `Chris (M)` are two players, and so are `Team 1` and `Team 2`.
            let is_mark = |end: &str| has_digit(end) || ["H)", "A)", "W)", "L)"].contains(&end);
            let has_mark = name.split_once(['(', '[']).is_some_and(|(_, end)| is_mark(end));
            if key(other) != key(name) && (key(name) == core || key(other) == core || has_mark) {
                return Err(Fault::OneNameOrTwo(other.into(), name.clone()).at(game.line));
            }
            if may_be_bye(name) {
                entries.notes.doubt(game.line, Guess::MayBeBye, name);
            } else if name.contains(char::is_control) {
                entries.notes.doubt(game.line, Guess::OddName, name);
            }
        }
    }
    compare_endings(&entries.games)
}

/// Asks about a name such as `Reds Away`, which only ever ends a line, and is another name with more words.
fn compare_endings(games: &[GameEntry]) -> Result<()> {
    let names: HashSet<String> =
        games.iter().flat_map(GameEntry::names).map(|name| key(name)).collect();
    let before_last = games.iter().flat_map(|game| game.names().take(game.names().count() - 1));
    let inner: HashSet<String> = before_last.map(|name| key(name)).collect();
    for game in games.iter().filter(|game| game.style != Style::Columns) {
        let unsure = game.parts().last().filter(|part| !part.is_sure);
        let Some([last]) = unsure.map(|part| &part.names[..]) else { continue };
        // An initial or `II` is part of a name.
        let gaps =
            last.match_indices(' ').take(5).filter(|(at, _)| last[*at..].chars().count() > 3);
        let known = gaps.map(|(at, _)| &last[..at]).find(|start| names.contains(&key(start)));
        let Some(known) = known else { continue };
        if !inner.contains(&key(last)) && !game.names().any(|name| name == known) {
            return Err(Fault::OneNameOrTwo(known.into(), last.clone()).at(game.line));
        }
    }
    Ok(())
}

/// A name without any bracket or sign at its end. In a line, where nothing shows where a name ends, a
/// number or a plain word may be extra too, and so may a label in front.
pub fn core(name: &str, is_in_line: bool) -> &str {
    let end = name.find(['(', '[', '*']).filter(|&end| end > 0).unwrap_or(name.len());
    let name = name[..end].trim_end();
    let Some((first, rest)) = name.split_once(' ') else { return name };
    let Some((start, last)) = name.rsplit_once(' ') else { return name };
    let is_extra = is_number(last) || (lacks_capital(last) && !lacks_capital(first));
    if !last.contains(char::is_alphanumeric) || (is_in_line && is_extra) {
        return start;
    }
    if is_in_line && has_digit(first) { rest } else { name }
}

/// Whether a name may be a club's own word for a bye: `Dummy`, `Not playing`, `BYE 2`.
pub fn may_be_bye(name: &str) -> bool {
    LIKE_A_BYE.has(name.trim_end_matches(|c: char| !c.is_alphabetic()))
}

/// A line that was passed over is an error if it begins with a player and names another, or if it is only
/// names and figures. It is a doubt if it may say who played in some other way. The games begin at `start`.
pub fn review_prose(entries: &mut Entries, roster: &Roster, start: Option<u32>) {
    for (line, text) in &entries.prose {
        let is_gap = |c: char| c.is_whitespace() || DASHES.contains(&c) || "&+/,:;|()".contains(c);
        let words = Vec::from_iter(text.split(is_gap).filter(|word| !word.is_empty()).take(50));
        let player = |name: &[&str]| roster.find(&name.join(" ")).filter(|_| has_letter(name[0]));
        let runs = || (1..=3).map(|len| words.windows(len));
        let named: HashSet<u32> = runs().flatten().filter_map(player).collect();
        let is_led = runs().any(|mut run| run.next().and_then(player).is_some());

        let capitals = words.iter().filter(|word| word.starts_with(char::is_uppercase)).count();
        let figures = words.iter().filter(|word| is_number(word) && word.len() < 3).count();
        let is_scored = figures == 2 && capitals > 1 && figures + capitals == words.len();
        let has_teams = text.contains(" - ") && text.matches('&').count() > 1;
        // With spaces around its `vs`, a line was passed over only as the title of a table.
        let has = |wanted: &str| words_of(text).iter().any(|word| word == wanted);
        let is_divided = has_teams || (has("vs") && !text.contains(" vs "));
        let is_game =
            (is_led && named.len() > 1) || (is_scored && !is_in_title(*line, start)) || is_divided;
        let is_short = words.len() <= 3 && text.matches(' ').count() == 2 && capitals == 2;
        let is_like_a_game = named.len() > 1 || is_scored || is_short || has("vs") || has("v");
        if is_game && !roster.is_empty() && !text.starts_with('(') {
            entries.notes.faults.push(Fault::UnreadGame(text.clone()).at(*line));
        } else if is_like_a_game || calls_off(text) || RESTING.are_in(text) {
            entries.notes.doubt(*line, Guess::PassedOver, text);
        }
    }
}
