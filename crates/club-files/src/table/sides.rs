//! Which columns make up each side, as the headings say and the cells confirm.

use std::hash::Hash;

use hashbrown::HashMap;

use super::heading::{Heading, Scheme, Seat, words};
use super::sample::{Content, Sample, is_one_pool};
use crate::grammar::{Holds, is_number, is_versus};
use crate::vocabulary::{CHESS_COLOURS, NAMES, PLAYERS, TEAMS};

/// The columns of one game. A row has several where courts stand side by side.
#[derive(Clone)]
pub struct Court {
    /// The `2` of `Court 2`, or nothing.
    pub label: String,
    /// The columns of each side, and what each holds.
    pub sides: Vec<Vec<(usize, Holds)>>,
}

impl Court {
    pub fn columns(&self) -> impl Iterator<Item = usize> {
        self.sides.iter().flatten().map(|&(column, _)| column)
    }
}

/// The columns of all the sides.
pub fn side_columns(courts: &[Court]) -> Vec<usize> {
    courts.iter().flat_map(Court::columns).collect()
}

/// A column whose heading speaks of players.
struct Candidate {
    column: usize,
    heading: Heading,
    /// How often the same heading came before it, further left.
    repeats: usize,
    content: Content,
}

/// The courts, if the headings and the cells leave no doubt about them.
pub fn recognize(headings: &[&str], sample: &Sample) -> Option<Vec<Court>> {
    let mut candidates = candidates(headings, sample);
    face_opponents(&mut candidates, sample)?;
    candidates
        .retain(|found| !(found.heading.scheme == Scheme::Team && found.heading.side.is_empty()));
    let mut schemes = group(candidates, |found| found.heading.scheme);

    // `Home` and `Away` over names outweigh `Player 1` over points, and both outweigh `Winner`.
    let named = |scheme: &[Candidate]| {
        scheme.iter().filter(|found| found.content == Content::Words).count()
    };
    let is_sure = |scheme: &Vec<Candidate>| scheme.iter().any(|found| !found.heading.is_doubtful);
    prefer(&mut schemes, |scheme| named(scheme) > 1);
    prefer(&mut schemes, is_sure);
    prefer(&mut schemes, |scheme| scheme[0].heading.scheme != Scheme::Outcome);
    let Ok([scheme]) = <[_; 1]>::try_from(schemes) else { return around_result(headings, sample) };
    let courts =
        without_doubtful(scheme, sample).and_then(|scheme| courts(scheme, headings, sample));
    courts.or_else(|| around_result(headings, sample))
}

fn candidates(headings: &[&str], sample: &Sample) -> Vec<Candidate> {
    let mut found: Vec<Candidate> = Vec::new();
    let mut seen = HashMap::new();
    for (column, &text) in headings.iter().enumerate() {
        // `Home,Home` heads two partners, and so does a merged cell, which is saved as `Home,`.
        if let Some(left) = found.last_mut().filter(|left| left.column + 1 == column)
            && (text.is_empty() || text == headings[left.column])
        {
            let content = sample.content(column);
            let is_merged = text.is_empty();
            if !is_merged || (content == Content::Words && left.content == Content::Words) {
                if content == left.content {
                    left.heading.seat = left.heading.seat.max(Seat::Numbered);
                }
                let mut heading = left.heading.clone();
                heading.is_doubtful |= is_merged;
                let repeats = left.repeats;
                found.push(Candidate { column, heading, repeats, content });
            }
            continue;
        }
        let Some(heading) = Heading::parse(text) else { continue };
        let content = sample.content(column);
        // A lone letter in an unknown heading, as in `Plan B`, is no side.
        if !heading.is_doubtful || (content == Content::Words && heading.scheme != Scheme::Letter) {
            let count = seen.entry(text).or_insert(0);
            found.push(Candidate { column, heading, repeats: *count, content });
            *count += 1;
        }
    }
    found
}

