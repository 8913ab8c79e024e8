//! How a contender's time grows with the size of its input.
//!
//! If the time is c × n^k, then its logarithm is a straight line in the logarithm of n, with slope
//! k. We take the slope from each size to the next. The small sizes mostly show the cost of a call,
//! so only the larger half counts; and one step is often steep because the input has outgrown a
//! cache, so we take the median.

use super::ratio::median;

/// A slope nearer to 0 than this is noise.
const FLAT: f64 = 0.1;
/// Past this slope, the time is taken to be exponential.
const STEEPEST_POWER: f64 = 4.0;

/// Describes growth as `flat`, `about n^1.0` or `about 3.0^n`, from sizes and times in ascending
/// order of size. It needs at least two sizes.
pub fn growth(points: &[(f64, f64)]) -> Option<String> {
    if points.len() < 2 {
        return None;
    }
    let fitted = points.len() / 2 + 1;
    let larger = &points[points.len().saturating_sub(fitted.max(3))..];
    let power = median_slope(larger, f64::ln);
    Some(if power.abs() < FLAT {
        "flat".into()
    } else if power < STEEPEST_POWER {
        format!("about n^{power:.1}")
    } else {
        format!("about {:.1}^n", median_slope(larger, |size| size).exp())
    })
}

/// The median slope of the logarithm of the time, against `scale` of the size.
fn median_slope(points: &[(f64, f64)], scale: fn(f64) -> f64) -> f64 {
    let mut slopes = Vec::new();
    for (&(size, time), &(next_size, next_time)) in points.iter().zip(&points[1..]) {
        slopes.push((next_time.ln() - time.ln()) / (scale(next_size) - scale(size)));
    }
    median(&slopes)
}
