//! Runs the system's C preprocessor over Haskell source.

use crate::c_compiler;
use crate::failure::Fallible;
use crate::flags::ModuleFlags;
use std::path::{Path, PathBuf};
use std::process::Command;

/// In this mode the preprocessor leaves primes, `//` and spacing alone.
const MODE: [&str; 8] = ["-E", "-undef", "-traditional", "-Wno-trigraphs", "-w", "-x", "assembler-with-cpp", "-"];

const MACROS: [(&str, &str); 8] = [
    ("__GLASGOW_HASKELL__", "906"),
    ("__GLASGOW_HASKELL_PATCHLEVEL1__", "6"),
    ("__RHC__", "1"),
    ("linux_HOST_OS", "1"),
    ("linux_BUILD_OS", "1"),
    ("x86_64_HOST_ARCH", "1"),
    ("x86_64_BUILD_ARCH", "1"),
    ("MIN_VERSION_GLASGOW_HASKELL(a,b,c,d)", "((a)*100+(b)<906||(a)*100+(b)==906&&((c)<6||(c)==6&&(d)<=0))"),
];

pub fn cpp(path: &Path, text: &str, flags: &ModuleFlags) -> Fallible<String> {
    // The text has been cleaned and unlit, so it goes in on standard input under the file's name.
    let name = path.display().to_string().replace('\\', "\\\\").replace('"', "\\\"").replace('\n', " ");
    let mut command = Command::new(c_compiler::PROGRAM);
    c_compiler::feed(&mut command, &format!("#line 1 \"{name}\"\n{text}\n"))?;
    command.args(MODE).arg("-iquote").arg(crate::files::folder_of(path));
    command.args(MACROS.map(|(name, value)| format!("-D{name}={value}")));
    command.arg(format!("-D__GLASGOW_HASKELL_FULL_VERSION__=\"{}\"", crate::GHC_VERSION));
    for (package, version) in crate::libraries::PACKAGES {
        let package = package.replace('-', "_");
        let [major, minor, patch] = [0, 1, 2].map(|index| version.split('.').nth(index).unwrap_or("0"));
        let test = format!("(a)<{major}||(a)=={major}&&((b)<{minor}||(b)=={minor}&&(c)<={patch})");
        command.arg(format!("-DVERSION_{package}=\"{version}\""));
        command.arg(format!("-DMIN_VERSION_{package}(a,b,c)=({test})"));
    }
    command.args(c_compiler::preprocessor_arguments(flags)?);
    let output = c_compiler::run(&mut command, &format!("the preprocessor refused `{}`", path.display()))?;
    Ok(rhc_syntax::decode(&output.stdout))
}

/// The files that the preprocessor's output says it entered. It flags those with 1, and system headers also with 3.
pub fn included_files(output: &str) -> Vec<PathBuf> {
    let entered = output.lines().filter_map(|line| line.strip_prefix("# ")?.strip_suffix(" 1")?.split_once(' '));
    let mut files: Vec<PathBuf> =
        entered.filter_map(|(_, quoted)| shlex::split(quoted)?.pop()).map(Into::into).collect();
    files.sort_unstable();
    files.dedup();
    files
}
