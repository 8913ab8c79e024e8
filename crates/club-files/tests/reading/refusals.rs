//! A refusal shows what was seen, and proposes only what is sure.

use club_files::{Doubt, Options, Remedy, read};

use crate::check::{check, check_with, options, sides, skipping};

/// The proposed sides, after `no header` if that is proposed too.
#[track_caller]
fn proposal(text: &str) -> Option<String> {
    let error = read(text, &Options::default()).unwrap_err();
    let [Remedy::ChooseSides(proposal)] = &error.remedies()[..] else { panic!("{error}") };
    let proposal = proposal.as_ref()?;
    Some(format!(
        "{}{}",
        if proposal.no_header { "no header " } else { "" },
        proposal.sides.join(" ")
    ))
}

#[test]
fn every_column_is_shown_with_samples() {
    let header: Vec<String> = (1..=40).map(|number| format!("x{number}")).collect();
    let text = format!("{}\n{}Kim\n{}Max", header.join(","), "0,".repeat(39), "1,".repeat(39));
    check(&text, Err("40 `x40`  Kim, Max"));
}

#[test]
fn one_pool_of_names_in_two_columns_is_proposed() {
    assert_eq!(proposal("Nro,Koti,Vieras\n1,Kim,Max\n2,Max,Oz").unwrap(), "2 3");
    assert_eq!(proposal("Kim,Max,H,H\nMax,Oz,D,D\nOz,Kim,A,A").unwrap(), "no header 1 2");
    let teams = "Eka,Toka,Tulos,Kolmas,Neljäs\nKim,Lou,6-2,Max,Noa\nMax,Kim,6-2,Noa,Lou\nNoa,Max,6-2,Lou,Kim";
    assert_eq!(proposal(teams).unwrap(), "1,2 4,5");
}

#[test]
fn the_cells_beside_a_column_of_vs_are_offered_as_columns_and_never_as_one_name() {
    let chosen = options(|options| {
        options.sides = vec!["2,3".into(), "5,6".into()];
        options.no_header = true;
    });
    for separator in [",", ";", "\t", "|"] {
        let text = "1,Kim,Lou,vs,Max,Noa\n2,Kim,Max,vs,Lou,Oz\n3,Max,Oz,vs,Kim,Lou"
            .replace(',', separator);
        assert_eq!(proposal(&text).unwrap(), "no header 2,3 5,6", "{text}");
        check_with(&skipping(), &text, Err("the sides are not clear"));
        check_with(&chosen, &text, Ok("Kim+Lou/Max+Noa; Kim+Max/Lou+Oz; Max+Oz/Kim+Lou"));
    }
    assert_eq!(proposal("Kim,vs,Max\nMax,vs,Oz\nOz,vs,Kim").unwrap(), "no header 1 3");
}

#[test]
fn four_friends_who_always_all_play_are_not_taken_for_repeated_headers() {
    let text = "R1\tKim\tLou\tvs\tMax\tNoa\nR2\tKim\tMax\tvs\tLou\tNoa";
    assert_eq!(proposal(text), None);
    check_with(&sides(&["2,3", "5,6"]), text, Ok("Kim+Lou/Max+Noa; Kim+Max/Lou+Noa"));
}

#[test]
fn a_word_that_every_row_has_does_not_prove_the_first_a_header() {
    for word in ["vs", "Court", "Round", "Score"] {
        let text = format!("Kim,Lou,{word},Max,Noa\nAl,Bo,{word},Cy,Di\nEd,Flo,{word},Gus,Hal");
        check_with(&sides(&["1,2", "4,5"]), text, Err("may be the header or a game"));
    }
}

#[test]
fn a_slip_in_a_name_is_not_blamed_on_the_columns() {
    check("Kim, vs Max\nMax, Lou vs Oz", Err("a name is missing"));
    check("Kim &;vs;Max\nMax;vs;Oz", Err("a name is missing"));
}

