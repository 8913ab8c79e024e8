//! Ratios, growth, tables, plots and saved runs, from made-up times.

use std::cmp::Ordering;
use std::fs;
use std::path::Path;

use fair_race::numbers;
use fair_race::report::{
    Measurement, Ratio, Run, bytes, figure, growth, plot, ranking, table, time,
};
use serde_json::Value;

fn with_laps(laps_ns: Vec<f64>) -> Measurement {
    let mut result = Measurement::default();
    result.laps_ns = laps_ns;
    result
}

/// A run of the group `sorting`, from sizes, names and times that are the same in every lap.
fn run_of(results: &[(u64, &str, f64)]) -> Run {
    let result = |&(size, name, ns): &(u64, &str, f64)| {
        let mut result = Measurement::new("sorting", name, size).with_samples(&[ns]);
        result.laps_ns = vec![ns; 11];
        result
    };
    Run::new("abacus".into(), results.iter().map(result).collect())
}

/// Random numbers from 0 to 1.
fn fractions(seed: u64) -> impl FnMut() -> f64 {
    let mut numbers = numbers(seed);
    move || numbers.next().unwrap() as f64 / u64::MAX as f64
}

#[test]
fn laps_are_paired_so_a_drift_cancels() {
    let quick = with_laps((1..=40).map(f64::from).collect());
    let slow = with_laps((1..=11).map(|lap| f64::from(2 * lap)).collect());
    assert_eq!(slow.divided_by(&quick).unwrap().to_string(), "2.00× (1.60–2.50)");
    assert_eq!(slow.divided_by(&with_laps(vec![1.0; 6])), None);
}

#[test]
fn one_build_calls_a_winner_only_past_a_quarter() {
    let ratio = |ns| with_laps(vec![ns; 100]).divided_by(&with_laps(vec![100.0; 100])).unwrap();
    let verdicts = [79.0, 81.0, 124.0, 126.0].map(|ns| ratio(ns).verdict());
    assert_eq!(verdicts, [Some(Ordering::Less), None, None, Some(Ordering::Greater)]);
}

#[test]
fn the_interval_of_laps_leaves_out_as_many_as_the_binomial_distribution_allows() {
    // Of 7 tosses, no heads has a chance of 1/128. Of 11, at most one has 12/2048.
    for (laps, left_out) in [(7, 0), (10, 0), (11, 1), (20, 4), (100, 37)] {
        let doubling = with_laps((0..laps).map(|lap| 2f64.powi(lap)).collect());
        let ratio = doubling.divided_by(&with_laps(vec![1.0; 100])).unwrap();
        let ends = [ratio.low, ratio.high].map(|end| end.log2() as i32);
        assert_eq!(ends, [left_out, laps - 1 - left_out]);
    }
}

/// The ratio over made-up link orders. In each, either function is slower by `luck` half of the
/// time, and its time is out by up to 2%.
fn over_orders(orders: usize, true_ratio: f64, luck: f64, seed: u64) -> Ratio {
    let mut fraction = fractions(seed);
    let [one, other] = [true_ratio, 1.0].map(|work| {
        let mut result = Measurement::default();
        for _ in 0..orders {
            let placement = if fraction() < 0.5 { 1.0 + luck } else { 1.0 };
            result.orders_ns.push(vec![work * placement * (1.0 + 0.02 * fraction())]);
        }
        result
    });
    one.divided_by(&other).unwrap()
}

#[test]
fn equal_code_seldom_gets_a_verdict_however_often_the_link_orders_are_looked_at() {
    for luck in [0.05, 0.14, 2.0] {
        let has_verdict = |&seed: &u64| {
            (8..=64)
                .step_by(8)
                .any(|orders| over_orders(orders, 1.0, luck, seed).verdict().is_some())
        };
        assert!((0..500).filter(has_verdict).count() <= 10, "with a luck of {luck}");
    }
}

#[test]
fn enough_link_orders_find_five_percent_nine_times_in_ten() {
    for (luck, orders) in [(0.0, 8), (0.05, 24), (0.14, 128)] {
        let verdict = |seed| over_orders(orders, 1.05, luck, seed).verdict();
        let found = (0..500).filter(|&seed| verdict(seed) == Some(Ordering::Greater));
        assert!(found.count() >= 450, "with a luck of {luck}");
    }
}

#[test]
fn quartiles_lie_between_the_samples() {
    let result = Measurement::default().with_samples(&[40.0, 10.0, 30.0, 20.0]);
    assert_eq!(format!("{} {:?}", result.median_ns, result.quartiles_ns), "25 [17.5, 32.5]");
}

