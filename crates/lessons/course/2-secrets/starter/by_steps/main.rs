//! Who has met whom, with a module for each step of the work.

mod check;
mod print;
mod read;
mod tally;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let games = read::read(&std::io::read_to_string(std::io::stdin())?)?;
    check::check(&games)?;
    let met = tally::tally(&games);
    print::print(&games, &met);
    Ok(())
}
