//! Which public function each of our contenders calls. A contender's key is kept in saved runs and
//! never changes, so `run` is not always the function of that name.

/// The group, the contender, and what it calls.
const FUNCTIONS: &[(&str, &str, &str)] = &[
    ("heap", "steps", "make_heaps, collect_heaps"),
    ("heap", "run-fresh", "run"),
    ("heap", "run", "Dealer::run"),
    ("heap", "mrun", "mrun"),
    ("heap", "closed-form", "Routine::closed_form"),
    ("heap", "mrun-position", "ClosedForm::position"),
    ("heap", "port", "plain::run"),
    ("table", "table", "ClosedForm::fill_table"),
    ("hand", "visible", "visible"),
    ("hand", "maximum", "maximum"),
    ("hand", "isvalid", "is_valid"),
    ("advice", "scan", "advise"),
    ("advice", "scan-mean", "advise"),
    ("advice", "exhaustive", "advise_exhaustively"),
    ("gibonacci", "cycle", "gibonacci"),
    ("gibonacci", "iterate", "Terms::nth"),
    ("pairs", "sides", "Meetings::from_halves"),
    ("pairs", "sides-stored", "Meetings::by_sides"),
    ("pairs", "opponents", "Meetings::by_opponents"),
    ("pairs", "plain-sides", "plain::missing_by_sides"),
    ("pairs", "plain-opponents", "plain::missing_by_opponents"),
    ("nights", "rounds", "Request::plan"),
    ("reading", "check-lines", "cards pairs check"),
    ("reading", "check-csv", "cards pairs check"),
    ("reading", "solve", "cards pairs solve"),
    ("cardlab", "run-list", "cardlab.run"),
    ("cardlab", "run-array", "cardlab.run"),
    ("cardlab", "mrun-array", "cardlab.mrun"),
];

/// `None` for a peer or a baseline.
pub fn function(group: &str, contender: &str) -> Option<&'static str> {
    FUNCTIONS.iter().find(|row| (row.0, row.1) == (group, contender)).map(|row| row.2)
}

/// A contender as a table names it: ``run (`Dealer::run`)``.
pub fn label(group: &str, contender: &str) -> String {
    match function(group, contender) {
        Some(function) => format!("{contender} (`{function}`)"),
        None => contender.into(),
    }
}
