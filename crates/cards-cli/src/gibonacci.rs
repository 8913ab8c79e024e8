//! `cards gibonacci`.

use anyhow::Result;
use cards_report::gibonacci::{BigInt, Request, integer};

use crate::console::{Answer, Console};
use crate::{input, output};

/// A term of G(n) = G(n-1) - G(n-2), which starts with X and Y
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "\
Examples:
  cards gibonacci 5 3 8
  cards gibonacci 7 3 -8 --terms
  cards gibonacci 10^30 0 -1 --mod 1000000007
  cards gibonacci < input.txt"
)]
pub struct Args {
    /// Which term, from 0 [default: read N, X and Y from standard input]
    #[arg(allow_hyphen_values = true)]
    n: Option<String>,
    /// G(0)
    #[arg(allow_hyphen_values = true)]
    x: Option<String>,
    /// G(1)
    #[arg(allow_hyphen_values = true)]
    y: Option<String>,
    /// Give the residue, from 0 to M-1
    #[arg(long = "mod", value_name = "M", value_parser = integer)]
    modulus: Option<BigInt>,
    /// List every term from G(0) to G(N)
    #[arg(long)]
    terms: bool,
}

impl Args {
    pub fn run(self, console: &mut Console) -> Result<Answer> {
        let typed: Vec<String> = [self.n, self.x, self.y].into_iter().flatten().collect();
        let mut request = match typed.join("\n").as_str() {
            "" | "-" => Request::parse(&input::stdin("N, X and Y")?)?,
            lines => Request::parse(lines)?,
        };
        request.modulus = self.modulus;
        request.list_terms = self.terms;
        let report = console.work(|context| request.answer(context))?;
        if output::is_terminal() && !console.is_json() {
            output::note(&report.understood());
        }
        console.show(&report)
    }
}
