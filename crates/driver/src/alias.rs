//! The other names under which rhc can be run, and the folder of links that gives it GHC's.

use crate::failure::{Attempt, Failure, Fallible};
use std::ffi::OsStr;
use std::path::Path;

pub enum Role {
    Compiler,
    Prompt,
    ScriptRunner,
    PackageTool,
}

const GHC_NAMES: [&str; 5] = ["ghc", "ghci", "ghc-pkg", "runghc", "runhaskell"];

/// What to do when run as `program`, which may end in a version.
pub fn role(program: &OsStr) -> Role {
    let name = Path::new(program).file_name().unwrap_or_default().to_string_lossy();
    match name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.' || c == '-') {
        "rhc-pkg" | "ghc-pkg" => Role::PackageTool,
        "rhci" | "ghci" => Role::Prompt,
        "runrhc" | "runghc" | "runhaskell" => Role::ScriptRunner,
        _ => Role::Compiler,
    }
}

/// Replaces links to an rhc, and nothing else.
pub fn make_links(folder: &Path) -> Fallible<()> {
    let compiler = std::env::current_exe().or_cannot("find", "rhc")?;
    let links = GHC_NAMES.map(|name| folder.join(name));
    let is_ours = |link: &Path| link.read_link().is_ok_and(|target| target.file_name() == compiler.file_name());
    if let Some(other) = links.iter().find(|link| link.symlink_metadata().is_ok() && !is_ours(link)) {
        return Err(Failure::new(format!("`{}` exists already", other.display())).hint("choose a new folder"));
    }
    std::fs::create_dir_all(folder).or_cannot("create", folder)?;
    for link in &links {
        if is_ours(link) {
            std::fs::remove_file(link).or_cannot("replace", link)?;
        }
        std::os::unix::fs::symlink(&compiler, link).or_cannot("create", link)?;
    }
    Ok(())
}
