//! The groups of options that the `heap` commands share, and the requests that they make.

use anyhow::Result;
use cards_report::heap::{Deal, DeckRequest, DeckSize, Gather, Others, Pack, Pick, Place, Trick};
use cards_report::parse::field;
use deck_types::Faces;

use crate::input::{self, List};

/// A deck and a routine for it.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct TrickArgs {
    #[command(flatten)]
    pub deck: DeckArgs,
    #[command(flatten)]
    deals: DealArgs,
    #[command(flatten)]
    rounds: RoundsArg,
    /// Where the heap with the card goes: top, middle, bottom (or T, M, B), or how many heaps go
    /// above it
    #[arg(long, help_heading = "Routine", value_name = "G[,G…]", default_value = "middle", value_parser = List::of(field::gather))]
    gather: List<Gather>,
}

impl TrickArgs {
    pub fn request(self) -> Result<Trick> {
        let mut trick = Trick::default();
        trick.deck = self.deck.request()?;
        trick.routine.heaps = self.deals.heaps.0;
        trick.routine.deal = self.deals.deal;
        trick.routine.rounds = self.rounds.rounds;
        trick.routine.gathers = self.gather.0;
        Ok(trick)
    }
}

#[derive(clap::Args)]
#[command(about = None, long_about = None, next_help_heading = "Deck", allow_negative_numbers = true)]
pub struct DeckArgs {
    /// K cards for each heap [default: 7]
    #[arg(long, value_name = "K", value_parser = field::cards, group = "size")]
    per_heap: Option<u64>,
    /// N cards in all
    #[arg(long, value_name = "N", value_parser = field::cards, group = "size")]
    cards: Option<u64>,
    /// These cards, top first: 'AD AF AO', or - to read them from standard input
    #[arg(long, value_name = "NAMES", group = "size")]
    deck: Option<String>,
    /// A real pack of 52 or 32 cards. With --cards N --shuffle, any N of them
    #[arg(long, value_enum, conflicts_with = "deck")]
    pack: Option<PackArg>,
    /// How cards are named: letters, playing or numbers [default: letters; in play, playing]
    #[arg(long)]
    faces: Option<Faces>,
    /// Shuffle the deck first
    #[arg(long)]
    shuffle: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum PackArg {
    Full,
    Piquet,
}

impl DeckArgs {
    pub fn reads_stdin(&self) -> bool {
        self.deck.as_deref() == Some("-")
    }

    pub fn request(self) -> Result<DeckRequest> {
        let mut request = DeckRequest::default();
        request.size = match (self.per_heap, self.cards, self.deck.as_deref()) {
            (Some(per_heap), _, _) => DeckSize::PerHeap(per_heap),
            (_, Some(cards), _) => DeckSize::Cards(cards),
            (_, _, Some(names)) => {
                DeckSize::Names(input::text_or_stdin(Some(names), "the cards, top first")?)
            }
            _ => DeckSize::Usual,
        };
        request.pack = self.pack.map(|pack| match pack {
            PackArg::Full => Pack::Full,
            PackArg::Piquet => Pack::Piquet,
        });
        request.faces = self.faces;
        request.shuffle = self.shuffle;
        Ok(request)
    }
}

/// How the cards are dealt.
#[derive(clap::Args)]
#[command(about = None, long_about = None, next_help_heading = "Routine")]
pub struct DealArgs {
    /// How many heaps, or one count for each round
    #[arg(long, value_name = "H[,H…]", default_value = "3", value_parser = List::of(field::heaps))]
    pub heaps: List<u64>,
    /// face-up keeps a heap in dealing order; face-down puts its last card on top
    #[arg(long, default_value_t)]
    pub deal: Deal,
}

#[derive(clap::Args)]
#[command(about = None, long_about = None, next_help_heading = "Routine")]
pub struct RoundsArg {
    /// How many rounds. Lists repeat to fill them
    #[arg(long, value_name = "R", value_parser = field::rounds)]
    pub rounds: Option<usize>,
}

#[derive(clap::Args)]
#[command(about = None, long_about = None, next_help_heading = "Card")]
#[group(multiple = false)]
pub struct CardArgs {
    /// The card with this name
    #[arg(long, value_name = "NAME")]
    card: Option<String>,
    /// The card at this position, counting from 0 at the top
    #[arg(long, value_name = "P", value_parser = field::position)]
    position: Option<u64>,
    /// The Kth card from the top, counting from 1
    #[arg(long, value_name = "K", value_parser = field::nth)]
    nth: Option<u64>,
}

impl CardArgs {
    pub fn pick(self) -> Option<Pick> {
        self.card.map(Pick::Named).or(place(self.position, self.nth).map(Pick::At))
    }
}

/// Whichever of `--position` and `--nth` was given.
pub fn place(position: Option<u64>, nth: Option<u64>) -> Option<Place> {
    position.map(Place::Position).or(nth.map(Place::Nth))
}

#[derive(Clone, Copy, Debug, Default, clap::ValueEnum)]
pub enum OthersArg {
    #[default]
    InOrder,
    Random,
}

impl From<OthersArg> for Others {
    fn from(others: OthersArg) -> Self {
        match others {
            OthersArg::InOrder => Self::InOrder,
            OthersArg::Random => Self::Random,
        }
    }
}
