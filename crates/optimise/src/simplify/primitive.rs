//! Primops: constant folding, algebraic identities and the pseudo-operations.

use super::state::{Arg, CaseFrame, Cont, Definition, Env, Frame, Simplifier, Statement, Step};
use crate::term::temporary;
use rhc_core::{Alt, Binder, DataCon, Expr, Literal, Node, Occurrence, Pattern, PrimOp, Rep};
use rhc_prim::{Binary, Compare, Effect, Meaning, Scalar};

fn bits(expr: Expr) -> Option<u64> {
    match *expr {
        Node::Lit(Literal::Integer(value, _)) => Some(value as u64),
        Node::Lit(Literal::Float(bits)) => Some(bits.into()),
        Node::Lit(Literal::Double(bits)) => Some(bits),
        _ => None,
    }
}

fn integer(expr: Expr) -> Option<i64> {
    if let Node::Lit(Literal::Integer(value, _)) = *expr { Some(value) } else { None }
}

impl<'a> Simplifier<'a, '_> {
    pub fn primitive(&mut self, op: PrimOp, args: &[Expr<'a>], env: Env, cont: Cont) -> Step<'a> {
        let arena = self.arena;
        match (op, args) {
            // Note [Fresh state tokens]
            // `runRW# f` becomes `case realWorld# of s -> f s`. No pass moves, merges or looks through that `case`, so
            // `runST (newSTRef 0)` makes its own variable at each evaluation, and `f` is optimised like any other code.
            (PrimOp::RunRW, &[action]) => {
                let binder = arena.alloc(self.fresh(&temporary!(arena, "s", Rep::State)));
                let scrutinee = arena.prim(PrimOp::RealWorld, &[]);
                let pattern = Pattern::Default;
                self.statements.push(Statement::Eval { scrutinee, binder, pattern, fields: &[], is_safe: false });
                return Step::Simplify(
                    action,
                    env,
                    self.push(Frame::Apply(Arg::done(arena.var(binder.var), env), cont)),
                );
            }
            (PrimOp::Inline, &[expr]) => return Step::Simplify(expr, env, cont),
            (PrimOp::OneShot, &[function]) => {
                let mut function = self.peek(Arg::input(function, env));
                if let Node::Lam(binders, body) = *function.expr {
                    let mut binders = binders.to_vec();
                    binders[0].one_shot = true;
                    function.expr = arena.alloc(Node::Lam(arena.slice(&binders), body));
                }
                return self.enter(function, cont);
            }
            _ => {}
        }
        let args = self.lazy_all(args, env);
        match self.fold(op, args) {
            Some(expr) => {
                self.changed = true;
                self.enter(Arg::done(expr, env), cont)
            }
            None if op.info().effect == Effect::Throws => Step::Done(arena.alloc(Node::Prim(op, args))),
            None => Step::Rebuild(arena.alloc(Node::Prim(op, args)), cont),
        }
    }

    fn number(&self, bits: u64, rep: Rep) -> Expr<'a> {
        self.arena.lit(match rep {
            Rep::Float => Literal::Float(bits as u32),
            Rep::Double => Literal::Double(bits),
            _ => Literal::integer(bits as i64, rep),
        })
    }

    fn int(&self, value: impl Into<i64>) -> Expr<'a> {
        self.arena.lit(Literal::int(value.into()))
    }

    /// The arithmetic that computed an output atom.
    fn computed(&self, expr: Expr<'a>) -> Option<(PrimOp, &'a [Expr<'a>])> {
        match *expr {
            Node::Var(var) if let Definition::Prim(op, args) = self.local(var).definition => Some((op, args)),
            _ => None,
        }
    }

    fn fold(&self, op: PrimOp, args: &[Expr<'a>]) -> Option<Expr<'a>> {
        let arena = self.arena;
        if let Some(meaning) = op.meaning() {
            let constants: Option<smallvec::SmallVec<[u64; 2]>> = args.iter().map(|arg| bits(arg)).collect();
            return match constants {
                Some(constants) => Some(self.number(meaning.evaluate(&constants)?, meaning.result())),
                None => self.identity(op, args),
            };
        }
        let constants = || Some((integer(args[0])?, integer(args[1])?));
        let with_flag = |(value, flag): (i64, bool)| arena.tuple(&[self.int(value), self.int(flag)]);
        match (op, args) {
            (PrimOp::Refine, &[token, value]) if !matches!(token, Node::Var(_)) && self.is_trivial(token) => {
                Some(value)
            }
            (PrimOp::DataToTag, &[value]) => match (self.known_value(value), value) {
                (Some((Pattern::Con(con), _)), _) | (_, &Node::Con(con, _)) => Some(self.int(con.tag)),
                _ => None,
            },
            (PrimOp::SeqState, &[value, state]) if self.is_value(value) => Some(arena.tuple(&[state, value])),
            (PrimOp::IntAddC | PrimOp::IntSubC, &[left, right]) if integer(right) == Some(0) => {
                Some(arena.tuple(&[left, right]))
            }
            (PrimOp::IntAddC, _) => constants().map(|(a, b)| with_flag(a.overflowing_add(b))),
            (PrimOp::IntSubC, _) => constants().map(|(a, b)| with_flag(a.overflowing_sub(b))),
            (PrimOp::IntMulMayOflo, _) => constants().map(|(a, b)| self.int(a.overflowing_mul(b).1)),
            (PrimOp::IntMul2, _) => constants().map(|(a, b)| {
                let (low, overflows) = a.overflowing_mul(b);
                let high = ((i128::from(a) * i128::from(b)) >> 64) as i64;
                arena.tuple(&[self.int(overflows), self.int(high), self.int(low)])
            }),
            (PrimOp::QuotRem(ty), _) => {
                let part = |op| self.fold(PrimOp::Binary(op, ty), args).filter(|it| it.is_atom());
                Some(arena.tuple(&[part(Binary::Quot)?, part(Binary::Rem)?]))
            }
            (PrimOp::AddrAdd, &[address, offset]) if integer(offset) == Some(0) => Some(address),
            _ => None,
        }
    }

    /// Laws of integer arithmetic. Floating-point numbers have hardly any.
    fn identity(&self, op: PrimOp, args: &[Expr<'a>]) -> Option<Expr<'a>> {
        match (op.meaning()?, args) {
            (Meaning::Binary(binary, rep), &[left, right]) if rep.integer_format().is_some() => {
                if binary.is_commutative() && integer(left).is_some() {
                    return Some(self.arena.prim(op, &[right, left]));
                }
                self.with_constant(op, left, integer(right)?)
            }
            (Meaning::Compare(compare, rep), &[left, right]) if rep.integer_format().is_some() => match op {
                _ if crate::term::same(left, right) => Some(self.int(compare.holds(0, 0))),
                PrimOp::Compare(_, ty) if integer(left).is_some() => {
                    Some(self.arena.prim(PrimOp::Compare(compare.swapped(), ty), &[right, left]))
                }
                _ => None,
            },
            (Meaning::Convert(from, to), &[operand]) => {
                let (inner, &[origin]) = self.computed(operand)? else { return None };
                let keeps_bits = from.integer_format()?.0 >= to.integer_format()?.0;
                (keeps_bits && inner.meaning()? == Meaning::Convert(to, from)).then_some(origin)
            }
            _ => None,
        }
    }

    fn with_constant(&self, op: PrimOp, left: Expr<'a>, constant: i64) -> Option<Expr<'a>> {
        use Binary::{Add, And, Mul, Or, Quot, Rem, Sub, Xor};
        let PrimOp::Binary(binary, ty) = op else { return None };
        let number = |value: i64| self.number(value as u64, ty.rep());
        let apply = |binary, left, value| self.arena.prim(PrimOp::Binary(binary, ty), &[left, number(value)]);
        let inner = self.computed(left).and_then(|(inner, args)| Some((inner, args[0], integer(args.get(1)?)?)));
        match (binary, constant, inner) {
            (Add | Sub | Or | Xor, 0, _) | (Mul | Quot, 1, _) | (And, -1, _) => Some(left),
            (_, 0, _) if binary.is_shift() => Some(left),
            (Mul | And, 0, _) | (Rem, 1, _) => Some(number(0)),
            (Sub, _, _) if ty == Scalar::Int => Some(apply(Add, left, constant.wrapping_neg())),
            (Add, _, Some((inner, origin, first))) if inner == op => {
                Some(apply(Add, origin, first.wrapping_add(constant)))
            }
            (And, _, Some((inner, origin, first))) if inner == op => Some(apply(And, origin, first & constant)),
            _ => None,
        }
    }

    /// `case x ==# 3# of {1# -> a; _ -> b}` is `case x of {3# -> a; _ -> b}`, which merges with its neighbours.
    pub fn switch_on_operand(&mut self, scrutinee: Expr<'a>, frame: CaseFrame<'a>) -> Option<Step<'a>> {
        let (op, args) = match *scrutinee {
            Node::Prim(op, args) => (op, args),
            _ => self.computed(scrutinee)?,
        };
        let (PrimOp::Compare(compare @ (Compare::Eq | Compare::Ne), ty), &[operand, constant]) = (op, args) else {
            return None;
        };
        let constant = integer(constant).filter(|_| frame.alts.len() == 2 && frame.binder.is_dead())?;
        let alt_for = |holds: bool, pattern| {
            let answer = Pattern::Integer((holds == (compare == Compare::Eq)).into());
            let alt = frame.alts.iter().find(|alt| alt.pattern == answer || alt.pattern == Pattern::Default)?;
            Some(Alt { pattern, ..*alt })
        };
        let alts = [alt_for(true, Pattern::Integer(constant))?, alt_for(false, Pattern::Default)?];
        if std::ptr::eq(alts[0].rhs, alts[1].rhs) {
            return None;
        }
        self.changed = true;
        let binder = self.arena.alloc(Binder { rep: ty.rep(), ..*frame.binder });
        let frame = CaseFrame { binder, alts: self.arena.slice(&alts), ..frame };
        Some(Step::Rebuild(self.canonical(operand), self.push(Frame::Case(frame))))
    }

    /// `case tagToEnum# t of {False -> a; True -> b}` is `case t of {0# -> a; 1# -> b}`.
    pub fn tag_to_enum(&mut self, cons: &'a [DataCon<'a>], tag: Arg<'a>, cont: Cont) -> Step<'a> {
        let arena = self.arena;
        let tag = self.lazy(tag);
        if let Some(value) = integer(tag) {
            let con = usize::try_from(value).ok().and_then(|index| cons.get(index));
            return con.map_or(Step::Done(&Node::Unreachable), |con| Step::Rebuild(arena.con(con, &[]), cont));
        }
        if let Frame::Case(frame) = self.frame(cont)
            && let Some(alts) = self.alts_by_tag(cons, frame)
        {
            self.changed = true;
            let binder = Binder { occurrence: Occurrence::Dead, rep: Rep::Int, ..*frame.binder };
            return Step::Rebuild(
                tag,
                self.push(Frame::Case(CaseFrame { binder: arena.alloc(binder), alts, ..frame })),
            );
        }
        Step::Rebuild(arena.alloc(Node::TagToEnum(cons, tag)), cont)
    }

    fn alts_by_tag(&self, cons: &'a [DataCon<'a>], frame: CaseFrame<'a>) -> Option<&'a [Alt<'a>]> {
        let by_tag = |alt: &Alt<'a>| match alt.pattern {
            Pattern::Con(con) if cons.get(con.tag as usize) == Some(con) => {
                let named = || self.arena.let_in(*frame.binder, self.arena.con(con, &[]), alt.rhs);
                let rhs = if frame.binder.is_dead() { alt.rhs } else { named() };
                Some(Alt { pattern: Pattern::Integer(con.tag.into()), binders: &[], rhs })
            }
            Pattern::Default if frame.binder.is_dead() => Some(*alt),
            _ => None,
        };
        Some(self.arena.slice(&frame.alts.iter().map(by_tag).collect::<Option<Vec<_>>>()?))
    }
}
