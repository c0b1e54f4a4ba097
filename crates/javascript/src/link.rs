//! Joins what a program's entry point can reach, of its objects and of the runtime, into one script.

use crate::object::{self, Definition};
use crate::runtime;
use crate::text::{c_function, global, names, string};
use rhc_span::Name;
use rustc_hash::FxHashMap;
use std::collections::BTreeSet;
use std::fmt::Write;

/// `objects` have their names, for messages. `scripts` are the program's own JavaScript, which runs first.
pub fn link(runtime: &[&str], objects: &[(String, Vec<u8>)], scripts: &str, entry: Name) -> Result<String, String> {
    let declarations: Vec<_> = runtime.iter().flat_map(|source| runtime::prepare(source)).collect();
    let mut definitions: Vec<_> = declarations.iter().filter_map(|text| runtime::definition(text)).collect();
    for (name, bytes) in objects {
        definitions.extend(object::read(bytes).map_err(|reason| format!("`{name}`: {reason}"))?);
    }
    let start = format!("start({});", global(entry));
    let (mut needed, missing) = reachable(&definitions, &start)?;
    needed.sort_by_key(|definition| definition.stage);

    let mut code = String::new();
    for name in missing {
        let feature = match c_function(name) {
            Some(function) => format!("the C function `{function}`"),
            None => format!("the primop `{}`", &name[2..]),
        };
        _ = writeln!(code, "function {name}(){{unsupported({});}}", string(feature.encode_utf16()));
    }
    let patches = needed.iter().map(|it| it.patch).filter(|patch| !patch.is_empty());
    needed.iter().map(|it| it.code).chain(patches).chain([&*start]).for_each(|line| code.extend([line, "\n"]));
    let scripts = string(scripts.encode_utf16());
    Ok(format!("#!/usr/bin/env node\n(function(ownScripts){{\"use strict\";\n{}}})({scripts});\n", shorten(&code)))
}

/// Also gives the C functions and primops that nothing defines. Calling one is an error, but mentioning it is not.
fn reachable<'d>(
    definitions: &'d [Definition<'d>],
    start: &'d str,
) -> Result<(Vec<&'d Definition<'d>>, BTreeSet<&'d str>), String> {
    let index: FxHashMap<_, _> = definitions.iter().enumerate().map(|(position, it)| (it.name, position)).collect();
    let (mut is_needed, mut missing) = (vec![false; definitions.len()], BTreeSet::new());
    let mut waiting = vec![start, "unsupported"];
    while let Some(code) = waiting.pop() {
        for (_, name) in names(code) {
            match index.get(name) {
                Some(&position) if !std::mem::replace(&mut is_needed[position], true) => {
                    waiting.extend([definitions[position].code, definitions[position].patch]);
                }
                None if name.starts_with("c_") || name.starts_with("p_") => _ = missing.insert(name),
                None if name.starts_with('$') && (name.ends_with("_closure") || name.ends_with("_closure_code")) => {
                    return Err(format!("no object defines `{}`", &name[1..]));
                }
                _ => {}
            }
        }
    }
    Ok((definitions.iter().zip(is_needed).filter_map(|(it, is_needed)| is_needed.then_some(it)).collect(), missing))
}

/// Numbers the names that come from Haskell.
fn shorten(code: &str) -> String {
    let (mut short, mut numbers, mut copied) = (String::new(), FxHashMap::default(), 0);
    for (offset, name) in names(code).filter(|(_, name)| name.starts_with('$') && name.len() > 1) {
        let next = numbers.len();
        _ = write!(short, "{}${:x}", &code[copied..offset], numbers.entry(name).or_insert(next));
        copied = offset + name.len();
    }
    short + &code[copied..]
}
