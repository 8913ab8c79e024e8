//! The sides that the user chooses, by heading or by number.

use super::heading::{has_word, is_seat};
use super::refusal::columns;
use super::sample::Sample;
use super::sides::Court;
use crate::error::ErrorKind;
use crate::grammar::Holds;
use crate::vocabulary::CHESS_COLOURS;
use user_text::key;

/// The court that `sides` describe. The sample is only for showing the columns in an error.
pub fn choose(sides: &[String], headings: &[&str], sample: &Sample) -> Result<Court, ErrorKind> {
    let find = |name: &str| {
        position(name, headings).ok_or_else(|| ErrorKind::NoSuchColumn {
            name: name.into(),
            columns: columns(headings, sample),
        })
    };
    let mut court = Court { label: String::new(), sides: Vec::new() };
    for side in sides {
        // A heading may have a comma in it.
        let columns = match position(side, headings) {
            Some(whole) => vec![whole],
            None => side.split(',').map(find).collect::<Result<_, _>>()?,
        };
        let holds = if columns.len() > 1 || is_seat(headings[columns[0]]) {
            Holds::Person
        } else {
            Holds::Team
        };
        court.sides.push(columns.into_iter().map(|column| (column, holds)).collect());
    }
    if court.columns().all(|column| has_word(headings[column], &[&CHESS_COLOURS])) {
        for (_, holds) in
            court.sides.iter_mut().flatten().filter(|(_, holds)| *holds == Holds::Team)
        {
            *holds = Holds::PersonOrTeam;
        }
    }
    let mut all: Vec<usize> = court.columns().collect();
    all.sort_unstable();
    match all.windows(2).find(|pair| pair[0] == pair[1]) {
        Some(twice) => Err(ErrorKind::ColumnTwice(twice[0] + 1)),
        None => Ok(court),
    }
}

fn position(name: &str, headings: &[&str]) -> Option<usize> {
    let wanted = key(name);
    match wanted.parse::<usize>() {
        Ok(number) => number.checked_sub(1).filter(|&index| index < headings.len()),
        Err(_) => headings.iter().position(|text| !wanted.is_empty() && key(text) == wanted),
    }
}
