//! `cards heap play` and `cards heap practise`: the command performs, or the user does.

use anyhow::{Result, ensure};
use cards_report::heap::{
    DeckRequest, DeckSize, Pack, Play, PlayRequest, Practise, PractiseRequest, Target, Trick,
};
use cards_report::parse::field;

use super::options::{DealArgs, DeckArgs, TrickArgs, place};
use crate::console::{Answer, Console};
use crate::dialogue::{converse, has_audience};
use crate::output;

/// Have the trick performed on you
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cards heap play
  cards heap play --ask
  cards heap play --spectators 3 --explain
  cards heap play --pack full --shuffle --nth 13

It uses playing cards for up to 52, and asks until your answers leave one card,
or for --rounds if that is longer. Type u to undo an answer, and q to leave.")]
pub struct PlayArgs {
    /// Name a number first, and find your card there
    #[arg(long, conflicts_with_all = ["gather", "nth", "position"])]
    ask: bool,
    /// Make your card end up Kth from the top
    #[arg(long, value_name = "K", value_parser = field::nth, conflicts_with = "gather")]
    nth: Option<u64>,
    /// Make it end at this position, counting from 0
    #[arg(long, value_name = "P", value_parser = field::position, conflicts_with_all = ["gather", "nth"])]
    position: Option<u64>,
    /// How many people think of a card. The heaps are gathered around the first one's
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = field::spectators)]
    spectators: usize,
    /// Show which cards it could still be
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    trick: TrickArgs,
}

impl PlayArgs {
    pub fn run(self, console: &mut Console) -> Result<Answer> {
        check_stdin_is_free(&self.trick.deck)?;
        let mut request = PlayRequest::default();
        request.trick = self.trick.request()?;
        request.spectators = self.spectators;
        request.explain = self.explain;
        request.target = match place(self.position, self.nth) {
            Some(place) => Target::At(place),
            None if self.ask => Target::Asked,
            None => Target::Anywhere,
        };
        let is_live = has_audience() && !console.has_given_seed();
        if is_live {
            draw_from_a_full_pack(&mut request.trick, console);
        }

        let mut play = console.work(|context| Play::new(request, context))?;
        converse(&mut play, console.is_json())?;
        let ending = play.ending()?;
        if is_live && !console.is_json() {
            output::styled(|out| ending.perform(out))?;
            return Ok(console.finish(&ending));
        }
        console.show(&ending)
    }
}

/// Unless the user has said anything about the deck, or a pack has too few cards for the heaps.
fn draw_from_a_full_pack(trick: &mut Trick, console: &mut Console) {
    const PER_HEAP: u64 = 7;
    let cards = trick.routine.heaps[0].saturating_mul(PER_HEAP);
    if trick.deck == DeckRequest::default() && cards <= Pack::Full.size() {
        trick.deck.pack = Some(Pack::Full);
        trick.deck.size = DeckSize::PerHeap(PER_HEAP);
        trick.deck.shuffle = true;
        console.imply("--pack full --per-heap 7 --shuffle");
    }
}

/// Perform the trick yourself, to a chosen number, and be corrected
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cards heap practise --cards 27
  cards heap practise --pack full --heaps 4,13 --nth 20

The command is your spectator, and you choose each gather: top, middle, bottom (or
T, M, B), or how many heaps go above. `cards heap steer --all` has the answers.")]
pub struct PractiseArgs {
    /// Practise making the card Kth from the top [default: a random number]
    #[arg(long, value_name = "K", value_parser = field::nth)]
    nth: Option<u64>,
    /// Practise bringing it to this position, counting from 0
    #[arg(long, value_name = "P", value_parser = field::position, conflicts_with = "nth")]
    position: Option<u64>,
    #[command(flatten)]
    deck: DeckArgs,
    #[command(flatten)]
    deals: DealArgs,
}

impl PractiseArgs {
    pub fn run(self, console: &mut Console) -> Result<Answer> {
        check_stdin_is_free(&self.deck)?;
        let mut request = PractiseRequest::default();
        request.deck = self.deck.request()?;
        request.heaps = self.deals.heaps.0;
        request.deal = self.deals.deal;
        request.target = place(self.position, self.nth);

        let mut practise = console.work(|context| Practise::new(&request, context))?;
        converse(&mut practise, console.is_json())?;
        console.show(&practise.marks())
    }
}

fn check_stdin_is_free(deck: &DeckArgs) -> Result<()> {
    ensure!(!deck.reads_stdin(), "standard input is for your answers; give the names to --deck");
    Ok(())
}
