//! Step 1: read the games.

pub fn read(text: &str) -> Result<Vec<[Vec<u32>; 2]>, String> {
    let mut games = Vec::new();
    for line in text.lines() {
        let (left, right) = line.split_once(" vs ").ok_or("a game needs a vs")?;
        games.push([side(left)?, side(right)?]);
    }
    Ok(games)
}

fn side(text: &str) -> Result<Vec<u32>, String> {
    let player = |word: &str| word.parse().map_err(|_| format!("{word} is not a player"));
    text.split_whitespace().map(player).collect()
}
