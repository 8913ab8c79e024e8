//! From a draft to a reading: all that can only be decided from the whole file.
//!
//! 1. [`people`] divides each distinct side into names.
//! 2. [`partners`] finds the sides that are one name after all, such as `Hill & Dale FC`.
//! 3. [`number`] checks each game and numbers its players.
//! 4. [`review`] looks again at all that was left out, now that the players are known.
//! 5. [`weeks`] decides which weeks are rounds.

mod number;
mod partners;
mod people;
mod review;
mod weeks;

use crate::draft::{Draft, Other};
use crate::error::{Error, ErrorKind};
use crate::layout::Layout;
use crate::options::{Names, Options};
use crate::reading::Reading;
use crate::rounds::Memo;
use people::People;

pub fn settle(mut draft: Draft, layout: Layout, options: &Options) -> Result<Reading, Error> {
    let rule = options.names;
    let mut people = People::new(&draft.texts, rule, []);
    if rule == Names::FromFile {
        let whole = partners::decide(&people, &draft.games, draft.stated_players, &mut draft.notes);
        if !whole.is_empty() {
            people = People::new(&draft.texts, rule, whole);
        }
    }
    let mut numbered = number::games(&people, &draft.games, options.only_played, &mut draft.notes)?;
    drop(people);
    review::unplayed(&numbered.games, &mut draft.notes, options.only_played);
    review::uneven_sides(&numbered, &mut draft.notes);
    review::names(&numbered, &mut draft.notes)?;
    review::titles(&numbered, &mut draft)?;
    review::others(&numbered.roster, &mut draft)?;
    review::columns(&numbered.roster, &mut draft);
    review::refused_names(&numbered, &mut draft.notes);
    number::rests(&mut numbered, &mut draft, rule)?;
    weeks::make_rounds(&mut numbered);

    let speaks_of_rests =
        draft.others.iter().any(|(.., other)| matches!(other, Other::Resting(..)));
    let has_unplayed = options.only_played && draft.games.len() > 0;
    let Draft { mut notes, labels, .. } = draft;
    let number::Numbered { roster, games, rests, kept_whole, .. } = numbered;
    if let Some(refusal) = notes.refusal() {
        return Err(refusal);
    }
    notes.close(&games);
    if games.len() == 0 {
        let cause = match notes.faults.into_iter().next() {
            Some((_, first)) => ErrorKind::NoValidGames(first),
            None if has_unplayed => ErrorKind::NonePlayed,
            None => ErrorKind::NoGames,
        };
        return Err(cause.into());
    }
    Ok(Reading {
        roster,
        games,
        rests,
        speaks_of_rests,
        labels,
        notes,
        layout,
        sheet: None,
        encoding: None,
        side_columns: Vec::new(),
        kept_whole,
        memo: Memo::default(),
    })
}
