//! The primops on arrays, variables and addresses.

use super::{memory, narrow, zero_extend};
use crate::module::cmm_type;
use crate::procedure::Procedure;
use rhc_abi::object::*;
use rhc_abi::{WORD, symbols};
use rhc_cmm::{BinOp, Exit, Expr, Intrinsic, Label, Memory, Reg, Type, UnOp};
use rhc_prim::{ArrayKind, ArrayOp, Compare, Element, Fetch, Place, PrimOp, Rep, Scalar};

type Arguments<'a> = &'a dyn Fn(usize) -> Expr;

fn bytes_at(array: Expr, offset: Expr) -> Expr {
    array + offset + BYTE_ARRAY_PAYLOAD
}

fn element_address(place: Place, element: Element, arg: Arguments) -> (Expr, Memory) {
    let (stored, size) = (element.stored(), element.stored().bytes() as usize);
    let address = match place {
        Place::Array => bytes_at(arg(0), arg(1) * size),
        Place::ArrayBytes => bytes_at(arg(0), arg(1)),
        Place::Addr => arg(0) + arg(1) * size,
    };
    (address, memory(stored.rep()))
}

/// The address that an atomic operation works on, and the index of its next argument.
fn atomic_address(place: Place, ty: Scalar, arg: Arguments) -> (Expr, usize) {
    if place == Place::Addr { (arg(0), 1) } else { (element_address(place, Element::Scalar(ty), arg).0, 2) }
}

impl Procedure<'_, '_> {
    /// The result, if there is one.
    pub(super) fn memory_operation(&mut self, op: PrimOp, arg: Arguments) -> Option<Expr> {
        use PrimOp::*;
        Some(match op {
            Index(place, element) | Read(place, element) => {
                let (address, memory) = element_address(place, element, arg);
                address.load(memory)
            }
            Write(place, element) => {
                let (address, memory) = element_address(place, element, arg);
                self.code.store(memory, address, arg(2));
                return None;
            }
            Array(op, kind) => return self.array_operation(op, kind, arg),
            GetSizeofSmallMutableArray => (arg(0) + ARRAY_LENGTH).load(Memory::Word),
            SizeofByteArray | SizeofMutableByteArray | GetSizeofMutableByteArray => {
                (arg(0) + BYTE_ARRAY_LENGTH).load(Memory::Word)
            }
            ByteArrayContents | MutableByteArrayContents => arg(0) + BYTE_ARRAY_PAYLOAD,
            UnsafeFreezeByteArray => arg(0),
            CompareByteArrays => {
                let order = self.code.local(Type::Word);
                self.code.ccall(&[order], "memcmp", [bytes_at(arg(0), arg(1)), bytes_at(arg(2), arg(3)), arg(4)]);
                narrow(order.into(), Rep::Int32)
            }
            CopyByteArray | CopyMutableByteArray => {
                return self.copy(bytes_at(arg(2), arg(3)), bytes_at(arg(0), arg(1)), arg(4));
            }
            CopyByteArrayToAddr | CopyMutableByteArrayToAddr => {
                return self.copy(arg(2), bytes_at(arg(0), arg(1)), arg(3));
            }
            CopyAddrToByteArray => return self.copy(bytes_at(arg(1), arg(2)), arg(0), arg(3)),
            SetByteArray => {
                self.code.ccall(&[], "memset", [bytes_at(arg(0), arg(1)), arg(3), arg(2)]);
                return None;
            }
            NewMutVar => {
                let object = self.allocate(MUT_VAR_SIZE);
                self.charge(MUT_VAR_SIZE.into());
                self.code.store(Memory::Word, object.clone(), Label::named(symbols::MUT_VAR_INFO));
                self.code.store(Memory::Word, object.clone() + CLEAN, 0i64);
                self.code.store(Memory::Ptr, object.clone() + MUT_VAR_VALUE, arg(0));
                object
            }
            ReadMutVar => (arg(0) + MUT_VAR_VALUE).load(Memory::Ptr),
            WriteMutVar => {
                self.code.store(Memory::Ptr, arg(0) + MUT_VAR_VALUE, arg(1));
                return self.write_barrier(arg(0));
            }
            _ => return self.atomic_operation(op, arg),
        })
    }

