//! Constructed-result analysis: which functions always return a constructor that they have just built.

use super::Findings;
use super::usage::MAX_ROUNDS;
use crate::globals::Globals;
use crate::switches::Switch;
use rhc_core::{
    Alt, Arena, Binder, Binding, ConKind, DataCon, Demand, Expr, Join, Node, Outcome, Pattern, Rep, ResultShape, Shape,
    Var,
};
use rhc_prim::Effect;
use rustc_hash::FxHashMap;

const MAX_FIELDS: usize = 8;
const MAX_DEPTH: u32 = 3;

pub struct Analyser<'a, 'g> {
    arena: &'a Arena,
    globals: &'g Globals<'a, 'g>,
    findings: &'g mut Findings<'a>,
    /// Each variable's representation, and its shape if it is a value whose box can be done without.
    values: FxHashMap<Var, (Rep, ResultShape<'a>)>,
}

fn is_product(con: &DataCon) -> bool {
    con.family_size == 1 && con.kind == ConKind::Data && con.fields.len() <= MAX_FIELDS
}

impl<'a, 'g> Analyser<'a, 'g> {
    pub fn new(globals: &'g Globals<'a, 'g>, findings: &'g mut Findings<'a>) -> Self {
        Self { arena: globals.arena, globals, findings, values: FxHashMap::default() }
    }

    pub fn function(&mut self, params: &[Binder], demands: &[Demand<'a>], body: Expr<'a>) -> ResultShape<'a> {
        for (index, param) in params.iter().enumerate() {
            let shape = demands.get(index).map_or(ResultShape::Unknown, |demand| self.unboxed(demand));
            self.values.insert(param.var, (param.rep, shape));
        }
        let result = self.expr(body);
        if self.globals.switches.has(Switch::ConstructedResults) { result } else { ResultShape::Unknown }
    }

    /// The worker builds an unboxed argument itself.
    fn unboxed(&self, demand: &Demand<'a>) -> ResultShape<'a> {
        match demand.shape {
            Shape::Product { con, fields, .. } if is_product(con) => {
                ResultShape::Con(con, self.arena.collect(fields.iter().map(|field| self.unboxed(field))))
            }
            _ => ResultShape::Unknown,
        }
    }

    pub fn either(&self, a: ResultShape<'a>, b: ResultShape<'a>) -> ResultShape<'a> {
        match (a, b) {
            (ResultShape::None, other) | (other, ResultShape::None) => other,
            (ResultShape::Con(con, a), ResultShape::Con(other, b)) if con == other => {
                ResultShape::Con(con, self.arena.collect(a.iter().zip(b).map(|(&a, &b)| self.either(a, b))))
            }
            (ResultShape::Tuple(a), ResultShape::Tuple(b)) if a.iter().map(|it| it.0).eq(b.iter().map(|it| it.0)) => {
                ResultShape::Tuple(self.arena.collect(a.iter().zip(b).map(|(a, b)| (a.0, self.either(a.1, b.1)))))
            }
            _ => ResultShape::Unknown,
        }
    }

    fn trimmed(&self, shape: ResultShape<'a>, depth: u32) -> ResultShape<'a> {
        match shape {
            ResultShape::Con(..) if depth == 0 => ResultShape::Unknown,
            // Only small records are opened inside others, so that results stay in registers.
            ResultShape::Con(con, _) if depth < MAX_DEPTH && con.fields.len() > 3 => ResultShape::Unknown,
            ResultShape::Con(con, fields) => {
                ResultShape::Con(con, self.arena.collect(fields.iter().map(|&field| self.trimmed(field, depth - 1))))
            }
            _ => shape,
        }
    }

    /// The shape of an argument, which stays unevaluated: only a value has one.
    fn operand(&mut self, arg: Expr<'a>) -> (Rep, ResultShape<'a>) {
        match *arg {
            Node::Var(var) => self.values.get(&var).copied().unwrap_or((Rep::Lifted, ResultShape::Unknown)),
            Node::Lit(literal) => (literal.rep(), ResultShape::Unknown),
            Node::Con(..) => (Rep::Lifted, self.expr(arg)),
            Node::Global(name) => match self.globals.info(name).unfolding {
                Some(unfolding) if matches!(unfolding.expr, Node::Con(_, [] | [_])) => {
                    (Rep::Lifted, self.expr(unfolding.expr))
                }
                _ => (Rep::Lifted, ResultShape::Unknown),
            },
            _ => {
                self.expr(arg);
                (Rep::Lifted, ResultShape::Unknown)
            }
        }
    }

    fn call(&mut self, head: Expr<'a>, args: &[Expr<'a>]) -> ResultShape<'a> {
        args.iter().chain([&head]).filter(|arg| !arg.is_atom()).for_each(|arg| _ = self.expr(arg));
        let signature = match *head {
            Node::Var(var) => self.findings.signatures.get(&var),
            Node::Global(name) => self.globals.signature(name),
            _ => None,
        };
        match signature {
            Some(it) if it.args.len() <= args.len() && it.outcome != Outcome::MayReturn => ResultShape::None,
            Some(it) if it.args.len() == args.len() && !matches!(head, Node::Global(_) if args.is_empty()) => it.result,
            _ if args.is_empty() => self.operand(head).1,
            _ => ResultShape::Unknown,
        }
    }

