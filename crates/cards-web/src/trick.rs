//! The trick. A game is its seed, its number and its answers, and is played afresh each time.

use cards_report::Dialogue;
use cards_report::heap::{self, DeckSize, Pack, Place, Play, PlayRequest, Target};
use cards_report::parse::field::between;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::fields;
use crate::prose::Prose;
use crate::refusal::{Blame, Refusal};

const CARDS: u64 = 21;

#[derive(Deserialize, TS)]
pub struct Game {
    seed: String,
    /// The number that the spectator has named, if any.
    nth: String,
    answers: Vec<String>,
}

#[derive(Serialize, TS)]
pub struct Table {
    replay: Replay,
    prose: Prose,
    ending: Ending,
}

#[derive(Serialize, TS)]
struct Replay {
    /// The deck before the first round.
    deck: Vec<String>,
    rounds: Vec<PlayedRound>,
    /// The heaps on the table, until the game is over.
    heaps: Option<Vec<Vec<String>>>,
}

#[derive(Serialize, TS)]
struct PlayedRound {
    heaps: Vec<Vec<String>>,
    answer: u64,
    /// The deck that the heaps were gathered into.
    deck: Vec<String>,
    /// The cards that fit the answers so far.
    candidates: Vec<String>,
}

#[derive(Serialize, TS)]
struct Ending {
    /// The spectator's card, once the game is over.
    card: Option<String>,
    /// The cards above it, if the spectator named a number.
    counted_off: Option<Vec<String>>,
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
        Ok(Table {
            replay: Replay::new(&replay),
            prose: Prose::of(&replay)?,
            ending: Ending::new(&play.ending()?),
        })
    }
}

impl Replay {
    fn new(replay: &heap::Replay) -> Self {
        let mut rounds = Vec::new();
        for round in &replay.rounds {
            let heap::PlayedRound { heaps, answer, deck, candidates, .. } = round.clone();
            rounds.push(PlayedRound { heaps, answer, deck, candidates });
        }
        Self { deck: replay.deck.clone(), rounds, heaps: replay.heaps.clone() }
    }
}

impl Ending {
    fn new(ending: &heap::Ending) -> Self {
        Self { card: ending.first.card.clone(), counted_off: ending.counted_off.clone() }
    }
}
