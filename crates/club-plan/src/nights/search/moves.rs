//! The changes that the search tries. Each is made only if it costs no more than an `allowance`.

use super::draft::Draft;
use super::price::Prices;
use super::trade::Trade;

/// The player in a playing `seat` changes places with the one in any `other` seat of the round.
pub(super) fn try_players(
    draft: &mut Draft,
    prices: &Prices,
    round: usize,
    [seat, other]: [usize; 2],
    allowance: i64,
) {
    let lineup = &draft.rounds[round];
    if other >= lineup.playing().len() {
        let resting = lineup.seated()[other];
        if let Some(trade) = Trade::find(draft, round, resting, lineup.seated()[seat]) {
            try_trade(draft, prices, &trade, [seat, other], allowance);
        }
    } else if lineup.team_at(seat) != lineup.team_at(other)
        && prices.of_swap(draft, round, seat, other) <= allowance
    {
        draft.swap(round, seat, other);
    }
}

/// Two teams of a round change places, which leaves every partnership as it is.
pub(super) fn try_teams(
    draft: &mut Draft,
    prices: &Prices,
    round: usize,
    [a, b]: [usize; 2],
    allowance: i64,
) {
    let in_one_game = a / 2 == b / 2;
    if !in_one_game && prices.of_team_swap(draft, round, a, b) <= allowance {
        let team_size = draft.team_size;
        for place in 0..team_size {
            draft.swap(round, a * team_size + place, b * team_size + place);
        }
    }
}

fn try_trade(
    draft: &mut Draft,
    prices: &Prices,
    trade: &Trade,
    [seat, other]: [usize; 2],
    allowance: i64,
) {
    let mut cost = prices.of_swap(draft, trade.first, seat, other);
    // The price in the second round depends on the first, so make the first swap on trial.
    draft.swap(trade.first, seat, other);
    let second_swap = trade.second.and_then(|round| {
        let lineup = &draft.rounds[round];
        Some((round, lineup.seat_of(trade.early)?, lineup.seat_of(trade.late)?))
    });
    if let Some((round, a, b)) = second_swap {
        cost += prices.of_swap(draft, round, a, b);
    }
    if cost > allowance {
        draft.swap(trade.first, seat, other);
        return;
    }
    if let Some((round, a, b)) = second_swap {
        draft.swap(round, a, b);
    }
    trade.swap_turns(draft);
}
