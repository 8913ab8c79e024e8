//! A list of players: the names that were read, for the organiser to look over before planning.

use club_files::{ListError, ListOptions, Options};
use club_report::{ListAccount, Players};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::file::{Offer, SETTLING, chosen};
use crate::prose::Line;

/// The page draws a row for each name, and no night has nearly so many players.
const MOST_NAMES: u32 = 1000;

#[derive(Deserialize, TS)]
pub struct List {
    /// What was typed or pasted. It is `None` if the list is a file.
    text: Option<String>,
    column: String,
    sheet: String,
    encoding: String,
}

/// A list that cannot be read is an answer too, since it comes with choices.
#[derive(Default, Serialize, TS)]
pub struct Listed {
    fault: Option<Line>,
    /// There are none if the text is only a number of players.
    names: Vec<String>,
    guesses: Vec<Line>,
    offer: Offer,
}

impl List {
    pub fn answer(&self, file: &[u8]) -> Listed {
        let is_count = |text| !matches!(Players::parse_count(text), Ok(None));
        if self.text.as_deref().is_some_and(is_count) {
            return Listed::default();
        }
        let bytes = self.text.as_ref().map_or(file, String::as_bytes);
        let mut options = ListOptions::default();
        options.column = chosen(&self.column);
        options.sheet = chosen(&self.sheet);
        options.encoding = chosen(&self.encoding);

        let mut opening = Options::default();
        opening.sheet.clone_from(&options.sheet);
        opening.encoding.clone_from(&options.encoding);
        let mut listed = Listed::default();
        match club_files::read_names(bytes, &options) {
            Ok(list) if list.roster().len() > MOST_NAMES => {
                let fault = format!("the list is past the limit of {MOST_NAMES} names");
                listed.fault = Some(Line::sentence(&fault));
            }
            Ok(list) => {
                let roster = list.roster();
                listed.names =
                    (1..=roster.len()).map(|player| roster.name(player).into()).collect();
                let guesses = ListAccount::new(&list, SETTLING).guesses();
                listed.guesses = guesses.iter().map(|guess| Line::sentence(guess)).collect();
                opening.sheet = list.sheet().map(String::from);
            }
            Err(error) => listed.fault = Some(Line::sentence(&explain(&error))),
        }
        Listed { offer: Offer::of(bytes, &opening), ..listed }
    }
}

fn explain(error: &ListError) -> String {
    let remedy = match error {
        ListError::UnclearColumn(_) => "; choose it under “Column”",
        ListError::SeveralSheets(_) => "; choose one under “Sheet”",
        _ => "",
    };
    format!("{error}{remedy}")
}
