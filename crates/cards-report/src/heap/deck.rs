//! A deck, listed.

use std::io;

use serde::Serialize;

use super::request::DeckRequest;
use crate::context::Context;
use crate::error::Error;
use crate::listing::Listing;
use crate::parse::written_name;
use crate::report::Report;
use crate::text::Text;
use crate::text::layout::write_wrapped;

/// A report of the names in a deck, top first. Both its text and its JSON read back as that deck.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct Listed {
    /// The names of the cards, top first.
    pub deck: Listing<String>,
}

/// Lists a deck. `heaps` is used only if the request gives the size as a number of cards for each
/// heap, as the default does.
///
/// # Errors
/// Fails if the deck is not valid.
pub fn list_deck(
    request: &DeckRequest,
    heaps: u64,
    context: &mut Context,
) -> Result<Listed, Error> {
    let deck = request.shuffle_if_asked(request.in_order(&[heaps])?, context)?;
    deck.check_named()?;
    Ok(Listed { deck: Listing::new(deck.cards(), context, move |position| deck.name_at(position)) })
}

impl Report for Listed {
    fn write_text(&self, out: &mut dyn Text) -> io::Result<()> {
        write_wrapped(out, "", self.deck.rows().map(|name| written_name(&name).into_owned()))
    }
}
