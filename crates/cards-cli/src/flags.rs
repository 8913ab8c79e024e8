//! Flags that several commands share, and the flag for each setting that a report can point at.

use cards_report::Setting;
use cards_report::parse::field;

/// The flag that `pairs solve` and `pairs check` share.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct Limit {
    /// List at most this many missing pairs
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = field::any, allow_negative_numbers = true)]
    pub limit: u64,
}

/// A setting's flag is its name, with dashes: `--team-size`.
pub fn flag(setting: Setting) -> String {
    format!("--{}", setting.to_string().replace(' ', "-"))
}

/// The error, after the flag that is at fault if there is one.
pub fn pointing_at(setting: Option<Setting>, error: anyhow::Error) -> anyhow::Error {
    match setting {
        Some(setting) => error.context(flag(setting)),
        None => error,
    }
}
