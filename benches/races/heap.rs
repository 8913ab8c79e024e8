//! Three rounds of the heap trick, on shuffled decks, for a card that may lie anywhere.

use std::hint::black_box;
use std::time::Duration;

use deck_types::SeededRng;
use fair_race::{Error, Race};
use heap_trick::{Card, ClosedForm, Dealer, Deck, Routine};
use heap_trick::{collect_heaps, make_heaps, mrun, plain, run};
use rand::RngExt;

use crate::{is_quick, python, sizes};
use Answer::{Copied, Position};

#[derive(Debug)]
struct Trick {
    heaps: u64,
    start: u64,
    card: Card,
    deck: Deck,
    formula: ClosedForm,
}

#[derive(Debug, PartialEq, serde::Deserialize)]
#[serde(untagged)]
enum Answer {
    /// Where the card ends.
    Position(u64),
    /// The number of the card that a copy of the deck has at the starting position.
    Copied(u32),
}

pub fn race() -> Result<(), Error> {
    let all = [12, 21, 99, 999, 9_999, 99_999, 999_999, 9_999_999];
    with_heaps(3).sizes(sizes(&all, &[21, 9_999, 999_999, 9_999_999])).run()?;
    with_heaps(5).sizes([1_000_000]).run()?;
    with_heaps(27).sizes([999_999]).run()?;
    with_heaps(999).sizes([998_001]).run()
}

fn with_heaps(heaps: u64) -> Race<'static, Trick, Answer> {
    let mut rng = SeededRng::new(1);
    let mut dealer = Dealer::new();
    let mut buffers = [vec![Card::new(0); 512], vec![Card::new(0); 512]];
    let step_by_step_up_to = if is_quick() { 1_000_000 } else { usize::MAX };
    let mut race = Race::new(&format!("heap-{heaps}"), move |size, seed| trick(size, heaps, seed))
        .plain("plain::run", |t| Position(plain::run(&t.deck, t.card, t.heaps as _).unwrap() as _))
        .up_to(step_by_step_up_to)
        .contender("make_heaps, collect_heaps", move |t| Position(step_by_step(t, &mut rng)))
        .up_to(step_by_step_up_to)
        .contender("run", |t| Position(run(&t.deck, t.card, t.heaps).unwrap()))
        .contender("Dealer::run", move |t| Position(dealer.run(&t.deck, t.card, t.heaps).unwrap()))
        .contender("copy", move |t| Copied(copy_three_times(t, &mut buffers).index()))
        .contender("mrun", |t| Position(mrun(&t.deck, t.card, t.heaps).unwrap()))
        .contender("Routine::closed_form", |t| {
            let routine = Routine::classic(t.deck.len() as u64, t.heaps).unwrap();
            Position(routine.closed_form().position(t.start).unwrap())
        })
        .contender("ClosedForm::position", |t| Position(t.formula.position(t.start).unwrap()))
        .judge(|t, answer| *answer == Position(by_counting(t)) || *answer == Copied(t.card.index()))
        .longest_call(Duration::from_secs(2))
        .seeds(1);
    let in_lists = if is_quick() { 10_000 } else { 1_000_000 };
    let arguments = |t: &Trick| (t.deck.len(), t.start, t.heaps);
    for name in ["numpy", "numpy-fresh", "python-run", "python-slices", "python-mrun"] {
        let largest = if name.starts_with("numpy") { usize::MAX } else { in_lists };
        race = python::enter(race, ("heap", name, largest), arguments);
    }
    race
}

/// Each two seeds choose mirrored positions, so that even two searches average half the deck.
fn trick(size: usize, heaps: u64, seed: u64) -> Trick {
    let cards = (size as u64 / heaps).max(1) * heaps;
    let deck = Deck::ordered(cards).unwrap().shuffled(&mut SeededRng::new(seed));
    let position = SeededRng::new(seed.div_ceil(2)).random_range(0..cards);
    let start = if seed % 2 == 1 { position } else { cards - 1 - position };
    let formula = Routine::classic(cards, heaps).unwrap().closed_form();
    Trick { heaps, start, card: deck[start as usize], deck, formula }
}

/// The right answer, by counting the cards above the chosen one after each round.
fn by_counting(&Trick { heaps, start, ref deck, .. }: &Trick) -> u64 {
    let round = |position| heaps / 2 * (deck.len() as u64 / heaps) + position / heaps;
    round(round(round(start)))
}

fn step_by_step(trick: &Trick, rng: &mut SeededRng) -> u64 {
    let mut round = |deck: &Deck| {
        collect_heaps(&make_heaps(deck, trick.heaps).unwrap(), trick.card, rng).unwrap()
    };
    let mut deck = round(&trick.deck);
    deck = round(&deck);
    deck = round(&deck);
    deck.iter().position(|&card| card == trick.card).unwrap() as u64
}

/// The least that three rounds could cost. From 2 KiB up, glibc copies with `rep movsb`, which on
/// AMD can be twenty times slower unless both ends start at the same place in a cache line.
fn copy_three_times(trick: &Trick, buffers: &mut [Vec<Card>; 2]) -> Card {
    const CACHE_LINE: usize = 64;
    let deck: &[Card] = &trick.deck;
    let [first, second] = buffers.each_mut().map(|buffer| {
        if size_of_val(deck) < 2_048 {
            return &mut buffer[..deck.len()];
        }
        buffer.resize(deck.len() + CACHE_LINE, Card::new(0));
        let bytes_behind = deck.as_ptr().addr().wrapping_sub(buffer.as_ptr().addr()) % CACHE_LINE;
        &mut buffer[bytes_behind / size_of::<Card>()..][..deck.len()]
    });
    first.copy_from_slice(deck);
    second.copy_from_slice(black_box(first));
    first.copy_from_slice(black_box(second));
    black_box(first)[trick.start as usize]
}
