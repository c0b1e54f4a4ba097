//! Checks Core's invariants: scope, arity, representations and join points.

use crate::{Alt, Binder, ConKind, Expr, Join, Node, Pattern, Program, Var, print_expr};
use rhc_prim::Rep;
use rhc_span::{Module, Name};
use rustc_hash::{FxHashMap, FxHashSet};

/// The first fault in `program`, with the binding that has it.
pub fn lint(program: &Program) -> Result<(), String> {
    let mut globals = FxHashSet::default();
    for binding in &program.bindings {
        if !globals.insert(binding.name) {
            return Err(format!("`{}` is defined twice", binding.name));
        }
    }
    for binding in &program.bindings {
        let mut lint = Lint { module: program.module, globals: &globals, bound: FxHashMap::default(), contexts: 0 };
        lint.lifted(binding.rhs)
            .map_err(|fault| format!("{fault}, in\n{} = {}", binding.name, print_expr(binding.rhs)))?;
    }
    Ok(())
}

type Checked<T = ()> = Result<T, String>;

#[derive(Clone, Copy)]
enum Bound<'a> {
    Value(Rep),
    Label(&'a [Binder<'a>], Context),
    OutOfScope,
}

/// Where a value is returned to. A label can be jumped to only from the context of its `Join`.
#[derive(Clone, Copy)]
struct Context {
    id: u32,
    rep: Option<Rep>,
}

struct Lint<'a, 'g> {
    module: Module,
    globals: &'g FxHashSet<Name>,
    bound: FxHashMap<Var, Bound<'a>>,
    contexts: u32,
}

fn require(holds: bool, fault: impl FnOnce() -> String) -> Checked {
    if holds { Ok(()) } else { Err(fault()) }
}

/// Coercions may mix what the machine holds alike, such as `Int#` and `Word#`.
fn alike(a: Rep, b: Rep) -> bool {
    match (a, b) {
        (Rep::Tuple(a), Rep::Tuple(b)) => {
            let (a, b) = (a.as_slice(), b.as_slice());
            a.len() == b.len() && a.iter().zip(b).all(|(&a, &b)| alike(a, b))
        }
        _ if a.is_void() || a.is_pointer() => a.is_void() == b.is_void() && a.is_pointer() == b.is_pointer(),
        _ => a == b || matches!((a.integer_format(), b.integer_format()), (Some((a, _)), Some((b, _))) if a == b),
    }
}

fn expect(found: Rep, wanted: Option<Rep>, expr: Expr) -> Checked {
    match wanted {
        Some(wanted) if !alike(found, wanted) => Err(format!("`{}` is {found}, not {wanted}", print_expr(expr))),
        _ => Ok(()),
    }
}