#[test]
fn known_laws_of_growth_are_recognised_despite_the_cost_of_a_call_and_a_cache() {
    let of = |sizes: &[f64], time: fn(f64) -> f64| {
        let points: Vec<_> = sizes.iter().map(|&size| (size, time(size))).collect();
        growth(&points).unwrap_or("unknown".into())
    };
    let sizes = [1e1, 1e2, 1e3, 1e4, 1e5, 1e6];
    assert_eq!(of(&sizes, |_| 7.0), "flat");
    assert_eq!(of(&sizes, |n| 500.0 + n), "about n^1.0");
    assert_eq!(of(&sizes, |n| 500.0 + n * n / 4.0), "about n^2.0");
    assert_eq!(of(&sizes, |n| if n < 1e6 { n } else { 4.0 * n }), "about n^1.0");
    assert_eq!(of(&[4.0, 8.0, 12.0], |n| 3f64.powf(n)), "about 3.0^n");
    assert_eq!(of(&[10.0], |n| n), "unknown");
}

#[test]
fn a_line_overtakes_a_square_where_the_two_are_equal() {
    let mut results = Vec::new();
    for size in [10, 100, 1_000] {
        results.push((size, "square", (size * size) as f64));
        results.push((size, "line", (40 * size) as f64));
    }
    let text = ranking(&run_of(&results), "sorting");
    let sentences = "Growth of square: about n^2.0.\nGrowth of line: about n^1.0.\n\
                     line overtakes square between sizes 10 and 100, at about 40.";
    assert!(text.ends_with(sentences), "{text}");
}

#[test]
fn contenders_within_the_interval_are_not_told_apart_and_do_not_overtake() {
    let results =
        [(1, "a", 100.0), (1, "b", 114.0), (1, "quick", 50.0), (2, "a", 114.0), (2, "b", 100.0)];
    let text = ranking(&run_of(&results), "sorting");
    let rows: Vec<&str> = text.lines().skip(2).collect();
    assert!(rows[1].contains("2.00× (1.60–2.50)") && !rows[1].contains("cannot"), "{text}");
    assert!(rows[2].contains("cannot tell apart from a"), "{text}");
    assert!(!text.contains("overtakes") && text.contains("`cargo race` can"), "{text}");
}

#[test]
fn no_ratio_against_the_fastest_is_below_one_whatever_the_laps_say() {
    let mut run = run_of(&[(1, "a", 100.0), (1, "b", 110.0)]);
    run.results[1].laps_ns = vec![85.0; 11];
    assert!(ranking(&run, "sorting").contains("1.10× (0.68–1.10)"));
}

#[test]
fn items_a_second_are_shown_if_they_were_counted() {
    let mut run = run_of(&[(1_000, "a", 4_000.0)]);
    assert!(!ranking(&run, "sorting").contains("Items a second"));
    run.results[0].items = Some(1_000.0);
    assert!(ranking(&run, "sorting").contains(" 250 M |"));
}

#[test]
fn figures_have_three_digits_and_the_nearest_unit() {
    let figures = [0.5, 12.34, 152.4, 1234.0, 287_654.0].map(figure);
    assert_eq!(figures, ["0.50", "12.3", "152", "1,230", "288,000"]);
    let with_units = [time(1520.0), time(2.5e9), bytes(0), bytes(8_000_000)];
    assert_eq!(with_units, ["1.52 µs", "2.50 s", "0 B", "8.00 MB"]);
}

#[test]
fn labels_go_left_figures_go_right_and_a_bar_starts_no_column() {
    let text = table(1, &["Who", "Time"], &[vec!["a".into(), "1".into()]]);
    assert_eq!(text, "| Who | Time |\n|-----|-----:|\n| a   |    1 |\n");
    assert!(table(1, &["Who"], &[vec!["a|b".into()]]).ends_with("| a\\|b |\n"));
}

#[test]
fn a_label_in_a_plot_stays_text_and_a_long_one_widens_the_picture() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("plot.svg");
    let lines = ["Vec<u8>".into(), "x".repeat(100)].map(|label| (label, vec![(10.0, 100.0)]));
    plot(&path, "a & b", "size", &lines).unwrap();
    let svg = fs::read_to_string(path).unwrap();
    assert!(svg.contains("Vec&lt;u8&gt;") && svg.contains("a &amp; b"), "{svg}");
    assert!(svg.split('"').nth(1).unwrap().parse::<u32>().unwrap() > 1_400, "{svg}");
}

/// What users saved must open in every later release. A failure here is a breaking change.
#[test]
fn each_stored_form_of_a_run_opens_whole() {
    for form in ["medians", "laps", "orders"] {
        let path = format!("tests/stored/run-1-{form}.json");
        let run = Run::load(Path::new(&path)).unwrap();
        let mut stored: Value = serde_json::from_slice(&fs::read(path).unwrap()).unwrap();
        for (place, result) in stored["results"].as_array_mut().unwrap().iter_mut().enumerate() {
            // Release 1.0 also wrote a ratio that the laps give again.
            if let Some(ratio) = result.as_object_mut().unwrap().remove("against_fastest") {
                let again = run.results[place].divided_by(&run.results[0]).unwrap();
                assert_eq!(ratio["median"], again.median);
            }
        }
        assert_eq!(serde_json::to_value(&run).unwrap(), stored, "{form}");
    }
}

#[test]
fn a_later_format_is_refused_by_name() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, r#"{"format":2}"#).unwrap();
    assert!(Run::load(file.path()).unwrap_err().to_string().ends_with("its format is 2, not 1"));
}
