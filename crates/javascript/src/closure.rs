//! Allocating closures, and the functions that are their code. See Note [Values in JavaScript].

use crate::expr::{Body, Sequel};
use crate::module::Generator;
use crate::syntax::{Local, Statement};
use crate::text::field;
use rhc_core::DataCon;
use rhc_stg::{Atom, Binding, Expr, Node, Payload, Rhs, Var};

/// A closure has this many places. With more free variables, the last place has an object of the rest.
const PLACES: usize = 3;

/// Whether a constructor is held as its only field.
pub fn is_box(con: &DataCon) -> bool {
    con.family_size == 1 && matches!(Payload::of(con), Payload { pointers: 0, words: 1 })
}

pub fn object_literal(tag: u32, values: &[String]) -> String {
    let fields: String = values.iter().enumerate().map(|(index, value)| format!(",{}:{value}", field(index))).collect();
    format!("{{t:{tag}{fields}}}")
}

/// The position of a free variable in the object of the rest, if it is there.
fn overflow(index: usize, count: usize) -> Option<usize> {
    index.checked_sub(PLACES - 1).filter(|_| count > PLACES)
}

fn path(index: usize, count: usize) -> String {
    overflow(index, count).map_or_else(|| field(index), |inner| format!("{}.{}", field(PLACES - 1), field(inner)))
}

impl<'a> Generator<'_, 'a> {
    pub fn local_code(&self, var: Var) -> String {
        format!("{}_{}", self.prefix, var.0)
    }

    fn captures(&self, var: Var) -> Vec<Var> {
        self.program.captures[&var].iter().copied().filter(|&it| !self.program.variables[it].rep.is_void()).collect()
    }

    /// A local one gets its closure after its arguments.
    pub fn function(&mut self, name: String, itself: Atom<'a>, params: &[Var], expr: Expr<'a>) {
        let named = |param: &Var| (!self.program.variables[*param].rep.is_void()).then_some(Local(param.0));
        let (mut locals, mut loads): (Vec<_>, _) = (params.iter().map(named).collect(), Vec::new());
        if let Atom::Var(var) = itself {
            let captures = self.captures(var);
            locals.push(Some(Local(var.0)));
            loads.extend(captures.iter().enumerate().map(|(index, capture)| {
                Statement::Assign(Local(capture.0), format!("v{}.{}", var.0, path(index, captures.len())))
            }));
        }
        Body::new(self, Some((itself, params)), loads).finish(name, locals, expr);
    }

    /// It gets the contents of its places, and then itself.
    pub fn thunk(&mut self, name: String, itself: Option<Var>, expr: Expr<'a>) {
        let captures = itself.map(|var| self.captures(var)).unwrap_or_default();
        let mut body = Body::new(self, None, Vec::new());
        let (mut params, rest) = (vec![None; PLACES], body.fresh_local());
        for (index, capture) in captures.iter().enumerate() {
            params[index.min(PLACES - 1)] = Some(match overflow(index, captures.len()) {
                None => Local(capture.0),
                Some(inner) => {
                    body.assign(Local(capture.0), format!("{rest}.{}", field(inner)));
                    rest
                }
            });
        }
        params.push(itself.map(|var| Local(var.0)));
        body.finish(name.clone(), params, expr);
        if let [source] = captures[..]
            && let Some((product, position)) = Rhs::Thunk(expr).selection()
            && product == Atom::Var(source)
        {
            self.code += &format!("{name}.selects=\"{}\";", field(position));
        }
    }
}

impl<'a> Body<'_, '_, 'a> {
    pub fn allocate(&mut self, bindings: &[Binding<'a>]) {
        for binding in bindings {
            if let Rhs::Function(params, _) = binding.rhs {
                self.module.arities.insert(binding.var, params.len());
            }
        }
        let mut unmade: rustc_hash::FxHashSet<_> = bindings.iter().map(|binding| Atom::Var(binding.var)).collect();
        let mut patches = Vec::new();
        for &Binding { var, rhs } in bindings {
            let (local, code) = (Local(var.0), self.module.local_code(var));
            let atoms = match rhs {
                Rhs::Con(..) | Rhs::Alias(_) => rhs.atoms().to_vec(),
                _ => self.module.captures(var).into_iter().map(Atom::Var).collect(),
            };
            let mut values = self.values(&atoms);
            for (index, _) in atoms.iter().enumerate().filter(|(_, atom)| unmade.contains(atom)) {
                let place = if rhs.body().is_some() { path(index, atoms.len()) } else { field(index) };
                let value = std::mem::replace(&mut values[index], "null".into());
                patches.push(Statement::Effect(format!("{local}.{place}={value}")));
            }
            let object = match rhs {
                Rhs::Con(con, _) if !is_box(con) => object_literal(con.tag, &values),
                Rhs::Con(..) | Rhs::Alias(_) => values.remove(0),
                Rhs::Function(params, body) => {
                    self.module.function(code.clone(), Atom::Var(var), params, body);
                    format!("new Closure({},{code},{})", params.len(), places(values))
                }
                Rhs::Thunk(body) => {
                    self.module.thunk(code.clone(), Some(var), body);
                    format!("new Thunk({code},{})", places(values))
                }
            };
            match rhs {
                Rhs::Thunk(body) if self.module.program.cheap_thunks.contains(&var) => {
                    self.speculate(local, body, object);
                }
                _ => self.assign(local, object),
            }
            unmade.remove(&Atom::Var(var));
        }
        self.statements.extend(patches);
    }

    /// See Note [Cheap thunks].
    fn speculate(&mut self, local: Local, mut expr: Expr<'a>, thunk: String) {
        let (done, lazily) = (self.fresh_label(), self.fresh_label());
        let attempt = self.nested(|this| {
            loop {
                expr = match *expr {
                    Node::Case(&Node::Enter(closure), &[var], rest) => {
                        let (value, closure) = (Local(var.0), this.module.atom(closure));
                        this.assign(value, format!("peek({closure})"));
                        this.statements
                            .push(Statement::If(format!("{value}===undefined"), vec![Statement::Break(lazily)]));
                        rest
                    }
                    Node::Case(operation, vars, rest) => {
                        this.case(operation, vars);
                        rest
                    }
                    Node::Match(subject, [only]) => {
                        this.load_fields(subject, only.pattern);
                        only.rhs
                    }
                    Node::Enter(atom) => {
                        let value = this.module.atom(atom);
                        this.assign(local, value);
                        return this.statements.push(Statement::Break(done));
                    }
                    _ => return this.expr(expr, &Sequel::Assign(vec![local], Some(done))),
                }
            }
        });
        let both = vec![Statement::Block(lazily, attempt), Statement::Assign(local, thunk), Statement::Break(done)];
        self.statements.push(Statement::Block(done, both));
    }
}

fn places(mut values: Vec<String>) -> String {
    if values.len() > PLACES {
        let rest = values.split_off(PLACES - 1);
        values.push(object_literal(0, &rest));
    }
    values.resize(PLACES, "0".into());
    values.join(",")
}
