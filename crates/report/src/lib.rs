//! Pictures of profiles, and the files and reports of coverage. Each function takes text and gives text.

pub mod coverage;
mod flame;
mod heap_chart;

/// An SVG picture: a stacked chart of a heap profile, or a flame graph of a time profile.
pub fn draw(profile: &str) -> Result<String, String> {
    let svg = if profile.starts_with("JOB") { heap_chart::draw(profile) } else { flame::draw(profile) }?;
    // A program's arguments may have any character, and XML has no escape for these.
    let is_forbidden = |c: char| (c < ' ' && !"\t\n\r".contains(c)) || ('\u{fffe}'..='\u{ffff}').contains(&c);
    Ok(svg.replace(is_forbidden, "\u{fffd}"))
}
