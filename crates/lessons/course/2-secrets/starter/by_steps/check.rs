//! Step 2: check that nobody is in a game twice.

pub fn check(games: &[[Vec<u32>; 2]]) -> Result<(), String> {
    for game in games {
        let players = game.concat();
        for (index, player) in players.iter().enumerate() {
            if players[..index].contains(player) {
                return Err(format!("{player} is in a game twice"));
            }
        }
    }
    Ok(())
}
