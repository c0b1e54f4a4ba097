//! Expressions: sequencing, labels, calls, evaluation and matching.

use crate::closure::is_box;
use crate::module::Generator;
use crate::syntax::{Function, Label, Local, Statement, locals};
use crate::{primop, print, text};
use rhc_core::{ForeignCall, ForeignTarget};
use rhc_prim::{Effect, PrimOp};
use rhc_stg::{Alt, Atom, Expr, Join, Node, Pattern, Var};
use rustc_hash::FxHashMap;

/// The runtime has `apply1` and so on up to this.
const MOST_ARGUMENTS: usize = 6;

/// What becomes of an expression's results.
pub enum Sequel {
    Return,
    /// Then it leaves the block, if there is one.
    Assign(Vec<Local>, Option<Label>),
}

/// Where a jump goes.
#[derive(Clone)]
struct Destination {
    params: Vec<Local>,
    label: Label,
    is_inside_loop: bool,
    /// Says which of several labels is meant.
    choice: Option<(Local, usize)>,
}

/// The function that is being made.
pub struct Body<'b, 'g, 'a> {
    pub module: &'b mut Generator<'g, 'a>,
    pub statements: Vec<Statement>,
    itself: Option<(Atom<'a>, Vec<Local>)>,
    destinations: FxHashMap<Var, Destination>,
    next_local: u32,
    next_label: Label,
    makes_calls: bool,
    has_again: bool,
}

