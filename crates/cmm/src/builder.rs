//! Builds a procedure one statement at a time.

use crate::{Block, BlockId, CallKind, Exit, Expr, Info, Intrinsic, Label, Local, Memory, Proc, Reg, Stmt, Type};
use rhc_abi::capability::BASE_HP_LIMIT;
use rhc_abi::object::{TAG_MASK, THUNK_RESULT};
use rhc_abi::symbols;
use rhc_prim::Compare;

pub struct Builder {
    pub proc: Proc,
    /// Where statements go.
    pub current: BlockId,
}

impl Builder {
    pub fn new(label: Label, is_exported: bool, info: Option<Info>) -> Self {
        let blocks = vec![Block::default()];
        let proc = Proc { label, is_exported, info, fields: vec![], params: vec![], locals: vec![], blocks };
        Self { proc, current: BlockId(0) }
    }

    pub fn local(&mut self, ty: Type) -> Local {
        self.proc.new_local(ty)
    }

    pub fn param(&mut self, ty: Type) -> Local {
        let local = self.local(ty);
        self.proc.params.push(local);
        local
    }

    pub fn type_of(&self, expr: &Expr) -> Type {
        expr.ty(&self.proc.locals)
    }

    pub fn block(&mut self) -> BlockId {
        self.proc.add_block(Block::default())
    }

    pub fn cold_block(&mut self) -> BlockId {
        self.proc.add_block(Block { is_cold: true, ..Block::default() })
    }

    pub fn emit(&mut self, stmt: Stmt) {
        self.proc.blocks[self.current.index()].stmts.push(stmt);
    }

    pub fn assign(&mut self, local: Local, value: impl Into<Expr>) {
        self.emit(Stmt::Assign(local, value.into()));
    }

    /// A new variable that holds `value`.
    pub fn temporary(&mut self, ty: Type, value: Expr) -> Expr {
        let local = self.local(ty);
        self.assign(local, value);
        local.into()
    }

    pub fn store(&mut self, memory: Memory, address: Expr, value: impl Into<Expr>) {
        self.emit(Stmt::Store(memory, [address, value.into()]));
    }

    pub fn intrinsic(&mut self, op: Intrinsic, results: &[Local], args: impl IntoIterator<Item = Expr>) {
        self.emit(Stmt::Intrinsic { op, results: results.to_vec(), args: args.into_iter().collect() });
    }

    pub fn ccall(&mut self, results: &[Local], function: &str, args: impl IntoIterator<Item = Expr>) {
        self.intrinsic(Intrinsic::CCall, results, std::iter::once(Label::external(function).into()).chain(args));
    }

    /// Ends the current block. The caller moves on by setting `current`.
    pub fn finish(&mut self, exit: Exit) {
        self.proc.blocks[self.current.index()].exit = exit;
    }

    /// Ends the current block, and goes on in `next`.
    pub fn finish_into(&mut self, exit: Exit, next: BlockId) {
        self.finish(exit);
        self.current = next;
    }

    /// Falls through to `next`.
    pub fn enter(&mut self, next: BlockId) {
        self.finish_into(Exit::Goto(next), next);
    }

    /// Goes to `target` if the condition holds, and goes on in a new block if not.
    pub fn branch_to(&mut self, condition: Expr, target: BlockId) {
        let next = self.block();
        self.finish_into(Exit::Branch(condition, [target, next]), next);
    }

    /// The opposite of [`Self::branch_to`].
    pub fn continue_if(&mut self, condition: Expr, otherwise: BlockId) {
        let next = self.block();
        self.finish_into(Exit::Branch(condition, [next, otherwise]), next);
    }

    /// Runs `body` if the condition holds, starting it in the empty block `then`.
    pub fn when(&mut self, condition: Expr, then: BlockId, body: impl FnOnce(&mut Self)) {
        let join = self.block();
        self.finish_into(Exit::Branch(condition, [then, join]), then);
        body(self);
        self.enter(join);
    }

    pub fn rarely(&mut self, condition: Expr, body: impl FnOnce(&mut Self)) {
        let then = self.cold_block();
        self.when(condition, then, body);
    }

    pub fn call(&mut self, kind: CallKind, results: &[Local], target: Expr, args: impl IntoIterator<Item = Expr>) {
        let (next, operands) = (self.block(), std::iter::once(target).chain(args).collect());
        self.finish_into(Exit::call(kind, operands, results, next), next);
    }

    /// Replaces the closure in `local` by its value.
    pub fn evaluate(&mut self, local: Local) {
        let closure = Expr::Local(local);
        let [slow, call] = [(); 2].map(|()| self.cold_block());
        let done = self.block();
        self.finish_into(Exit::Branch(closure.clone().and(TAG_MASK), [done, slow]), slow);
        self.follow_indirection(local, done, call);
        self.call(CallKind::Evaluate, &[local], closure.clone().load(Memory::Word), [closure]);
        self.enter(done);
    }

    // Note [Indirections are followed in line]
    // A thunk that is used twice is an indirection the second time, until a collection removes it.
    // Entering it would take a frame and two jumps that are hard to predict, where this takes a test.
    /// Goes to `tagged` if the untagged `local` can be replaced by a value, and on in `otherwise` if not.
    pub fn follow_indirection(&mut self, local: Local, tagged: BlockId, otherwise: BlockId) {
        let closure = Expr::Local(local);
        let info = closure.clone().load(Memory::Word);
        self.continue_if(info.compare(Compare::Eq, Label::named(symbols::INDIRECTION_INFO)), otherwise);
        self.assign(local, (closure.clone() + THUNK_RESULT).load(Memory::Ptr));
        self.finish_into(Exit::Branch(closure.and(TAG_MASK), [tagged, otherwise]), otherwise);
    }

    /// Takes `bytes` from the nursery, and goes to `failure` if there is no room for them or, when
    /// `checks_stack` is set, for this procedure's frames.
    pub fn check(&mut self, bytes: Option<Expr>, checks_stack: bool, failure: BlockId) {
        if let Some(bytes) = bytes {
            self.emit(Stmt::SetReg(Reg::Hp, Expr::Reg(Reg::Hp) + bytes));
            let limit = Expr::base(BASE_HP_LIMIT).load(Memory::Word);
            self.branch_to(Expr::Reg(Reg::Hp).compare_unsigned(Compare::Gt, limit), failure);
        }
        if checks_stack {
            self.branch_to(Expr::StackOverflow, failure);
        }
    }

    /// A check that calls the collector when it fails, and then goes on.
    pub fn reserve(&mut self, bytes: Option<Expr>, checks_stack: bool) {
        let failure = self.cold_block();
        self.check(bytes.clone(), checks_stack, failure);
        let join = self.block();
        self.finish_into(Exit::Goto(join), failure);
        self.call(CallKind::Collect, &[], Label::named(symbols::COLLECT).into(), [bytes.unwrap_or(Expr::Int(0))]);
        self.enter(join);
    }
}
