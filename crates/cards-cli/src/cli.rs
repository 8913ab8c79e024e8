//! The top of the command line, which hands each puzzle to its own module.

use anyhow::Result;
use cards_report::parse::field;
use clap::{CommandFactory, Parser, Subcommand};

use crate::console::{Answer, Console};
use crate::{gibonacci, hand, heap, manual, pairs};

/// Card tricks and puzzles: simulate it, then do the maths
#[derive(Parser)]
#[command(
    name = "cards",
    bin_name = "cards",
    version,
    max_term_width = 100,
    after_help = "\
Examples:
  cards heap run               See the 21-card trick, round by round
  cards heap play              Have it performed on you
  cards hand advise 1 4 5      Which two-sided cards to flip
  cards pairs --help           Has everyone played against everyone?

Exit status: 0 answered; 1 answered, and the answer is no; 2 bad input or usage."
)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Print one JSON object instead of text
    #[arg(long, global = true, help_heading = "Everywhere")]
    json: bool,
    /// Repeat the random choices of an earlier run
    #[arg(long, global = true, help_heading = "Everywhere", value_name = "S", value_parser = field::any)]
    seed: Option<u64>,
}

#[derive(Subcommand)]
enum Command {
    #[command(subcommand)]
    Heap(heap::Command),
    #[command(subcommand)]
    Hand(hand::Command),
    Gibonacci(gibonacci::Args),
    #[command(subcommand)]
    Pairs(pairs::Command),
    Completions(manual::Completions),
    Man(manual::Man),
}

impl Cli {
    pub fn run(self) -> Result<Answer> {
        let console = &mut Console::new(self.json, self.seed);
        match self.command {
            Command::Heap(command) => command.run(console),
            Command::Hand(command) => command.run(console),
            Command::Gibonacci(args) => args.run(console),
            Command::Pairs(command) => command.run(console),
            Command::Completions(args) => args.run(Self::command(), console),
            Command::Man(_) => manual::Man::run(Self::command(), console),
        }
    }
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    #[test]
    fn every_command_has_a_summary_and_examples_that_name_it() {
        let mut commands = vec![super::Cli::command()];
        commands[0].clone().debug_assert();
        while let Some(command) = commands.pop() {
            let (name, examples) =
                (command.get_name(), command.get_after_help().map(ToString::to_string));
            assert!(command.get_about().is_some(), "{name}");
            assert!(
                examples.is_some_and(|text| text.starts_with("Examples:") && text.contains(name)),
                "{name}"
            );
            commands.extend(command.get_subcommands().cloned());
        }
    }
}