    fn copy(&mut self, to: Expr, from: Expr, bytes: Expr) -> Option<Expr> {
        self.code.ccall(&[], "memmove", [to, from, bytes]);
        None
    }

    /// See Note [Write barriers].
    fn write_barrier(&mut self, object: Expr) -> Option<Expr> {
        let is_clean = (object.clone() + CLEAN).load(Memory::Word);
        self.code.rarely(is_clean, |code| code.ccall(&[], symbols::REMEMBER, [Reg::Base.into(), object]));
        None
    }

    fn array_operation(&mut self, op: ArrayOp, kind: ArrayKind, arg: Arguments) -> Option<Expr> {
        let element = |index: Expr| arg(0) + index * WORD + ARRAY_PAYLOAD;
        let length = (arg(0) + ARRAY_LENGTH).load(Memory::Word);
        match op {
            ArrayOp::Read | ArrayOp::Index => Some(element(arg(1)).load(Memory::Ptr)),
            ArrayOp::Size | ArrayOp::SizeMutable => Some(length),
            ArrayOp::UnsafeFreeze | ArrayOp::UnsafeThaw => Some(arg(0)),
            ArrayOp::Write => {
                self.code.store(Memory::Ptr, element(arg(1)), arg(2));
                if kind == ArrayKind::Large {
                    self.code.store(Memory::U8, element(length) + (arg(1) >> CARD_BITS), 1i64);
                }
                self.write_barrier(arg(0))
            }
            _ => unreachable!("{op:?} is out of line"),
        }
    }

    fn atomic_operation(&mut self, op: PrimOp, arg: Arguments) -> Option<Expr> {
        let in_array = || atomic_address(Place::Array, Scalar::Int, arg).0;
        match op {
            PrimOp::AtomicReadIntArray => Some(in_array().load(Memory::Word)),
            PrimOp::AtomicReadWordAddr => Some(arg(0).load(Memory::Word)),
            PrimOp::AtomicWriteIntArray | PrimOp::AtomicWriteWordAddr => {
                let (address, value) =
                    if op == PrimOp::AtomicWriteIntArray { (in_array(), arg(2)) } else { (arg(0), arg(1)) };
                self.update_atomically(address, |_| value);
                None
            }
            PrimOp::AtomicExchangeWordAddr | PrimOp::AtomicExchangeAddrAddr => {
                Some(self.update_atomically(arg(0), |_| arg(1)))
            }
            PrimOp::Fetch(update, place) => {
                let (address, next) = atomic_address(place, Scalar::Int, arg);
                Some(self.update_atomically(address, |old| match update {
                    Fetch::Add => old + arg(next),
                    Fetch::Sub => old - arg(next),
                    Fetch::And => old.and(arg(next)),
                    Fetch::Nand => old.and(arg(next)).unary(UnOp::Not),
                    Fetch::Or => old.binary(BinOp::Or, arg(next)),
                    Fetch::Xor => old.binary(BinOp::Xor, arg(next)),
                }))
            }
            PrimOp::Cas(place, ty) => {
                let ((address, next), old) = (atomic_address(place, ty, arg), self.code.local(cmm_type(ty.rep())));
                let sizes = [Memory::U8, Memory::U16, Memory::U32, Memory::Word];
                let swap = Intrinsic::CompareAndSwap(sizes[ty.bytes().ilog2() as usize]);
                self.code.intrinsic(swap, &[old], [address, zero_extend(arg(next), ty.rep()), arg(next + 1)]);
                Some(narrow(old.into(), ty.rep()))
            }
            _ => unreachable!("`{op}` is not compiled in line"),
        }
    }

    /// Gives the old value.
    fn update_atomically(&mut self, address: Expr, update: impl FnOnce(Expr) -> Expr) -> Expr {
        let (attempt, found) = (self.code.block(), self.code.local(Type::Word));
        self.code.enter(attempt);
        let old = self.word(address.clone().load(Memory::Word));
        self.code.intrinsic(
            Intrinsic::CompareAndSwap(Memory::Word),
            &[found],
            [address, old.clone(), update(old.clone())],
        );
        let done = self.code.block();
        self.code.finish_into(Exit::Branch(old.clone().compare(Compare::Eq, found), [done, attempt]), done);
        old
    }
}
