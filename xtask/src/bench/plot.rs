//! Time against size on log-log axes: one SVG for each group, one line for each contender.

use std::path::Path;

use anyhow::Result;
use plotters::prelude::*;

use super::run::{Run, distinct};
use super::table::time;

const COLOURS: [RGBColor; 10] = [
    RGBColor(0, 114, 178),
    RGBColor(86, 180, 233),
    RGBColor(213, 94, 0),
    RGBColor(230, 159, 0),
    RGBColor(0, 158, 115),
    RGBColor(120, 120, 120),
    RGBColor(204, 121, 167),
    RGBColor(0, 0, 0),
    RGBColor(120, 80, 30),
    RGBColor(110, 60, 190),
];
const PLOT_WIDTH: u32 = 660;
const LEGEND_WIDTH: u32 = 170;
const HEIGHT: u32 = 440;

/// A contender's sizes and times.
type Series<'a> = (&'a str, Vec<(f64, f64)>);

pub fn draw_all(run: &Run, folder: &Path) -> Result<()> {
    for group in run.groups().into_iter().filter(|group| has_series(run, group)) {
        draw(group, &series(run, group), &folder.join(format!("{group}.svg")))?;
    }
    Ok(())
}

pub fn has_series(run: &Run, group: &str) -> bool {
    !series(run, group).is_empty()
}

fn series<'a>(run: &'a Run, group: &'a str) -> Vec<Series<'a>> {
    let sized = run.in_group(group).filter(|result| result.entry.size.is_some());
    let points_of = |contender| {
        let own = sized.clone().filter(|result| result.entry.contender == contender);
        (
            contender,
            own.filter_map(|result| Some((result.entry.size? as f64, result.median_ns))).collect(),
        )
    };
    distinct(sized.clone().map(|result| result.entry.contender.as_str()))
        .into_iter()
        .map(points_of)
        .collect()
}

fn draw(group: &str, series: &[Series<'_>], path: &Path) -> Result<()> {
    let decades = |coordinate: fn(&(f64, f64)) -> f64| {
        let logs = series.iter().flat_map(|(_, points)| points).map(coordinate).map(f64::log10);
        let (lowest, highest) =
            (logs.clone().fold(f64::MAX, f64::min), logs.fold(f64::MIN, f64::max));
        (10f64.powf(lowest.floor()) / 1.3..10f64.powf(highest.ceil()) * 1.3).log_scale()
    };
    let page = SVGBackend::new(path, (PLOT_WIDTH + LEGEND_WIDTH, HEIGHT)).into_drawing_area();
    page.fill(&WHITE)?;
    let (plot, legend) = page.split_horizontally(PLOT_WIDTH);
    let mut chart = ChartBuilder::on(&plot)
        .caption(format!("{group}: median time against size (lower is better)"), ("sans-serif", 20))
        .margin(16)
        .x_label_area_size(44)
        .y_label_area_size(64)
        .build_cartesian_2d(decades(|point| point.0), decades(|point| point.1))?;
    chart
        .configure_mesh()
        .light_line_style(TRANSPARENT)
        .bold_line_style(RGBColor(225, 225, 225))
        .label_style(("sans-serif", 15))
        .x_desc("size")
        .x_label_formatter(&|size| format!("{size:.0}"))
        .y_label_formatter(&|ns| time(ns * 1.000_001).replace(".00", "").replace(".0", ""))
        .draw()?;

    for (((contender, points), colour), row) in series.iter().zip(COLOURS.iter().cycle()).zip(0..) {
        chart.draw_series(
            LineSeries::new(points.clone(), colour.filled().stroke_width(2)).point_size(3),
        )?;
        let y = 60 + 22 * row;
        legend.draw(&PathElement::new([(0, y), (24, y)], colour.stroke_width(3)))?;
        legend.draw(&Text::new(*contender, (32, y - 6), ("sans-serif", 16)))?;
    }
    Ok(page.present()?)
}
