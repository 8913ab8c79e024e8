//! A list of players: the names that were read, for the organiser to look over before planning.

use club_files::{ListError, ListOptions, OddLines, Remedy};
use club_report::{Account, Players};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::file::{File, Offer, SETTLING, chosen, names};
use crate::prose::Line;
use crate::refusal::{Blame, Refusal};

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
    /// The names as they would be typed.
    list: String,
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
                listed.list = as_list(&listed.names);
                let guesses = Account::of_list(&list, SETTLING).guesses();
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

/// The names in a list that the organiser has looked over.
pub fn listed(text: &str) -> Result<Vec<String>, Refusal> {
    let roster = club_files::read_list(text, &ListOptions::default()).blame("names")?;
    Ok((1..=roster.len()).map(|player| roster.name(player).to_owned()).collect())
}

/// A text that reads back as these names: one to a line, and in quotes if any would be misread.
pub fn as_list(names: &[String]) -> String {
    if (1..).zip(names).all(|(number, name)| *name == number.to_string()) {
        return names.len().to_string();
    }
    let bare = names.join("\n");
    if listed(&bare).is_ok_and(|read| read == names) {
        return bare;
    }
    let quoted: Vec<String> =
        names.iter().map(|name| serde_json::json!(name).to_string()).collect();
    quoted.join("\n")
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
