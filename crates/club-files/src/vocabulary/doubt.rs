//! What the reader left out or took for granted, in a file that it did read.

use std::fmt;

use user_text::excerpt;

use super::options::Remedy;
use Guess::{CalledOff, Column, Figures, Header, MayBeBye, MayNotCome, NoName, NotComing};
use Guess::{OddName, Partners, PassedOver, Remark, Sheet, UnevenSides};

/// Something that the reader left out or took for granted, and its line. It prints as a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Doubt {
    line: u32,
    pub(crate) guess: Guess,
    /// The user's text that the doubt is about.
    text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Partners,
    Remark,
    PassedOver,
    Column,
    Figures,
    Header,
    Sheet,
    CalledOff,
    UnevenSides,
    MayBeBye,
    NoName,
    OddName,
    NotComing,
    MayNotCome,
}

impl Guess {
    pub fn at(self, line: u32, text: &str) -> Doubt {
        Doubt { line, guess: self, text: text.chars().take(200).collect() }
    }
}

impl Doubt {
    /// The line of the doubt, or its row in a sheet, from 1.
    pub fn line(&self) -> u32 {
        self.line
    }

    /// What the reader did, as a sentence without the line.
    pub fn reason(&self) -> String {
        let text = excerpt(&self.text);
        match self.guess {
            Partners => format!("read {text} as partners, but they never have other partners"),
            Remark => format!("left out {text}; put # before a remark"),
            PassedOver => format!("passed over {text}, which may say who played"),
            Column => format!("left out what is under {text}, taking it for no players"),
            Figures => format!("left out the figures under {text}, taking them for no score"),
            Header => format!("took {text} as the header, but it may be a game"),
            Sheet => format!("left out the sheet {text}, which may be the right one"),
            CalledOff => format!("left out a game, because {text} calls it off"),
            UnevenSides => format!("read {text} with uneven sides, but a player may be missing"),
            MayBeBye => format!("read {text} as a player; write BYE if it is a bye"),
            NoName => format!("left out {text}, taking it for no name"),
            OddName => format!("read {text} as a player; put it in double quotes if it is one"),
            NotComing => format!("left out {text}, as not playing"),
            MayNotCome => format!("read {text} as a player, but they may not be playing"),
        }
    }

    /// The options that would settle this doubt. If there are none, only a change to the file can.
    pub fn remedies(&self) -> Vec<Remedy> {
        match self.guess {
            Partners => vec![Remedy::WholeNames, Remedy::SplitNames],
            Column => vec![Remedy::ChooseSides(None)],
            Figures => vec![Remedy::ChooseScore],
            Header => vec![Remedy::NoHeader],
            Sheet => vec![Remedy::ChooseSheet(vec![self.text.clone()])],
            _ => Vec::new(),
        }
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}: {}", self.line, self.reason())
    }
}
