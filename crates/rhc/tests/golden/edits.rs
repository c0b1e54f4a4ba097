//! Edits a program of many modules at random. After each edit, an incremental build must equal a clean one.

use crate::sandbox::Sandbox;
use fastrand::Rng;
use libtest_mimic::Failed;
use std::fmt::Write;
use std::fs;
use std::path::Path;

const MODULES: usize = 6;
const EDITS: usize = 14;

/// The choices that make up a module. An edit changes one of them.
type Choices = [usize; 10];

fn source(index: usize, choices: &Choices) -> String {
    let [constant, spare, number, pragma, fields, fixity, listing, instance, rule, imports] = *choices;
    let imported: Vec<_> = (0..index).filter(|other| other + 1 == index || imports >> other & 1 == 1).collect();
    let mut text = format!("{{-# LANGUAGE TypeFamilies #-}}\nmodule M{index} where\nimport Class\n");
    for other in &imported {
        let list = if listing % 2 == 0 { format!(" (f{other}, op{other}, T{other}(..), t{other})") } else { "".into() };
        _ = writeln!(text, "import M{other}{list}");
    }
    let number = ["Int", "Integer", "Word"][number % 3];
    let (strictness, extra) = (["", "!"][fields % 2], ["", "Empty{index} | "][fields / 2 % 2]);
    let extra = extra.replace("{index}", &index.to_string());
    _ = writeln!(text, "data T{index} = {extra}T{index} {strictness}{number} deriving Show");
    _ = writeln!(text, "t{index} :: T{index}\nt{index} = T{index} {constant}");
    _ = writeln!(text, "spare{index} :: Int\nspare{index} = {spare}");
    _ = writeln!(
        text,
        "infix{} 6 `op{index}`\nop{index} :: Int -> Int -> Int\nop{index} = (-)",
        ["l", "r"][fixity % 2]
    );
    let term = |other| {
        format!(
            " + (9 `op{other}` 4 `op{other}` f{other} x) + size t{other} + length (show t{other}) \
             + (case t{other} of T{other} n -> fromIntegral n)"
        )
    };
    let terms: String = imported.iter().map(term).collect();
    _ = writeln!(text, "f{index} :: Int -> Int\nf{index} x = marked (x + {index}) + size 'c'{terms}");
    text +=
        &[String::new(), format!("{{-# INLINE f{index} #-}}\n"), format!("{{-# NOINLINE f{index} #-}}\n")][pragma % 3];
    match instance % 4 {
        0 => _ = writeln!(text, "instance Size T{index} where size _ = {instance}"),
        1 if index == 1 => _ = writeln!(text, "instance Size Char where size _ = {instance}"),
        2 => _ = writeln!(text, "type instance Family T{index} = {number}"),
        _ => {}
    }
    if rule % 3 == 0 {
        _ = writeln!(text, "{{-# RULES \"r{index}\" forall x. marked x = x + {rule} #-}}");
    }
    text
}

const CLASS: &str = "{-# LANGUAGE TypeFamilies #-}\nmodule Class where\n\
    class Size a where size :: a -> Int\ninstance {-# OVERLAPPABLE #-} Size a where size _ = 1\n\
    type family Family a\nmarked :: Int -> Int\nmarked x = x\n{-# NOINLINE marked #-}\n";

pub fn incremental_equals_clean(seed: u64, level: &str) -> Result<(), Failed> {
    let (mut random, empty) = (Rng::with_seed(seed), tempfile::tempdir()?);
    let mut modules = [(); MODULES].map(|()| Choices::default().map(|_| random.usize(..100)));
    let sandbox = Sandbox::holding(empty.path())?;
    let last = MODULES - 1;
    fs::write(sandbox.path().join("Class.hs"), CLASS)?;
    fs::write(sandbox.path().join("Main.hs"), format!("import M{last}\nmain = print (f{last} 1, t{last})\n"))?;
    let mut compiled = 0;
    for edit in 0..=EDITS {
        for (index, choices) in modules.iter().enumerate() {
            fs::write(sandbox.path().join(format!("M{index}.hs")), source(index, choices))?;
        }
        compiled += build(&sandbox, level, "incremental")?.matches("Compiling").count();
        build(&sandbox, level, "clean")?;
        for file in fs::read_dir(sandbox.path().join("clean"))? {
            let (name, path) = file.map(|file| (file.file_name(), file.path()))?;
            if fs::read(path)? != fs::read(sandbox.path().join("incremental").join(&name))? {
                return Err(format!("after {edit} edits, {} differs from a clean build's", name.display()).into());
            }
        }
        fs::remove_dir_all(sandbox.path().join("clean"))?;
        modules[random.usize(..MODULES)][random.usize(..Choices::default().len())] += 1;
    }
    assert!(compiled < (EDITS + 1) * (MODULES + 2) / 2, "{compiled} modules were compiled, so little was reused");
    Ok(())
}

fn build(sandbox: &Sandbox, level: &str, folder: &str) -> Result<String, Failed> {
    let mut compiler = sandbox.compiler();
    let built = compiler
        .args(["-w", level, "Main.hs", "-outputdir", folder, "-o"])
        .arg(Path::new(folder).join("main"))
        .output()?;
    match built.status.success() {
        true => Ok(String::from_utf8(built.stdout)?),
        false => Err(format!("it does not compile:\n{}", String::from_utf8_lossy(&built.stderr)).into()),
    }
}
