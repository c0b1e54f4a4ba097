//! Pictures of profiles, and the files and reports of coverage. Each function takes text and gives text.

pub mod coverage;
mod flame;
mod heap_chart;

/// An SVG picture: a stacked chart of a heap profile, or a flame graph of a time profile.
pub fn draw(profile: &str) -> Result<String, String> {
    if profile.starts_with("JOB") { heap_chart::draw(profile) } else { flame::draw(profile) }
}
