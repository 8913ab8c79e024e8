//! From a request to a night.

use alloc::{vec, vec::Vec};

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::outline::Outline;
use super::patterns::{self, Pattern};
use super::search::{self, Draft};
use super::{Error, MAX_ROUNDS, Night, Request, courts, length, repeats, sides};

impl Request {
    /// Plans the night.
    ///
    /// The search stops when it reaches the bounds, or after a fixed number of steps, so the same
    /// generator gives the same night on any machine. Later releases may find better ones.
    ///
    /// # Errors
    /// The [`Error`] that names what is wrong with the request.
    pub fn plan<R: Rng + ?Sized>(&self, rng: &mut R) -> Result<Night, Error> {
        // The search draws millions of numbers, so it has a quick generator of its own.
        plan(self, &mut Xoshiro256PlusPlus::from_rng(rng))
    }
}

fn plan(request: &Request, rng: &mut Xoshiro256PlusPlus) -> Result<Night, Error> {
    let outline = Outline::new(request)?;
    let draft_of = |new_rounds, rng: &mut _| first_draft(request, &outline, new_rounds, rng);
    let draft = match request.rounds {
        Some(rounds) => draft_of(new_rounds(&outline, rounds)?, rng),
        None => length::default_draft(&outline, |rounds| draft_of(rounds, rng))?,
    };
    check_absences(request, request.keep + draft.rounds().count() as u32)?;
    let draft = repeats::improve(&outline, draft, draft_of, rng);
    let mut draft = search::prefer_new_faces(&outline, draft, rng);
    draft.put_new_pairs_first();

    let mut games: Vec<Vec<usize>> = draft.rounds().map(|(playing, _)| playing.to_vec()).collect();
    courts::rotate(&outline, &mut games);
    if outline.team_size == 1 {
        sides::alternate(&outline, &mut games);
    }

    let mut night = outline.kept;
    for (playing, (_, resting)) in games.iter().zip(draft.rounds()) {
        let mut playing = numbered_from_one(playing);
        for team in playing.chunks_mut(outline.team_size) {
            team.sort_unstable();
        }
        let games = playing.chunks(2 * outline.team_size);
        night
            .push(games.map(|game| game.chunks(outline.team_size)), &numbered_from_one(resting))?;
    }
    Ok(night)
}

/// How many rounds are to be planned, in a night of so many.
fn new_rounds(outline: &Outline, rounds: u32) -> Result<usize, Error> {
    let keep = outline.kept.rounds().len() as u32;
    if rounds == 0 {
        return Err(Error::NoRounds);
    }
    if rounds > MAX_ROUNDS {
        return Err(Error::TooManyRounds { rounds, limit: MAX_ROUNDS });
    }
    if rounds < keep {
        return Err(Error::ShorterThanKept { rounds, keep });
    }
    let new_rounds = (rounds - keep) as usize;
    outline.check_playable(new_rounds)?;
    Ok(new_rounds)
}

fn check_absences(request: &Request, rounds: u32) -> Result<(), Error> {
    for absence in request.absences.iter().filter(|absence| absence.must_fit) {
        let player = absence.player;
        let last = absence.last.unwrap_or(absence.first);
        if last < absence.first {
            return Err(Error::EmptyAbsence { player });
        }
        for round in [absence.first, last] {
            if !(1..=rounds).contains(&round) {
                return Err(Error::AwayOutsideNight { player, round, rounds });
            }
        }
    }
    Ok(())
}

/// The best of the ways to begin, with as few repeated partners as can be found.
fn first_draft(
    request: &Request,
    outline: &Outline,
    new_rounds: usize,
    rng: &mut Xoshiro256PlusPlus,
) -> Draft {
    let seats = outline.turnouts[0].seats;
    let mut patterns = vec![rounds_not_kept(request)];
    patterns.extend(patterns::all(outline.players, outline.team_size, seats, new_rounds, rng));

    let mut best = search::seat(outline, new_rounds, &[], rng);
    for pattern in patterns.iter().filter(|pattern| !pattern.is_empty()) {
        let draft = search::seat(outline, new_rounds, pattern, rng);
        if draft.score() < best.score() {
            best = draft;
        }
    }
    search::mend(outline, best, rng)
}

/// How the earlier night would have gone on. If little has changed, that is hard to beat.
fn rounds_not_kept(request: &Request) -> Pattern {
    let earlier = request.earlier.as_ref().map_or(&[][..], Night::rounds);
    let mut pattern = Pattern::new();
    for round in &earlier[request.keep as usize..] {
        pattern.push(round.playing().map(|player| player as usize - 1).collect());
    }
    pattern
}

fn numbered_from_one(players: &[usize]) -> Vec<u32> {
    players.iter().map(|&player| player as u32 + 1).collect()
}