impl<'a> Lint<'a, '_> {
    fn bind(&mut self, binder: &Binder, bound: Bound<'a>) -> Checked {
        require(self.bound.insert(binder.var, bound).is_none(), || format!("`{}` is bound twice", binder.name))
    }

    fn scoped<'b>(
        &mut self,
        binders: impl Iterator<Item = &'b Binder<'b>> + Clone,
        check: impl FnOnce(&mut Self) -> Checked,
    ) -> Checked {
        binders.clone().try_for_each(|binder| self.bind(binder, Bound::Value(binder.rep)))?;
        check(self)?;
        self.bound.extend(binders.map(|binder| (binder.var, Bound::OutOfScope)));
        Ok(())
    }

    fn value(&mut self, expr: Expr<'a>, rep: Option<Rep>) -> Checked {
        self.contexts += 1;
        self.tail(expr, Context { id: self.contexts, rep })
    }

    fn lifted(&mut self, expr: Expr<'a>) -> Checked {
        self.value(expr, Some(Rep::Lifted))
    }

    fn arg(&mut self, arg: Expr<'a>) -> Checked<Rep> {
        match *arg {
            Node::Var(var) => match self.bound.get(&var) {
                Some(&Bound::Value(rep)) => Ok(rep),
                Some(Bound::Label(..)) => Err("a label is used as a value".into()),
                _ => Err(format!("variable {} is not in scope", var.0)),
            },
            Node::Global(name) => {
                let is_defined = name.module() != self.module || self.globals.contains(&name);
                require(is_defined, || format!("`{name}` is not defined")).map(|()| Rep::Lifted)
            }
            Node::Lit(literal) => Ok(literal.rep()),
            _ => self.lifted(arg).map(|()| Rep::Lifted),
        }
    }

    fn args(&mut self, args: &[Expr<'a>]) -> Checked<Vec<Rep>> {
        args.iter().map(|arg| self.arg(arg)).collect()
    }

    fn args_of(&mut self, args: &[Expr<'a>], wanted: impl ExactSizeIterator<Item = Rep>, call: Expr) -> Checked {
        require(args.len() == wanted.len(), || format!("`{}` is not saturated", print_expr(call)))?;
        args.iter().zip(wanted).try_for_each(|(arg, wanted)| expect(self.arg(arg)?, Some(wanted), arg))
    }

    fn tail(&mut self, expr: Expr<'a>, context: Context) -> Checked {
        rhc_span::with_stack(|| match self.node(expr, context)? {
            Some(rep) => expect(rep, context.rep, expr),
            None => Ok(()),
        })
    }

    /// The representation of `expr`, where its outermost node decides it.
    fn node(&mut self, expr: Expr<'a>, context: Context) -> Checked<Option<Rep>> {
        match *expr {
            Node::Var(_) | Node::Global(_) | Node::Lit(_) => return self.arg(expr).map(Some),
            Node::Lam(binders, body) => {
                require(!binders.is_empty(), || "a lambda has no binder".into())?;
                return self.scoped(binders.iter(), |this| this.value(body, None)).map(|()| Some(Rep::Lifted));
            }
            Node::Con(con, args) => {
                self.args_of(args, con.fields.iter().map(|field| field.rep), expr)?;
                return Ok(Some(if con.kind == ConKind::UnliftedData { Rep::Unlifted } else { Rep::Lifted }));
            }
            Node::Tuple(args) => return Ok(Some(Rep::tuple(&self.args(args)?))),
            Node::Sum(_, reps, payload) => return self.arg(payload).map(|_| Some(Rep::Sum(reps))),
            Node::TagToEnum(_, tag) => {
                return self.args_of(&[tag], [Rep::Int].into_iter(), expr).map(|()| Some(Rep::Lifted));
            }
            Node::Select(con, index, dictionary) => {
                require(con.family_size == 1 && (index as usize) < con.fields.len(), || "a bad selection".into())?;
                return self.lifted(dictionary).map(|()| Some(con.fields[index as usize].rep));
            }
            Node::App(function, args) => {
                require(!args.is_empty(), || "a call has no argument".into())?;
                self.lifted(function)?;
                self.args(args)?;
            }
            Node::Prim(op, args) => {
                require(args.len() == op.arity(), || format!("`{}` is not saturated", op.name()))?;
                self.args(args)?;
            }
            Node::Foreign(_, args) => drop(self.args(args)?),
            Node::Let(binding, body) => {
                require(binding.binder.rep.is_lifted(), || format!("`{}` is not lifted", binding.binder.name))?;
                self.lifted(binding.rhs)?;
                self.scoped(std::iter::once(&binding.binder), |this| this.tail(body, context))?;
            }
            Node::LetRec(bindings, body) => self.scoped(bindings.iter().map(|it| &it.binder), |this| {
                require(bindings.iter().all(|it| it.binder.rep.is_lifted()), || "a letrec is not lifted".into())?;
                bindings.iter().try_for_each(|binding| this.lifted(binding.rhs))?;
                this.tail(body, context)
            })?,
            Node::Join(join, body) => self.joins(std::slice::from_ref(join), false, body, context)?,
            Node::JoinRec(joins, body) => self.joins(joins, true, body, context)?,
            Node::Jump(label, args) => match self.bound.get(&label) {
                Some(&Bound::Label(params, home)) if home.id == context.id => {
                    self.args_of(args, params.iter().map(|param| param.rep), expr)?;
                }
                _ => return Err(format!("the jump to {} is not a tail call in its label's scope", label.0)),
            },
            Node::Case(scrutinee, binder, alts) => {
                self.value(scrutinee, Some(binder.rep))?;
                self.scoped(std::iter::once(binder), |this| this.alts(binder.rep, alts, context))?;
            }
            Node::Unreachable => {}
        }
        Ok(None)
    }

    fn joins(&mut self, joins: &'a [Join<'a>], is_recursive: bool, body: Expr<'a>, context: Context) -> Checked {
        let declare = |this: &mut Self| {
            joins.iter().try_for_each(|join| this.bind(&join.label, Bound::Label(join.params, context)))
        };
        if is_recursive {
            declare(self)?;
        }
        joins.iter().try_for_each(|join| self.scoped(join.params.iter(), |this| this.tail(join.body, context)))?;
        if !is_recursive {
            declare(self)?;
        }
        self.tail(body, context)?;
        self.bound.extend(joins.iter().map(|join| (join.label.var, Bound::OutOfScope)));
        Ok(())
    }

    fn alts(&mut self, scrutinee: Rep, alts: &'a [Alt<'a>], context: Context) -> Checked {
        let mut seen = FxHashSet::default();
        for alt in alts {
            let is_reachable = !seen.contains(&Pattern::Default) && seen.insert(alt.pattern);
            require(is_reachable, || "an alternative is repeated or follows the default".into())?;
            let fields: Option<Vec<Rep>> = match (alt.pattern, scrutinee) {
                (Pattern::Default, _) => Some(vec![]),
                (Pattern::Integer(_), _) => scrutinee.integer_format().map(|_| vec![]),
                (Pattern::Con(con), Rep::Lifted | Rep::Unlifted) if !con.is_dictionary() => {
                    Some(con.fields.iter().map(|field| field.rep).collect())
                }
                (Pattern::Tuple, Rep::Tuple(reps)) => Some(reps.as_slice().to_vec()),
                (Pattern::Sum(index), Rep::Sum(reps)) => reps.as_slice().get(index as usize).map(|&rep| vec![rep]),
                _ => None,
            };
            let fits = fields.is_some_and(|fields| {
                fields.len() == alt.binders.len() && fields.iter().zip(alt.binders).all(|(&a, b)| alike(a, b.rep))
            });
            require(fits, || format!("{:?} does not fit its binders or a scrutinee that is {scrutinee}", alt.pattern))?;
            self.scoped(alt.binders.iter(), |this| this.tail(alt.rhs, context))?;
        }
        Ok(())
    }
}