impl<'b, 'g, 'a> Body<'b, 'g, 'a> {
    pub fn new(
        module: &'b mut Generator<'g, 'a>,
        itself: Option<(Atom<'a>, &[Var])>,
        statements: Vec<Statement>,
    ) -> Self {
        let next_local = module.program.variables.count() as u32;
        let (destinations, next_label, makes_calls, has_again) = Default::default();
        let itself = itself.map(|(atom, params)| (atom, params.iter().map(|param| Local(param.0)).collect()));
        Self { module, statements, itself, destinations, next_local, next_label, makes_calls, has_again }
    }

    pub fn finish(mut self, name: String, params: Vec<Option<Local>>, expr: Expr<'a>) {
        self.expr(expr, &Sequel::Return);
        let Self { statements: body, makes_calls, has_again, next_label: labels, .. } = self;
        print::function(&Function { name, params, body, makes_calls, has_again, labels }, &mut self.module.code);
    }

    pub fn fresh_local(&mut self) -> Local {
        self.next_local += 1;
        Local(self.next_local - 1)
    }

    pub fn fresh_label(&mut self) -> Label {
        self.next_label += 1;
        self.next_label - 1
    }

    pub fn assign(&mut self, local: Local, code: String) {
        self.statements.push(Statement::Assign(local, code));
    }

    pub fn nested(&mut self, fill: impl FnOnce(&mut Self)) -> Vec<Statement> {
        let outer = std::mem::take(&mut self.statements);
        fill(self);
        std::mem::replace(&mut self.statements, outer)
    }

    fn is_void(&self, atom: Atom) -> bool {
        self.module.program.variables.rep(atom).is_void()
    }

    pub fn values(&mut self, atoms: &[Atom<'a>]) -> Vec<String> {
        atoms.iter().map(|&atom| self.module.atom(atom)).collect()
    }

    pub fn expr(&mut self, mut expr: Expr<'a>, sequel: &Sequel) {
        rhc_span::with_stack(|| {
            loop {
                expr = match *expr {
                    Node::Let(bindings, body) => {
                        self.allocate(bindings);
                        body
                    }
                    Node::Case(first, vars, second) => {
                        self.case(first, vars);
                        second
                    }
                    Node::Match(subject, [others @ .., last]) => {
                        self.choose(subject, others, sequel);
                        self.load_fields(subject, last.pattern);
                        last.rhs
                    }
                    Node::Join(&[join], body) if !join.is_recursive => {
                        self.enter_joins(&[join], None, body, sequel);
                        join.body
                    }
                    Node::Join(joins, body) => return self.recursive_joins(joins, body, sequel),
                    Node::Jump(label, args) => return self.jump(label, args),
                    Node::Unreachable | Node::Match(_, []) => {
                        return self.statements.push(Statement::Return("unreachable()".into()));
                    }
                    _ => return self.last_step(expr, sequel),
                }
            }
        });
    }

    pub fn case(&mut self, first: Expr<'a>, vars: &[Var]) {
        let results = vars.iter().map(|var| Local(var.0)).collect();
        if matches!(first, Node::Let(..) | Node::Case(..) | Node::Match(..) | Node::Join(..)) {
            let label = self.fresh_label();
            let body = self.nested(|this| this.expr(first, &Sequel::Assign(results, Some(label))));
            self.statements.push(Statement::Block(label, body));
        } else {
            self.expr(first, &Sequel::Assign(results, None));
        }
    }

    fn last_step(&mut self, expr: Expr<'a>, sequel: &Sequel) {
        match *expr {
            Node::Return(atoms) => {
                let values = self.values(atoms);
                self.deliver(values, sequel);
            }
            Node::Enter(closure) => self.enter(closure, sequel),
            Node::App(function, args) => self.application(function, args, sequel),
            Node::TagToEnum(_, index) => {
                let value = format!("nullary({})", self.module.atom(index));
                self.deliver(vec![value], sequel);
            }
            Node::Prim(op, args) => self.primop(op, args, sequel),
            Node::Foreign(call, args) => self.foreign_call(call, args, sequel),
            _ => unreachable!("it has parts"),
        }
        if let Sequel::Assign(_, Some(label)) = sequel {
            self.statements.push(Statement::Break(*label));
        }
    }

    fn deliver(&mut self, values: Vec<String>, sequel: &Sequel) {
        let mut values = values.into_iter();
        match sequel {
            Sequel::Return => {
                let first = values.next().unwrap_or("0".into());
                let others = (1..).zip(values).map(|(index, it)| Statement::Effect(format!("results[{index}]={it}")));
                self.statements.extend(others.chain([Statement::Return(first)]));
            }
            Sequel::Assign(locals, _) => {
                locals.iter().for_each(|&local| self.assign(local, values.next().unwrap_or("0".into())));
            }
        }
    }

    /// `code` gives its results as a Haskell function does.
    fn call(&mut self, code: String, can_suspend: bool, sequel: &Sequel) {
        self.makes_calls |= can_suspend;
        let Sequel::Assign(locals, _) = sequel else { return self.statements.push(Statement::Return(code)) };
        match (locals.first().copied(), can_suspend) {
            (Some(first), true) => self.suspend_if(format!("({first}={code})===undefined"), Some(first)),
            (None, true) => self.suspend_if(format!("{code}===undefined"), None),
            (Some(first), false) => self.assign(first, code),
            (None, false) => self.statements.push(Statement::Effect(code)),
        }
        locals.iter().enumerate().skip(1).for_each(|(index, &local)| self.assign(local, format!("results[{index}]")));
    }

    fn suspend_if(&mut self, test: String, result: Option<Local>) {
        let site = self.fresh_label();
        self.statements.push(Statement::Suspend { site, test, result });
    }

    fn enter(&mut self, closure: Atom<'a>, sequel: &Sequel) {
        let value = self.module.atom(closure);
        match sequel {
            _ if self.module.program.is_tagged(closure) => self.deliver(vec![value], sequel),
            Sequel::Assign(locals, _) if let [result] = locals[..] => {
                self.makes_calls = true;
                let test = format!("({result}={value}) instanceof Thunk&&({result}=force({result}))===undefined");
                self.suspend_if(test, Some(result));
            }
            _ => self.call(format!("enter({value})"), true, sequel),
        }
    }

    fn application(&mut self, function: Atom<'a>, args: &[Atom<'a>], sequel: &Sequel) {
        let known = match function {
            Atom::Var(var) => self.module.arities.get(&var).map(|&arity| (self.module.local_code(var), arity)),
            Atom::Global(name) => {
                self.module.program.arity_of(name).map(|it| (text::code_of(name), it.params as usize))
            }
            _ => None,
        };
        let (mut closure, mut values) = (self.module.atom(function), self.values(args));
        if let Some((code, arity)) = known.filter(|&(_, arity)| arity <= args.len()) {
            let extra = values.split_off(arity);
            if let (Some((itself, params)), Sequel::Return, []) = (&self.itself, sequel, &extra[..])
                && *itself == function
            {
                let moves = params.iter().copied().zip(values).filter(|(it, _)| !self.is_void(Atom::Var(Var(it.0))));
                self.assign_together(moves.collect());
                self.has_again = true;
                return self.statements.push(Statement::Again);
            }
            values.extend(matches!(function, Atom::Var(_)).then_some(closure));
            let call = format!("{code}({})", values.join(","));
            if extra.is_empty() {
                return self.call(call, true, sequel);
            }
            let result = self.fresh_local();
            self.call(call, true, &Sequel::Assign(vec![result], None));
            (closure, values) = (result.to_string(), extra);
        }
        let call = match values.len() {
            count @ 1..=MOST_ARGUMENTS => format!("apply{count}({closure},{})", values.join(",")),
            _ => format!("apply({closure},[{}])", values.join(",")),
        };
        self.call(call, true, sequel);
    }

    fn primop(&mut self, op: PrimOp, args: &[Atom<'a>], sequel: &Sequel) {
        let operands = self.values(args);
        let Some(code) = primop::expression(op, &operands) else {
            self.module.failure =
                Some(format!("JavaScript has no vector operations, such as `{op}`; use LLVM (`-fllvm`)"));
            return;
        };
        if op.effect() == Effect::Throws {
            self.call(code, true, &Sequel::Return);
        } else if op.is_out_of_line() && op.effect() == Effect::Writes {
            self.call(code, true, sequel);
        } else if matches!(sequel, Sequel::Return) && op.info().result.is_some_and(|rep| rep.is_void()) {
            self.statements.push(Statement::Effect(code));
            self.deliver(Vec::new(), sequel);
        } else {
            self.call(code, false, sequel);
        }
    }

    /// A byte array is passed as the address of its contents.
    fn foreign_call(&mut self, call: &ForeignCall, args: &[Atom<'a>], sequel: &Sequel) {
        let function = match call.target {
            ForeignTarget::Symbol(symbol) | ForeignTarget::Primitive(symbol) => text::foreign(symbol),
            ForeignTarget::Dynamic => "callAddress".into(),
        };
        let (mut operands, mut arrays) = (self.values(args), Vec::new());
        for (operand, _) in
            operands.iter_mut().zip(args).filter(|it| self.module.program.variables.rep(*it.1).is_pointer())
        {
            arrays.push(Statement::Effect(operand.clone()));
            *operand = format!("({operand}).start");
        }
        let result = self.fresh_local();
        self.call(format!("{function}({})", operands.join(",")), call.is_safe, &Sequel::Assign(vec![result], None));
        self.statements.extend(arrays.into_iter().filter(|_| call.is_safe));
        let value = call.result.filter(|rep| !rep.is_void()).map(|rep| primop::narrow(&result.to_string(), rep));
        self.deliver(value.into_iter().collect(), sequel);
    }

    /// Each value is as it was before any of the assignments.
    fn assign_together(&mut self, moves: Vec<(Local, String)>) {
        let mut later = Vec::new();
        for (index, (local, value)) in moves.iter().enumerate().filter(|(_, (it, value))| it.to_string() != *value) {
            if moves[index + 1..].iter().any(|(_, other)| locals(other).any(|used| used == *local)) {
                let temporary = self.fresh_local();
                later.push(Statement::Assign(*local, temporary.to_string()));
                self.assign(temporary, value.clone());
            } else {
                self.assign(*local, value.clone());
            }
        }
        self.statements.extend(later);
    }

    fn jump(&mut self, label: Var, args: &[Atom<'a>]) {
        let Destination { params, label, is_inside_loop, choice } = self.destinations[&label].clone();
        let values = self.values(args);
        let choice = choice.map(|(local, index)| (local, index.to_string()));
        self.assign_together(params.into_iter().zip(values).chain(choice).collect());
        self.statements.push(if is_inside_loop { Statement::Continue(label) } else { Statement::Break(label) });
    }

    fn aim(&mut self, joins: &[Join<'a>], chooser: Option<Local>, is_inside_loop: bool) -> Label {
        let label = self.fresh_label();
        for (index, join) in joins.iter().enumerate() {
            let params = join.params.iter().map(|param| Local(param.0)).collect();
            let choice = chooser.map(|local| (local, index));
            self.destinations.insert(join.label, Destination { params, label, is_inside_loop, choice });
        }
        label
    }

    /// Puts `body` in a block that its jumps leave.
    fn enter_joins(&mut self, joins: &[Join<'a>], chooser: Option<Local>, body: Expr<'a>, sequel: &Sequel) {
        let label = self.aim(joins, chooser, false);
        let body = self.nested(|this| this.expr(body, sequel));
        self.statements.push(Statement::Block(label, body));
    }

    fn recursive_joins(&mut self, joins: &[Join<'a>], body: Expr<'a>, sequel: &Sequel) {
        let Some((last, others)) = joins.split_last() else { return self.expr(body, sequel) };
        let chooser = (!others.is_empty()).then(|| self.fresh_local());
        self.enter_joins(joins, chooser, body, sequel);
        let label = self.aim(joins, chooser, true);
        let body = self.nested(|this| {
            this.suspend_if("--laps<0&&isDue()".into(), None);
            if let Some(chooser) = chooser {
                let case = |(index, join): (usize, &Join<'a>)| {
                    (index.to_string(), this.nested(|this| this.expr(join.body, sequel)))
                };
                let cases = others.iter().enumerate().map(case).collect();
                this.statements.push(Statement::Switch(chooser.to_string(), cases));
            }
            this.expr(last.body, sequel);
        });
        self.statements.push(Statement::Loop(label, body));
    }

    pub fn load_fields(&mut self, subject: Atom<'a>, pattern: Pattern) {
        let Pattern::Con(con, fields) = pattern else { return };
        let object = self.module.atom(subject);
        for &(position, var) in fields {
            let value = if is_box(con) { object.clone() } else { member(&object, &text::field(position as usize)) };
            self.assign(Local(var.0), value);
        }
    }

    /// Goes on if none of these matches.
    fn choose(&mut self, subject: Atom<'a>, alts: &[Alt<'a>], sequel: &Sequel) {
        let (value, mut cases) = (self.module.atom(subject), Vec::new());
        let mut key = value.clone();
        for alt in alts {
            let literal = match alt.pattern {
                Pattern::Con(con, _) => {
                    key = if is_box(con) { "0".into() } else { member(&value, "t") };
                    con.tag.to_string()
                }
                Pattern::Integer(integer) => text::integer(integer),
                Pattern::Default => unreachable!("a default comes last"),
            };
            let body = self.nested(|this| {
                this.load_fields(subject, alt.pattern);
                this.expr(alt.rhs, sequel);
            });
            cases.push((literal, body));
        }
        if cases.len() > 1 {
            self.statements.push(Statement::Switch(key, cases));
        } else if let Some((literal, body)) = cases.pop() {
            self.statements.push(Statement::If(format!("{key}==={literal}"), body));
        }
    }
}

/// Code that cannot run may take a number for an object, and must still parse.
pub fn member(object: &str, name: &str) -> String {
    let is_number = object.starts_with(|c: char| c.is_ascii_digit());
    if is_number { format!("({object}).{name}") } else { format!("{object}.{name}") }
}
