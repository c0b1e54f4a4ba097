//! Random Cmm computes what the same procedures in C do, on each back end that shares the native ABI.

mod procedures;

use crate::sandbox::{Sandbox, succeed};
use libtest_mimic::Failed;
use procedures::{Both, Generator};
use std::fs;

const SUPPORT: &str = "
frame stop Stop() (word result) { jump leave_cmm(result); }
proc stg_gc(word bytes) { ccall abort(); unreachable; }
proc successor(word n) { return (n + 1); }
proc cmm_mix(word a, double x, word b, word c, word d, word e, word f, word g, word h) {
    word result = ccall c_mix(a, x, b, c, d, e, f, g, h);
    return (result, x + 1.0);
}
";

const PROCEDURES: usize = 150;

/// `flags` make `product`, which the C compiler links.
pub fn agrees_with_c(flags: &[&str], product: &str) -> Result<(), Failed> {
    let mut generator = Generator::new(1);
    let mut source = Both { cmm: SUPPORT.into(), c: include_str!("cmm/harness.c").into() };
    let mut checks = String::new();
    for index in 0..PROCEDURES {
        source.push(generator.procedure(&index.to_string()));
        checks += &format!("extern char cmm_{index}[]; faults += compare(\"{index}\", cmm_{index}, c_{index});\n");
    }
    source.c += &format!("int main(void) {{ int faults = 0;\n{checks}return faults != 0; }}\n");

    let sandbox = Sandbox::empty()?;
    fs::write(sandbox.path().join("main.c"), source.c)?;
    fs::write(sandbox.path().join("written.cmm"), source.cmm)?;
    // What is compiled is the dump, which shows that it parses again.
    let dump = String::from_utf8(succeed(sandbox.compiler().args(["-c", "-ddump-cmm", "written.cmm"]))?)?;
    let (_title, text) = dump.split_once('\n').ok_or("there is no dump")?;
    fs::write(sandbox.path().join("code.cmm"), text)?;
    succeed(sandbox.compiler().args(["-O", "-dlint", "code.cmm"]).args(flags))?;
    let arguments = ["-w", "-fPIE", "-pie", "-fno-strict-aliasing", "main.c", product, "-lm", "-o", "program"];
    succeed(sandbox.command("cc").args(arguments))?;
    succeed(&mut sandbox.command("./program")).map(drop)
}
