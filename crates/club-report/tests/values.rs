//! A program gets a report's results as values, without going through its JSON.

use cards_report::prose::{Piece, Prose};
use cards_report::text::{Part, Style};
use club_report::{Club, Context, NightRequest, PlanRequest, Players, Settling};

#[test]
fn partners_have_still_to_meet() -> Result<(), Box<dyn std::error::Error>> {
    let reading = club_files::read("Ana & Bo vs Cy & Di", &club_files::Options::default())?;
    let club = Club::new(reading, Settling { flag: |_| String::new(), advice: |_| String::new() })?;
    let checked = club_report::check(club, 1, &Context::new(0))?;
    assert_eq!(checked.verdict.missing_count, 2);
    assert!(checked.verdict.missing.pairs().eq([["Ana", "Bo"]]));
    assert_eq!(checked.roster.rows().next().unwrap().met.unwrap()[1..], [false, true, true]);

    let plan = PlanRequest::default().plan(&Players::Count(8), &mut Context::new(0))?;
    assert_eq!(plan.lower_bound, 3);
    Ok(())
}

#[test]
fn as_prose_a_night_loses_its_comment_signs_and_its_rounds() {
    let night = NightRequest::default().plan(&Players::Count(4), &mut Context::new(0)).unwrap();
    let prose = Prose::of(&night).unwrap();
    let title = Piece::Words(Style::Plain, "4 players on 1 court, 3 rounds.".into());
    assert_eq!(prose.part(Part::Summary), [[title]]);
    assert!(prose.part(Part::Figure).is_empty());
}
