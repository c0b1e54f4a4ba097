//! `--draw`: a picture of a time profile or a heap profile.

use crate::failure::{Attempt, Fallible};
use crate::files;
use crate::flags::Flags;
use std::path::Path;

/// Gives what to tell the user.
pub fn draw(profile: &Path, flags: &Flags) -> Fallible<String> {
    let output = flags.output.clone().unwrap_or_else(|| profile.with_added_extension("svg"));
    files::sources::protect(profile);
    let text = rhc_syntax::decode(&crate::text::read_bytes(profile)?);
    files::write(&output, rhc_report::draw(&text).or_cannot("draw", profile)?.as_bytes())?;
    Ok(if flags.verbosity > 0 { format!("Wrote {}\n", output.display()) } else { String::new() })
}
