//! Calls. A known function is jumped to directly. An unknown one is too if its tag shows that it
//! takes just these arguments; otherwise the runtime's generic application deals with it.

use crate::closure::Entry;
use crate::expr::Sequel;
use crate::procedure::{Procedure, Values};
use crate::runtime;
use rhc_abi::object::TAG_MASK;
use rhc_cmm::{CallKind, Exit, Expr, Label, Memory, Type, UnOp, ZEncoded};
use rhc_prim::{Effect, PrimOp};
use rhc_stg::Atom;

impl<'a> Procedure<'_, 'a> {
    /// `operands` starts with the target.
    pub fn transfer(&mut self, operands: Vec<Expr>, sequel: &Sequel) {
        self.code.finish(match sequel {
            Sequel::Return => Exit::Jump { operands, returns_to: None },
            Sequel::Continue(to) => Exit::call(CallKind::Ordinary, operands, &to.params, to.block),
        });
    }

    /// A call whose result is applied to more arguments.
    fn call_for_function(&mut self, operands: Vec<Expr>) -> Expr {
        let (result, next) = (self.code.local(Type::Ptr), self.code.block());
        self.code.finish_into(Exit::call(CallKind::Ordinary, operands, &[result], next), next);
        self.resume_costs();
        result.into()
    }

    pub fn out_of_line(&mut self, op: PrimOp, args: &[Atom<'a>], sequel: &Sequel) {
        let values = self.values(args);
        let way = self.before_profiled_primop(op, &values).unwrap_or_default();
        let target = Label::named(&format!("stg_{way}{}", ZEncoded(op.name())));
        let operands = std::iter::once(target.into()).chain(values).collect();
        self.transfer(operands, if op.effect() == Effect::Throws { &Sequel::Return } else { sequel });
    }

    pub fn application(&mut self, function: Atom<'a>, args: &[Atom<'a>], sequel: &Sequel) {
        let closure = self.module.atom(function);
        let Some(Entry { direct, arity, .. }) = self.module.entry(function).filter(|entry| entry.arity <= args.len())
        else {
            return self.unknown_call(closure, args, sequel);
        };
        let (values, extra) = (self.values(&args[..arity]), &args[arity..]);
        if let (Some((itself, top)), Sequel::Return, []) = (&self.recursion, sequel, extra)
            && *itself == function
        {
            self.is_loop = true;
            return self.go(&top.clone(), values);
        }
        // A top-level function has no free variables to find through its closure.
        let node = if matches!(function, Atom::Global(_)) { Expr::Undefined } else { closure };
        let operands = [direct.into(), node].into_iter().chain(values).collect();
        if extra.is_empty() {
            return self.transfer(operands, sequel);
        }
        let result = self.call_for_function(operands);
        self.unknown_call(result, extra, sequel);
    }

    /// As an unknown function takes them, with floats as words.
    fn generic_arguments(&mut self, args: &[Atom<'a>]) -> Values {
        let as_word = |value: Expr| {
            if self.code.type_of(&value).is_float() { value.unary(UnOp::Cast(Type::Word)) } else { value }
        };
        let variables = &self.module.program.variables;
        args.iter()
            .filter(|&&arg| !variables.rep(arg).is_void())
            .map(|&arg| self.module.atom(arg))
            .map(as_word)
            .collect()
    }

    fn unknown_call(&mut self, mut function: Expr, mut args: &[Atom<'a>], sequel: &Sequel) {
        if self.code.type_of(&function).is_float() {
            return self.code.finish(Exit::Unreachable);
        }
        if self.pattern(args).len() < args.len() && args.len() < TAG_MASK {
            let (fast, slow) = (self.code.block(), self.code.block());
            let (mismatch, entry) = test_arity(&function, args.len());
            self.code.finish_into(Exit::Branch(mismatch.negated(), [fast, slow]), fast);
            let operands = [entry, function.clone()].into_iter().chain(self.generic_arguments(args)).collect();
            self.transfer(operands, sequel);
            self.code.current = slow;
        }
        loop {
            let pattern = self.pattern(args);
            let (now, later) = args.split_at(pattern.len());
            let target = self.code.local(Type::Word);
            self.code.assign(target, runtime::apply(pattern));
            if !function.is_constant() && later.is_empty() {
                let ((mismatch, entry), fast) = (test_arity(&function, now.len()), self.code.block());
                self.code.when(mismatch.negated(), fast, |code| code.assign(target, entry));
            }
            let operands = [target.into(), function].into_iter().chain(self.generic_arguments(now)).collect();
            if later.is_empty() {
                return self.transfer(operands, sequel);
            }
            (function, args) = (self.call_for_function(operands), later);
        }
    }

    fn pattern(&self, args: &[Atom]) -> &'static str {
        runtime::pattern(args.iter().map(|&arg| self.rep(arg)))
    }
}

/// What is 0 if `function` is a value of this arity, and then its code.
fn test_arity(function: &Expr, arity: usize) -> (Expr, Expr) {
    let untagged = function.clone() - arity;
    (untagged.clone().and(TAG_MASK), untagged.load(Memory::Word))
}
