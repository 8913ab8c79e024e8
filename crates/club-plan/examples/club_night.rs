//! Six players have had two games of doubles. Who has not met, and what should they play next?

use club_plan::{Error, Schedule, complete_teams};

fn main() -> Result<(), Error> {
    let played = Schedule::from_games(6, [[[1, 2], [3, 4]], [[1, 5], [2, 6]]])?;
    let missing: Vec<_> = played.meetings()?.missing().collect();
    println!("Still to meet: {missing:?}");

    let plan = complete_teams(&played, 2, &mut rand::rng())?;
    for game in plan.schedule.games() {
        println!("Play {game:?}");
    }
    println!("No fewer than {} games could do it.", plan.lower_bound);
    Ok(())
}
