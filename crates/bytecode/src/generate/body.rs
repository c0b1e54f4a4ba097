//! The code of one function or thunk: sequencing, labels, evaluation and matching.

use super::{Closure, Generator, arity, class};
use crate::interpreter::MOST_UNPACKED;
use crate::{Block, BlockId, Class, Exit, Frame, Operand, Procedure, Slot, Step, slots};
use rhc_abi::object::{PAYLOAD, TAG_MASK, constructor_tag, function_tag, payload_offset};
use rhc_abi::{Kind, WORD};
use rhc_cmm::{Info, Label};
use rhc_prim::Rep;
use rhc_stg::{Alt, Atom, Choice, Expr, Join, Node, Pattern, Rhs, Var};
use rustc_hash::FxHashMap;

/// What becomes of an expression's results.
#[derive(Clone, Copy)]
pub(super) enum Sequel {
    Return,
    Continue(BlockId),
}

pub(super) struct Body<'g, 'a> {
    pub module: &'g mut Generator<'a>,
    blocks: Vec<Block>,
    /// The blocks in the order in which they were filled, so that only a loop jumps backwards.
    order: Vec<BlockId>,
    labels: FxHashMap<Var, BlockId>,
    variables: u32,
    /// The position in the current block of the reservation that still holds.
    pub reservation: Option<usize>,
    /// The closures that it mentions and that can reach a CAF, and the code of those that it allocates.
    pub reached: Vec<Label>,
}

impl<'g, 'a> Body<'g, 'a> {
    pub fn translate(module: &'g mut Generator<'a>, closure: Closure<'a>) -> Result<(Procedure, Vec<Label>), String> {
        let (Closure { label, rhs, itself, captures }, arity) = (&closure, arity(closure.rhs));
        let (blocks, order, labels, reached) = Default::default();
        let mut this = Self { module, blocks, order, labels, variables: 0, reservation: None, reached };
        let node = this.variable(Class::Pointer);
        itself.iter().for_each(|var| this.module.values[var.index()] = node.into());
        let params = if let Rhs::Function(params, _) = rhs { this.bind(params) } else { Vec::new() };
        let entry = this.block(std::iter::once(node).chain(params).collect());
        this.start(entry);
        // A thunk must load what it holds before any pause, which would make it a blackhole.
        if arity > 0 {
            this.reserve(0);
        }
        let tag = function_tag(arity);
        this.unpack(node.into(), payload_offset(tag) - tag, (0..).zip(captures.iter().copied()));
        rhs.body().into_iter().for_each(|body| this.expr(body, Sequel::Return));

        let pointers = captures.iter().filter(|&&var| this.rep(Atom::Var(var)).is_pointer()).count();
        let kind = if arity == 0 { Kind::Thunk } else { Kind::Function };
        let header = Info::object(kind, pointers, captures.len() - pointers, arity)?.header;
        let mut blocks = this.in_order();
        let slots = slots::assign(&mut blocks, this.variables);
        Ok((Procedure { label: *label, header, reference: None, slots, blocks }, this.reached))
    }

    fn in_order(&mut self) -> Vec<Block> {
        let mut positions = vec![0; self.blocks.len()];
        self.order.iter().enumerate().for_each(|(position, &id)| positions[id] = position);
        let renumber = |&id: &BlockId| {
            let mut block = std::mem::take(&mut self.blocks[id]);
            block.exit.targets_mut().into_iter().for_each(|target| *target = positions[*target]);
            block
        };
        self.order.iter().map(renumber).collect()
    }

    fn block(&mut self, params: Vec<Slot>) -> BlockId {
        self.blocks.push(Block { params, ..Block::default() });
        self.blocks.len() - 1
    }

    fn start(&mut self, block: BlockId) {
        self.order.push(block);
        self.reservation = None;
    }

    pub fn current(&mut self) -> &mut Block {
        &mut self.blocks[self.order[self.order.len() - 1]]
    }

