//! Selective lambda lifting: a local function becomes a top-level one that takes its free variables
//! as arguments, where that saves allocating its closure and costs nothing elsewhere.
//!
//! A group with no free variables is always lifted. Otherwise every mention must be a saturated call,
//! the arguments must still fit in registers, no known call may become unknown, and no other closure
//! may grow by having to hold the free variables in place of the function.

use crate::{Alt, Arity, Atom, Binding, Expr, Facts, Join, Node, Program, Rhs, Shape, TopBinding, Var};
use rhc_span::Name;
use rustc_hash::{FxHashMap, FxHashSet};

/// The arguments of a call that are passed in general registers.
const ARGUMENT_REGISTERS: usize = 5;

struct Lifter<'a, 'p> {
    program: &'p mut Program<'a>,
    /// The local functions, and whether each is mentioned other than in a saturated call.
    escapes: FxHashMap<Var, bool>,
    /// The variables that a closure from outside their own group holds.
    held: FxHashSet<Var>,
    /// The name of each lifted function, and its extra arguments as they were called at its definition.
    lifted: FxHashMap<Var, (Name, Vec<Var>)>,
    /// Inside a lifted function, the parameters that stand for its free variables.
    renamed: FxHashMap<Var, Var>,
}

pub(crate) fn lift_lambdas(program: &mut Program) {
    crate::captures::find_captures(program);
    for mut binding in std::mem::take(&mut program.bindings) {
        let (escapes, held, lifted, renamed) = Default::default();
        let mut lifter = Lifter { program, escapes, held, lifted, renamed };
        binding.rhs.body().into_iter().for_each(|body| lifter.survey(body));
        if !lifter.escapes.is_empty() {
            binding.rhs = lifter.rhs(binding.rhs);
        }
        program.bindings.push(binding);
    }
}

