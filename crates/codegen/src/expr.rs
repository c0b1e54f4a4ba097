//! Expressions: sequencing, labels, evaluation and matching.

use crate::Yields;
use crate::procedure::{Destination, Procedure, Values};
use rhc_abi::WORD;
use rhc_abi::info::INFO_DETAIL;
use rhc_abi::object::{PAYLOAD, TAG_MASK, THUNK_RESULT, constructor_tag};
use rhc_cmm::{BlockId, CallKind, Exit, Expr, Label, Memory, Type};
use rhc_core::{ForeignCall, ForeignTarget, Marker};
use rhc_stg::{self as stg, Alt, Atom, Choice, Join, Node, Pattern, Shape, Var};
use smallvec::smallvec;

/// What becomes of an expression's results.
pub enum Sequel {
    Return,
    Continue(Destination),
}

/// The index of an evaluated constructor, from its info table.
pub fn constructor_index(object: Expr) -> Expr {
    (object.and(!(TAG_MASK as i64)).field(Memory::Word) - INFO_DETAIL).field(Memory::U16)
}

impl<'a> Procedure<'_, 'a> {
    /// Ends the current block.
    pub fn expr(&mut self, mut expr: stg::Expr<'a>, sequel: &Sequel) {
        rhc_span::with_stack(|| {
            loop {
                expr = match *expr {
                    Node::Let(bindings, body) => {
                        self.let_bindings(bindings);
                        body
                    }
                    Node::Case(first, vars, second) => {
                        self.case(first, vars);
                        second
                    }
                    Node::Match(subject, [only]) => {
                        self.load_fields(subject, only.pattern);
                        only.rhs
                    }
                    Node::Match(subject, alts) => return self.choose(subject, alts, sequel),
                    Node::Join(joins, body) => return self.joins(joins, body, sequel),
                    Node::Jump(label, args) => {
                        let values = self.values(args);
                        return self.go(&self.labels[&label].clone(), values);
                    }
                    Node::Enter(closure)
                        if matches!(sequel, Sequel::Return) && !self.module.program.is_tagged(closure) =>
                    {
                        return self.enter(closure);
                    }
                    Node::App(function, args) => return self.application(function, args, sequel),
                    Node::Foreign(&ForeignCall { target: ForeignTarget::Primitive(symbol), .. }, args)
                        if !Self::is_inline(expr) =>
                    {
                        let operands = std::iter::once(Label::Named(symbol).into()).chain(self.values(args)).collect();
                        return self.transfer(operands, sequel);
                    }
                    Node::Prim(op, args) if op.is_out_of_line() => return self.out_of_line(op, args, sequel),
                    _ => {
                        return match self.inline(expr) {
                            Some(values) => self.deliver(values, sequel),
                            None => self.code.finish(Exit::Unreachable),
                        };
                    }
                }
            }
        });
    }

    fn deliver(&mut self, values: Values, sequel: &Sequel) {
        match sequel {
            Sequel::Return => self.code.finish(Exit::Return(values.into_vec())),
            Sequel::Continue(destination) => self.go(destination, values),
        }
    }

    fn is_inline(expr: stg::Expr) -> bool {
        match expr {
            Node::Prim(op, _) => !op.is_out_of_line(),
            Node::Foreign(call, _) => {
                !matches!(call.target, ForeignTarget::Primitive(_)) || Marker::of_call(call).is_some()
            }
            _ => matches!(expr, Node::Enter(_) | Node::Return(_) | Node::TagToEnum(..)),
        }
    }

    /// The results of an expression that goes on in the current block. `None` if it cannot be reached.
    fn inline(&mut self, expr: stg::Expr<'a>) -> Option<Values> {
        Some(match *expr {
            Node::Enter(closure) => smallvec![self.evaluate(closure)],
            Node::Return(atoms) => self.values(atoms),
            Node::Prim(op, args) => self.primop(op, args)?,
            Node::Foreign(call, args) if let Some(marker) = Marker::of_call(call) => {
                smallvec![self.marker(marker, args)]
            }
            Node::Foreign(call, args) => self.foreign_call(call, args),
            Node::TagToEnum(cons, index) => {
                let address = self.module.enumeration(cons) + self.module.atom(index) * WORD;
                smallvec![address.field(Memory::Ptr)]
            }
            _ => return None,
        })
    }

    pub fn case(&mut self, first: stg::Expr<'a>, vars: &[Var]) {
        if !Self::is_inline(first) {
            let (block, params) = (self.code.block(), self.bind(vars));
            let stack = self.save_costs(first);
            self.expr(first, &Sequel::Continue(Destination { block, params }));
            self.code.current = block;
            self.start_segment();
            return stack.into_iter().for_each(|stack| self.set_costs(stack));
        }
        if let (Node::Prim(op, args), &[result]) = (first, vars) {
            self.note_remainder(*op, args, result);
        }
        let (values, locals) = (self.inline(first), self.bind(vars));
        match values.filter(|values| self.fit(values, &locals)) {
            Some(values) => locals.into_iter().zip(values).for_each(|(local, value)| self.code.assign(local, value)),
            None => {
                let nowhere = self.code.block();
                self.code.finish_into(Exit::Unreachable, nowhere);
                self.start_segment();
            }
        }
    }

    fn joins(&mut self, joins: &[Join<'a>], body: stg::Expr<'a>, sequel: &Sequel) {
        for join in joins {
            let destination = Destination { block: self.code.block(), params: self.bind(join.params) };
            self.labels.insert(join.label, destination);
        }
        self.expr(body, sequel);
        for join in joins {
            self.code.current = self.labels[&join.label].block;
            self.start_segment();
            if join.is_recursive && self.module.options.yields >= Yields::InLoops {
                self.poll();
            }
            self.expr(join.body, sequel);
        }
    }

    // Note [Evaluating a CAF]
    // The symbol of a CAF is never tagged, but the word for its result is, from its update on. So a
    // loop that reads a top-level table tests that word, and does not enter the indirection each time.
    fn caf_result(&mut self, closure: Atom<'a>) -> Option<Expr> {
        let is_caf = matches!(closure, Atom::Global(name) if self.module.program.globals[&name].shape == Shape::Thunk);
        is_caf.then(|| (self.module.atom(closure) + THUNK_RESULT).load(Memory::Ptr))
    }

    fn evaluate(&mut self, closure: Atom<'a>) -> Expr {
        let pointer = self.module.atom(closure);
        if self.module.program.is_tagged(closure) {
            return pointer;
        }
        let value = self.code.local(Type::Ptr);
        if let Some(result) = self.caf_result(closure) {
            self.code.assign(value, result);
            self.code.rarely(Expr::from(value).and(TAG_MASK).negated(), |code| {
                code.call(CallKind::Evaluate, &[value], pointer.clone().load(Memory::Word), [pointer]);
            });
        } else {
            self.code.assign(value, pointer);
            self.code.evaluate(value);
        }
        self.start_segment();
        self.resume_costs();
        value.into()
    }

    fn enter(&mut self, closure: Atom<'a>) {
        let (pointer, result) = (self.module.atom(closure), self.caf_result(closure));
        let (value, done, slow) = (self.code.local(Type::Ptr), self.code.block(), self.code.block());
        self.code.assign(value, result.clone().unwrap_or(pointer.clone()));
        self.code.finish_into(Exit::Branch(Expr::from(value).and(TAG_MASK), [done, slow]), done);
        self.code.finish_into(Exit::Return(vec![value.into()]), slow);
        let thunk = if result.is_some() { pointer } else { value.into() };
        if result.is_none() {
            let enter = self.code.block();
            self.code.follow_indirection(value, done, enter);
        }
        self.code.finish(Exit::jump(thunk.clone().load(Memory::Word), [thunk]));
    }

    pub fn load_fields(&mut self, subject: Atom<'a>, pattern: Pattern) {
        let Pattern::Con(con, fields) = pattern else { return };
        let payload = self.module.atom(subject) + (PAYLOAD - constructor_tag(con.tag as usize));
        fields.iter().for_each(|&(position, var)| self.load_field(var, payload.clone() + position as usize * WORD));
    }

    fn choose(&mut self, subject: Atom<'a>, alts: &[Alt<'a>], sequel: &Sequel) {
        let value = self.module.atom(subject);
        let blocks: Vec<BlockId> = alts.iter().map(|_| self.code.block()).collect();
        let Choice { family, cases, default } = Choice::of(alts, &blocks);
        match family {
            _ if self.code.type_of(&value).is_float() => self.code.finish(Exit::Unreachable),
            Some(size) => self.switch_on_constructor(value, size, cases, default),
            None => {
                let value = if cases.iter().all(|case| case.0 == 0) { self.for_zero_test(subject) } else { value };
                self.code.finish(Exit::Switch { value, cases, default });
            }
        }
        for (alt, block) in alts.iter().zip(blocks) {
            self.code.current = block;
            self.start_segment();
            self.load_fields(subject, alt.pattern);
            self.expr(alt.rhs, sequel);
        }
    }

    /// `cases` has the constructors' indices.
    fn switch_on_constructor(
        &mut self,
        object: Expr,
        family: usize,
        cases: Vec<(i64, BlockId)>,
        default: Option<BlockId>,
    ) {
        let default = default.filter(|_| cases.len() < family);
        let target = |index| cases.iter().find(|case| case.0 == index).map(|case| case.1).or(default);
        if let (2, Some(first), Some(second)) = (family, target(0), target(1)) {
            return self.code.finish(Exit::Branch(object.and(constructor_tag(1)), [second, first]));
        }
        let shares_tag =
            |&(index, _): &(i64, BlockId)| family > TAG_MASK && constructor_tag(index as usize) == TAG_MASK;
        let (large, small): (Vec<_>, Vec<_>) = cases.into_iter().partition(shares_tag);
        let mut tags: Vec<_> = small.into_iter().map(|(index, block)| (index + 1, block)).collect();
        if !large.is_empty() {
            let exit = Exit::Switch { value: constructor_index(object.clone()), cases: large, default };
            tags.push((TAG_MASK as i64, self.code.proc.add_block(rhc_cmm::Block { exit, ..Default::default() })));
        }
        self.code.finish(Exit::Switch { value: object.and(TAG_MASK), cases: tags, default });
    }
}
