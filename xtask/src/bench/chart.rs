//! The chart of the manual: rhc's time over GHC's, for each program and build.

use super::suites::Row;
use anyhow::Result;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use std::path::Path;

const ROW_HEIGHT: u32 = 22;
const FASTER: RGBColor = RGBColor(0x45, 0x75, 0xb4);
const SLOWER: RGBColor = RGBColor(0xe0, 0x82, 0x14);

pub fn draw(file: &Path, programs: &[Row], builds: &[Row]) -> Result<()> {
    let runs = programs.iter().map(|row| (format!("run {}", row.name), row.ratio(|it| it.cpu)));
    let mut bars: Vec<(String, f64)> = runs.collect();
    bars.sort_by(|a, b| a.1.total_cmp(&b.1));
    bars.extend(builds.iter().map(|row| (format!("build {}", row.name), row.ratio(|it| it.wall))));
    let (count, widest) = (bars.len() as f64, bars.iter().map(|bar| bar.1).fold(1.0, f64::max));

    let canvas = SVGBackend::new(file, (720, ROW_HEIGHT * bars.len() as u32 + 90)).into_drawing_area();
    canvas.fill(&WHITE)?;
    let mut chart = ChartBuilder::on(&canvas)
        .caption("Time taken, as a multiple of GHC's (shorter is better)", ("sans-serif", 20))
        .margin(12)
        .x_label_area_size(28)
        .y_label_area_size(190)
        .build_cartesian_2d(0.0..widest * 1.12, 0.0..count)?;
    chart.configure_mesh().disable_mesh().disable_y_axis().label_style(("sans-serif", 15)).draw()?;
    let plot = chart.plotting_area();
    plot.draw(&PathElement::new([(1.0, 0.0), (1.0, count)], BLACK.mix(0.3)))?;
    let style = |side| TextStyle::from(("sans-serif", 15)).pos(Pos::new(side, VPos::Center));
    for (index, (name, ratio)) in bars.into_iter().enumerate() {
        let (middle, colour) = (count - index as f64 - 0.5, if ratio > 1.0 { SLOWER } else { FASTER });
        plot.draw(&Rectangle::new([(0.0, middle - 0.35), (ratio, middle + 0.35)], colour.filled()))?;
        let ((left, y), (right, _)) = (plot.map_coordinate(&(0.0, middle)), plot.map_coordinate(&(ratio, middle)));
        canvas.draw_text(&name, &style(HPos::Right), (left - 6, y))?;
        canvas.draw_text(&format!("{ratio:.2}"), &style(HPos::Left), (right + 5, y))?;
    }
    Ok(canvas.present()?)
}
