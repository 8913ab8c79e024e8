//! Rounds are gathered from a file.

use club_files::Reading;

use crate::check::reading;

/// Each round as its label, the first player of each game, and who rests.
fn outline(reading: &Reading) -> Vec<String> {
    let name = |player: &u32| reading.roster().name(*player);
    let mut outline = Vec::new();
    for round in reading.rounds().unwrap() {
        let first: Vec<&str> =
            round.games.iter().map(|game| name(&game.sides().next().unwrap()[0])).collect();
        let resting: Vec<&str> = round.resting.iter().map(name).collect();
        outline.push(format!("{}: {} / {}", round.label, first.join(" "), resting.join(" ")));
    }
    outline
}

#[test]
fn numbered_rounds_and_courts_are_put_in_order() {
    let by_court =
        "Court,Round,Home,Away,Bye\n2,10,Cy,Di,\n2,9,Bo,Di,Eli\n1,10,Ana,Bo,\n1,9,Ana,Cy,";
    assert_eq!(outline(&reading(by_court)), ["9: Ana Bo / Eli", "10: Ana Cy / "]);
}

#[test]
fn rounds_that_start_again_are_new_rounds_with_their_own_rests() {
    let night = |title: &str, rest: &str, first: &str| {
        format!("{title}\nRound 1\n{first} vs Di\nBye: {rest}\n")
    };
    let mut texts: Vec<String> = [
        ("Week 1", "Week 2"),
        ("## Week 1\n", "\n## Week 2\n"),
        ("Night 1", "Night 2"),
        ("Club night, 3 May 2026", "Club night, 10 May 2026"),
        ("2026-05-03\nSession 1", "2026-05-10\nSession 1"),
    ]
    .map(|(one, two)| night(one, "Cy", "Ana") + &night(two, "Ana", "Cy"))
    .into();
    texts.extend([
        "Date,Round,Home,Away,Bye\n2026-03-01,1,Ana,Di,Cy\n2026-03-08,1,Cy,Di,Ana".into(),
        "Week 1\nRound,Home,Away,Bye\n1,Ana,Di,Cy\nWeek 2\n1,Cy,Di,Ana".into(),
        "Week 1 Round 1: Ana v Di\nBye: Cy\nWeek 2 Round 1: Cy v Di\nBye: Ana".into(),
        "2026-03-01 R1 Ana v Di\nBye: Cy\n2026-03-08 R1 Cy v Di\nBye: Ana".into(),
        r#"{"weeks": [{"rounds": [{"games": ["Ana v Di"], "resting": ["Cy"]}]},
                      {"rounds": [{"games": ["Cy v Di"], "resting": ["Ana"]}]}]}"#
            .into(),
    ]);
    for text in texts {
        let sheet = reading(&text);
        assert_eq!(outline(&sheet), ["1: Ana / Cy", "1: Cy / Ana"], "{text}");
        assert!(sheet.lists_rests() && sheet.clashes().is_empty(), "{text}");
    }
}

#[test]
fn a_week_is_a_round_unless_nearly_everyone_plays_in_it_again() {
    let week = |games: &str| {
        [
            format!("Week 4\n{}", games.replace(',', " v ")),
            format!("Home,Away,Week\n{}", games.replace('\n', ",4\n")),
        ]
    };
    for text in week("Ana,Bo\nCy,Di\nAna,Eli\n") {
        assert_eq!(outline(&reading(&text)), ["4: Ana Cy Ana / "]);
        assert_eq!(reading(&text).clashes().len(), 1);
    }
    for text in week("Ana,Bo\nCy,Di\nAna,Cy\nBo,Di\n") {
        assert!(reading(&text).clashes().is_empty() && reading(&text).rounds().is_err());
    }
}

#[test]
fn a_game_in_no_round_is_named() {
    let error = reading("Ana vs Bo\nRound 2\nAna vs Cy").rounds().unwrap_err();
    assert_eq!(error.line(), Some(1));
}

#[test]
fn a_file_lists_its_rests_even_if_it_says_that_nobody_rests() {
    assert!(!reading("Round 1\nAna vs Bo").lists_rests());
    assert!(reading("Round 1\nAna vs Bo\nBye: nobody").lists_rests());
    assert!(reading("Round 1\nAna vs Bo\nCy vs BYE").lists_rests());
    assert!(reading(r#"{"rounds":[{"games":[[["Ana"],["Bo"]]],"resting":[]}]}"#).lists_rests());
}
