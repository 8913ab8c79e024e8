//! A benchmark as `cargo bench`, `cargo test` and nextest run it.

use std::path::PathBuf;

use fair_race::report::Run;

use crate::Ended;
use crate::parts::command;

crate::tests! {
    listing_runs_nothing,
    a_filter_skips_the_checks_of_what_it_leaves_out,
    an_option_that_does_nothing_is_refused,
    a_filtered_run_leaves_the_full_results_and_a_wrong_contender_is_not_timed,
    a_closed_pipe_ends_it_quietly,
    a_lone_contender_is_not_timed,
    every_input_of_a_size_is_timed_with_a_fresh_set_up,
    a_contender_that_hangs_or_overflows_its_stack_is_named,
    a_script_is_checked_and_timed,
}

fn run(part: &str, args: &str) -> Ended {
    Ended::of(command(part).args(args.split_whitespace()))
}

fn results(file: &str) -> PathBuf {
    std::env::current_exe().unwrap().ancestors().nth(3).unwrap().join("fair-race").join(file)
}

fn listing_runs_nothing() {
    let listed = run("sums", "--list --format terse wrong/1000 --bench");
    listed.says(0, "");
    assert_eq!(listed.printed, "sums/wrong/1000: benchmark\nsums/zeros/wrong/1000: benchmark\n");
    assert_eq!(run("sums", "--list --format terse --ignored").says(0, "").printed, "");
}

fn a_filter_skips_the_checks_of_what_it_leaves_out() {
    run("sums", "").says(1, "it was called");
    run("sums", "--test --bench right|loop").says(0, "Checking sums");
    run("sums", "--skip wrong --test-threads 2").says(0, "Checking sums");
    run("sums", "--exact sums/right/1000 --nocapture").says(0, "Checking sums");
    run("sums", "--exact wrong --bench").says(0, "the filter matches none of its rows");
}

fn an_option_that_does_nothing_is_refused() {
    run("sums", "--measurement-time 3 --bench").says(1, "invalid option '--measurement-time'");
    run("sums", "--test --sample-size 50 --bench").says(1, "--sample-size does nothing");
    run("sums", "--sample-size 3 --bench").says(1, "at least 7");
    run("sums", "--format json").says(1, "--format takes pretty or terse");
    run("sums", "( --bench").says(1, "not a regular expression");
}

fn a_filtered_run_leaves_the_full_results_and_a_wrong_contender_is_not_timed() {
    run("parts", "--bench --sample-size 7").says(1, "### parts/zeros").says(1, "wrong fails");
    run("parts", "--bench --sample-size 8 parts/right/1000").says(0, "| 1000 | right ");
    let full = Run::load(&results("parts.json")).unwrap();
    assert_eq!((full.results.len(), full.contenders("parts")), (8, vec!["loop", "right"]));
    let filtered = Run::load(&results("parts.filtered.json")).unwrap();
    assert_eq!((filtered.results.len(), filtered.results[0].laps_ns.len()), (1, 8));
}

fn a_closed_pipe_ends_it_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let ended = Ended::of(command("sums").arg("--list").stdout(writer));
    assert_eq!((ended.status, ended.remarks.as_str()), (Some(0), ""));
}

fn a_lone_contender_is_not_timed() {
    let ended = run("alone", "--bench --sample-size 7");
    ended.says(0, "| 100  | culprit").says(0, "nothing is left to check its answers");
    assert!(!ended.printed.contains("| 2000"), "{ended:#?}");
}

fn every_input_of_a_size_is_timed_with_a_fresh_set_up() {
    let ended = run("batches", "--bench --sample-size 7 noted");
    for event in ["s", "c", "d"] {
        ended.says(0, &format!("{event} [4, 3, 2, 1, 4, 3, 2, 1]"));
    }
}

fn a_contender_that_hangs_or_overflows_its_stack_is_named() {
    run("hang", "").says(1, "culprit fails at size 7, seed 1: it gives no answer in 1s");
    if cfg!(unix) {
        let ended = run("overflow", "");
        let last_words = "culprit fails at size 7, seed 1: the program died in that call";
        assert!(ended.status != Some(0) && ended.remarks.contains(last_words), "{ended:#?}");
    }
}

fn a_script_is_checked_and_timed() {
    run("scripted 50", "--bench --sample-size 7 /script/").says(0, "| script    | 50.0 µs |");
    run("scripted wrong", "").says(1, "It answers 1, and the plain version says 0");
    run("scripted hang", "").says(1, "It gives no answer in 1s");
    run("scripted quit", "").says(1, "It ends without an answer");
    run("scripted babble", "").says(1, "It prints `Hello`, which cannot be read");
    run("scripted 3000000", "--bench /script/").says(1, "script is too slow for every size");
}
