//! Whatever a report suggests can be typed in, and then gives what it promised.

use cards_report::heap::{
    CheckRequest, Deal, DeckSize, Place, SteerRequest, Trick, Verdict, crib_sheet, steer,
};
use cards_report::parse::{field, words};
use cards_report::text::{Style, Text};
use cards_report::{Context, Report, Setting};

type Suggestion = Vec<(Setting, String)>;

/// A writer that keeps only the suggestions.
#[derive(Default)]
struct Suggestions(Vec<Suggestion>);

impl Text for Suggestions {
    fn put(&mut self, style: Style, _text: &str) -> std::io::Result<()> {
        assert!(!matches!(style, Style::Setting(_)), "a setting stands outside any suggestion");
        Ok(())
    }

    fn suggest(&mut self, settings: &[(Setting, String)]) -> std::io::Result<()> {
        self.0.push(settings.to_vec());
        Ok(())
    }
}

fn suggestions(report: &impl Report) -> Vec<Suggestion> {
    let mut found = Suggestions::default();
    report.write_text(&mut found).unwrap();
    found.0
}

/// The trick after typing in these settings.
fn changed(trick: &Trick, settings: &[(Setting, impl AsRef<str>)]) -> Trick {
    let mut trick = trick.clone();
    for (setting, text) in settings {
        let text = text.as_ref();
        let routine = &mut trick.routine;
        match setting {
            Setting::Cards => trick.deck.size = DeckSize::Cards(field::cards(text).unwrap()),
            Setting::Rounds if text.is_empty() => routine.rounds = None,
            Setting::Rounds => routine.rounds = Some(field::rounds(text).unwrap()),
            Setting::Heaps => {
                routine.heaps = words(text).map(|word| field::heaps(word).unwrap()).collect();
            }
            Setting::Gather => {
                routine.gathers = words(text).map(|word| field::gather(word).unwrap()).collect();
            }
            other => panic!("a trick has no {other}"),
        }
    }
    trick
}

/// Every deck from 7 to 130 cards, with even, odd and mixed heaps, dealt both ways.
fn tricks() -> Vec<Trick> {
    let routines = [
        ["3", "middle", "2"],
        ["3", "middle", "3"],
        ["3", "t,m,b", ""],
        ["4", "1", "3"],
        ["5", "4", "1"],
        ["4,3", "top,middle", "2"],
        ["2", "bottom", "4"],
        ["2", "top,bottom", "5"],
        ["5,3", "4,middle", "2"],
        ["7,2,2,2", "bottom", "4"],
        ["3,3,3,2,2,2", "1", "6"],
    ];
    let mut tricks = Vec::new();
    for cards in 7..=130 {
        for [heaps, gather, rounds] in routines {
            for deal in [Deal::FaceUp, Deal::FaceDown] {
                let settings =
                    [(Setting::Heaps, heaps), (Setting::Gather, gather), (Setting::Rounds, rounds)];
                let mut trick = changed(&Trick::default(), &settings);
                trick.deck.size = DeckSize::Cards(cards);
                trick.routine.deal = deal;
                tricks.push(trick);
            }
        }
    }
    tricks
}

fn steering(trick: &Trick) -> SteerRequest {
    let mut request = SteerRequest::from(trick);
    request.rounds = trick.routine.rounds;
    request
}

/// Tries every suggestion that `ask` makes for any of the tricks.
fn check<R: Report>(ask: impl Fn(&Trick) -> R, is_mended: impl Fn(&R) -> bool) {
    let mut tried = 0;
    for trick in tricks() {
        for suggestion in suggestions(&ask(&trick)) {
            assert!(
                is_mended(&ask(&changed(&trick, &suggestion))),
                "{trick:?} with {suggestion:?}"
            );
            tried += 1;
        }
    }
    assert!(tried > 100, "only {tried} suggestions were made");
}

fn verdict(trick: &Trick) -> Verdict {
    let mut request = CheckRequest::default();
    request.trick = trick.clone();
    request.answer(&mut Context::new(0)).unwrap().0
}

#[test]
fn every_remedy_makes_the_trick_work() {
    check(verdict, Report::is_yes);
}

#[test]
fn the_heaps_that_are_suggested_for_a_trick_make_it_work() {
    let mut tried = 0;
    for trick in tricks() {
        for suggestion in suggestions(&crib_sheet(&(&trick).into(), &Context::new(0)).unwrap()) {
            let mended = changed(&trick, &suggestion);
            assert!(verdict(&mended).is_yes(), "{trick:?} with {suggestion:?}");
            tried += 1;
        }
    }
    assert!(tried > 100, "only {tried} suggestions were made");
}

#[test]
fn the_suggested_rounds_reach_the_target() {
    for nth in 1..=7 {
        check(|trick| steer(&steering(trick), Place::Nth(nth)).unwrap(), Report::is_yes);
    }
}

#[test]
fn the_suggested_heaps_give_a_rule_to_do_in_your_head() {
    let has_rule = |crib: &_| serde_json::json!(crib)["rule"].is_object();
    check(|trick| crib_sheet(&steering(trick), &Context::new(0)).unwrap(), has_rule);
}
