//! Replanning a night when people come and go.

use cards_report::{Context, Report};
use club_report::field::ENOUGH_COURTS;
use club_report::{Changes, Club, Error, NightRequest, PlannedNight, Players, Settling, Stay};

/// Four rounds for the players 1 to 7, of whom 7 is away all night.
fn club() -> Club {
    let mut request = NightRequest::default();
    request.rounds = Some(4);
    request.away.push("7:1-".parse().unwrap());
    let mut sheet = String::new();
    request.plan(&Players::Count(7), &mut Context::new(1)).unwrap().write_text(&mut sheet).unwrap();
    let reading = club_files::read_night(sheet, &club_files::Options::default()).unwrap();
    Club::new(reading, Settling { flag: |_| String::new(), advice: |_| String::new() }).unwrap()
}

fn stay(name: &str, first: Option<u32>, last: Option<u32>) -> Stay {
    let mut stay = Stay::default();
    stay.name = name.into();
    stay.first = first;
    stay.last = last;
    stay
}

/// Keeps the night at four rounds, on as many courts as can be filled.
fn replan(played: u32, newcomers: &[&str], stays: &[Stay]) -> Result<PlannedNight, Error> {
    let mut changes = Changes::default();
    changes.played = played;
    changes.newcomers = newcomers.iter().map(ToString::to_string).collect();
    changes.stays = stays.to_vec();
    let mut request = NightRequest::default();
    request.rounds = Some(4);
    request.courts = Some(ENOUGH_COURTS);
    request.replan_with(club(), &changes, &mut Context::new(2))
}

fn rounds_missed(night: &PlannedNight, name: &str) -> Vec<usize> {
    let rounds = (1..).zip(night.rounds());
    rounds.filter(|(_, round)| round.away.contains(&name)).map(|(number, _)| number).collect()
}

#[test]
fn each_player_misses_the_rounds_outside_their_stay() {
    let mut gone = stay("2", None, None);
    gone.has_left = true;
    let night = replan(1, &["Zoe"], &[stay("7", Some(3), Some(3)), gone]).unwrap();
    assert_eq!(rounds_missed(&night, "7"), [1, 2, 4]);
    assert_eq!(rounds_missed(&night, "2"), [2, 3, 4]);
    assert_eq!(rounds_missed(&night, "Zoe"), [1]);
    assert_eq!(
        night.rounds()[0].games,
        NightRequest::default().reopen(club()).unwrap().rounds()[0].games
    );
}

#[test]
fn newcomers_open_another_court_and_whoever_was_away_stays_away() {
    let night = replan(1, &["Yan", "Zoe"], &[]).unwrap();
    assert!(night.rounds().iter().map(|round| round.games.len()).eq([1, 2, 2, 2]));
    assert_eq!(rounds_missed(&night, "7"), [1, 2, 3, 4]);
}

#[test]
fn both_ways_to_replan_have_the_same_defaults() {
    let request = NightRequest::default();
    let newcomers = vec!["Yan".to_owned(), "Zoe".to_owned()];
    let mut changes = Changes::default();
    changes.played = 1;
    changes.newcomers.clone_from(&newcomers);

    let by_changes = request.replan_with(club(), &changes, &mut Context::new(2)).unwrap();
    let joining = Players::Named(newcomers);
    let by_names = request.replan(club(), Some(1), &joining, &mut Context::new(2)).unwrap();
    assert_eq!(by_changes.rounds(), by_names.rounds());
    assert_eq!(by_changes.court_count(), 1);
}

#[test]
fn a_reopened_night_has_its_rounds_and_its_absences() {
    assert_eq!(rounds_missed(&NightRequest::default().reopen(club()).unwrap(), "7"), [1, 2, 3, 4]);
}

#[test]
fn a_change_that_cannot_be_made_is_refused_with_its_cause() {
    for (outcome, cause) in [
        (replan(4, &["Zoe"], &[]), "must reach round 5"),
        (replan(1, &["7"], &[]), "`7` is a player already"),
        (replan(2, &[], &[stay("1", Some(2), None)]), "first round of `1` must be from 3 to 4"),
        (replan(1, &[], &[stay("1", Some(3), Some(2))]), "last round of `1` must be from 3 to 4"),
    ] {
        let message = outcome.unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}
