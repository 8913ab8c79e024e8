//! Tables that read well both in a terminal and as Markdown, and the figures in their cells.

/// Lays out a Markdown table whose columns line up. The first `labels` columns are aligned left,
/// and the figures after them right. A short row is filled with empty cells.
pub fn table(labels: usize, header: &[&str], rows: &[Vec<String>]) -> String {
    let mut lines = vec![String::from("|"); rows.len() + 2];
    for (column, &heading) in header.iter().enumerate() {
        let mut cells = vec![heading];
        cells.extend(rows.iter().map(|row| row.get(column).map_or("", String::as_str)));
        let cells: Vec<String> = cells.iter().map(|cell| cell.replace('|', "\\|")).collect();
        let width = cells.iter().map(|cell| cell.chars().count()).max().unwrap_or(0);

        let is_label = column < labels;
        let pad =
            |cell| if is_label { format!(" {cell:<width$} ") } else { format!(" {cell:>width$} ") };
        let mut padded: Vec<String> = cells.iter().map(pad).collect();
        padded.insert(1, "-".repeat(width + 1) + if is_label { "-" } else { ":" });
        for (line, cell) in lines.iter_mut().zip(padded) {
            line.push_str(&cell);
            line.push('|');
        }
    }
    lines.join("\n") + "\n"
}

/// Writes a number with three significant digits, and with commas if it is long.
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

/// Writes nanoseconds with three digits and the nearest unit, as `1.52 µs`.
pub fn time(ns: f64) -> String {
    scaled(ns, &["ns", "µs", "ms", "s"])
}

/// Writes a number of bytes with three digits and the nearest unit, as `8.00 MB`.
pub fn bytes(bytes: u64) -> String {
    if bytes < 1000 { format!("{bytes} B") } else { scaled(bytes as f64, &["B", "kB", "MB", "GB"]) }
}

/// Writes a number with three digits and a metric prefix, as `45.1 M`.
pub fn with_prefix(number: f64) -> String {
    scaled(number, &["", "k", "M", "G", "T"]).trim_end().into()
}

fn scaled(value: f64, units: &[&str]) -> String {
    let thousands = ((value.max(1.0).log10() / 3.0) as usize).min(units.len() - 1);
    format!("{} {}", figure(value / 1000f64.powi(thousands as i32)), units[thousands])
}
