//! `cards heap reveal`.

use anyhow::Result;
use cards_report::heap::RevealRequest;
use cards_report::parse::field;

use super::options::TrickArgs;
use crate::console::{Answer, Console};
use crate::input::List;

/// Say which cards would give these answers. Exit 1 if none does
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  cards heap reveal --answers 1,2,3
  cards heap reveal --pack full --answers 2,2,1,3 --also 1,3,2,2")]
pub struct Reveal {
    /// The heap that the spectator pointed to in each round, from 1 on the left
    #[arg(long, value_name = "A[,A…]", value_parser = List::of(field::answer))]
    answers: List<u64>,
    /// The answers of one more spectator. The heaps are still gathered around the first one's card
    #[arg(long, value_name = "A[,A…]", value_parser = List::of(field::answer))]
    also: Vec<List<u64>>,
    #[command(flatten)]
    trick: TrickArgs,
}

impl Reveal {
    pub fn run(self, console: &mut Console) -> Result<Answer> {
        let mut request = RevealRequest::default();
        request.trick = self.trick.request()?;
        request.answers = self.answers.0;
        request.others = self.also.into_iter().map(|answers| answers.0).collect();
        let report = console.work(|context| request.answer(context))?;
        console.show(&report)
    }
}
