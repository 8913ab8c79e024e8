//! Handing out, and marking a class.

use std::fs;

use tempfile::tempdir;

use crate::project::{edit, lesson, solve};

#[test]
fn start_writes_nothing_if_one_of_its_files_exists() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("README.md"), "mine").unwrap();
    let (status, printed) = lesson(folder.path(), &["start", "1", "."]);
    assert!(status == 2 && printed.contains("README.md exists"), "{printed}");
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(folder.path().join("README.md")).unwrap(), "mine");
}

#[test]
fn a_hang_a_flood_or_an_early_exit_fails_that_student_alone_and_names_stay_text() {
    let class = tempdir().unwrap();
    let victim = class.path().join("=Eve, E").join("src/lib.rs");
    let students = [
        ("hangs", "loop { std::thread::park(); }".into(), "stopped at the limit of 3s"),
        ("floods", r#"loop { print!("{}", "x".repeat(1 << 20)); }"#.into(), "limit of 10 MiB"),
        ("exits", format!("std::fs::write({victim:?}, []); std::process::exit(0);"), "status: 0"),
        ("=Eve, E", String::new(), "\"'=Eve, E\",4,3,3,,"),
    ];
    let mut args = vec!["check", "--csv", "--seconds=3", "absent"];
    for (name, code, _) in &students {
        solve("4-interface", &class.path().join(name));
        let edits = format!("@ src/club.rs\n- -> bool {{\n+ -> bool {{ {code}");
        edit(&class.path().join(name), &edits);
        args.push(name);
    }
    let (status, csv) = lesson(class.path(), &args);
    let rows: Vec<&str> = csv.lines().collect();
    assert!(status == 1 && rows.len() == 6 && rows[1].starts_with("absent,,0,,,"), "{csv}");
    for (row, (_, _, expected)) in rows[2..].iter().zip(students) {
        assert!(row.contains(expected), "{row}");
    }
}
