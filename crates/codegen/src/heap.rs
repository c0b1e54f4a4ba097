//! Allocation, and the checks for heap and stack.
//!
//! Note [One check for each segment]
//! A segment is code that runs with no call and no choice: it starts at an entry, a label, an
//! alternative or a return. All that it allocates is checked for at once, at its start, before any
//! field is loaded, so that a collection has few variables to save. A branch that allocates nothing
//! checks nothing. The size is known only afterwards, so the checks are put in last.

use crate::Yields;
use crate::closure::Object;
use crate::procedure::Procedure;
use rhc_abi::object::payload_offset;
use rhc_abi::{WORD, symbols};
use rhc_cmm::{Block, BlockId, Exit, Expr, Label, Local, Memory, Reg, Type};
use rhc_stg::{Binding, Rhs};

/// Beyond this many bytes a new segment starts, so that no check asks for much of the nursery.
const LARGEST_SEGMENT: usize = 4096;

#[derive(Default)]
pub struct Segment {
    /// The block, and the number of statements in it, where the segment starts.
    start: (u32, usize),
    /// An index into the procedure's checks.
    check: Option<usize>,
}

pub struct Check {
    /// The check goes at the end of this block, which goes on to `rest`.
    block: BlockId,
    rest: BlockId,
    /// The address of the first object.
    base: Local,
    bytes: usize,
    /// It is made even for no bytes.
    polls: bool,
}

impl<'a> Procedure<'_, 'a> {
    pub fn start_segment(&mut self) {
        let current = self.code.current;
        self.segment = Segment { start: (current.0, self.code.proc.blocks[current.index()].stmts.len()), check: None };
    }

    /// The first check is also the stack check.
    pub fn start_entry_segment(&mut self) {
        self.start_segment();
        self.check();
    }

    /// For the segment at the top of a loop.
    pub fn poll(&mut self) {
        self.check().polls = true;
    }

    fn check(&mut self) -> &mut Check {
        let index = *self.segment.check.get_or_insert_with(|| {
            let (block, position) = (BlockId(self.segment.start.0), self.segment.start.1);
            let first = &mut self.code.proc.blocks[block.index()];
            let rest = Block {
                stmts: first.stmts.split_off(position),
                exit: std::mem::take(&mut first.exit),
                ..Block::default()
            };
            let rest = self.code.proc.add_block(rest);
            if self.code.current == block {
                self.code.current = rest;
            }
            self.checks.push(Check { block, rest, base: self.code.local(Type::Word), bytes: 0, polls: false });
            self.checks.len() - 1
        });
        &mut self.checks[index]
    }

    /// The address of `bytes` fresh bytes, which must be filled before the segment ends.
    pub fn allocate(&mut self, bytes: usize) -> Expr {
        if self.check().bytes > LARGEST_SEGMENT {
            self.start_segment();
        }
        let check = self.check();
        check.bytes += bytes;
        Expr::from(check.base) + (check.bytes - bytes)
    }

    pub fn let_bindings(&mut self, bindings: &[Binding<'a>]) {
        if let [only @ Binding { var, rhs: Rhs::Thunk(body) }] = bindings
            && self.module.program.cheap_thunks.contains(var)
        {
            return self.speculate(only, body);
        }
        bindings.iter().for_each(|binding| self.module.declare(binding));
        let objects: Vec<_> = bindings.iter().map(|binding| self.module.object(binding)).collect();
        let start = self.allocate(objects.iter().map(Object::bytes).sum());
        self.charge(objects.iter().map(Object::own_bytes).sum::<usize>().into());
        let mut offset = 0;
        for (binding, object) in bindings.iter().zip(&objects) {
            self.module.values[binding.var.index()] =
                self.code.temporary(Type::Ptr, start.clone() + (offset + object.tag));
            offset += object.bytes();
        }
        offset = 0;
        for object in &objects {
            self.fill(start.clone() + offset, object);
            offset += object.bytes();
        }
    }

    pub fn fill(&mut self, address: Expr, object: &Object<'a>) {
        self.code.store(Memory::Word, address.clone(), object.info.clone());
        for (position, &atom) in object.payload.iter().enumerate() {
            let (field, value) = (payload_offset(object.tag) + position * WORD, self.module.atom(atom));
            self.code.store(self.code.type_of(&value).memory(), address.clone() + field, value);
        }
        if let Some(stack) = self.cost_centres.filter(|_| object.has_cost_centres) {
            self.code.store(Memory::Word, address + object.own_bytes(), stack);
        }
    }

    /// A thunk that fails its first check is entered again, since it has not pushed its update frame.
    pub fn insert_checks(&mut self, thunk: Option<Local>) {
        self.checks[0].polls =
            self.module.options.yields >= if self.is_loop { Yields::InLoops } else { Yields::Everywhere };
        let code = &mut self.code;
        if self.is_loop {
            code.current = BlockId(0);
            code.reserve(None, true);
            code.finish(Exit::Goto(self.checks[0].block));
        }
        for (index, check) in self.checks.iter().enumerate() {
            let bytes = (check.bytes > 0 || check.polls).then(|| Expr::from(check.bytes));
            let checks_stack = index == 0 && !self.is_loop;
            code.current = check.block;
            if let (Some(thunk), 0) = (thunk, index) {
                let failure = code.cold_block();
                let retry = Exit::jump(Label::named(symbols::COLLECT_AND_ENTER), [thunk.into(), check.bytes.into()]);
                code.proc.blocks[failure.index()].exit = retry;
                code.check(bytes, true, failure);
            } else if bytes.is_some() || checks_stack {
                code.reserve(bytes, checks_stack);
            }
            code.assign(check.base, Expr::from(Reg::Hp) - check.bytes);
            code.finish(Exit::Goto(check.rest));
        }
    }
}
