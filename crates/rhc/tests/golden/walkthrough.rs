//! The listings in `docs/architecture.md` are what the compiler prints.

use crate::sandbox::{Sandbox, succeed};
use libtest_mimic::Failed;
use std::path::Path;

/// Each listing belongs to the last dump flag that is named before it.
pub fn is_true(page: &Path) -> Result<(), Failed> {
    let page = std::fs::read_to_string(page)?;
    let section = page.split("\n## ").find(|it| it.starts_with("From a source line")).ok_or("the section is gone")?;
    let parts: Vec<_> = section.split("```").collect();
    let [[_, source], listings @ ..] = parts.as_chunks().0 else { return Err("it has no source".into()) };
    let sandbox = Sandbox::empty()?;
    std::fs::write(sandbox.path().join("Count.hs"), source.trim_start_matches("haskell"))?;
    assert!(!listings.is_empty());
    for [prose, listing] in listings {
        let flag = prose.rsplit('`').find(|word| word.starts_with("-ddump-")).ok_or("a listing has no flag")?;
        let dump = String::from_utf8(succeed(sandbox.compiler().args(["-O", "-c", "Count.hs", flag]))?)?;
        let lines = listing.lines().skip(1).map(|line| line.split("//").next().unwrap_or(line).trim_end());
        let text = lines.collect::<Vec<_>>().join("\n");
        if let Some(stale) = text.split("\n...\n").find(|stretch| !dump.contains(stretch)) {
            return Err(format!("{flag} does not print\n{stale}\nbut\n{dump}").into());
        }
    }
    Ok(())
}