impl<'a> Lifter<'a, '_> {
    fn survey(&mut self, body: Expr<'a>) {
        let mut arities = FxHashMap::default();
        body.for_each_node(&mut |node| {
            if let Node::Let(bindings, _) = *node {
                let siblings: FxHashSet<Var> = bindings.iter().map(|binding| binding.var).collect();
                for binding in bindings {
                    if let Rhs::Function(params, _) = binding.rhs {
                        arities.insert(binding.var, params.len());
                        self.escapes.insert(binding.var, false);
                    }
                    let captured = self.program.captures.get(&binding.var).into_iter().flatten();
                    self.held.extend(captured.filter(|var| arities.contains_key(var) && !siblings.contains(var)));
                }
            }
            let is_saturated = |var, count| arities.get(&var).is_some_and(|&arity| arity <= count);
            let mut is_callee = matches!(*node, Node::App(Atom::Var(var), args) if is_saturated(var, args.len()));
            node.for_each_atom(|atom| {
                if let (Atom::Var(var), false) = (atom, std::mem::take(&mut is_callee)) {
                    self.escapes.entry(var).and_modify(|escapes| *escapes = true);
                }
            });
        });
    }

    /// The extra arguments of the group, if it is worth lifting.
    fn decide(&self, group: &[Binding]) -> Option<Vec<Var>> {
        let mut free = Vec::new();
        for binding in group {
            let Rhs::Function(..) = binding.rhs else { return None };
            for var in &self.program.captures[&binding.var] {
                free.extend(self.lifted.get(var).map_or(std::slice::from_ref(var), |(_, extra)| extra));
            }
        }
        let members: FxHashSet<Var> = group.iter().map(|binding| binding.var).collect();
        free.retain(|var| !members.contains(var));
        free.sort_unstable();
        free.dedup();
        let in_general_register = |var: &&Var| {
            let rep = self.program.variables[**var].rep;
            rep.is_pointer() || rep.integer_format().is_some()
        };
        let gains = |binding: &Binding| {
            let Rhs::Function(params, _) = binding.rhs else { return false };
            !self.escapes[&binding.var]
                && params.iter().chain(&free).filter(in_general_register).count() <= ARGUMENT_REGISTERS
                && (free.len() == 1 || !self.held.contains(&binding.var))
        };
        let keeps_known_calls = free.iter().all(|var| !self.escapes.contains_key(var));
        (free.is_empty() || (keeps_known_calls && group.iter().all(gains))).then_some(free)
    }

    fn lift(&mut self, group: &[Binding<'a>], free: &[Var]) {
        for binding in group {
            let name = self.program.fresh_name(self.program.variables[binding.var].name);
            self.program.globals.insert(name, Facts::UNKNOWN);
            self.lifted.insert(binding.var, (name, free.to_vec()));
        }
        for binding in group {
            let Rhs::Function(params, body) = binding.rhs else { continue };
            let variables = &mut self.program.variables;
            let extra: Vec<Var> = free.iter().map(|&var| variables.add(variables[var])).collect();
            let params = self.program.arena.slice(&[&extra, params].concat());
            let arity = Arity::of(params.iter().map(|&param| variables[param].rep));
            let outer = std::mem::replace(&mut self.renamed, free.iter().copied().zip(extra).collect());
            let rhs = Rhs::Function(params, self.expr(body));
            self.renamed = outer;
            let name = self.lifted[&binding.var].0;
            self.program.globals.insert(name, Facts::of_shape(Shape::Function(arity)));
            self.program.bindings.push(TopBinding { name, is_exported: false, rhs });
        }
    }

    fn atom(&self, atom: Atom<'a>) -> Atom<'a> {
        let Atom::Var(var) = atom else { return atom };
        match self.lifted.get(&var) {
            Some(&(name, _)) => Atom::Global(name),
            None => Atom::Var(self.renamed.get(&var).copied().unwrap_or(var)),
        }
    }

    fn atoms(&self, atoms: &[Atom<'a>]) -> &'a [Atom<'a>] {
        self.program.arena.collect(atoms.iter().map(|&atom| self.atom(atom)))
    }

    fn rhs(&mut self, rhs: Rhs<'a>) -> Rhs<'a> {
        match rhs {
            Rhs::Function(params, body) => Rhs::Function(params, self.expr(body)),
            Rhs::Thunk(body) => Rhs::Thunk(self.expr(body)),
            Rhs::Con(con, args) => Rhs::Con(con, self.atoms(args)),
            Rhs::Alias(atom) => Rhs::Alias(self.atom(atom)),
        }
    }

    fn expr(&mut self, expr: Expr<'a>) -> Expr<'a> {
        let arena = self.program.arena;
        arena.alloc(rhc_span::with_stack(|| match *expr {
            Node::Enter(atom) => Node::Enter(self.atom(atom)),
            Node::Return(atoms) => Node::Return(self.atoms(atoms)),
            Node::App(function @ Atom::Var(var), args) if let Some((_, extra)) = self.lifted.get(&var) => {
                let all: Vec<Atom> = extra.iter().map(|&var| Atom::Var(var)).chain(args.iter().copied()).collect();
                Node::App(self.atom(function), self.atoms(&all))
            }
            Node::App(function, args) => Node::App(self.atom(function), self.atoms(args)),
            Node::Prim(op, args) => Node::Prim(op, self.atoms(args)),
            Node::Foreign(call, args) => Node::Foreign(call, self.atoms(args)),
            Node::TagToEnum(cons, tag) => Node::TagToEnum(cons, self.atom(tag)),
            Node::Let(group, body) if let Some(free) = self.decide(group) => {
                self.lift(group, &free);
                *self.expr(body)
            }
            Node::Let(group, body) => Node::Let(
                arena.collect(group.iter().map(|it| Binding { rhs: self.rhs(it.rhs), ..*it })),
                self.expr(body),
            ),
            Node::Join(joins, body) => Node::Join(
                arena.collect(joins.iter().map(|it| Join { body: self.expr(it.body), ..*it })),
                self.expr(body),
            ),
            Node::Jump(label, args) => Node::Jump(label, self.atoms(args)),
            Node::Case(first, vars, second) => Node::Case(self.expr(first), vars, self.expr(second)),
            Node::Match(subject, alts) => Node::Match(
                self.atom(subject),
                arena.collect(alts.iter().map(|alt| Alt { rhs: self.expr(alt.rhs), ..*alt })),
            ),
            Node::Unreachable => Node::Unreachable,
        }))
    }
}