    pub fn emit(&mut self, step: Step) {
        if matches!(step, Step::Evaluate { .. } | Step::Call { .. }) {
            self.reservation = None;
        }
        self.current().steps.push(step);
    }

    pub fn rep(&self, atom: Atom) -> Rep {
        self.module.source.variables.rep(atom)
    }

    pub fn variable(&mut self, class: Class) -> Slot {
        self.variables += 1;
        Slot { number: self.variables - 1, class }
    }

    /// A new variable for each that is not void.
    pub fn bind(&mut self, vars: &[Var]) -> Vec<Slot> {
        let variables = &self.module.source.variables;
        let bind = |&var: &Var| {
            let slot = self.variable(class(variables[var].rep));
            self.module.values[var.index()] = slot.into();
            slot
        };
        vars.iter().filter(|&&var| !variables[var].rep.is_void()).map(bind).collect()
    }

    pub fn operand(&mut self, atom: Atom<'a>) -> Operand {
        match atom {
            Atom::Var(var) => return self.module.values[var.index()],
            Atom::Global(name) if self.module.source.globals[&name].reaches_cafs => {
                self.reached.push(Label::closure(name));
            }
            _ => {}
        }
        Operand::Constant(self.module.constant(atom))
    }

    /// The atoms that are not void.
    pub fn operands(&mut self, atoms: &[Atom<'a>]) -> Vec<Operand> {
        let variables = &self.module.source.variables;
        atoms.iter().filter(|&&atom| !variables.rep(atom).is_void()).map(|&atom| self.operand(atom)).collect()
    }

    /// Ends the current block.
    fn expr(&mut self, mut expr: Expr<'a>, sequel: Sequel) {
        rhc_span::with_stack(|| {
            loop {
                expr = match *expr {
                    Node::Let(bindings, body) => {
                        self.let_bindings(bindings);
                        body
                    }
                    Node::Case(first, vars, second) => {
                        let results = self.bind(vars);
                        self.run(first, results);
                        second
                    }
                    Node::Match(subject, [only]) => {
                        self.load_fields(subject, only.pattern);
                        only.rhs
                    }
                    Node::Match(subject, alts) => return self.choose(subject, alts, sequel),
                    Node::Join(joins, body) => return self.joins(joins, body, sequel),
                    Node::Jump(label, args) => {
                        let values = self.operands(args);
                        return self.go(self.labels[&label], values);
                    }
                    Node::Unreachable => return,
                    _ => return self.last_step(expr, sequel),
                }
            }
        });
    }

    /// Runs an expression, and goes on with its results in these variables.
    fn run(&mut self, expr: Expr<'a>, results: Vec<Slot>) {
        let frame = Frame::default();
        match (*expr, &results[..]) {
            (Node::Enter(atom), &[to]) if !self.module.source.is_tagged(atom) => {
                let closure = self.operand(atom);
                self.emit(Step::Evaluate { to, closure, frame });
            }
            (Node::TagToEnum(cons, index), &[to]) => {
                let (table, index) = (self.module.enumeration(cons), self.operand(index));
                self.emit(Step::Lookup { to, table, index });
            }
            (Node::Prim(rhc_prim::PrimOp::DataToTag, &[object]), &[to]) => {
                let object = self.operand(object);
                self.emit(Step::Index { to, object });
            }
            (Node::App(..) | Node::Prim(..) | Node::Foreign(..), _) => {
                let call = self.call(expr);
                self.emit(Step::Call { call, results, frame });
            }
            _ => {
                let next = self.block(results);
                self.expr(expr, Sequel::Continue(next));
                self.start(next);
            }
        }
    }

    fn last_step(&mut self, expr: Expr<'a>, sequel: Sequel) {
        let (values, classes) = match (*expr, sequel) {
            (Node::Return(atoms), _) => {
                let reps = atoms.iter().map(|&atom| self.rep(atom)).filter(|rep| !rep.is_void());
                let classes = reps.map(class).collect();
                (self.operands(atoms), classes)
            }
            (Node::Enter(atom), _) if self.module.source.is_tagged(atom) => {
                (vec![self.operand(atom)], vec![class(self.rep(atom))])
            }
            (Node::Enter(atom), Sequel::Return) => return self.current().exit = Exit::Enter(self.operand(atom)),
            (Node::Enter(_) | Node::TagToEnum(..), _) => self.results(expr, vec![Class::Pointer]),
            (_, Sequel::Return) => return self.current().exit = Exit::TailCall(self.call(expr)),
            (_, Sequel::Continue(next)) => {
                self.results(expr, self.blocks[next].params.iter().map(|param| param.class).collect())
            }
        };
        match sequel {
            Sequel::Return => self.current().exit = Exit::Return(values.into_iter().zip(classes).collect()),
            Sequel::Continue(next) => self.go(next, values),
        }
    }

    fn results(&mut self, expr: Expr<'a>, classes: Vec<Class>) -> (Vec<Operand>, Vec<Class>) {
        let results: Vec<_> = classes.iter().map(|&class| self.variable(class)).collect();
        self.run(expr, results.clone());
        (results.into_iter().map(Operand::Slot).collect(), classes)
    }

    /// Inlining can expose a mismatch of representations, in code that never runs.
    fn go(&mut self, target: BlockId, values: Vec<Operand>) {
        if values.len() == self.blocks[target].params.len() {
            self.current().exit = Exit::Goto(target, values);
        }
    }

    fn joins(&mut self, joins: &[Join<'a>], body: Expr<'a>, sequel: Sequel) {
        for join in joins {
            let params = self.bind(join.params);
            let block = self.block(params);
            self.labels.insert(join.label, block);
        }
        self.expr(body, sequel);
        for join in joins {
            self.start(self.labels[&join.label]);
            if join.is_recursive {
                self.reserve(0);
            }
            self.expr(join.body, sequel);
        }
    }

    /// `first` is the distance from the pointer to the payload.
    fn unpack(&mut self, object: Operand, first: usize, fields: impl Iterator<Item = (u32, Var)>) {
        let load = |(position, var)| (first + position as usize * WORD, self.bind(&[var])[0]);
        let fields: Vec<_> = fields.map(load).collect();
        fields.chunks(MOST_UNPACKED).for_each(|some| self.emit(Step::Unpack { object, fields: some.to_vec() }));
    }

    fn load_fields(&mut self, subject: Atom<'a>, pattern: Pattern) {
        if let Pattern::Con(con, fields) = pattern {
            let object = self.operand(subject);
            self.unpack(object, PAYLOAD - constructor_tag(con.tag as usize), fields.iter().copied());
        }
    }

    fn choose(&mut self, subject: Atom<'a>, alts: &[Alt<'a>], sequel: Sequel) {
        let blocks: Vec<_> = alts.iter().map(|_| self.block(Vec::new())).collect();
        // If the last alternative is not a default, nothing is left for it to be wrong about.
        let Some(&default) = blocks.last() else { return };
        let (mut value, Choice { family, mut cases, .. }) = (self.operand(subject), Choice::of(alts, &blocks));
        cases.sort_by_key(|&(key, _)| key);
        if family.is_some_and(|size| size > TAG_MASK) {
            let (to, object) = (self.variable(Class::Word), value);
            self.emit(Step::Index { to, object });
            value = to.into();
        }
        self.current().exit = match family.filter(|&size| size <= TAG_MASK) {
            Some(size) => {
                let target = |index| cases.iter().find(|case| case.0 == index).map_or(default, |case| case.1);
                Exit::OnTag(value, (0..size as i64).map(target).collect())
            }
            None => Exit::OnInteger { value, cases, default },
        };
        for (alt, block) in alts.iter().zip(blocks) {
            self.start(block);
            self.load_fields(subject, alt.pattern);
            self.expr(alt.rhs, sequel);
        }
    }
}
