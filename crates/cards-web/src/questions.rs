//! Everything that the page can ask. Each question has an answer of the same name.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::refusal::Refusal;
use crate::{complete, file, gibonacci, hand, names, night, trick, why};

#[derive(Deserialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Question {
    Trick(trick::Game),
    Check(why::Settings),
    Follow(why::Follow),
    Steer(why::Steer),
    Deal(hand::Deal),
    Flip(hand::Flip),
    Gibonacci(gibonacci::Term),
    Names(names::List),
    Plan(night::Plan),
    Tonight(night::Tonight),
    Open(()),
    Earlier(()),
    File(file::Choices),
    Complete(complete::Missing),
}

#[derive(Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Trick(trick::Table),
    Check(why::Checked),
    Follow(why::Followed),
    Steer(why::Steered),
    Deal(Vec<u32>),
    Flip(hand::Flipped),
    Gibonacci(gibonacci::Found),
    Names(names::Listed),
    Plan(night::Night),
    Tonight(night::Night),
    Open(Option<night::Night>),
    Earlier(night::Earlier),
    File(file::Read),
    Complete(complete::Games),
}

impl Question {
    /// `file` is empty, unless the question is about one.
    pub fn answer(&self, file: file::File) -> Result<Answer, Refusal> {
        Ok(match self {
            Self::Trick(game) => Answer::Trick(game.answer()?),
            Self::Check(settings) => Answer::Check(settings.check()?),
            Self::Follow(follow) => Answer::Follow(follow.answer()?),
            Self::Steer(steer) => Answer::Steer(steer.answer()?),
            Self::Deal(deal) => Answer::Deal(deal.answer()?),
            Self::Flip(flip) => Answer::Flip(flip.answer()?),
            Self::Gibonacci(term) => Answer::Gibonacci(term.answer()?),
            Self::Names(list) => Answer::Names(list.answer(file)),
            Self::Plan(plan) => Answer::Plan(plan.answer()?),
            Self::Tonight(tonight) => Answer::Tonight(tonight.answer()?),
            Self::Open(()) => Answer::Open(night::open(file)?),
            Self::Earlier(()) => Answer::Earlier(night::earlier_night(file)?),
            Self::Complete(missing) => Answer::Complete(missing.answer(file)?),
            Self::File(choices) => Answer::File(choices.answer(file)?),
        })
    }
}
