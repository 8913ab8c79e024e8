//! The user performs and is corrected: a [`Practice`] with a spectator, names and words.

use std::io;

use heap_trick::{Deal, Dealer, Heaps, MAX_ROUNDS, Practice, Round};
use rand::RngExt;
use user_text::excerpt;

use super::marks::Marks;
use super::request::{DeckRequest, Place};
use super::steering::no_way;
use super::{columns, phrases};
use crate::context::Context;
use crate::dialogue::{Dialogue, Question};
use crate::error::Error;
use crate::parse::field;
use crate::text::layout::{write_heading, write_paragraph};
use crate::text::wording::{counted, joined, ordinal};
use crate::text::{Style, Text};

/// A request to practise bringing a card to a chosen place. The default is 21 cards, dealt face up
/// into 3 heaps.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PractiseRequest {
    /// The deck to practise with.
    pub deck: DeckRequest,
    /// The number of heaps: one number for all the rounds, or one for each.
    pub heaps: Vec<u64>,
    /// Whether the cards are dealt face up or face down.
    pub deal: Deal,
    /// The place that the spectator asks for. The default is a random one.
    pub target: Option<Place>,
}

impl Default for PractiseRequest {
    fn default() -> Self {
        Self { deck: DeckRequest::default(), heaps: vec![3], deal: Deal::FaceUp, target: None }
    }
}

/// A dialogue in which the user performs the trick. Drive it as a [`Dialogue`], and then call
/// [`Practise::marks`].
#[derive(Debug)]
pub struct Practise {
    /// The deck at the start, top first.
    names: Vec<String>,
    /// The spectator's card.
    card: String,
    practice: Practice,
    fewest_rounds: usize,
    slips: usize,
    last_reply: LastReply,
}

#[derive(Debug)]
enum LastReply {
    None,
    Undo,
    Right,
    /// The practice as it was before the slip.
    Wrong(Box<Practice>),
}

impl Practise {
    /// Sets up the cards, and has an imaginary spectator pick a card and a place.
    ///
    /// # Errors
    /// Fails if the deck, the heaps or the target is not valid.
    pub fn new(request: &PractiseRequest, context: &mut Context) -> Result<Self, Error> {
        let names = request.deck.for_dialogue(&request.heaps, context)?;
        let cards = names.len() as u64;
        let position = match request.target {
            Some(place) => place.position(cards)?,
            None => context.rng().random_range(0..cards),
        };
        let card = names[context.rng().random_range(0..cards) as usize].clone();
        let practice = Practice::new(cards, &request.heaps, request.deal, position)?
            .ok_or_else(|| no_way(position, MAX_ROUNDS, None))?;
        let fewest_rounds = practice.way_on().rounds().len();
        Ok(Self { names, card, practice, fewest_rounds, slips: 0, last_reply: LastReply::None })
    }

    /// Reports how well the user has done so far.
    pub fn marks(&self) -> Marks {
        let position = self.practice.target();
        Marks {
            position,
            gather: phrases::heaps_above(self.practice.played()),
            min_rounds: self.fewest_rounds,
            slips: self.slips,
            card: self.next_round().is_none().then(|| self.deck()[position as usize].clone()),
        }
    }

    fn next_round(&self) -> Option<Round> {
        self.practice.way_on().rounds().first().copied()
    }

    /// The deck as the user's gathers have left it.
    fn deck(&self) -> Vec<String> {
        let mut deck = self.names.clone();
        let watch = |_, gathered: &[String]| deck = gathered.to_vec();
        Dealer::new()
            .simulate(self.practice.played(), &self.names, &self.card, watch)
            .expect("the routine was made for these cards");
        deck
    }

    fn write_task(&self, out: &mut dyn Text) -> io::Result<()> {
        let nth = self.practice.target() + 1;
        let task = format!(
            "I am your spectator. I have thought of one of these {}, and my number is {nth}. \
             Make my card the {} from the top. It takes {}.",
            counted(self.names.len(), "card"),
            ordinal(nth),
            counted(self.fewest_rounds, "round"),
        );
        write_paragraph(out, &task)
    }

    fn write_slip(&self, out: &mut dyn Text, before: &Practice) -> io::Result<()> {
        let way_on = self.practice.way_on().rounds();
        let (first, last) = self.practice.played().final_range().into_inner();
        let whereabouts = if first == last {
            format!("the {}", ordinal(first + 1))
        } else {
            format!("somewhere from the {} to the {}", ordinal(first + 1), ordinal(last + 1))
        };
        let right = before.right_gathers().into_iter().map(phrases::gathered);
        let explanation = format!(
            "My card is now {whereabouts}. From there you need {}, and {} would have done \
             with my heap {}.",
            counted(way_on.len(), "more round"),
            before.way_on().rounds().len() - 1,
            joined(right, " or "),
        );
        let rescue = joined(way_on.iter().map(|round| round.gather()), ", ");
        out.put(Style::Bad, "Not that one.")?;
        writeln!(out)?;
        write_paragraph(out, &explanation)?;
        write_paragraph(out, &format!("Undo it, or rescue the trick by gathering {rescue}."))
    }

    fn write_round(&self, out: &mut dyn Text, round: Round) -> io::Result<()> {
        let heaps =
            Heaps::deal(&self.deck(), round.heaps(), round.deal()).map_err(io::Error::other)?;
        let number = self.practice.played().rounds().len() + 1;
        writeln!(out)?;
        write_heading(out, &format!("Round {number}, dealt {}", phrases::facing(round.deal())))?;
        columns::draw(out, &columns::lists(&heaps), &[], columns::MOST_ROWS)?;
        let heap = heaps.find(&self.card).unwrap_or_default();
        writeln!(out, "My card is in heap {heap}, and my number is {}.", self.practice.target() + 1)
    }
}

impl Dialogue for Practise {
    fn write_scene(&self, out: &mut dyn Text) -> io::Result<()> {
        match &self.last_reply {
            LastReply::None => self.write_task(out)?,
            LastReply::Undo => {}
            LastReply::Right => {
                out.put(Style::Good, "Right.")?;
                writeln!(out)?;
            }
            LastReply::Wrong(before) => self.write_slip(out, before)?,
        }
        match self.next_round() {
            Some(round) => self.write_round(out, round),
            None => writeln!(out),
        }
    }

    fn question(&self) -> Option<Question> {
        let heaps = self.next_round()?.heaps();
        let initials = if heaps % 2 == 1 { "T, M, B" } else { "T, B" };
        Some(Question {
            text: "Where does my heap go?".into(),
            choices: if heaps <= 3 {
                initials.into()
            } else {
                format!("{initials} or 0-{} above", heaps - 1)
            },
            can_undo: !self.practice.played().rounds().is_empty(),
        })
    }

    fn reply(&mut self, reply: &str) -> Result<(), String> {
        let Ok(gather) = field::gather(reply) else {
            let reply = excerpt(reply);
            return Err(format!(
                "{reply} is not a gather. Type top, middle, bottom or the heaps above mine."
            ));
        };
        let before = Box::new(self.practice.clone());
        let is_right =
            self.practice.gather(gather).map_err(|error| format!("That will not do: {error}."))?;
        self.slips += usize::from(!is_right);
        self.last_reply = if is_right { LastReply::Right } else { LastReply::Wrong(before) };
        Ok(())
    }

    fn undo(&mut self) {
        self.practice.undo();
        self.last_reply = LastReply::Undo;
    }
}
