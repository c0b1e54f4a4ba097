//! Functions that each do one primop or foreign call. The interpreter calls their native code, so that what those
//! mean is written only in the code generator.

use crate::{Atom, Expr, Facts, Node, Program, Rhs, TopBinding, Variable, Variables};
use rhc_prim::{PrimOp, Rep};
use rhc_span::{Name, Namespace};
use rustc_hash::FxHashMap;

pub struct Stubs<'a> {
    program: Program<'a>,
    primops: FxHashMap<(PrimOp, Vec<Rep>), Name>,
}

impl<'a> Stubs<'a> {
    pub fn new(user: &Program<'a>) -> Self {
        Self { program: Program::new(user.arena, user.module), primops: FxHashMap::default() }
    }

    /// The name and arity of a function that does `operation` to its own arguments.
    pub fn function(&mut self, operation: Expr<'a>, variables: &Variables) -> (Name, usize) {
        let mut reps = Vec::new();
        operation.for_each_atom(|atom| reps.push(variables.rep(atom)));
        let key = if let Node::Prim(op, _) = *operation { Some((op, reps.clone())) } else { None };
        let name = key.as_ref().and_then(|key| self.primops.get(key).copied());
        let name = name.unwrap_or_else(|| self.define(operation, &reps));
        self.primops.extend(key.map(|key| (key, name)));
        (name, reps.len().max(1))
    }

    fn define(&mut self, operation: Expr<'a>, reps: &[Rep]) -> Name {
        let Program { arena, module, bindings, variables, globals, .. } = &mut self.program;
        let param = |&rep| variables.add(Variable { name: "arg".into(), rep, is_tagged: false });
        let params = arena.collect(if reps.is_empty() { &[Rep::State] } else { reps }.iter().map(param));
        let args = arena.collect(params[..reps.len()].iter().copied().map(Atom::Var));
        let (body, hint) = match *operation {
            Node::Prim(op, _) => (Node::Prim(op, args), op.name()),
            Node::Foreign(call, _) => (Node::Foreign(call, args), "ccall"),
            _ => unreachable!("only primitive operations have stubs"),
        };
        let name = Name::new(*module, Namespace::Value, format!("{hint}%stub{}", bindings.len()).as_str().into());
        let rhs = Rhs::Function(params, arena.alloc(body));
        globals.insert(name, Facts::of(&rhs, variables));
        bindings.push(TopBinding { name, is_exported: true, rhs });
        name
    }

    pub fn finish(mut self) -> Program<'a> {
        crate::run(&mut self.program, &crate::plan(false));
        self.program
    }
}
