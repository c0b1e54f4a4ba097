//! Which top-level bindings are needed.

use crate::term::for_each_global;
use rhc_core::Program;
use rhc_span::Name;
use rustc_hash::{FxHashMap, FxHashSet};

/// Drops the bindings that no export leads to, and returns the private ones that are mentioned once.
pub fn prune(program: &mut Program) -> FxHashSet<Name> {
    const MANY: u32 = 2;
    let positions: FxHashMap<Name, usize> =
        program.bindings.iter().enumerate().map(|(index, binding)| (binding.name, index)).collect();
    let mut mentions = vec![0; program.bindings.len()];
    let mut waiting = vec![];
    let mut mention = |name: Name, weight: u32, waiting: &mut Vec<usize>| {
        if let Some(&index) = positions.get(&name) {
            if mentions[index] == 0 {
                waiting.push(index);
            }
            mentions[index] = MANY.min(mentions[index] + weight);
        }
    };
    for binding in program.bindings.iter().filter(|binding| binding.is_exported) {
        mention(binding.name, MANY, &mut waiting);
    }
    for rule in &program.rules {
        mention(rule.head, MANY, &mut waiting);
        for expr in rule.args.iter().chain([&rule.rhs]) {
            for_each_global(expr, |name| mention(name, MANY, &mut waiting));
        }
    }
    while let Some(index) = waiting.pop() {
        let binding = &program.bindings[index];
        // What may be copied elsewhere multiplies its mentions.
        let is_copied = binding.is_dictionary
            || binding.inline.kind != Default::default()
            || binding.rhs.lambdas().0.iter().any(|param| param.is_dictionary);
        for_each_global(binding.rhs, |name| mention(name, if is_copied { MANY } else { 1 }, &mut waiting));
        binding.template.inspect(|template| for_each_global(template, |name| mention(name, MANY, &mut waiting)));
    }
    let once =
        program.bindings.iter().zip(&mentions).filter(|(_, count)| **count == 1).map(|(it, _)| it.name).collect();
    let mut counts = mentions.into_iter();
    program.bindings.retain(|_| counts.next() != Some(0));
    once
}
