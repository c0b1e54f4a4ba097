//! The primops on vectors. See Note [A vector is two doubles].

use super::memory;
use crate::module::cmm_type;
use crate::procedure::{Procedure, Values};
use rhc_abi::WORD;
use rhc_abi::object::BYTE_ARRAY_PAYLOAD;
use rhc_cmm::{Expr, Intrinsic, Memory, Type};
use rhc_prim::{Lanewise, Place, Scalar, Stride, VECTOR_BYTES, VectorOp};

impl Procedure<'_, '_> {
    pub(super) fn vector_operation(&mut self, op: VectorOp, scalar: Scalar, args: Values) -> Values {
        let half = |place, stride, half: usize| {
            let size = if stride == Stride::Vectors { VECTOR_BYTES } else { scalar.bytes() as usize };
            let start = if place == Place::Addr { 0 } else { BYTE_ARRAY_PAYLOAD };
            args[0].clone() + args[1].clone() * size + (start + half * WORD)
        };
        let (op, args) = match op {
            VectorOp::Lanewise(op) => (op, args.into_vec()),
            VectorOp::Broadcast => (Lanewise::Pack, vec![args[0].clone(); scalar.lanes()]),
            VectorOp::Index(place, stride) | VectorOp::Read(place, stride) => {
                return (0..2).map(|which| half(place, stride, which).load(Memory::Double)).collect();
            }
            VectorOp::Write(place, stride) => {
                (0..2).for_each(|which| {
                    self.code.store(Memory::Double, half(place, stride, which), args[2 + which].clone())
                });
                return Values::new();
            }
        };
        let types =
            if op == Lanewise::Unpack { vec![cmm_type(scalar.rep()); scalar.lanes()] } else { vec![Type::Double; 2] };
        let results: Vec<_> = types.into_iter().map(|ty| self.code.local(ty)).collect();
        self.code.intrinsic(Intrinsic::Vector(op, memory(scalar.rep())), &results, args);
        results.into_iter().map(Expr::from).collect()
    }
}
