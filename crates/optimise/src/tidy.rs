//! The last step on Core: drops what is unused, orders the rest, and decides what importers are told.

use crate::globals::Globals;
use crate::streams::Streams;
use crate::unfolding::{self, Role};
use crate::{liveness, loop_breakers, occurrence, term};
use rhc_core::{Imports, Interface, Program, Rule, ValueInfo};
use rhc_span::Name;
use rustc_hash::FxHashMap;

/// Without `expose`, importers learn nothing of any value, and so need no recompiling when one changes.
pub fn tidy<'a>(program: &mut Program<'a>, imports: &dyn Imports, expose: bool) -> Interface<'a> {
    if !expose {
        program.rules.clear();
    }
    let globals = Globals::new(program, imports, Default::default());
    liveness::prune(program);
    let mut infos = order_and_describe(program, &globals, expose);
    let mut interface = Interface::default();
    let mut waiting: Vec<Name> = program.bindings.iter().filter(|it| it.is_exported).map(|it| it.name).collect();
    let mut rules = FxHashMap::<Name, Vec<Rule>>::default();
    for rule in &program.rules {
        rule.args.iter().chain([&rule.rhs]).for_each(|expr| term::for_each_global(expr, |name| waiting.push(name)));
        rules.entry(rule.head).or_default().push(*rule);
    }
    while let Some(name) = waiting.pop() {
        if let Some(info) = infos.remove(&name) {
            for expr in info.unfolding.map(|unfolding| unfolding.expr).into_iter().chain(info.template) {
                term::for_each_global(expr, |name| waiting.push(name));
            }
            interface.values.push((name, info));
        }
    }
    for binding in &mut program.bindings {
        binding.is_exported = !infos.contains_key(&binding.name);
        binding.template = None;
    }
    if !expose {
        interface.values.clear();
    }
    // What only an unexported template mentioned is now dead.
    liveness::prune(program);
    interface.values.sort_unstable_by_key(|(name, _)| *name);
    interface.rules = rules.into_iter().collect();
    interface.rules.sort_unstable_by_key(|(head, _)| *head);
    interface
}

fn order_and_describe<'a>(
    program: &mut Program<'a>,
    globals: &Globals<'a, '_>,
    expose: bool,
) -> FxHashMap<Name, ValueInfo<'a>> {
    let references = term::references(&program.bindings);
    let score = |it: &rhc_core::TopBinding| {
        if it.is_dictionary { u8::MAX } else { loop_breakers::score(it.inline, it.rhs, false) }
    };
    let scores: Vec<u8> = program.bindings.iter().map(score).collect();
    let all: Vec<usize> = (0..references.len()).collect();
    let mut infos = FxHashMap::default();
    let mut ordered = vec![];
    let streams = Streams::find(if expose { &program.bindings } else { &[] }, globals);
    for (index, is_breaker) in loop_breakers::order(&all, &references, &scores) {
        let binding = program.bindings[index];
        let mut info = ValueInfo::default();
        if expose {
            info = unfolding::info(globals, &binding, if is_breaker { Role::LoopBreaker } else { Role::Shared });
            info.is_stream_free = streams.is_free(binding.name);
            // An importer's simplifier would remove the thunk that holds a recomputable value.
            if references[index].iter().any(|&used| program.bindings[used].is_recomputable) {
                info.unfolding = info.unfolding.filter(|it| !std::ptr::eq(it.expr, binding.rhs));
            }
            if let Some(unfolding) = &mut info.unfolding {
                unfolding.expr = occurrence::analyse(globals, unfolding.expr);
            }
            globals.set_info(binding.name, info);
        }
        infos.insert(binding.name, info);
        ordered.push(binding);
    }
    program.bindings = ordered;
    infos
}
