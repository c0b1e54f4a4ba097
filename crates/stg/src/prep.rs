//! Core to STG, in one pass: names every argument, spreads tuples and sums over variables, erases the
//! pseudo-ops, and moves constant data to the top level. This file has the strict contexts.
//!
//! Translating an expression pushes the bindings and evaluations that come first onto `prefix`, and
//! gives what is left. So nested lets and cases are flattened, and long chains need no recursion.

mod allocate;
mod case;

use crate::unarise::{self, parameter_parts, parts};
use crate::{Alt, Atom, Binding, Expr, Facts, Join, Node, Pattern, Program, Rhs, Shape, Var, Variable};
use allocate::Level;
use rhc_core::{self as core, Arena, Binder, ConKind, DataCon, Literal};
use rhc_prim::{PrimOp, Rep};
use rhc_span::{Name, Symbol};
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::{SmallVec, smallvec};

/// The parts of one Core value, or of several.
type Atoms<'a> = SmallVec<[Atom<'a>; 2]>;

const VOID: Atom = Atom::Lit(Literal::Void(Rep::State));

enum Prefix<'a> {
    Let(&'a [Binding<'a>]),
    Case(Node<'a>, &'a [Var]),
    /// A match with one alternative, and all the fields that it might use.
    Unpack(Atom<'a>, &'a DataCon<'a>, Vec<(u32, Var)>),
}

struct Prep<'a, 'i> {
    arena: &'a Arena,
    imports: &'i dyn Fn(Name) -> Option<Facts>,
    program: Program<'a>,
    values: FxHashMap<core::Var, Atoms<'a>>,
    /// The tuples and sums among them. Returning `(# x #)` does not evaluate `x`.
    aggregates: FxHashSet<core::Var>,
    is_used: Vec<bool>,
    /// For a variable that has been evaluated on the way here, the variable that holds its value.
    evaluated: Vec<Option<Var>>,
    /// For each constructor that is selected from. A wide one is selected from as often as it has fields.
    field_positions: FxHashMap<rhc_span::Name, Vec<u32>>,
    /// The variables that have such an entry, oldest first.
    evaluations: Vec<Var>,
    prefix: Vec<Prefix<'a>>,
    level: Level,
    /// The static constructors so far.
    constants: FxHashMap<(Name, &'a [Atom<'a>]), Name>,
    anonymous: Symbol,
}

/// Translates tidied Core. `imports` has no answer for a name from a boot file.
pub fn prep<'a>(source: &core::Program<'a>, imports: &dyn Fn(Name) -> Option<Facts>) -> Program<'a> {
    let program = Program {
        constructors: source.constructors.clone(),
        recomputable: source.bindings.iter().filter(|it| it.is_recomputable).map(|it| it.name).collect(),
        ..Program::new(source.arena, source.module)
    };
    let mut prep = Prep {
        arena: source.arena,
        imports,
        program,
        values: FxHashMap::default(),
        aggregates: FxHashSet::default(),
        is_used: Vec::new(),
        evaluated: Vec::new(),
        field_positions: FxHashMap::default(),
        evaluations: Vec::new(),
        prefix: Vec::new(),
        level: Level::Top,
        constants: FxHashMap::default(),
        anonymous: "sat".into(),
    };
    source.bindings.iter().for_each(|binding| prep.declare_global(binding.name, binding.rhs));
    for binding in &source.bindings {
        (prep.values, prep.aggregates) = Default::default();
        prep.define_global(binding.name, binding.is_exported, binding.rhs);
    }
    export_alias_targets(&mut prep.program);
    prep.program
}

/// Importers mention the target of an alias in its place.
fn export_alias_targets(program: &mut Program) {
    let mut targets = FxHashSet::default();
    for binding in program.bindings.iter().filter(|binding| binding.is_exported) {
        let mut name = binding.name;
        while let Shape::Alias(target) = program.globals[&name].shape
            && targets.insert(target)
        {
            name = target;
        }
    }
    program.bindings.iter_mut().for_each(|binding| binding.is_exported |= targets.contains(&binding.name));
}

