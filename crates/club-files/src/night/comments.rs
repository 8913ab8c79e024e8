//! A night's memo as the comments of a text.

use std::io;

use user_text::printable;

use super::write::names_in;
use crate::common::{Later, Memo};
use crate::write::side;

const COURTS_LABEL: &str = "# Courts: ";
const BACK_LABEL: &str = "# Back in round ";
const AWAY_LABEL: &str = "# Away from round ";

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
    let [name] = &names_in(name)?[..] else { return None };
    Some(Later::new(name, round.parse().ok()?, is_here))
}
