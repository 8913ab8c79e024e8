//! Finds a game's score, in its [`line`](mod@line) or in the [`cells`] beside it.

pub mod cells;
pub mod line;

use std::cmp::Ordering;

use crate::doubt::DoubtKind;
use crate::draft::Draft;
use crate::error::ErrorKind;
use crate::score::Score;

/// What a file says about one game's result.
#[derive(Default)]
pub struct Evidence {
    /// The figures, as a [`Score`] is written. There may be none.
    figures: String,
    /// How the first side did, if words or a column say so.
    outcome: Option<Ordering>,
    /// Whether something suggests that the figures may not be the first side's final score.
    is_unsure: bool,
    /// Text that could be a score, and could as well be a time.
    maybe_a_time: Option<String>,
}

impl Evidence {
    pub fn of(figures: &str) -> Self {
        Self { figures: figures.into(), ..Self::default() }
    }

    /// The label of the score, if there is one. Words outweigh figures, with a doubt.
    pub fn enter(self, draft: &mut Draft, line: u32) -> Result<Option<u32>, ErrorKind> {
        let text = self.figures.trim();
        let has_figures = text.contains(char::is_alphanumeric);
        if let Some(time) = self.maybe_a_time.filter(|_| !has_figures) {
            draft.notes.doubt(line, DoubtKind::UnreadScore(time));
        }
        let score = match (text.parse::<Score>(), self.outcome) {
            // A night goes on, whatever was typed as a score.
            (Err(_), _) if has_figures && draft.notes.keeps_remarks => {
                draft.notes.doubt(line, DoubtKind::UnreadScore(text.into()));
                draft.notes.remark(line, text);
                return Ok(None);
            }
            (Err(_), _) if has_figures => return Err(ErrorKind::NoScore(text.into())),
            (Err(_), None) => return Ok(None),
            (Err(_), Some(outcome)) => Score::without_figures(outcome),
            (Ok(score), outcome) => {
                let outcome = outcome.unwrap_or(score.outcome());
                if self.is_unsure || outcome != score.outcome() {
                    draft.notes.doubt(line, DoubtKind::EitherSidesScore(text.into()));
                }
                let mut ways_round = [score.clone(), score.reversed()].into_iter();
                let fitting = ways_round.find(|score| score.outcome() == outcome);
                fitting.unwrap_or(Score::without_figures(outcome))
            }
        };
        let written = score.to_string();
        let digits = |text: &str| text.matches(char::is_numeric).collect::<String>();
        if self.is_unsure || (has_figures && digits(text) != digits(&written)) {
            draft.notes.remark(line, text);
        }
        Ok(draft.label(&written))
    }
}