    fn expr(&mut self, expr: Expr<'a>) -> ResultShape<'a> {
        let arena = self.arena;
        rhc_span::with_stack(|| match *expr {
            Node::Var(_) | Node::Global(_) => self.call(expr, &[]),
            Node::App(function, args) => self.call(function, args),
            Node::Jump(label, args) => self.call(arena.var(label), args),
            Node::Con(con, args) if is_product(con) => {
                let fields = arena.collect(args.iter().map(|arg| self.operand(arg).1));
                self.trimmed(ResultShape::Con(con, fields), MAX_DEPTH)
            }
            Node::Tuple(args) => ResultShape::Tuple(arena.collect(args.iter().map(|arg| self.operand(arg)))),
            Node::Lam(params, body) => {
                self.function(params, &[], body);
                ResultShape::Unknown
            }
            Node::Let(binding, body) => {
                self.bindings(std::slice::from_ref(binding), false);
                self.expr(body)
            }
            Node::LetRec(bindings, body) => {
                self.bindings(bindings, true);
                self.expr(body)
            }
            Node::Join(join, body) => self.joins(std::slice::from_ref(join), false, body),
            Node::JoinRec(joins, body) => self.joins(joins, true, body),
            Node::Case(scrutinee, binder, alts) => self.case(scrutinee, binder, alts),
            _ => {
                expr.for_each_child(|child| _ = self.operand(child));
                match *expr {
                    Node::Prim(op, _) if op.info().effect == Effect::Throws => ResultShape::None,
                    Node::Unreachable => ResultShape::None,
                    _ => ResultShape::Unknown,
                }
            }
        })
    }

    fn bindings(&mut self, bindings: &[Binding<'a>], is_recursive: bool) {
        let functions = bindings.iter().filter(|it| matches!(it.rhs, Node::Lam(..)));
        self.solve(&functions.map(|it| (it.binder.var, it.rhs.lambdas())).collect::<Vec<_>>(), is_recursive);
        for Binding { binder, rhs } in bindings.iter().filter(|it| !matches!(it.rhs, Node::Lam(..))) {
            let shape = self.expr(rhs);
            let is_strict = self.findings.demands.get(&binder.var).is_some_and(|demand| demand.is_strict);
            if !is_recursive && (is_strict || matches!(rhs, Node::Con(..))) {
                self.values.insert(binder.var, (Rep::Lifted, shape));
            }
        }
    }

    fn joins(&mut self, joins: &[Join<'a>], is_recursive: bool, body: Expr<'a>) -> ResultShape<'a> {
        self.solve(&joins.iter().map(|it| (it.label.var, (it.params, it.body))).collect::<Vec<_>>(), is_recursive);
        self.expr(body)
    }

    /// Every result starts as `None` and only grows, also across the rounds of an enclosing group.
    fn solve(&mut self, functions: &[(Var, (&'a [Binder<'a>], Expr<'a>))], is_recursive: bool) {
        for round in 0.. {
            let mut changed = false;
            for &(var, (params, body)) in functions {
                let Some(&signature) = self.findings.signatures.get(&var) else { continue };
                let found = self.function(params, signature.args, body);
                let result =
                    if round < MAX_ROUNDS { self.either(signature.result, found) } else { ResultShape::Unknown };
                changed |= result != signature.result;
                self.findings.signatures.insert(var, rhc_core::Signature { result, ..signature });
            }
            if !changed || !is_recursive {
                return;
            }
        }
    }

    fn case(&mut self, scrutinee: Expr<'a>, binder: &Binder, alts: &[Alt<'a>]) -> ResultShape<'a> {
        let scrutinised = self.expr(scrutinee);
        alts.iter().fold(ResultShape::None, |so_far, alt| {
            let shape = match (scrutinised, alt.pattern) {
                // A number that was looked at is cheaper to box again than to keep every other result boxed for.
                (ResultShape::Unknown, Pattern::Con(con))
                    if is_product(con) && matches!(con.fields, [only] if !only.rep.is_pointer()) =>
                {
                    ResultShape::Con(con, &[ResultShape::Unknown])
                }
                _ => scrutinised,
            };
            self.values.insert(binder.var, (binder.rep, shape));
            for (index, field) in alt.binders.iter().enumerate() {
                let inside = match (scrutinised, alt.pattern) {
                    (ResultShape::Con(con, fields), Pattern::Con(matched)) if con == matched => {
                        fields.get(index).copied()
                    }
                    (ResultShape::Tuple(components), Pattern::Tuple) => components.get(index).map(|it| it.1),
                    (ResultShape::None, _) => Some(ResultShape::None),
                    _ => None,
                };
                self.values.insert(field.var, (field.rep, inside.unwrap_or(ResultShape::Unknown)));
            }
            let found = self.expr(alt.rhs);
            self.either(so_far, found)
        })
    }
}
