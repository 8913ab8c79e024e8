//! What a night's sheet remembers besides its rounds. Text has it in comments, and JSON in keys.

use std::io;

use serde::{Deserialize, Serialize};

use crate::grammar::{self, Holds};
use crate::options::Names;
use crate::write::side;
use user_text::printable;

const COURTS_LABEL: &str = "# Courts: ";
const BACK_LABEL: &str = "# Back in round ";
const AWAY_LABEL: &str = "# Away from round ";

/// What is needed to carry a night on, and cannot be seen in its rounds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Memo {
    /// The courts as the organiser gave them: `3`, `enough` or `5, 6, Centre`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub declared_courts: Option<String>,
    /// Who would come or go if the night went on.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub later: Vec<Later>,
}

/// Someone who comes or goes after the last round of a sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Later {
    /// The player's name.
    pub name: String,
    /// The first round in which the change holds.
    pub from_round: u32,
    /// Whether the player is here from then on.
    pub is_here: bool,
}

impl Later {
    /// Says that a player is here, or is away, from a round on.
    pub fn new(name: impl Into<String>, from_round: u32, is_here: bool) -> Self {
        Self { name: name.into(), from_round, is_here }
    }
}

impl Memo {
    /// Writes the memo as comments, such as `# Back in round 8: Ana`.
    ///
    /// # Errors
    /// Any error from writing to `out`.
    pub fn write(&self, out: &mut dyn io::Write) -> io::Result<()> {
        if let Some(courts) = &self.declared_courts {
            writeln!(out, "{COURTS_LABEL}{}", printable(courts))?;
        }
        for Later { name, from_round, is_here } in &self.later {
            let label = if *is_here { BACK_LABEL } else { AWAY_LABEL };
            writeln!(out, "{label}{from_round}: {}", side(&[name]))?;
        }
        Ok(())
    }

    /// Takes in a comment, and says whether it is one that [`Memo::write`] writes.
    pub(super) fn read_comment(&mut self, comment: &str) -> bool {
        if let Some(courts) = comment.strip_prefix(COURTS_LABEL) {
            return self.declared_courts.replace(courts.into()).is_none();
        }
        let later = read_later(comment, BACK_LABEL, true)
            .or_else(|| read_later(comment, AWAY_LABEL, false));
        let is_later = later.is_some();
        self.later.extend(later);
        is_later
    }
}

fn read_later(comment: &str, label: &str, is_here: bool) -> Option<Later> {
    let (round, name) = comment.strip_prefix(label)?.split_once(": ")?;
    let names = grammar::names(name, Holds::Team, Names::FromFile).ok()?;
    let [name] = &names[..] else { return None };
    Some(Later::new(name.text.clone(), round.parse().ok()?, is_here))
}