/// Looks through what has no effect at run time.
fn strip<'a>(mut expr: core::Expr<'a>) -> core::Expr<'a> {
    use PrimOp::{Coerce, Inline, Lazy, NoInline, OneShot, Refine, UnsafeCoerce};
    loop {
        expr = match *expr {
            core::Node::Prim(Refine | Coerce | UnsafeCoerce | Lazy | NoInline | Inline | OneShot, &[.., inner]) => {
                inner
            }
            core::Node::Con(con, &[inner]) | core::Node::Select(con, _, inner)
                if con.kind == ConKind::TransparentDictionary =>
            {
                inner
            }
            _ => return expr,
        }
    }
}

impl<'a> Prep<'a, '_> {
    fn fresh(&mut self, name: Symbol, rep: Rep, is_tagged: bool) -> Var {
        self.is_used.push(false);
        self.evaluated.push(None);
        self.program.variables.add(Variable { name, rep, is_tagged })
    }

    /// Makes a variable for each part of a Core variable.
    fn bind(&mut self, binder: &Binder, parts: &[Rep], is_tagged: bool) -> SmallVec<[Var; 2]> {
        let vars: SmallVec<_> = parts.iter().map(|&rep| self.fresh(binder.name, rep, is_tagged)).collect();
        let stored = vars.iter().zip(parts).filter(|(_, rep)| !rep.is_void());
        self.define(binder, stored.map(|(&var, _)| Atom::Var(var)).collect());
        vars
    }

    fn define(&mut self, binder: &Binder, atoms: Atoms<'a>) {
        self.values.insert(binder.var, atoms);
        if matches!(binder.rep, Rep::Tuple(_) | Rep::Sum(_)) {
            self.aggregates.insert(binder.var);
        }
    }

    fn params(&mut self, binders: &[Binder], parts: fn(Rep) -> unarise::Parts) -> &'a [Var] {
        let vars: SmallVec<[Var; 8]> =
            binders.iter().flat_map(|binder| self.bind(binder, &parts(binder.rep), binder.is_evaluated)).collect();
        self.arena.slice(&vars)
    }

    fn global(&mut self, mut name: Name) -> Atom<'a> {
        loop {
            let facts =
                self.program.globals.entry(name).or_insert_with(|| (self.imports)(name).unwrap_or(Facts::UNKNOWN));
            match facts.shape {
                Shape::Alias(target) => name = target,
                _ => return Atom::Global(name),
            }
        }
    }

    /// Records a mention, preferring the value if the variable has been evaluated.
    fn mention(&mut self, atom: Atom<'a>) -> Atom<'a> {
        let Atom::Var(var) = atom else { return atom };
        let var = self.evaluated[var.index()].unwrap_or(var);
        self.is_used[var.index()] = true;
        Atom::Var(var)
    }

    /// The parts of an argument, without evaluating it.
    fn atoms(&mut self, expr: core::Expr<'a>) -> Atoms<'a> {
        match *strip(expr) {
            core::Node::Var(var) => self.values[&var].clone().into_iter().map(|atom| self.mention(atom)).collect(),
            core::Node::Global(name) => smallvec![self.global(name)],
            core::Node::Lit(Literal::Void(_)) => Atoms::new(),
            core::Node::Lit(Literal::Rubbish(rep)) => {
                parts(rep).into_iter().map(|part| Atom::Lit(unarise::filler(part))).collect()
            }
            core::Node::Lit(literal) => smallvec![Atom::Lit(literal)],
            _ => smallvec![self.allocate(self.anonymous, expr)],
        }
    }

    fn all_atoms(&mut self, exprs: &[core::Expr<'a>]) -> &'a [Atom<'a>] {
        let atoms: SmallVec<[Atom; 8]> = exprs.iter().flat_map(|expr| self.atoms(expr)).collect();
        self.arena.slice(&atoms)
    }

    /// An expression with its own prefix.
    fn body(&mut self, expr: core::Expr<'a>) -> Expr<'a> {
        self.scoped(|this| this.tail(expr))
    }

    fn scoped(&mut self, translate: impl FnOnce(&mut Self) -> Node<'a>) -> Expr<'a> {
        let (start, evaluations) = (self.prefix.len(), self.evaluations.len());
        let level = std::mem::replace(&mut self.level, Level::Local);
        let mut expr = self.arena.alloc(translate(self));
        self.level = level;
        self.evaluations.drain(evaluations..).for_each(|var| self.evaluated[var.index()] = None);
        let is_used = |var: Var| self.is_used[var.index()];
        for item in self.prefix.drain(start..).rev() {
            let node = match (item, *expr) {
                (Prefix::Let(bindings), _) if !bindings.iter().any(|binding| is_used(binding.var)) => continue,
                (Prefix::Let(bindings), _) => Node::Let(bindings, expr),
                // `case e of x -> x` is `e`, which may be a tail call.
                (Prefix::Case(first, vars), Node::Return(atoms))
                    if atoms.iter().copied().eq(vars.iter().map(|&var| Atom::Var(var))) =>
                {
                    first
                }
                (Prefix::Case(first, vars), _) => Node::Case(self.arena.alloc(first), vars, expr),
                (Prefix::Unpack(atom, con, mut fields), _) => {
                    fields.retain(|&(_, var)| is_used(var));
                    if fields.is_empty() {
                        continue;
                    }
                    let pattern = Pattern::Con(con, self.arena.slice(&fields));
                    Node::Match(atom, self.arena.slice(&[Alt { pattern, rhs: expr }]))
                }
            };
            expr = self.arena.alloc(node);
        }
        expr
    }

    /// Translates an expression whose value is wanted.
    fn tail(&mut self, mut expr: core::Expr<'a>) -> Node<'a> {
        rhc_span::with_stack(|| {
            loop {
                expr = match *strip(expr) {
                    core::Node::Let(binding, body) => {
                        self.let_binding(binding);
                        body
                    }
                    core::Node::LetRec(bindings, body) => {
                        self.recursive_bindings(bindings);
                        body
                    }
                    core::Node::Case(scrutinee, binder, alts) => match self.case(scrutinee, binder, alts) {
                        std::ops::ControlFlow::Continue(rest) => rest,
                        std::ops::ControlFlow::Break(node) => return node,
                    },
                    core::Node::Prim(PrimOp::SeqState, &[value, _]) => value,
                    core::Node::Prim(PrimOp::RunRW, &[&core::Node::Lam([token], body)]) => {
                        self.define(token, Atoms::new());
                        body
                    }
                    ref node => return self.last_step(node),
                }
            }
        })
    }

    fn last_step(&mut self, expr: core::Expr<'a>) -> Node<'a> {
        match *expr {
            core::Node::App(function, args) => {
                let function = self.function(function);
                let mut atoms = SmallVec::<[Atom; 8]>::new();
                for arg in args {
                    let parts = self.atoms(arg);
                    atoms.extend_from_slice(if parts.is_empty() { &[VOID] } else { &parts });
                }
                Node::App(function, self.arena.slice(&atoms))
            }
            core::Node::Tuple(components) => Node::Return(self.all_atoms(components)),
            core::Node::Sum(index, alternatives, payload) => {
                let mut slots = parts(Rep::Sum(alternatives));
                let mut atoms: Atoms = slots.iter().map(|&slot| Atom::Lit(unarise::filler(slot))).collect();
                atoms[0] = Atom::Lit(Literal::int(index.into()));
                let positions = unarise::fit(&mut slots, alternatives.as_slice()[index as usize]);
                positions.into_iter().zip(self.atoms(payload)).for_each(|(slot, atom)| atoms[slot] = atom);
                Node::Return(self.arena.slice(&atoms))
            }
            core::Node::Prim(op, args) => self.primop(op, args),
            core::Node::Foreign(call, args) => Node::Foreign(call, self.all_atoms(args)),
            core::Node::TagToEnum(cons, tag) => {
                self.atoms(tag).first().map_or(Node::Unreachable, |&tag| Node::TagToEnum(cons, tag))
            }
            core::Node::Select(con, index, dictionary) => {
                let dictionary = self.value(dictionary);
                match self.select(con, index, dictionary) {
                    field if self.program.is_tagged(field) => Node::Return(self.arena.slice(&[field])),
                    field => Node::Enter(field),
                }
            }
            core::Node::Join(join, body) => self.joins(std::slice::from_ref(join), false, body),
            core::Node::JoinRec(joins, body) => self.joins(joins, true, body),
            core::Node::Jump(label, args) => match self.values[&label][..] {
                [Atom::Var(label)] => Node::Jump(label, self.all_atoms(args)),
                _ => unreachable!("a label is one variable"),
            },
            core::Node::Unreachable => Node::Unreachable,
            core::Node::Var(var) if self.aggregates.contains(&var) => Node::Return(self.all_atoms(&[expr])),
            _ => match self.all_atoms(&[expr]) {
                &[atom] if !self.program.is_tagged(atom) => Node::Enter(atom),
                atoms => Node::Return(atoms),
            },
        }
    }

    fn primop(&mut self, op: PrimOp, args: &[core::Expr<'a>]) -> Node<'a> {
        match (op, args) {
            (PrimOp::RealWorld | PrimOp::Void | PrimOp::Proxy, _) => Node::Return(&[]),
            (PrimOp::RunRW, &[action]) => Node::App(self.function(action), &[VOID]),
            (PrimOp::DataToTag, &[value]) => Node::Prim(op, self.arena.slice(&[self.value(value)])),
            _ => Node::Prim(op, self.all_atoms(args)),
        }
    }

    /// A call evaluates its function, so a closure will do.
    fn function(&mut self, expr: core::Expr<'a>) -> Atom<'a> {
        match self.tail(expr) {
            Node::Enter(atom) => atom,
            node => self.name_value(node),
        }
    }

    /// Evaluates a lifted expression now.
    fn value(&mut self, expr: core::Expr<'a>) -> Atom<'a> {
        let node = self.tail(expr);
        self.name_value(node)
    }

    fn name_value(&mut self, node: Node<'a>) -> Atom<'a> {
        let atom = self.name_results(node, self.anonymous, Rep::Lifted).first().copied();
        self.mention(atom.unwrap_or(Atom::Lit(Literal::Rubbish(Rep::Lifted))))
    }

    /// Runs `node` now, and gives the parts of its result.
    fn name_results(&mut self, node: Node<'a>, name: Symbol, rep: Rep) -> Atoms<'a> {
        let parts = parts(rep);
        if let Node::Return(atoms) = node
            && atoms.len() == parts.len()
        {
            return Atoms::from_slice(atoms);
        }
        let is_tagged = rep.is_lifted() || matches!(node, Node::Enter(_));
        let vars = self.arena.collect(parts.into_iter().map(|part| self.fresh(name, part, is_tagged)));
        if let (Node::Enter(Atom::Var(closure)), &[value]) = (node, vars) {
            self.evaluated[closure.index()] = Some(value);
            self.evaluations.push(closure);
        }
        self.prefix.push(Prefix::Case(node, vars));
        vars.iter().map(|&var| Atom::Var(var)).collect()
    }

    /// A field of an evaluated dictionary.
    fn select(&mut self, con: &'a DataCon<'a>, index: u32, dictionary: Atom<'a>) -> Atom<'a> {
        let core::Field { rep, is_strict, .. } = con.fields[index as usize];
        let position =
            self.field_positions.entry(con.name).or_insert_with(|| unarise::field_positions(con))[index as usize];
        let field = self.fresh(self.anonymous, rep, is_strict);
        self.prefix.push(Prefix::Unpack(dictionary, con, vec![(position, field)]));
        self.mention(Atom::Var(field))
    }

    fn joins(&mut self, joins: &'a [core::Join<'a>], is_recursive: bool, body: core::Expr<'a>) -> Node<'a> {
        let labels: SmallVec<[Var; 2]> =
            joins.iter().map(|join| self.bind(&join.label, &[Rep::Addr], false)[0]).collect();
        let joins = self.arena.collect(joins.iter().zip(labels).map(|(join, label)| Join {
            label,
            params: self.params(join.params, parts),
            body: self.body(join.body),
            is_recursive,
        }));
        Node::Join(joins, self.body(body))
    }

    fn lambda(&mut self, binders: &[Binder], body: core::Expr<'a>) -> Rhs<'a> {
        Rhs::Function(self.params(binders, parameter_parts), self.body(body))
    }
}
