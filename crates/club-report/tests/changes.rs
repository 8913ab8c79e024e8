//! Changing an evening when people come and go, courts are lost, and scores come in.

use club_report::{Absence, Change, Context, Error, Evening, History, NightRequest, Players};
use club_report::{PlannedNight, Report};

/// Four rounds on up to three courts, where the last player is away all night.
fn evening(players: u32) -> Evening {
    let mut request = NightRequest::default();
    request.rounds = Some(4);
    request.courts = "3".parse().ok();
    request.away.push(format!("{players}:1-").parse().unwrap());
    request.plan(&Players::Count(players), &mut Context::new(1)).unwrap().evening
}

fn apply(evening: &Evening, changes: &[Change]) -> Result<Evening, Error> {
    evening.apply(changes, &History::default(), &mut Context::new(2))
}

fn stay(name: &str, first: Option<u32>, last: Option<u32>) -> Change {
    Change::Stay { name: name.into(), first, last }
}

fn score(round: u32, game: u32) -> Change {
    Change::Score { round, game, score: "21-15".parse().ok() }
}

fn courts(text: &str) -> Change {
    Change::Courts(text.parse().unwrap())
}

fn rounds_missed(evening: &Evening, name: &str) -> Vec<usize> {
    let rounds = (1..).zip(evening.rounds());
    rounds
        .filter(|(_, round)| round.absent.contains(&name.into()))
        .map(|(number, _)| number)
        .collect()
}

#[test]
fn each_player_misses_the_rounds_outside_their_stay() {
    let changes = [
        Change::Add("Zoe".into()),
        stay("7", Some(3), Some(3)),
        Change::Leave("2".into()),
        Change::Played(1),
    ];
    let night = apply(&evening(7), &changes).unwrap();
    assert_eq!(rounds_missed(&night, "7"), [1, 2, 4]);
    assert_eq!(rounds_missed(&night, "2"), [2, 3, 4]);
    assert_eq!(rounds_missed(&night, "Zoe"), [1]);
}

#[test]
fn newcomers_open_another_court_and_whoever_was_away_stays_away() {
    let changes = [Change::Played(1), Change::Add("Yan".into()), Change::Add("Zoe".into())];
    let night = apply(&evening(7), &changes).unwrap();
    assert!(night.rounds().iter().map(|round| round.games.len()).eq([1, 2, 2, 2]));
    assert_eq!(rounds_missed(&night, "7"), [1, 2, 3, 4]);
}

#[test]
fn a_lost_court_is_not_counted_and_is_the_last_to_come_back() {
    let lost = apply(&evening(13), &[Change::Played(1), courts("2,3")]).unwrap();
    assert_eq!(lost.courts(), [("1".into(), false), ("2".into(), true), ("3".into(), true)]);
    for (count, names) in [("2", "23"), ("3", "123")] {
        let round = apply(&lost, &[courts(count)]).unwrap().rounds()[3].clone();
        assert_eq!((0..round.games.len()).map(|game| round.court(game)).collect::<String>(), names);
    }
    let mut text = String::new();
    PlannedNight::new(lost, &History::default()).unwrap().write_text(&mut text).unwrap();
    assert!(text.starts_with("# 13 players on 2 courts, 4 rounds."));
}

#[test]
fn a_new_length_keeps_the_games_that_fit() {
    let before = evening(9);
    assert_eq!(apply(&before, &[Change::Rounds(2)]).unwrap().rounds(), &before.rounds()[..2]);
    assert_eq!(&apply(&before, &[Change::Rounds(6)]).unwrap().rounds()[..4], before.rounds());
}

#[test]
fn the_history_has_the_games_that_were_played_once() {
    // Each round has two games. With no sign of where the night stopped, all count.
    for (changes, games) in [
        (vec![], 8),
        (vec![Change::Keep(1)], 8),
        (vec![Change::Played(3)], 6),
        (vec![score(1, 1), score(2, 2)], 2),
        (vec![Change::Keep(1), score(2, 2)], 3),
    ] {
        let night = apply(&evening(9), &changes).unwrap();
        let mut history = History::default();
        history.add(&apply(&evening(9), &[score(1, 1)]).unwrap());
        history.add(&night);
        let mut text = String::new();
        PlannedNight::new(night, &history).unwrap().write_text(&mut text).unwrap();
        history.add_file(text.as_bytes(), &club_files::Options::default()).unwrap();
        assert!(history.nights().iter().map(Vec::len).eq([games]), "{changes:?}");
    }
}

#[test]
fn a_change_that_cannot_be_made_is_refused_with_its_cause() {
    let night = apply(&evening(7), &[score(2, 1)]).unwrap();
    for (changes, cause) in [
        (vec![Change::Played(4), Change::Add("Zoe".into())], "must reach round 5"),
        (vec![Change::Add("7".into())], "`7` is a player already"),
        (vec![stay("1", Some(2), None)], "first round of `1` must be from 3 to 4"),
        (vec![stay("1", Some(4), Some(3))], "last round of `1` must be from 4 to 4"),
        (vec![Change::Played(1)], "round 2 has a score"),
        (vec![Change::Played(3), Change::Keep(2)], "3 rounds are marked as played"),
        (vec![Change::Rounds(1)], "keeps 2 rounds"),
        (vec![score(1, 2)], "round 1 has no game 2"),
    ] {
        let message = apply(&night, &changes).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn an_absence_is_a_range_a_round_or_the_rest_of_the_night() {
    let parse =
        |text: &str| text.parse().ok().map(|Absence { name, first, last }| (name, first, last));
    assert_eq!(parse("Mary Ann:1-2"), Some(("Mary Ann".into(), 1, Some(2))));
    assert_eq!(parse("a:b: 3"), Some(("a:b".into(), 3, Some(3))));
    assert_eq!(parse("Jo-Jo:6-"), Some(("Jo-Jo".into(), 6, None)));
    for unclear in ["Bo", "Bo:", "Bo:-2", "Bo:1,3", "Bo:1-2-3", "Bo:x"] {
        assert_eq!(parse(unclear), None);
    }
}
