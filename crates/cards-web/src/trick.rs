//! The trick. A game is its seed, its number and its answers, and is played afresh each time.

use cards_report::Dialogue;
use cards_report::heap::{DeckSize, Ending, Pack, Place, Play, PlayRequest, Replay, Target, steer};
use cards_report::parse::field::between;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::fields;
use crate::prose::Prose;
use crate::refusal::{Blame, Refusal};

const CARDS: u64 = 21;
const USUAL_ROUNDS: usize = 3;

#[derive(Deserialize, TS)]
pub struct Game {
    seed: String,
    /// The number that the spectator has named, if any.
    nth: String,
    answers: Vec<String>,
}

#[derive(Serialize, TS)]
pub struct Table {
    #[ts(type = "reports.Replay")]
    replay: Replay,
    #[ts(type = "reports.Ending")]
    ending: Ending,
    /// How many rounds the game has in all.
    rounds: u32,
    prose: Prose,
}

impl Game {
    pub fn answer(&self) -> Result<Table, Refusal> {
        let mut request = PlayRequest::default();
        request.trick.deck.pack = Some(Pack::Full);
        request.trick.deck.size = DeckSize::Cards(CARDS);
        request.trick.deck.shuffle = true;
        let mut rounds = USUAL_ROUNDS;
        if let Some(nth) = fields::one("nth", &self.nth, |text| between(1..=CARDS, text))? {
            request.target = Target::At(Place::Nth(nth));
            let way = steer(&(&request.trick).into(), Place::Nth(nth))?;
            rounds = way.min_rounds.unwrap_or(rounds);
        }
        let mut play = Play::new(request, &mut fields::seeded(&self.seed)?).blame("nth")?;
        for heap in &self.answers {
            play.reply(heap).blame("answers")?;
        }
        let replay = play.replay()?;
        let prose = Prose::of(&replay)?;
        Ok(Table { replay, ending: play.ending()?, rounds: rounds as u32, prose })
    }
}
