//! Who has met whom, with a module for each decision that might change.

mod game;
mod meetings;
mod player;
mod report;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut meetings = meetings::Meetings::default();
    for line in std::io::stdin().lines() {
        meetings.record(&game::Game::parse(&line?)?);
    }
    report::print(&meetings);
    Ok(())
}
