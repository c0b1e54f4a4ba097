//! Tag inference: finds the parameters that always get a tagged pointer.
//!
//! It covers labels, and functions whose every mention is a saturated call that can be seen. Each
//! such parameter is assumed to be tagged until an argument that may not be flows into it.

use crate::{Atom, Node, Program, Rhs, Var};
use rustc_hash::FxHashMap;

pub(crate) fn infer_tags(program: &mut Program) {
    let mut callees: FxHashMap<Atom, &[Var]> = FxHashMap::default();
    for binding in program.bindings.iter().filter(|binding| !binding.is_exported) {
        if let Rhs::Function(params, _) = binding.rhs {
            callees.insert(Atom::Global(binding.name), params);
        }
    }
    let mut flows: Vec<(Atom, Var)> = Vec::new();
    let mut untagged: Vec<Var> = Vec::new();
    for binding in &program.bindings {
        binding.rhs.atoms().iter().for_each(|atom| untagged.extend(callees.remove(atom).into_iter().flatten()));
        let Some(body) = binding.rhs.body() else { continue };
        body.for_each_node(&mut |node| {
            match *node {
                Node::Join(joins, _) => callees.extend(joins.iter().map(|join| (Atom::Var(join.label), join.params))),
                Node::Let(bindings, _) => callees.extend(bindings.iter().filter_map(|binding| match binding.rhs {
                    Rhs::Function(params, _) => Some((Atom::Var(binding.var), params)),
                    _ => None,
                })),
                _ => {}
            }
            let call = match *node {
                Node::Jump(label, args) => Some((Atom::Var(label), args)),
                Node::App(function, args) => Some((function, args)),
                _ => None,
            };
            let known = call.and_then(|(callee, args)| Some((*callees.get(&callee)?, args)));
            let mut escape = |atom| untagged.extend(callees.remove(&atom).into_iter().flatten());
            match known {
                Some((params, args)) if args.len() >= params.len() => {
                    flows.extend(args.iter().copied().zip(params.iter().copied()));
                    args.iter().copied().for_each(escape);
                }
                _ => node.for_each_atom(&mut escape),
            }
        });
    }
    let mut is_candidate = vec![false; program.variables.count()];
    for &param in callees.into_values().flatten() {
        is_candidate[param.index()] = !program.variables[param].is_tagged;
        program.variables.0[param.index()].is_tagged = true;
    }
    let mut receivers: FxHashMap<Var, Vec<Var>> = FxHashMap::default();
    for (arg, param) in flows {
        match arg {
            Atom::Var(var) if is_candidate[var.index()] => receivers.entry(var).or_default().push(param),
            _ if program.is_tagged(arg) => {}
            _ => untagged.push(param),
        }
    }
    while let Some(param) = untagged.pop() {
        if std::mem::take(&mut is_candidate[param.index()]) {
            program.variables.0[param.index()].is_tagged = false;
            untagged.extend(receivers.remove(&param).unwrap_or_default());
        }
    }
}
