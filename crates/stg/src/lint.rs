//! Checks STG's invariants: scope, free variables, jumps, payloads and tags.

use crate::{Atom, Expr, Node, Pattern, Payload, Program, Rhs, Var};
use rhc_prim::Code;
use rustc_hash::{FxHashMap, FxHashSet};

type Checked = Result<(), String>;

/// The first fault in `program`, with the name of the binding that has it.
pub fn lint(program: &Program) -> Checked {
    let mut bound = FxHashSet::default();
    for binding in &program.bindings {
        let mut lint = Lint { program, bound: &mut bound, scope: FxHashSet::default(), labels: FxHashMap::default() };
        lint.rhs(&binding.rhs).map_err(|fault| format!("{fault}, in {}", binding.name))?;
    }
    Ok(())
}

fn require(holds: bool, fault: impl FnOnce() -> String) -> Checked {
    if holds { Ok(()) } else { Err(fault()) }
}

struct Lint<'p> {
    program: &'p Program<'p>,
    bound: &'p mut FxHashSet<Var>,
    scope: FxHashSet<Var>,
    /// Those that a jump from here is a tail call of, with their numbers of parameters.
    labels: FxHashMap<Var, usize>,
}

impl Lint<'_> {
    fn name(&self, atom: Atom) -> String {
        crate::print::atom(self.program, atom)
    }

    fn scoped(&mut self, vars: impl Iterator<Item = Var> + Clone, check: impl FnOnce(&mut Self) -> Checked) -> Checked {
        for var in vars.clone() {
            require(self.bound.insert(var), || format!("`{}` is bound twice", self.name(Atom::Var(var))))?;
            self.scope.insert(var);
        }
        check(self)?;
        vars.for_each(|var| _ = self.scope.remove(&var));
        Ok(())
    }

    fn atom(&self, atom: Atom) -> Checked {
        let is_known = match atom {
            Atom::Var(var) => self.scope.contains(&var),
            Atom::Global(name) => self.program.globals.contains_key(&name),
            _ => true,
        };
        require(is_known, || format!("`{}` is not in scope", self.name(atom)))
    }

    fn tagged(&self, atom: Atom) -> Checked {
        require(self.program.is_tagged(atom), || format!("`{}` may not be tagged", self.name(atom)))
    }

    fn rhs(&mut self, rhs: &Rhs) -> Checked {
        rhs.atoms().iter().try_for_each(|&atom| self.atom(atom))?;
        match *rhs {
            Rhs::Function(params, body) => self.scoped(params.iter().copied(), |this| this.expr(body)),
            Rhs::Thunk(body) => self.expr(body),
            Rhs::Alias(_) => Ok(()),
            Rhs::Con(con, args) => {
                let size = Payload::of(con);
                require(args.len() as u32 == size.pointers + size.words, || {
                    format!("`{}` is not saturated", con.name)
                })?;
                let mut position = size.positions();
                let parts = con
                    .fields
                    .iter()
                    .flat_map(|field| crate::unarise::parts(field.rep).into_iter().map(|part| (part, field.is_strict)));
                parts
                    .map(|(part, is_strict)| (position(part), is_strict))
                    .filter(|part| part.1)
                    .try_for_each(|(at, _)| self.tagged(args[at as usize]))
            }
        }
    }

    /// A closure sees only what it captures.
    fn closure(&mut self, var: Var, rhs: &Rhs) -> Checked {
        let Some(captured) = self.program.captures.get(&var) else { return self.rhs(rhs) };
        captured.iter().try_for_each(|&other| self.atom(Atom::Var(other)))?;
        let scope = captured.iter().copied().chain([var]).collect();
        Lint { program: self.program, bound: self.bound, scope, labels: FxHashMap::default() }.rhs(rhs)
    }

    fn expr(&mut self, expr: Expr) -> Checked {
        if !matches!(expr, Node::Let(..)) {
            let mut result = Ok(());
            expr.for_each_atom(|atom| result = std::mem::replace(&mut result, Ok(())).and(self.atom(atom)));
            result?;
        }
        rhc_span::with_stack(|| match *expr {
            Node::Prim(op, _) => require(op.info().code != Code::Pseudo, || format!("`{op}` is left over")),
            Node::Let(bindings, body) => self.scoped(bindings.iter().map(|binding| binding.var), |this| {
                bindings.iter().try_for_each(|binding| this.closure(binding.var, &binding.rhs))?;
                this.expr(body)
            }),
            Node::Join(joins, body) => {
                self.labels.extend(joins.iter().map(|join| (join.label, join.params.len())));
                joins
                    .iter()
                    .try_for_each(|join| self.scoped(join.params.iter().copied(), |this| this.expr(join.body)))?;
                self.expr(body)?;
                joins.iter().for_each(|join| _ = self.labels.remove(&join.label));
                Ok(())
            }
            Node::Jump(label, args) => require(self.labels.get(&label) == Some(&args.len()), || {
                format!("the jump to `{}` is not a saturated tail call", self.name(Atom::Var(label)))
            }),
            Node::Case(first, vars, second) => {
                let labels = std::mem::take(&mut self.labels);
                self.expr(first)?;
                self.labels = labels;
                self.scoped(vars.iter().copied(), |this| this.expr(second))
            }
            Node::Match(subject, alts) => alts.iter().try_for_each(|alt| {
                if matches!(alt.pattern, Pattern::Con(con, _) if con.kind != rhc_core::ConKind::UnliftedData) {
                    self.tagged(subject)?;
                }
                self.scoped(alt.pattern.fields().iter().map(|field| field.1), |this| this.expr(alt.rhs))
            }),
            _ => Ok(()),
        })
    }
}
