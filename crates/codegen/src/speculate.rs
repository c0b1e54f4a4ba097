//! Does the work of a cheap thunk at once, if what it needs is evaluated. See Note [Cheap thunks].

use crate::closure::Object;
use crate::procedure::Procedure;
use rhc_abi::object::TAG_MASK;
use rhc_cmm::{Exit, Expr, Type};
use rhc_stg::{self as stg, Binding, Node};

impl<'a> Procedure<'_, 'a> {
    /// The thunk and the value that may replace it take the same place in the heap.
    pub fn speculate(&mut self, binding: &Binding<'a>, body: stg::Expr<'a>) {
        let (thunk, value) = (self.module.object(binding), self.final_object(body));
        let start = self.allocate(thunk.bytes().max(value.as_ref().map_or(0, Object::bytes)));
        self.charge(thunk.own_bytes().max(value.as_ref().map_or(0, Object::own_bytes)).into());
        let (result, slow, join) = (self.code.local(Type::Ptr), self.code.block(), self.code.block());
        let mut expr = body;
        let pointer = loop {
            expr = match (*expr, &value) {
                (Node::Case(&Node::Enter(closure), &[var], rest), _) => {
                    let pointer = self.module.atom(closure);
                    if !self.module.program.is_tagged(closure) {
                        self.code.continue_if(pointer.clone().and(TAG_MASK), slow);
                    }
                    self.module.values[var.index()] = pointer;
                    rest
                }
                (Node::Case(operation, vars, rest), _) => {
                    self.case(operation, vars);
                    rest
                }
                (Node::Match(subject, [only]), _) => {
                    self.load_fields(subject, only.pattern);
                    only.rhs
                }
                (Node::Enter(atom) | Node::Return(&[atom]), _) => break self.module.atom(atom),
                (_, Some(object)) => {
                    self.fill(start.clone(), object);
                    break start.clone() + object.tag;
                }
                _ => unreachable!("this thunk is not cheap"),
            }
        };
        self.code.assign(result, pointer);
        self.code.finish_into(Exit::Goto(join), slow);
        self.fill(start.clone(), &thunk);
        self.code.assign(result, start);
        self.code.enter(join);
        self.module.values[binding.var.index()] = Expr::from(result);
    }

    fn final_object(&mut self, mut expr: stg::Expr<'a>) -> Option<Object<'a>> {
        loop {
            expr = match *expr {
                Node::Case(_, _, rest) | Node::Match(_, &[stg::Alt { rhs: rest, .. }]) => rest,
                Node::Let([binding], _) => return Some(self.module.object(binding)),
                _ => return None,
            }
        }
    }
}
