//! A list of players: the names that were read, for the organiser to look over before planning.

use club_files::{ListError, ListOptions, OddLines, Remedy};
use club_report::{ListAccount, Players};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::file::{File, Offer, SETTLING, chosen, names};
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
    names: String,
}

/// A list that cannot be read is an answer too, since it comes with choices.
#[derive(Default, Serialize, TS)]
pub struct Listed {
    fault: Option<Line>,
    /// There are none if the text is only a number of players.
    names: Vec<String>,
    guesses: Vec<Line>,
    /// Whether the fault is that `A & B` may be one name or two.
    asks_about_names: bool,
    offer: Offer,
}

impl List {
    pub fn answer(&self, file: File) -> Listed {
        let is_count = |text| !matches!(Players::parse_count(text), Ok(None));
        if self.text.as_deref().is_some_and(is_count) {
            return Listed::default();
        }
        let bytes = self.text.as_ref().map_or(file.bytes, String::as_bytes);
        let mut options = ListOptions::default();
        options.column = chosen(&self.column);
        options.sheet = chosen(&self.sheet);
        options.encoding = chosen(&self.encoding);
        options.locale = Some(file.locale.into());
        options.names = names(&self.names);
        // Each name is shown with a button that removes it, which answers that question.
        options.odd_lines = OddLines::Keep;

        let mut opening = file.options();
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
                opening.sheet.clone_from(&list.source.sheet);
            }
            Err(error) => {
                listed.fault = Some(Line::sentence(&explain(&error)));
                listed.asks_about_names = error.remedies().contains(&Remedy::SplitNames);
            }
        }
        Listed { offer: Offer::of(bytes, &opening), ..listed }
    }
}

fn explain(error: &ListError) -> String {
    let remedy = match error.remedies().first() {
        Some(Remedy::ChooseColumn) => return "choose the column of names under “Column”".into(),
        Some(Remedy::ChooseSheet(_)) => "; choose one under “Sheet”",
        Some(Remedy::WholeNames) => "; say which under “A & B means”",
        _ => "",
    };
    format!("{}{remedy}", error.headline())
}
