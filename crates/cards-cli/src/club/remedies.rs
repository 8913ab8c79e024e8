//! The flags that settle a doubt or an error of the reader, which itself knows no flags.

use club_files::{Doubt, Error, Proposal, Remedy};
use club_report::Settling;
use user_text::printable;

pub const SETTLING: Settling = Settling { flag, advice };

/// The error, and below it the flags that get past it.
pub fn explain(error: &Error) -> anyhow::Error {
    let mut lines = vec![error.to_string()];
    lines.extend(error.remedies().iter().map(advice));
    anyhow::anyhow!(lines.join("\n"))
}

/// Why `--strict` refuses a file.
pub fn explain_doubts(doubts: &[Doubt]) -> anyhow::Error {
    let mut lines = vec!["--strict allows no doubts:".to_owned()];
    for doubt in doubts {
        lines.push(format!("  {doubt}"));
        lines.extend(doubt.remedies().iter().map(|remedy| format!("    {}", advice(remedy))));
    }
    anyhow::anyhow!(lines.join("\n"))
}

/// The flag alone, for programs.
fn flag(remedy: &Remedy) -> String {
    let flag = match remedy {
        Remedy::ChooseSides(_) => "--side",
        Remedy::ChooseScore => "--score",
        Remedy::ChooseColumn => "--column",
        Remedy::ChooseOddLines => "--odd-lines",
        Remedy::Planned => "--planned",
        Remedy::NoHeader => "--no-header",
        Remedy::ChooseSheet(_) => "--sheet",
        Remedy::WholeNames => "--whole-names",
        Remedy::SplitNames => "--split-names",
        Remedy::SkipInvalid => "--skip-invalid",
        Remedy::OnlyPlayed => "--played",
        Remedy::ChooseEncoding => "--encoding",
        _ => "--help",
    };
    flag.to_owned()
}

/// The flag in a sentence, for people.
fn advice(remedy: &Remedy) -> String {
    let flag = flag(remedy);
    match remedy {
        Remedy::ChooseSides(Some(proposal)) => format!("To read it, add {}", proposed(proposal)),
        Remedy::ChooseSides(None) => {
            format!(
                "To choose the columns, give {flag}, once for each side, with their headings or numbers."
            )
        }
        Remedy::ChooseScore => format!(
            "To choose its columns, give {flag} with their headings or numbers, the first side's first."
        ),
        Remedy::ChooseColumn => format!("Choose it with {flag}, by heading or by number from 1."),
        Remedy::ChooseOddLines => format!(
            "To read such lines as players, add {flag} keep. To leave them out, add {flag} skip."
        ),
        Remedy::Planned => format!("To count every game, add {flag}."),
        Remedy::NoHeader => format!("If the top row is a game, add {flag}."),
        Remedy::ChooseSheet(sheets) if sheets.len() == 1 => {
            format!("To read that sheet, add {flag} '{}'.", printable(&sheets[0]))
        }
        Remedy::ChooseSheet(_) => format!("Choose one with {flag}."),
        Remedy::WholeNames => format!("If each side is one name, add {flag}."),
        Remedy::SplitNames => format!("If they are partners, add {flag}."),
        Remedy::SkipInvalid => format!("To pass over bad games such as this, add {flag}."),
        Remedy::OnlyPlayed => format!("To count only the games that were played, add {flag}."),
        Remedy::ChooseEncoding => format!("If the names look wrong, name another with {flag}."),
        _ => format!("See {flag}."),
    }
}

fn proposed(proposal: &Proposal) -> String {
    let mut flags = Vec::new();
    if proposal.no_header {
        flags.push("--no-header".to_owned());
    }
    for columns in &proposal.sides {
        let quote = if columns.chars().all(|c| c.is_alphanumeric() || c == ',') { "" } else { "'" };
        flags.push(format!("--side {quote}{}{quote}", printable(columns)));
    }
    flags.join(" ")
}
