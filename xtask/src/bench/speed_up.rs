//! How many times as fast one contender is as another, without dividing by the timer's own cost.

use fair_race::report::Measurement;

/// The timing loop itself takes a nanosecond or two, so a time below this says only "no more than
/// this". It counts as this much, which can only make a speed-up smaller.
const SHORTEST_NS: f64 = 5.0;

/// Returns the speed-up, and the same in words with its interval.
pub fn speed_up(fast: &Measurement, slow: &Measurement) -> (f64, String) {
    let mut counted = fast.clone();
    for lap in &mut counted.laps_ns {
        *lap = lap.max(SHORTEST_NS);
    }
    let over = if fast.median_ns < SHORTEST_NS { "over " } else { "" };
    if let Some(ratio) = slow.divided_by(&counted) {
        return (ratio.median, format!("{over}{ratio}"));
    }
    let times = slow.median_ns / fast.median_ns;
    (times, format!("{times:.0}× (not in turn)"))
}

#[cfg(test)]
pub mod tests {
    use fair_race::report::Run;

    use super::*;

    /// A run of one case of the heap group, in which each contender takes the same time in every lap.
    pub fn run_of(contenders: &[(&str, f64)]) -> Run {
        let result = |&(name, ns): &(&str, f64)| {
            let json = serde_json::json!({
                "group": "heap", "case": "3x7", "contender": name, "size": 21, "peak_bytes": 168,
                "median_ns": ns, "quartiles_ns": [0.9 * ns, 1.1 * ns], "laps_ns": vec![ns; 11],
            });
            serde_json::from_value(json).unwrap()
        };
        Run::new("abacus".into(), contenders.iter().map(result).collect())
    }

    #[test]
    fn a_time_near_the_cost_of_the_timer_gives_only_a_lower_bound() {
        let run = run_of(&[("slow", 1000.0), ("fast", 10.0), ("instant", 0.5)]);
        let [slow, fast, instant] = &run.results[..] else { unreachable!() };
        assert_eq!(speed_up(fast, slow).1, "100× (95.2–105)");
        assert_eq!(speed_up(instant, slow).1, "over 200× (190–210)");
    }
}
