//! The parts of a club's requests that a report or an error can point at.

use cards_report::Setting;

/// The players who are away, and for which rounds.
pub const AWAY: Setting = Setting::Other("away");
/// The number of courts, or their names.
pub const COURTS: Setting = Setting::Other("courts");
/// The first round of a player who is late.
pub const FIRST_ROUND: Setting = Setting::Other("first round");
/// The last round of a player who leaves early.
pub const LAST_ROUND: Setting = Setting::Other("last round");
/// How many of a sheet's rounds to keep.
pub const KEEP: Setting = Setting::Other("keep");
/// The most missing pairs to list.
pub const LIMIT: Setting = Setting::Other("limit");
/// The players who get a new name.
pub const RENAME: Setting = Setting::Other("rename");
/// The number of players in a team.
pub const TEAM_SIZE: Setting = Setting::Other("team size");
/// The players who have left.
pub const WITHOUT: Setting = Setting::Other("without");
