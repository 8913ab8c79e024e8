//! The reports that the `cards` command gives too. Each goes to Python as its text and its JSON.

use cards_core::Goal;
use cards_report::heap::{CheckRequest, DeckSize, Place, SteerRequest};
use cards_report::{Context, Report};
use pyo3::prelude::*;

use crate::arguments::{Object, value_error, whole};
use crate::deck::names;
use crate::hand::tops;

type TextAndJson = (String, String);

/// Whether the trick works, with its picture if the deck is small enough for one.
#[pyfunction]
pub fn diagnose(
    cards: &Object<'_>,
    n_heaps: &Object<'_>,
    rounds: &Object<'_>,
    gather: &str,
    deal: &str,
) -> PyResult<(TextAndJson, Option<String>)> {
    let mut request = CheckRequest::default();
    request.trick.deck.size = deck_size(cards)?;
    request.trick.routine.heaps = vec![whole(n_heaps, "n_heaps")?];
    request.trick.routine.rounds = Some(whole(rounds, "rounds")?);
    request.trick.routine.gathers =
        gather.split(',').map(str::parse).collect::<Result<_, _>>().map_err(value_error)?;
    request.trick.routine.deal = deal.parse().map_err(value_error)?;
    // The exercises' functions refuse any other deck.
    request.equal_heaps = true;
    // Nothing is shuffled, so any seed will do.
    let mut context = Context::new(0);
    let (verdict, _) = request.answer(&mut context).map_err(value_error)?;

    // Asked again with the picture, the request can fail only for being too large to draw.
    request.draw = true;
    let picture = request.answer(&mut context).ok().and_then(|(_, picture)| picture);
    Ok((written(&verdict)?, picture))
}

/// The gathers that bring any card to `position`.
#[pyfunction]
pub fn steer(
    cards: &Object<'_>,
    position: &Object<'_>,
    n_heaps: &Object<'_>,
    rounds: Option<&Object<'_>>,
    deal: &str,
) -> PyResult<TextAndJson> {
    let mut request = SteerRequest::default();
    request.deck.size = deck_size(cards)?;
    request.heaps = vec![whole(n_heaps, "n_heaps")?];
    request.rounds = rounds.map(|rounds| whole(rounds, "rounds")).transpose()?;
    request.deal = deal.parse().map_err(value_error)?;
    let target = Place::Position(whole(position, "position")?);
    written(&cards_report::heap::steer(&request, target).map_err(value_error)?)
}

/// The best flip for a goal, or for reaching a target.
#[pyfunction]
pub fn advise(
    cards: &Object<'_>,
    goal: Option<&str>,
    target: Option<&Object<'_>>,
) -> PyResult<TextAndJson> {
    let goal = match (goal, target) {
        (Some(_), Some(_)) => return Err(value_error("give a goal or a target, not both")),
        (None, Some(target)) => Goal::Target(whole::<u64>(target, "target")?.into()),
        (None | Some("sure"), None) => Goal::Sure,
        (Some("mean"), None) => Goal::Mean,
        (Some("simple"), None) => Goal::Simple,
        (Some(other), None) => {
            return Err(value_error(format!("{other:?} is not a goal: use sure, mean or simple")));
        }
    };
    written(&cards_report::hand::advise(&tops(cards)?, goal).map_err(value_error)?)
}

/// A cell of CSV that no spreadsheet will run as a formula.
#[pyfunction]
pub fn defuse(cell: &str) -> String {
    user_text::defuse(cell).into_owned()
}

/// From a deck, or from its number of cards.
fn deck_size(cards: &Object<'_>) -> PyResult<DeckSize> {
    if cards.len().is_err() {
        return Ok(DeckSize::Cards(whole(cards, "the number of cards")?));
    }
    let json = cards.py().import("json")?.call_method1("dumps", (names(cards)?,))?;
    Ok(DeckSize::Names(json.extract()?))
}

fn written(report: &impl Report) -> PyResult<TextAndJson> {
    let mut text = String::new();
    report.write_text(&mut text)?;
    let mut json = Vec::new();
    cards_report::write_json(&mut json, report, None)?;
    Ok((text, String::from_utf8(json)?))
}
