//! Allocation. All that is allocated between two calls is reserved at once.

use super::body::Body;
use super::{Closure, arity};
use crate::{Class, Frame, Step};
use rhc_abi::WORD;
use rhc_abi::object::{constructor_tag, function_tag, payload_offset};
use rhc_cmm::{Label, Part};
use rhc_stg::{Atom, Binding, Rhs};
use rustc_hash::FxHashMap;

/// Beyond this many bytes a new reservation starts, so that none asks for much of the nursery.
const LARGEST_RESERVATION: usize = 4096;

struct Object<'a> {
    info: Label,
    tag: usize,
    payload: Vec<Atom<'a>>,
}

impl<'a> Body<'_, 'a> {
    pub fn reserve(&mut self, more: usize) {
        match self.reservation.map(|position| &mut self.current().steps[position]) {
            Some(Step::Reserve { bytes, .. }) if *bytes <= LARGEST_RESERVATION => *bytes += more,
            _ => {
                self.reservation = Some(self.current().steps.len());
                self.emit(Step::Reserve { bytes: more, frame: Frame::default() });
            }
        }
    }

    pub fn let_bindings(&mut self, bindings: &[Binding<'a>]) {
        let objects: Vec<_> = bindings.iter().map(|binding| self.object(binding)).collect();
        let (mut unnamed, mut total, mut starts) = (FxHashMap::default(), 0, Vec::new());
        for (binding, object) in bindings.iter().zip(&objects) {
            unnamed.insert(binding.var, total + object.tag);
            starts.push(total);
            total += payload_offset(object.tag) + object.payload.len() * WORD;
        }
        self.reserve(total);
        for ((binding, Object { info, tag, payload }), start) in bindings.iter().zip(objects).zip(starts) {
            for &atom in &payload {
                if let Atom::Var(var) = atom
                    && let Some(pointer) = unnamed.remove(&var)
                {
                    let to = self.bind(&[var])[0];
                    self.emit(Step::Foresee { to, offset: pointer - start });
                }
            }
            let payload = payload.into_iter().map(|atom| self.operand(atom)).collect();
            let to = match unnamed.remove(&binding.var) {
                Some(_) => self.bind(&[binding.var])[0],
                None => self.variable(Class::Pointer),
            };
            self.emit(Step::Allocate { to, info, tag, payload });
        }
    }

    fn object(&mut self, &Binding { var, rhs }: &Binding<'a>) -> Object<'a> {
        if let Rhs::Con(con, args) = rhs {
            return Object {
                info: Label::con_info(con.name),
                tag: constructor_tag(con.tag as usize),
                payload: args.to_vec(),
            };
        }
        // Most thunks of code that is not optimised are applications, which so run at the speed of native code.
        if let Some((info, payload)) = rhc_codegen::standard_thunk(self.module.source, rhs) {
            return Object { info, tag: 0, payload };
        }
        let mut captures = self.module.source.captures[&var].clone();
        captures.sort_by_key(|&captured| !self.rep(Atom::Var(captured)).is_pointer());
        let (label, payload) = (self.module.fresh(Part::InnerInfo), captures.iter().copied().map(Atom::Var).collect());
        self.module.arities.extend((arity(rhs) > 0).then_some((var, arity(rhs))));
        self.module.pending.push(Closure { label, rhs, itself: Some(var), captures });
        self.reached.push(label);
        Object { info: label, tag: function_tag(arity(rhs)), payload }
    }
}
