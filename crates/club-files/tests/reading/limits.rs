//! Past a limit the refusal names it, even if bad games are skipped.

use crate::check::{check_with, skipping};

#[test]
fn each_limit_is_refused_by_name() {
    for (text, limit) in [
        (" ".repeat(club_files::MAX_FILE_BYTES + 1), "32 MiB"),
        ("a vs b\n".repeat(200_001), "200000 lines"),
        (format!("Home,Away\nKim,Max{}", ",".repeat(3_000_000)), "3000000 cells"),
        (format!("{}\nKim,Max", "Home,Away,".repeat(101)), "100 games in a row"),
        (format!("Home,Away{}\nKim,Max", ",x".repeat(20_001)), "20000 columns"),
        (format!("Kim vs Max{}", " !".repeat(500_000)), "500000 words"),
        (format!("{}1{}", r#"{"a":["#.repeat(40), "]}".repeat(40)), "32 levels"),
        (format!("[{}[1,2]]", "[1,2],".repeat(200_000)), "200000 games"),
    ] {
        check_with(&skipping(), text, Err(&format!("past the limit of {limit}")));
    }
}
