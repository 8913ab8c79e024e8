//! What to say about a table whose sides are not clear.
//!
//! Advice that is followed and gives a wrong answer is worse than none. So columns are proposed
//! only where the cells allow one reading.

use hashbrown::HashSet;

use super::heading::{Heading, has_word, is_explained};
use super::row::Row;
use super::sample::{Content, Sample, is_one_pool, is_surely_header};
use crate::error::{Column, ErrorKind, OtherLayout};
use crate::options::Proposal;
use crate::vocabulary::{COUNTED, NAMES, PARTNERS, PLAYERS, RESTING, ROUNDS, TEAMS};
use user_text::key;

const MOST_SHOWN: usize = 1000;
/// Pools are looked for among this many columns.
const MOST_COMPARED: usize = 200;

pub fn unclear(top: &Row, sample: &Sample) -> ErrorKind {
    let headings = top.texts();
    if is_crosstable(&headings, sample) {
        return ErrorKind::OtherLayout(OtherLayout::Crosstable);
    }
    let pools = pools(headings.len(), sample);
    if pools.is_empty() && has_row_per_player(&headings, sample) {
        return ErrorKind::OtherLayout(OtherLayout::RowPerPlayer);
    }
    let proposal = match pools.as_slice() {
        [pool] => propose(top, pool, sample),
        _ => None,
    };
    ErrorKind::UnclearSides { columns: columns(&headings, sample), proposal }
}

/// The columns, with a few cells of each.
pub fn columns(headings: &[&str], sample: &Sample) -> Vec<Column> {
    let pooled = pools(headings.len(), sample).concat();
    let mut columns = Vec::new();
    for (index, &heading) in headings.iter().take(MOST_SHOWN).enumerate() {
        let mut seen = HashSet::new();
        let cells = sample.column(index).filter(|cell| !cell.is_empty() && seen.insert(*cell));
        let samples = cells.take(3).map(str::to_owned).collect();
        let shares_names = pooled.contains(&index);
        columns.push(Column { number: index + 1, heading: heading.into(), samples, shares_names });
    }
    columns
}

/// The sets of two or more columns that draw on one pool of names and hardly ever repeat one.
pub fn pools(width: usize, sample: &Sample) -> Vec<Vec<usize>> {
    let mut pools: Vec<(Vec<usize>, HashSet<String>)> = Vec::new();
    for column in (0..width.min(MOST_COMPARED)).filter(|&at| sample.content(at) == Content::Words) {
        let mut columns = vec![column];
        let mut names = sample.names(&columns);
        let joined: Vec<_> = pools.extract_if(.., |(_, pool)| is_one_pool(pool, &names)).collect();
        for (more_columns, more_names) in joined {
            columns.extend(more_columns);
            names.extend(more_names);
        }
        columns.sort_unstable();
        pools.push((columns, names));
    }
    let is_players = |columns: &Vec<usize>| {
        columns.len() > 1 && 10 * sample.rows_with_repeats(columns) <= sample.len()
    };
    pools.into_iter().map(|(columns, _)| columns).filter(is_players).collect()
}

/// Whether three or more headings are also the cells of one column, in the same order.
pub fn is_crosstable(headings: &[&str], sample: &Sample) -> bool {
    (0..headings.len().min(3)).any(|column| {
        let Some(first) = sample.column(column).next().filter(|cell| !cell.is_empty()) else {
            return false;
        };
        let Some(start) = headings.iter().position(|heading| key(heading) == key(first)) else {
            return false;
        };
        let pairs = headings[start..].iter().zip(sample.column(column));
        let matching = pairs.take_while(|(heading, cell)| key(heading) == key(cell)).count();
        start > column && matching >= 3 && 2 * matching > sample.len()
    })
}

/// Two columns of a pool are two sides. More are divided only by a column of `vs` or scores.
fn propose(top: &Row, pool: &[usize], sample: &Sample) -> Option<Proposal> {
    let width = top.cells.len();
    if width > MOST_COMPARED || (pool.len() > 2 && !sample.is_halved(pool)) {
        return None;
    }
    for column in 0..width {
        let heading = top.cell(column);
        let is_unsure = if pool.contains(&column) {
            has_word(heading, &[&PARTNERS, &RESTING])
        } else {
            may_hold_players(heading, column, sample)
                || (has_word(heading, &[&COUNTED]) && sample.has_runs(column))
        };
        if is_unsure {
            return None;
        }
    }

    let no_header = sample.has_again(top, pool);
    if no_header == is_surely_header(top, sample) {
        return None;
    }
    let numbers = |columns: &[usize]| {
        let numbers: Vec<String> = columns.iter().map(|column| (column + 1).to_string()).collect();
        numbers.join(",")
    };
    Some(Proposal { sides: pool.chunks(pool.len() / 2).map(numbers).collect(), no_header })
}

/// Someone who always has the same seat is in no pool. Letters such as `H` are results, and words
/// with digits are dates or codes.
fn may_hold_players(heading: &str, column: usize, sample: &Sample) -> bool {
    let is_code = |cell: &str| cell.len() == 1 || cell.contains(|c: char| c.is_ascii_digit());
    sample.content(column) == Content::Words
        && !is_explained(heading)
        && !sample.filled(column).all(is_code)
}

/// Whether a column that numbers the games has runs of equal cells, beside a column of names.
fn has_row_per_player(headings: &[&str], sample: &Sample) -> bool {
    let headings = &headings[..headings.len().min(MOST_COMPARED)];
    let names_people = |text: &&str| {
        has_word(text, &[&PLAYERS, &NAMES, &TEAMS])
            && Heading::parse(text).is_none_or(|heading| heading.side.is_empty())
    };
    let numbers_games =
        |column: usize| has_word(headings[column], &[&COUNTED, &ROUNDS]) && sample.has_runs(column);
    headings.iter().any(names_people) && (0..headings.len()).any(numbers_games)
}
