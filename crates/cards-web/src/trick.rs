//! The trick. A game is its seed, its number and its answers, and is played afresh each time.

use cards_report::Dialogue;
use cards_report::heap::{DeckSize, Ending, Pack, Place, Play, PlayRequest, Replay, Target};
use cards_report::parse::field::between;
use serde::{Deserialize, Serialize};

use crate::fields;
use crate::prose::Prose;
use crate::refusal::{Blame, Refusal};

const CARDS: u64 = 21;

#[derive(Deserialize)]
pub struct Game {
    seed: String,
    /// The number that the spectator has named, if any.
    nth: String,
    answers: Vec<String>,
}

#[derive(Serialize)]
pub struct Table {
    replay: Replay,
    prose: Prose,
    ending: Ending,
}

impl Game {
    pub fn answer(&self) -> Result<Table, Refusal> {
        let mut request = PlayRequest::default();
        request.trick.deck.pack = Some(Pack::Full);
        request.trick.deck.size = DeckSize::Cards(CARDS);
        request.trick.deck.shuffle = true;
        if let Some(nth) = fields::one("nth", &self.nth, |text| between(1..=CARDS, text))? {
            request.target = Target::At(Place::Nth(nth));
        }
        let mut play = Play::new(request, &mut fields::seeded(&self.seed)?).blame("nth")?;
        for heap in &self.answers {
            play.reply(heap).blame("answers")?;
        }
        let replay = play.replay()?;
        Ok(Table { prose: Prose::of(&replay)?, replay, ending: play.ending()? })
    }
}
