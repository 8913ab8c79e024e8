//! A list gains no player, and loses none, without a doubt.

use club_files::{ListOptions, Names, OddLines, Remedy, read_names};

const FOUR: &str = "Ana|Bo|Cy|Di";

/// Expects the names between bars, and the lines that are in doubt.
#[track_caller]
fn check(text: &str, names: &str, doubts: &[u32]) {
    check_with(&ListOptions::default(), text, names, doubts);
}

#[track_caller]
pub fn check_with(options: &ListOptions, file: impl AsRef<[u8]>, names: &str, doubts: &[u32]) {
    let text = String::from_utf8_lossy(file.as_ref());
    let list = read_names(&file, options).unwrap_or_else(|error| panic!("in {text:?}: {error}"));
    let read: Vec<&str> =
        (1..=list.roster().len()).map(|player| list.roster().name(player)).collect();
    let lines: Vec<u32> = list.doubts().iter().map(club_files::Doubt::line).collect();
    assert_eq!((read.join("|").as_str(), lines.as_slice()), (names, doubts), "in {text:?}");
}

#[test]
fn ordinary_names_raise_no_doubt() {
    for names in [
        "Bo|María del Carmen García de la Vega|J.P.|Anne-Marie O'Neil|May|Lee, K|Jan van 't Hof",
        "李明|Иван Петров|محمد علي|สมชาย ใจดี|Zoë|Omar al-Rashid|You Li",
        "ana|bo smith|cy|Di",
        "Player 1|Player 2|Player 12|Player 21",
        "Oak Tennis Club|Elm Tennis Club|Ash Tennis Club",
        "ANNA|BRUNO|CARLA",
    ] {
        check(&names.replace('|', "\n"), names, &[]);
    }
}

#[test]
fn titles_and_greetings_are_left_out() {
    check("Hi all\nDarts tonight 7pm\nAna\nBo\nCy\nDi\nSee you there!", FOUR, &[1, 2, 7]);
    check("Ana\nBo\nCy\nDi\n\nKind regards,\nEli", FOUR, &[6]);
}

#[test]
fn a_line_that_may_be_a_player_or_not_is_asked_about() {
    let plain = ["Bring water", "Friday Social", "LADIES", "Hall 2"];
    let plain = plain.map(|odd| (format!("Ana\nBo\nCy\nDi\n{odd}"), odd));
    let numbered = ("1. Ana\n2. Bo\n3. Cy\n4. Di\n1. Eli".to_owned(), "Eli");
    for (text, odd) in plain.into_iter().chain([numbered]) {
        let mut options = ListOptions::default();
        assert_eq!(read_names(&text, &options).unwrap_err().remedies(), [Remedy::ChooseOddLines]);
        options.odd_lines = OddLines::Keep;
        check_with(&options, &text, &format!("{FOUR}|{odd}"), &[5]);
        options.odd_lines = OddLines::LeaveOut;
        check_with(&options, &text, FOUR, &[5]);
    }
    check("Ana\n\"Bring water\"", "Ana|Bring water", &[]);
}

#[test]
fn a_couple_is_asked_about() {
    let text = "Ana & Bo\nCy\nDi";
    let mut options = ListOptions::default();
    let remedies = read_names(text, &options).unwrap_err().remedies();
    assert_eq!(remedies, [Remedy::WholeNames, Remedy::SplitNames]);
    options.names = Names::Split;
    check_with(&options, text, FOUR, &[]);
    options.names = Names::Whole;
    check_with(&options, text, "Ana & Bo|Cy|Di", &[]);
}

#[test]
fn numbers_on_one_line_and_the_stamps_of_a_chat_are_no_part_of_a_name() {
    check("1.Ana 2.Bo 3.Cy 4.Di", FOUR, &[]);
    check("[4/5/26, 19:02] Oz: 1. Ana\n2. Bo\n3. Cy\n4. Di", FOUR, &[]);
    let chat = "[4/5/26, 19:02] Oz: me\n[4/5/26, 19:03] Pia: Rex";
    assert!(read_names(chat, &ListOptions::default()).unwrap_err().to_string().contains("a chat"));
}