/// Beside `Opponent`, the other side is `Player` and `Partner`, or else `Team`. With both there,
/// an opponent from among the teams shows that each row is about one player.
fn face_opponents(candidates: &mut [Candidate], sample: &Sample) -> Option<()> {
    let columns = |scheme| -> Vec<usize> {
        let of_scheme = candidates
            .iter()
            .filter(|found| found.heading.scheme == scheme && !found.heading.is_doubtful);
        of_scheme.map(|found| found.column).collect()
    };
    let opponents = columns(Scheme::Opponent);
    if opponents.is_empty() {
        return Some(());
    }
    let own = if columns(Scheme::Player).is_empty() { Scheme::Team } else { Scheme::Player };
    if own == Scheme::Player
        && is_one_pool(&sample.names(&opponents), &sample.names(&columns(Scheme::Team)))
    {
        return None;
    }
    for found in candidates.iter_mut().filter(|found| found.heading.scheme == own) {
        if own == Scheme::Player || found.heading.side.is_empty() {
            found.heading.scheme = Scheme::Opponent;
            found.heading.side = "own".into();
        }
    }
    Some(())
}

/// Settles the columns whose heading is blank or has an unknown word, by the names in them.
///
/// Two such columns alone are the sides if they share names. Blank ones are partners if every side
/// has one. Any other is left out if it has words of its own, such as countries.
fn without_doubtful(mut scheme: Vec<Candidate>, sample: &Sample) -> Option<Vec<Candidate>> {
    let (doubtful, sure): (Vec<_>, Vec<_>) =
        scheme.iter().partition(|found| found.heading.is_doubtful);
    if doubtful.is_empty() {
        return Some(scheme);
    }
    if doubtful.len() > 100 {
        return None;
    }
    let sure: Vec<usize> = sure.iter().map(|found| found.column).collect();
    if sure.is_empty() {
        let [a, b] = doubtful.as_slice() else { return None };
        return is_one_pool(&sample.names(&[a.column]), &sample.names(&[b.column]))
            .then_some(scheme);
    }
    let players = sample.names(&sure);
    let is_player = |found: &&Candidate| is_one_pool(&sample.names(&[found.column]), &players);
    let is_merged = |found: &&Candidate| {
        found.heading.seat == Seat::Numbered && sure.contains(&(found.column.wrapping_sub(1)))
    };
    if doubtful.iter().all(is_merged)
        && doubtful.len() == sure.len()
        && doubtful.iter().any(is_player)
    {
        return Some(scheme);
    }
    if doubtful.iter().any(|found| is_player(found) || is_merged(found)) {
        return None;
    }
    scheme.retain(|found| !found.heading.is_doubtful);
    Some(scheme)
}

fn courts(scheme: Vec<Candidate>, headings: &[&str], sample: &Sample) -> Option<Vec<Court>> {
    let mut groups = group(scheme, |found| (found.heading.court.clone(), found.repeats));
    // `Home,Away,Home,Away` may head the players and then their points.
    let has_words =
        |court: &Vec<Candidate>| court.iter().any(|found| found.content == Content::Words);
    if groups.iter().any(has_words) {
        groups.retain(|court| {
            has_words(court) || court.iter().all(|found| found.content == Content::Nothing)
        });
    }
    let courts: Vec<Court> =
        groups.into_iter().map(|group| court(group, sample)).collect::<Option<_>>()?;
    // In `Player 1,Player 2,vs,Player 1,Player 2` these are two sides, and not two courts.
    let is_parted = |pair: &[Court]| {
        let (Some(left), Some(right)) = (pair[0].columns().max(), pair[1].columns().min()) else {
            return false;
        };
        (left..right)
            .take(10)
            .any(|column| is_versus(headings[column]) || sample.filled(column).any(is_versus))
    };
    (!courts.windows(2).any(is_parted)).then_some(courts)
}

