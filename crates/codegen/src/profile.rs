//! Keeping the cost-centre stack, and counting on it. See Note [The profiled way]. Code that is not profiled gets nothing here.

use crate::procedure::Procedure;
use rhc_abi::capability::BASE_COST_CENTRES;
use rhc_abi::object::{ARRAY_PAYLOAD, BYTE_ARRAY_PAYLOAD};
use rhc_abi::profile::*;
use rhc_abi::{Kind, WORD};
use rhc_cmm::{Expr, Memory, Type};
use rhc_core::Literal;
use rhc_prim::{ArrayOp, Compare, PrimOp};
use rhc_stg::{self as stg, Node};

/// A profiled object defines a value with this name, so that it is not linked with others.
pub const PROFILED_MARK: &str = "$profiled";

fn word_at(address: Expr) -> Expr {
    address.load(Memory::Word)
}

impl<'a> Procedure<'_, 'a> {
    /// On entry to a closure, which may hold a stack at the address `own`.
    pub fn start_costs(&mut self, kind: Kind, own: Option<Expr>) {
        let Some(stack) = self.cost_centres else { return };
        self.code.assign(stack, word_at(Expr::base(BASE_COST_CENTRES)));
        let Some(own) = own.map(|address| self.code.temporary(Type::Word, word_at(address))) else { return };
        if kind == Kind::Thunk {
            return self.set_costs(own);
        }
        self.code.rarely(word_at(own.clone() + STACK_LAST_CALLER).compare(Compare::Ne, stack), |code| {
            code.ccall(&[], ENTER_FUNCTION, [stack.into(), own.clone()]);
        });
        self.set_costs(word_at(own + STACK_LAST_CALLEE));
    }

    pub fn set_costs(&mut self, value: Expr) {
        self.cost_centres.into_iter().for_each(|stack| self.code.assign(stack, value.clone()));
        self.resume_costs();
    }

    /// After a call, which leaves any stack in the register.
    pub fn resume_costs(&mut self) {
        if let Some(stack) = self.cost_centres {
            self.code.store(Memory::Word, Expr::base(BASE_COST_CENTRES), stack);
        }
    }

    /// The stack to go back to after `scrutinee`, which may enter cost centres of its own.
    pub fn save_costs(&mut self, scrutinee: stg::Expr) -> Option<Expr> {
        let stack = self.cost_centres?.into();
        let is_call = matches!(scrutinee, Node::App(..) | Node::Prim(..) | Node::Foreign(..));
        Some(if is_call { stack } else { self.code.temporary(Type::Word, stack) })
    }

    pub fn charge(&mut self, bytes: Expr) {
        if let Some(stack) = self.cost_centres {
            self.add_to(Expr::from(stack) + STACK_ALLOCATED, bytes);
        }
    }

    /// Gives the stack that was current.
    pub fn enter_cost_centre(&mut self, description: Literal<'a>) -> Expr {
        let Some(stack) = self.cost_centres else { return Expr::Int(0) };
        let (site, outer) = (self.module.site(description), self.code.temporary(Type::Word, stack.into()));
        let is_new = word_at(outer.clone() + STACK_CENTRE).compare(Compare::Ne, word_at(site.clone() + SITE_CENTRE));
        let push = self.code.block();
        self.code.when(is_new, push, |code| {
            code.rarely(word_at(site.clone() + SITE_PARENT).compare(Compare::Ne, stack), |code| {
                code.ccall(&[], ENTER_CENTRE, [stack.into(), site.clone()]);
            });
            code.assign(stack, word_at(site + SITE_CHILD));
            code.store(Memory::Word, Expr::base(BASE_COST_CENTRES), stack);
        });
        self.add_to(Expr::from(stack) + STACK_ENTRIES, Expr::Int(1));
        outer
    }

    pub fn enter_caf(&mut self, description: Literal<'a>) {
        let Some(stack) = self.cost_centres else { return };
        let site = self.module.site(description);
        self.code.ccall(&[stack], ENTER_CAF, [stack.into(), site]);
        self.resume_costs();
    }

    /// Charges for the array that the runtime is about to make. Gives the prefix of the primop's profiled form, if it has one.
    pub fn before_profiled_primop(&mut self, op: PrimOp, args: &[Expr]) -> Option<&'static str> {
        self.cost_centres?;
        let (length, element, header) = match op {
            PrimOp::Catch | PrimOp::CatchStm => return Some("profiled_"),
            PrimOp::NewByteArray | PrimOp::NewPinnedByteArray | PrimOp::NewAlignedPinnedByteArray => {
                (args.first()?, 1, BYTE_ARRAY_PAYLOAD)
            }
            PrimOp::Array(ArrayOp::New, _) => (args.first()?, WORD, ARRAY_PAYLOAD),
            PrimOp::Array(ArrayOp::Clone | ArrayOp::CloneMutable | ArrayOp::Freeze | ArrayOp::Thaw, _) => {
                (args.get(2)?, WORD, ARRAY_PAYLOAD)
            }
            _ => return None,
        };
        if self.code.type_of(length) == Type::Word {
            self.charge(length.clone() * element + header);
        }
        None
    }
}
