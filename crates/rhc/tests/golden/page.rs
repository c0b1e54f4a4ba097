//! The example page, in a browser.

use crate::sandbox::{Sandbox, compare, succeed};
use libtest_mimic::Failed;
use std::path::Path;

/// The page has what `expected.html` has, once its timers have run.
pub fn runs(folder: &Path) -> Result<(), Failed> {
    let sandbox = Sandbox::holding(folder)?;
    succeed(sandbox.compiler().args(["-v0", "-O", "--target=javascript", "Main.hs", "-o", "main.js"]))?;
    let mut browser = sandbox.command("chromium");
    // Its sandbox is not allowed in a container, and no name is ever looked up.
    browser.args(["--headless", "--no-sandbox", "--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND"]);
    browser.args(["--disable-background-networking", "--user-data-dir=profile", "--virtual-time-budget=10000"]);
    let page = String::from_utf8(succeed(browser.args(["--dump-dom", "index.html"]))?)?;
    let shown: String = page.split_inclusive('\n').filter(|line| line.starts_with("<p id=")).collect();
    compare(&folder.join("expected.html"), shown.as_bytes())
}
