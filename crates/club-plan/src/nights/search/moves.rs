//! The changes that the search tries. None of them makes the rests less fair.

use super::draft::Draft;
use super::price::Prices;
use super::trade::Trade;

/// Swaps the player in `seat`, who has a game, with the one in `other`, if that costs at most
/// `allowance`. If the other is resting, the two trade their rests.
pub(super) fn try_players(
    draft: &mut Draft,
    prices: &Prices,
    round: usize,
    [seat, other]: [usize; 2],
    allowance: i64,
) {
    let lineup = &draft.rounds[round];
    if other >= lineup.playing().len() {
        if let Some(trade) = Trade::find(draft, round, [seat, other]) {
            trade.try_making(draft, prices, allowance);
        }
    } else if lineup.team_at(seat) != lineup.team_at(other)
        && prices.of_swap(draft, round, seat, other) <= allowance
    {
        draft.swap(round, seat, other);
    }
}

/// Swaps two teams of a round, if that costs at most `allowance`. Partners stay together.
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