#[test]
fn a_numbered_list_is_found_in_a_message_of_any_length() {
    let above = "*Oak padel*\n12 March\n- bring water\n- pay first\nSubs: £5\nSee you there\n";
    check(&format!("{above}1. Ana\n2. Bo\n3. Cy\n4. Di\nCome early"), FOUR, &[2, 3, 4, 11]);
    check("Eli\n1. Ana\n2. Bo\n3. Cy\n4. Di", FOUR, &[1]);
    check("3. Ana\n1. Bo\n2. Cy\n4. Di", FOUR, &[]);
}

#[test]
fn empty_places_are_no_players() {
    check("1 Ana\n2 Bo\n3\n4 Cy\n5 Di\n6\n7\n8\n9\n10\n11", FOUR, &[]);
    check("1️⃣ Ana\n2️⃣ Bo\n3️⃣ Cy\n4️⃣ Di\n5️⃣\n6. ____\n7. ?\n8. …", FOUR, &[]);
}

#[test]
fn reserves_are_left_out() {
    for heading in ["Reserves", "WAITING LIST:", "*Subs*", "Can't make it", "Maybe: Fay"] {
        check(&format!("Ana\nBo\nCy\nDi\n\n{heading}\nEli"), FOUR, &[6]);
        check(&format!("1. Ana\n2. Bo\n3. Cy\n4. Di\n{heading}\n1. Eli"), FOUR, &[5]);
    }
    check("In: Ana, Bo, Cy, Di\nOut: Eli", FOUR, &[2]);
    check("No,Name\n1,Ana\n2,Bo\n3,Cy\n4,Di\nReserves,\n5,Eli", FOUR, &[6]);
}

#[test]
fn ticks_and_remarks_come_off_and_unknown_ones_are_doubted() {
    check("✅ Ana\nBo ✔️\nCy (paid)\nDi - yes", FOUR, &[]);
    check("- [x] Ana\n- [x] Bo\n- [ ] Cy\n- [x] Di", FOUR, &[3]);
    check("Ana\nBo - Yes please\nCy\nDi", FOUR, &[2]);
    check("Ana +1\nBo (from 8)\nCy 🎾\nDi", FOUR, &[1, 2]);
    check("Ana 3.5\nBo <bo@example.org>\nCy\nDi", FOUR, &[1, 2]);
}

#[test]
fn whoever_is_struck_out_or_said_no_is_left_out() {
    for gone in ["~~Eli~~", "~Eli~", "E̶l̶i̶", "Eli ❌", "Eli - no", "Eli (reserve)"] {
        check(&format!("Ana\nBo\n{gone}\nCy\nDi"), FOUR, &[3]);
    }
    let form = |heading: &str, answer: &str| {
        format!("Name,{heading}\nAna,Yes\nBo,Yes\nEli,{answer}\nCy,Yes\nDi,Yes")
    };
    for answer in ["No", "Not this week", "FALSE", "Waitlist"] {
        check(&form("Are you coming?", answer), FOUR, &[4]);
    }
    check(&form("Are you coming?", ""), "Ana|Bo|Eli|Cy|Di", &[4]);
    check(&form("Tuletko?", "No"), "Ana|Bo|Eli|Cy|Di", &[4]);
    check(&form("Paid", "No"), "Ana|Bo|Eli|Cy|Di", &[]);
}

#[test]
fn a_note_below_a_table_is_left_out() {
    check("Level,Name\n3,Ana\n3,Bo\n2,Cy\n1,Di\n,\nBring shuttles,", FOUR, &[7]);
    check("Name;Level\nAna;3\nBo;3\nCy;2\nDi;1\n\nPay at the desk", FOUR, &[7]);
}

#[test]
fn the_heading_of_a_column_that_is_chosen_by_number_is_no_player() {
    let mut second = ListOptions::default();
    second.column = Some("2".into());
    let rows = "1,Ana\n2,Bo\n3,Cy\n4,Di";
    for header in ["", "Nro,Pelaaja\n", "When,Your full name\n"] {
        check_with(&second, format!("{header}{rows}"), FOUR, &[]);
    }
}
