//! Tables that read well both in a terminal and as Markdown, and the figures in their cells.

/// The first `labels` columns are aligned left, and the figures after them right.
pub fn table(
    labels: usize,
    header: &[&str],
    rows: impl IntoIterator<Item = Vec<String>>,
) -> String {
    let mut rows: Vec<Vec<String>> = rows.into_iter().collect();
    rows.insert(0, header.iter().copied().map(String::from).collect());
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let widths: Vec<usize> = (0..header.len()).map(width).collect();

    let line = |cell: &dyn Fn(usize, usize) -> String| {
        let cells = widths.iter().enumerate().map(|(column, &width)| cell(column, width));
        format!("|{}|\n", Vec::from_iter(cells).join("|"))
    };
    let row = |cells: &Vec<String>| {
        line(&|column, width| match &cells[column] {
            label if column < labels => format!(" {label:<width$} "),
            figure => format!(" {figure:>width$} "),
        })
    };
    let rule =
        line(&|column, width| "-".repeat(width + 1) + if column < labels { "-" } else { ":" });
    row(&rows[0]) + &rule + &String::from_iter(rows[1..].iter().map(row))
}

/// Three significant digits, with commas in a long number.
pub fn figure(value: f64) -> String {
    let digits = value.max(1.0).log10().floor() as i32 + 1;
    let step = 10f64.powi((digits - 3).max(0));
    let mut text = format!(
        "{:.*}",
        (3 - digits).max(0) as usize,
        if digits > 3 { (value / step).round() * step } else { value }
    );
    if digits > 3 {
        (1..text.len()).rev().skip(2).step_by(3).for_each(|place| text.insert(place, ','));
    }
    text
}

pub fn time(ns: f64) -> String {
    scaled(ns, &["ns", "µs", "ms", "s"])
}

pub fn bytes(bytes: u64) -> String {
    if bytes < 1000 { format!("{bytes} B") } else { scaled(bytes as f64, &["B", "kB", "MB", "GB"]) }
}

fn scaled(value: f64, units: &[&str]) -> String {
    let thousands = ((value.max(1.0).log10() / 3.0) as usize).min(units.len() - 1);
    format!("{} {}", figure(value / 1000f64.powi(thousands as i32)), units[thousands])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_have_three_digits_and_the_nearest_unit() {
        assert_eq!(
            [0.5, 12.34, 152.4, 1234.0, 287_654.0].map(figure),
            ["0.50", "12.3", "152", "1,230", "288,000"]
        );
        assert_eq!(
            [time(1520.0), time(2.5e9), bytes(0), bytes(8_000_000)],
            ["1.52 µs", "2.50 s", "0 B", "8.00 MB"]
        );
    }

    #[test]
    fn labels_go_left_and_figures_right() {
        let text = table(1, &["Who", "Time"], [vec!["a".into(), "1".into()]]);
        assert_eq!(text, "| Who | Time |\n|-----|-----:|\n| a   |    1 |\n");
    }
}
