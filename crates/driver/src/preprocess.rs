//! Runs the system's C preprocessor over Haskell source.

use crate::failure::{Attempt, Failure, Fallible};
use crate::link::{c_compiler, output_of};
use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;

/// In this mode the preprocessor leaves primes, `//` and spacing alone.
const MODE: [&str; 8] = ["-E", "-undef", "-traditional", "-Wno-trigraphs", "-w", "-x", "assembler-with-cpp", "-"];

const MACROS: [(&str, &str); 9] = [
    ("__GLASGOW_HASKELL__", "906"),
    ("__GLASGOW_HASKELL_FULL_VERSION__", crate::GHC_VERSION),
    ("__GLASGOW_HASKELL_PATCHLEVEL1__", "6"),
    ("__RHC__", "1"),
    ("linux_HOST_OS", "1"),
    ("linux_BUILD_OS", "1"),
    ("x86_64_HOST_ARCH", "1"),
    ("x86_64_BUILD_ARCH", "1"),
    ("MIN_VERSION_GLASGOW_HASKELL(a,b,c,d)", "((a)*100+(b)<906||(a)*100+(b)==906&&((c)<6||(c)==6&&(d)<=0))"),
];

/// The versions of GHC 9.6.6's packages, whose interfaces the bundled ones follow.
const VERSIONS: &[(&str, [u32; 3], &str)] = &[
    ("base", [4, 18, 2], "4.18.2.1"),
    ("ghc_prim", [0, 10, 0], "0.10.0"),
    ("ghc_bignum", [1, 3, 0], "1.3"),
    ("array", [0, 5, 6], "0.5.6.0"),
    ("bytestring", [0, 11, 5], "0.11.5.3"),
    ("containers", [0, 6, 7], "0.6.7"),
    ("stm", [2, 5, 1], "2.5.1.0"),
    ("text", [2, 0, 2], "2.0.2"),
    ("deepseq", [1, 4, 8], "1.4.8.1"),
    ("filepath", [1, 4, 300], "1.4.300.1"),
    ("mtl", [2, 3, 1], "2.3.1"),
    ("pretty", [1, 1, 3], "1.1.3.6"),
    ("transformers", [0, 6, 1], "0.6.1.0"),
];

pub fn cpp(path: &Path, text: &str, arguments: &[String]) -> Fallible<String> {
    // The text has been cleaned and unlit, so it goes in on standard input under the file's name.
    let name = path.display().to_string().replace('\\', "\\\\").replace('"', "\\\"").replace('\n', " ");
    let input = tempfile::tempfile().and_then(|mut input| {
        input.write_all(format!("# 1 \"{name}\"\n{text}\n").as_bytes())?;
        input.rewind().map(|()| input)
    });
    let mut command = Command::new(c_compiler());
    command.stdin(input.or_cannot("make a temporary copy of", path)?).args(MODE);
    command.arg("-iquote").arg(crate::files::folder_of(path));
    command.args(MACROS.map(|(name, value)| format!("-D{name}={value}")));
    for (package, [major, minor, patch], version) in VERSIONS {
        let test = format!("(a)<{major}||(a)=={major}&&((b)<{minor}||(b)=={minor}&&(c)<={patch})");
        command
            .args([format!("-DVERSION_{package}=\"{version}\""), format!("-DMIN_VERSION_{package}(a,b,c)=({test})")]);
    }
    let output = output_of(command.args(arguments))?;
    if !output.status.success() {
        let complaint = String::from_utf8_lossy(&output.stderr);
        return Err(Failure::rendered(format!(
            "{complaint}rhc: error: the preprocessor refused `{}`\n",
            path.display()
        )));
    }
    Ok(rhc_syntax::decode(&output.stdout))
}