/// Picks one game's columns. It refuses four sides, which are more likely two games, or two pairs.
fn court(candidates: Vec<Candidate>, sample: &Sample) -> Option<Court> {
    let Heading { scheme, court: label, .. } = candidates[0].heading.clone();
    let is_chess = candidates.iter().all(|found| CHESS_COLOURS.has(&found.heading.side));
    let is_players = |found: &Candidate| {
        !matches!(found.content, Content::Dividers | Content::Figures)
            || found.heading.seat >= Seat::Player
    };
    if !candidates.iter().any(is_players) {
        return None;
    }
    let groups = group(candidates, |found| found.heading.side.clone());
    let has_side = |name: &str| groups.iter().any(|side| &*side[0].heading.side == name);
    let fits = match scheme {
        Scheme::Player => groups.len() == 2 && !has_side(""),
        Scheme::Letter => groups.len() <= 3 && has_side("a") && has_side("b") && !has_side("d"),
        _ => (2..=3).contains(&groups.len()),
    };
    if !fits {
        return None;
    }
    let whole_side = if is_chess { Holds::PersonOrTeam } else { Holds::Team };
    let sides =
        groups.into_iter().map(|columns| side(columns, whole_side)).collect::<Option<_>>()?;
    let court = Court { label: label.into(), sides };
    let repeats = sample.rows_with_repeats(&court.columns().collect::<Vec<_>>());
    (repeats < 2 || 2 * repeats <= sample.len()).then_some(court)
}

/// Beside a column for each player, a column for the whole team has only the team's name.
fn side(mut columns: Vec<Candidate>, whole_side: Holds) -> Option<Vec<(usize, Holds)>> {
    let is_points = |found: &Candidate| {
        found.heading.seat < Seat::Player
            && !matches!(found.content, Content::Words | Content::Nothing)
    };
    if columns.iter().any(|found| found.content == Content::Words) {
        columns.retain(|found| !is_points(found));
    }
    if let [only] = columns.as_slice() {
        let is_whole = only.heading.seat == Seat::No;
        return Some(vec![(only.column, if is_whole { whole_side } else { Holds::Person })]);
    }
    let has_partner = columns.len() == 2 && columns[1].heading.seat == Seat::Partner;
    if !has_partner {
        columns.retain(|found| found.heading.seat != Seat::No);
    }
    (columns.len() > 1).then(|| columns.iter().map(|found| (found.column, Holds::Person)).collect())
}

/// `Name,Result,Name` and `Player 1,Player 2,vs,Player 3,Player 4`: the headings name people and
/// not sides, but `vs` or a score stands in the middle.
fn around_result(headings: &[&str], sample: &Sample) -> Option<Vec<Court>> {
    let is_bare = |word: &String| NAMES.has(word) || PLAYERS.has(word) || TEAMS.has(word);
    let is_person = |&column: &usize| {
        let is_named = match words(headings[column]).as_slice() {
            [word] => is_bare(word),
            [word, number] => PLAYERS.has(word) && is_number(number),
            _ => false,
        };
        is_named && sample.content(column) == Content::Words
    };
    let people: Vec<usize> = (0..headings.len().min(100)).filter(is_person).collect();
    let kind = |column: usize| words(headings[column]).remove(0);
    if !sample.is_halved(&people) || people.iter().any(|&column| kind(column) != kind(people[0])) {
        return None;
    }
    let holds = if TEAMS.has(&kind(people[0])) { Holds::Team } else { Holds::PersonOrTeam };
    let side = |columns: &[usize]| columns.iter().map(|&column| (column, holds)).collect();
    Some(vec![Court {
        label: String::new(),
        sides: people.chunks(people.len() / 2).map(side).collect(),
    }])
}

/// Keeps only the items that pass, if any do.
fn prefer<T>(items: &mut Vec<T>, passes: impl Fn(&T) -> bool) {
    if items.iter().any(&passes) {
        items.retain(passes);
    }
}

/// The items with equal keys together, in order of first appearance.
fn group<T, K: Hash + Eq>(items: Vec<T>, key: impl Fn(&T) -> K) -> Vec<Vec<T>> {
    let mut groups: Vec<Vec<T>> = Vec::new();
    let mut places = HashMap::new();
    for item in items {
        let place = *places.entry(key(&item)).or_insert_with(|| {
            groups.push(Vec::new());
            groups.len() - 1
        });
        groups[place].push(item);
    }
    groups
}