#[test]
fn nothing_else_is_proposed() {
    for text in [
        "N,E,S,W\nKim,Max,Lou,Noa\nMax,Lou,Noa,Kim",
        "Nro,X,Y,Z,W\n1,Kim,Lou,Max,Noa\n2,Kim,Noa,Max,Lou",
        "Nro,Koti,Seura,Seura,Vieras\n1,Kim,Owls,Cats,Max\n2,Max,Bats,Owls,Oz",
        "Game,X,Y\n1,Kim,Lou\n1,Max,Noa\n2,Lou,Max\n2,Noa,Kim",
        "Player,Team,Opponent\nKim,Owls,Cats\nMax,Cats,Owls",
        "1,A,B\n2,C,D",
        "Round,Team 2,Resting\n1,Kim & Lou,Oz\n2,Oz & Lou,Kim",
    ] {
        assert_eq!(proposal(text), None, "{text}");
    }
}

#[test]
fn crosstables_and_pairing_tables_are_not_read_as_games() {
    assert_eq!(proposal(",Red,Blue,Green\nRed,,2-1,0-0\nBlue,1-1,,3-0\nGreen,0-2,1-0,"), None);
    assert_eq!(proposal("No,Name,1,2,3\n1,Kim,X,1,0\n2,Max,0,X,1\n3,Oz,1,0,X"), None);
    check("Round 1: 1-4, 2-3\nRound 2: 4-3, 1-2", Err("pairing table"));
}

#[test]
fn a_quote_that_swallows_rows_is_an_error_even_when_bad_games_are_skipped() {
    for rows in [
        "Kim,Max,\"a\nKim,Oz,b\nOz,Max,\"c",
        "Kim,Max,\"a\nKim,Oz,b\nOz,Max,5\"",
        "Kim,Max,\"a\nKim,Oz,b",
    ] {
        check_with(&skipping(), format!("Home,Away,Notes\n{rows}"), Err("line 2: a quote"));
    }
    check("Home,Away,Notes\nKim,Max,\"late,\nwet, windy, cold\"", Ok("Kim/Max"));
}

#[test]
fn a_spreadsheet_error_or_half_a_team_is_no_player() {
    for header in ["Home,Away", "Player 1,Player 2"] {
        for cell in [
            "#N/A",
            "#REF!",
            "#DIV/0!",
            "Oz & #VALUE!",
            "Err:502",
            "#ЗНАЧ!",
            "#Н/Д",
            "#NAAM?",
            "#NV",
        ] {
            check(&format!("{header}\nKim,Max\n{cell},Kim"), Err("spreadsheet's error"));
        }
        check(&format!("{header}\nKim &,Max &\nLou,Noa"), Err("a name is missing"));
    }
}

#[test]
fn no_remedy_is_offered_that_would_change_who_played() {
    let remedies = |text: &str| match read(format!("Kim vs Max\n{text}"), &Options::default()) {
        Ok(reading) => reading.doubts().iter().flat_map(Doubt::remedies).collect(),
        Err(error) => error.remedies(),
    };
    for text in [
        "Oz vs Pia, Al, Rex vs Sue",
        "Kim - Max",
        "Oz vs Kim, well played",
        "Postponed:\nOz vs Pia",
        "Oz vs Pia 6-2 postponed from May",
    ] {
        assert_eq!(remedies(text), [], "{text}");
    }
    for no_game in ["Oz vs Oz", "#N/A vs Oz", "Oz vs"] {
        assert_eq!(remedies(no_game), [Remedy::SkipInvalid]);
    }
    assert_eq!(remedies("Oz vs Oz\nOz vs Pia, Al, Rex vs Sue"), []);
}

#[test]
fn options_that_do_not_fit_the_file_are_refused() {
    check_with(&sides(&["1", "2"]), "Kim vs Max", Err("no table"));
    check_with(
        &options(|options| options.sheet = Some("A".into())),
        "Kim vs Max",
        Err("no workbook"),
    );
}
