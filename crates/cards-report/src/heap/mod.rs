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
mod error;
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

pub use check::{CheckRequest, Verdict};
pub use crib::{CribSheet, crib_sheet, crib_sheet_for};
pub use deal::{DealRequest, Dealt};
pub use deck::{Listed, list_deck};
pub use error::{Error, MAX_CARDS_SHOWN};
pub use heap_trick::{Deal, Faces, Gather};
pub use marks::Marks;
pub use mrun::{Calculation, MrunRequest};
pub use pack::Pack;
pub use play::{Ending, Play, PlayRequest, PlayedRound, Replay, Target};
pub use practise::{Practise, PractiseRequest};
pub use request::{DeckRequest, DeckSize, Others, Pick, Place, RoutineRequest, Trick};
pub use reveal::{Fitting, RevealRequest, Revealed};
pub use run::{RunRequest, Simulation};
pub use steer::{Instructions, steer};
pub use steering::SteerRequest;
pub use table::{Positions, table};
pub use working::{RoundFormula, WholeFormula, Working};
