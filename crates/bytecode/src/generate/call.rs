//! Calls of functions, and of the native stubs that stand for primops and foreign calls.

use super::body::Body;
use crate::{Call, Class, Frame, Operand, Step};
use rhc_cmm::Label;
use rhc_stg::{Atom, Expr, Node};

impl<'a> Body<'_, 'a> {
    /// The last call that the expression needs, after making any others.
    pub fn call(&mut self, expr: Expr<'a>) -> Call {
        match *expr {
            Node::App(function, args) => self.application(function, args),
            Node::Prim(_, args) | Node::Foreign(_, args) => {
                let (stub, arity) = self.module.stubs.function(expr, &self.module.source.variables);
                Call { function: Label::closure(stub).into(), arguments: self.operands(args), arity, generic: None }
            }
            _ => unreachable!("this is not a call"),
        }
    }

    fn known_arity(&self, function: Atom) -> Option<usize> {
        match function {
            Atom::Var(var) => self.module.arities.get(&var).copied(),
            Atom::Global(name) => self.module.source.arity_of(name).map(|arity| arity.params as usize),
            _ => None,
        }
    }

    fn application(&mut self, atom: Atom<'a>, mut args: &[Atom<'a>]) -> Call {
        let (mut function, mut known) = (self.operand(atom), self.known_arity(atom));
        loop {
            let (generic, most) = rhc_codegen::generic_application(args.iter().map(|&arg| self.rep(arg)));
            // If generic application takes all the arguments, it deals with the extra ones faster.
            let (arity, generic) = match known.take() {
                Some(arity) if arity == args.len() || (arity < args.len() && most < args.len()) => (arity, None),
                _ => (most, Some(generic)),
            };
            let call = Call { function, arguments: self.operands(&args[..arity]), arity, generic };
            args = &args[arity..];
            if args.is_empty() {
                return call;
            }
            let result = self.variable(Class::Pointer);
            self.emit(Step::Call { call, results: vec![result], frame: Frame::default() });
            function = Operand::Slot(result);
        }
    }
}
