//! The groups of options that the `heap` commands share.

mod card;
mod deck;
mod routine;

use anyhow::Result;
use heap_trick::Routine;

pub use card::{CardArgs, Others, position_of_nth};
pub use deck::DeckArgs;
pub use routine::{DealArgs, RoutineArgs, round};

use super::pack::Pack;
use crate::context::Context;

/// A deck and a routine for it.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct TrickArgs {
    #[command(flatten)]
    pub deck: DeckArgs,
    #[command(flatten)]
    pub routine: RoutineArgs,
}

impl TrickArgs {
    /// Checks everything before it shuffles, which is the slow part.
    pub fn set_up(&self, context: &mut Context) -> Result<(Pack, Routine)> {
        let pack = self.deck.in_order(self.routine.deals.first_heaps())?;
        let routine = self.routine.routine(pack.cards())?;
        Ok((self.deck.shuffle_if_asked(pack, context)?, routine))
    }
}
