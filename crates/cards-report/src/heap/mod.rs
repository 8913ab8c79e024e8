//! The heap trick.
//!
//! Most questions have a request with an `answer` method, such as [`RunRequest`]. The simpler ones
//! are functions, such as [`table()`]. Requests share three parts: a [`DeckRequest`] for the cards,
//! a [`RoutineRequest`] for the rounds, and a [`Pick`] for the spectator's card.

mod check;
mod columns;
mod crib;
mod deal;
mod deck;
mod marks;
mod mrun;
mod named_deck;
mod pack;
mod phrases;
mod picture;
mod play;
mod practise;
mod request;
mod reveal;
mod run;
mod screens;
mod steer;
mod steering;
mod table;
mod working;

pub use check::{CheckRequest, Path, Remedies, Verdict};
pub use crib::{CribRow, CribSheet, crib_sheet};
pub use deal::{Chosen, DealRequest, Dealt};
pub use deck::{Listed, list_deck};
pub use heap_trick::{Deal, Faces, Gather, Numbers};
pub use marks::Marks;
pub use mrun::{Calculation, MrunRequest};
pub use named_deck::MAX_CARDS_SHOWN;
pub use pack::Pack;
pub use play::{Ending, Play, PlayRequest, PlayedRound, Replay, Spectator, Target};
pub use practise::{Practise, PractiseRequest};
pub use request::{DeckRequest, DeckSize, Others, Pick, Place, RoutineRequest, Trick};
pub use reveal::{Fitting, RevealRequest, Revealed};
pub use run::{RunRequest, Simulation};
pub use steer::{Instructions, steer};
pub use steering::{SteerRequest, Way};
pub use table::{CardRow, Positions, table};
pub use working::{RoundFormula, Working};
