//! Calls of C functions.

use crate::module::cmm_type;
use crate::primop::narrow;
use crate::procedure::{Locals, Procedure, Values};
use rhc_abi::object::BYTE_ARRAY_PAYLOAD;
use rhc_cmm::{CallKind, Expr, Intrinsic, Label};
use rhc_core::{ForeignCall, ForeignTarget};
use rhc_stg::Atom;

impl<'a> Procedure<'_, 'a> {
    /// A byte array is passed as the address of its contents.
    pub fn foreign_call(&mut self, call: &ForeignCall, args: &[Atom<'a>]) -> Values {
        let mut operands = match call.target {
            ForeignTarget::Symbol(symbol) => vec![Label::Extern(symbol).into()],
            ForeignTarget::Dynamic => Vec::new(),
            ForeignTarget::Primitive(_) => unreachable!("Cmm is called as Haskell is"),
        };
        let mut arrays = Vec::new();
        for &arg in args {
            let mut value = self.module.atom(arg);
            if self.rep(arg).is_pointer() {
                arrays.push(value.clone());
                value = value + BYTE_ARRAY_PAYLOAD;
            }
            operands.push(value);
        }
        let rep = call.result.filter(|rep| !rep.is_void());
        let results: Locals = rep.map(|rep| self.code.local(cmm_type(rep))).into_iter().collect();
        if call.is_safe {
            self.code.call(CallKind::Safe, &results, operands.remove(0), operands);
            self.start_segment();
            arrays.into_iter().for_each(|array| self.code.intrinsic(Intrinsic::Touch, &[], [array]));
        } else {
            self.code.intrinsic(Intrinsic::CCall, &results, operands);
        }
        // C leaves the rest of the register undefined.
        results.into_iter().zip(rep).map(|(result, rep)| narrow(Expr::from(result), rep)).collect()
    }
}
