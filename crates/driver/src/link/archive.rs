//! `-staticlib`: one archive of the objects, the packages and the runtime.

use crate::failure::{Attempt, Failure, Fallible};
use crate::flags::Flags;
use crate::{c_compiler, files};
use std::path::{Path, PathBuf};
use std::process::Command;

/// The last of `inputs` is the runtime's archive.
pub fn write(output: &Path, inputs: &[PathBuf], packages: &[PathBuf], flags: &Flags) -> Fallible<()> {
    let (runtime, objects) = inputs.split_last().expect("the runtime is always linked");
    if let Some(other) = objects.iter().find(|path| path.extension().is_some_and(|end| end == "a" || end == "so")) {
        let failure = Failure::new(format!("a static library cannot hold the library `{}`", other.display()));
        return Err(failure.hint("name it when linking the program that uses this one"));
    }
    let scratch = tempfile::tempdir().or_cannot("make a temporary folder for", output)?;
    let objects = [objects, &unpack(packages, scratch.path())?].concat();
    let archive = files::made_by(output, |temporary| {
        std::fs::copy(runtime, temporary).or_cannot("write", output)?;
        // Unlike `r`, `q` keeps members whose names are the same, as those of Data.List and GHC.List are.
        let mut command = Command::new(flags.link.archiver.as_deref().unwrap_or("ar"));
        command.arg("qcD").arg(files::as_operand(temporary)).args(objects.iter().map(|path| files::as_operand(path)));
        c_compiler::run(&mut command, &format!("cannot make the archive `{}`", output.display())).map(drop)
    })?;
    files::write(output, &archive)
}

/// Writes the members of the archives into `folder`. They are numbered, since their own names repeat.
fn unpack(archives: &[PathBuf], folder: &Path) -> Fallible<Vec<PathBuf>> {
    let mut objects = Vec::new();
    for path in archives {
        let bytes = std::fs::read(path).or_cannot("read", path)?;
        for member in object::read::archive::ArchiveFile::parse(&*bytes).or_cannot("understand", path)?.members() {
            let object = folder.join(format!("package-{}.o", objects.len()));
            files::write(&object, member.and_then(|member| member.data(&*bytes)).or_cannot("understand", path)?)?;
            objects.push(object);
        }
    }
    Ok(objects)
}
