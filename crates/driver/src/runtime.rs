//! Puts the runtime in the cache: its Rust half as it was embedded, and its Cmm half compiled by the back end.

use crate::cache::{Cache, has_length};
use crate::emit::Emitter;
use crate::failure::Fallible;
use crate::flags::{Flags, RuntimeOptions};
use crate::log::Log;
use crate::{Bundle, cross, files};
use std::path::PathBuf;

pub fn runtime_objects(bundle: &Bundle, cache: &Cache, program: &Flags) -> Fallible<Vec<PathBuf>> {
    let folder = cache.folder.join("runtime");
    let names = bundle.runtime_cmm.iter().map(|&(name, _)| name).chain(["generated"]);
    let mut paths: Vec<_> = names.map(|name| folder.join(name).with_extension("o")).collect();
    paths.push(folder.join("libruntime.a"));

    // The lengths are written last, so they also show that the files are all there.
    let manifest = folder.join("lengths");
    let is_whole = || {
        let lengths = std::fs::read_to_string(&manifest).unwrap_or_default();
        let mut lengths = lengths.lines().map(str::parse);
        paths.iter().all(|path| matches!(lengths.next(), Some(Ok(length)) if has_length(path, length)))
    };
    if !is_whole() {
        let _lock = cache.lock()?;
        if !is_whole() {
            let (flags, archive) =
                (cache.library_flags(program)?, cross::runtime_archive(bundle, program.module.target)?);
            let generated = rhc_codegen::runtime_source(flags.module.measures.is_profiled);
            let sources = bundle.runtime_cmm.iter().copied().chain([("generated", &*generated)]);
            let mut contents =
                sources.map(|(name, text)| compile_cmm(name, text, &flags)).collect::<Fallible<Vec<_>>>()?;
            contents.push(archive.into_owned());
            paths.iter().zip(&contents).try_for_each(|(path, bytes)| files::write(path, bytes))?;
            files::write(
                &manifest,
                contents.iter().map(|bytes| format!("{}\n", bytes.len())).collect::<String>().as_bytes(),
            )?;
        }
    }
    Ok(paths)
}

/// The bytecode interpreter's object.
pub fn interpreter_object(cache: &Cache) -> Fallible<PathBuf> {
    let text = rhc_bytecode::interpreter_source();
    let path = cache.folder.join(format!("runtime/interpreter-{:032x}.o", rhc_iface::fingerprint(text.as_bytes())));
    if !path.exists() {
        files::write(&path, &compile_cmm("interpreter", &text, &Flags::default())?)?;
    }
    Ok(path)
}

/// An object that tells the runtime of `-rtsopts`, `-threaded`, `-prof` and `-with-rtsopts`, if any was given.
pub fn options_object(cache: &Cache, program: &Flags) -> Fallible<Option<PathBuf>> {
    let (options, is_profiled) = (&program.module.runtime, program.module.measures.is_profiled);
    if *options == RuntimeOptions::default() && !is_profiled {
        return Ok(None);
    }
    let way = format!("{}{}", u8::from(options.is_threaded), if is_profiled { "p" } else { "" });
    let text = format!("{} {way} {}\0", options.access, options.preset);
    let escaped: String = text.bytes().map(|byte| format!("\\x{byte:02x}")).collect();
    let path = cache.folder.join(format!("runtime/options-{:032x}.o", rhc_iface::fingerprint(text.as_bytes())));
    files::update(
        &path,
        &compile_cmm("options", &format!("bytes rhc_link_options \"{escaped}\";"), &cache.library_flags(program)?)?,
    )?;
    Ok(Some(path))
}

fn compile_cmm(name: &str, text: &str, flags: &Flags) -> Fallible<Vec<u8>> {
    let log = &mut Log::new(&flags.module, format!("the runtime's {name}"));
    Emitter { backend: flags.backend, kept: &[], log }.cmm_text(text, flags.style())
}
