//! Time against size on logarithmic axes, as an SVG file.

use std::ops::Range;
use std::path::Path;

use plotters::coord::Shift;
use plotters::prelude::*;

use super::table::{figure, time};
use crate::Error;

const COLOURS: [RGBColor; 13] = [
    RGBColor(213, 94, 0),
    RGBColor(0, 114, 178),
    RGBColor(0, 135, 98),
    RGBColor(110, 60, 190),
    RGBColor(86, 180, 233),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(150, 150, 150),
    RGBColor(0, 0, 0),
    RGBColor(120, 80, 30),
    RGBColor(200, 0, 60),
    RGBColor(130, 180, 30),
    RGBColor(0, 200, 190),
];
const PLOT_WIDTH: u32 = 640;
const HEIGHT: u32 = 440;
const FONT: &str = "sans-serif";

/// One line of a plot: its label, and its points as sizes and nanoseconds.
pub type Line = (String, Vec<(f64, f64)>);

type Drawn = Result<(), Box<dyn std::error::Error>>;

/// Draws time against size as an SVG file. `unit` says what the sizes count. A line without points
/// is left out, and if all are, no file is written.
///
/// # Errors
///
/// Fails if the file cannot be written.
pub fn plot(path: &Path, title: &str, unit: &str, lines: &[Line]) -> Result<(), Error> {
    let lines: Vec<&Line> = lines.iter().filter(|(_, points)| !points.is_empty()).collect();
    if lines.is_empty() {
        return Ok(());
    }
    let draw = || -> Drawn {
        let width = PLOT_WIDTH + legend_width(&lines);
        let page = SVGBackend::new(path, (width, HEIGHT)).into_drawing_area();
        page.fill(&WHITE)?;
        let (plot, legend) = page.split_horizontally(PLOT_WIDTH);
        draw_lines(&plot, title, unit, &lines)?;
        draw_legend(&legend, &lines)?;
        Ok(page.present()?)
    };
    draw().map_err(|cause| Error::file(path, cause))
}

fn draw_lines(
    area: &DrawingArea<SVGBackend<'_>, Shift>,
    title: &str,
    unit: &str,
    lines: &[&Line],
) -> Drawn {
    let points = lines.iter().flat_map(|(_, points)| points);
    let sizes = whole_decades(points.clone().map(|&(size, _)| size));
    let times = whole_decades(points.map(|&(_, time)| time));
    let mut chart = ChartBuilder::on(area)
        .caption(format!("{title} (lower is faster)"), (FONT, 20))
        .margin(16)
        .x_label_area_size(44)
        .y_label_area_size(64)
        .build_cartesian_2d(sizes.log_scale(), times.log_scale())?;
    chart
        .configure_mesh()
        .light_line_style(TRANSPARENT)
        .bold_line_style(RGBColor(225, 225, 225))
        .label_style((FONT, 15))
        .x_desc(unit)
        .x_label_formatter(&|&size| tick(figure, size))
        .y_label_formatter(&|&ns| tick(time, ns))
        .draw()?;
    for ((_, points), colour) in lines.iter().zip(COLOURS.iter().cycle()) {
        let style = colour.filled().stroke_width(2);
        chart.draw_series(LineSeries::new(points.clone(), style).point_size(3))?;
    }
    Ok(())
}

/// Room for a stroke of colour and the longest label, at eight pixels a letter.
fn legend_width(lines: &[&Line]) -> u32 {
    let longest = lines.iter().map(|(label, _)| label.chars().count()).max().unwrap_or(0);
    48 + 8 * longest as u32
}

fn draw_legend(area: &DrawingArea<SVGBackend<'_>, Shift>, lines: &[&Line]) -> Drawn {
    let mut y = 60;
    for ((label, _), colour) in lines.iter().zip(COLOURS.iter().cycle()) {
        area.draw(&PathElement::new([(0, y), (24, y)], colour.stroke_width(3)))?;
        area.draw(&Text::new(label.as_str(), (32, y - 6), (FONT, 16)))?;
        y += 24;
    }
    Ok(())
}

/// From the power of ten below the values to the one above, with a small margin.
fn whole_decades(values: impl Iterator<Item = f64> + Clone) -> Range<f64> {
    let lowest = values.clone().fold(f64::MAX, f64::min).log10().floor();
    let highest = values.fold(f64::MIN, f64::max).log10().ceil();
    10f64.powf(lowest) / 1.3..10f64.powf(highest) * 1.3
}

/// A power of ten, with no decimals. It may arrive a hair too small, as 999.9999.
fn tick(write: fn(f64) -> String, value: f64) -> String {
    write(value * 1.000_001).replace(".00", "").replace(".0", "")
}
