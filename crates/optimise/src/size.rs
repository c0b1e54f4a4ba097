//! How big a function is, and how much of it a call with known arguments would save. A plain call is 10 plus 10 for
//! each argument, as in GHC, whose thresholds therefore apply.

use rhc_core::{Arena, Binder, Expr, Guidance, Literal, Node, Rep};
use rhc_prim::Code;

/// No larger function is inlined without a pragma.
const CREATION_THRESHOLD: u32 = 750;
/// What inlining may add to a call, after discounts.
pub const USE_THRESHOLD: u32 = 90;
const FUNCTION_DISCOUNT: u32 = 60;
const DICTIONARY_DISCOUNT: u32 = 30;

/// How to decide on inlining `\params -> body`, unless it is too big ever to be worth it.
pub fn guidance<'a>(arena: &'a Arena, params: &[Binder], body: Expr) -> Option<Guidance<'a>> {
    let mut measure = Measure { params, discounts: vec![0; params.len()], size: 0, limit: CREATION_THRESHOLD };
    let result_discount = measure.expr(body)?;
    let clamp = |discount: u32| discount.min(CREATION_THRESHOLD) as u16;
    Some(if measure.size <= 10 * (params.len() as u32 + 1) {
        Guidance::Always { arity: params.len() as u16, if_boring: true }
    } else {
        let arg_discounts = arena.collect(measure.discounts.into_iter().map(clamp));
        Guidance::BySize { size: measure.size, arg_discounts, result_discount: clamp(result_discount) }
    })
}

/// Takes time in proportion to `limit` at most.
pub fn is_below(expr: Expr, limit: u32) -> bool {
    size_within(expr, limit).is_some()
}

pub fn size_within(expr: Expr, limit: u32) -> Option<u32> {
    let mut measure = Measure { params: &[], discounts: vec![], size: 0, limit };
    measure.expr(expr).map(|_| measure.size)
}

struct Measure<'p> {
    params: &'p [Binder<'p>],
    discounts: Vec<u32>,
    size: u32,
    limit: u32,
}

impl Measure<'_> {
    fn add(&mut self, size: usize) -> Option<()> {
        self.size = self.size.saturating_add(size as u32);
        (self.size <= self.limit).then_some(())
    }

    fn discount(&mut self, expr: Expr, discount: u32) {
        if let Node::Var(var) = *expr
            && let Some(index) = self.params.iter().position(|param| param.var == var)
        {
            self.discounts[index] += discount;
        }
    }

    fn all(&mut self, size: usize, exprs: &[Expr]) -> Option<()> {
        self.add(size)?;
        exprs.iter().try_for_each(|expr| self.expr(expr).map(drop))
    }

    /// Adds the size of `expr`, and returns what is saved if its result is scrutinised or applied.
    fn expr(&mut self, expr: Expr) -> Option<u32> {
        if expr.is_atom() { self.node(expr) } else { rhc_span::with_stack(|| self.node(expr)) }
    }

    fn node(&mut self, expr: Expr) -> Option<u32> {
        match *expr {
            Node::Lit(Literal::Bytes(bytes)) => self.add(10 + bytes.len() / 2)?,
            Node::Lit(Literal::BigNat(limbs)) => self.add(100 + 10 * limbs.len())?,
            Node::Var(_) | Node::Global(_) | Node::Lit(_) | Node::Unreachable => {}
            Node::App(function, args) => {
                self.discount(function, FUNCTION_DISCOUNT);
                self.all(10 + 10 * args.len(), args)?;
                self.expr(function)?;
            }
            Node::Lam(_, body) => return self.all(10, &[body]).map(|()| FUNCTION_DISCOUNT),
            Node::Con(_, []) => return Some(10),
            Node::Con(_, args) => return self.all(8 + 2 * args.len(), args).map(|()| 20),
            Node::Tuple(args) => return self.all(0, args).map(|()| 10),
            Node::Sum(_, _, inner) | Node::TagToEnum(_, inner) => return self.all(2, &[inner]).map(|()| 10),
            Node::Prim(op, args) => {
                self.all(args.len() + if op.info().code == Code::OutOfLine { 10 } else { 1 }, args)?
            }
            Node::Foreign(_, args) => self.all(10 + 5 * args.len(), args)?,
            Node::Select(_, _, dictionary) => {
                self.discount(dictionary, DICTIONARY_DISCOUNT);
                self.all(20, &[dictionary])?;
            }
            Node::Jump(_, args) => self.all(2 + 2 * args.len(), args)?,
            Node::Let(binding, body) => return self.all(10, &[binding.rhs]).and_then(|()| self.expr(body)),
            Node::LetRec(bindings, body) => {
                bindings.iter().try_for_each(|binding| self.all(20, &[binding.rhs]))?;
                return self.expr(body);
            }
            Node::Join(join, body) => return Some(self.add(2).and_then(|()| self.expr(join.body))? + self.expr(body)?),
            Node::JoinRec(joins, body) => {
                let looped: Option<u32> = joins.iter().map(|it| self.add(20).and_then(|()| self.expr(it.body))).sum();
                return Some(looped? + self.expr(body)?);
            }
            Node::Case(scrutinee, binder, alts) => {
                let is_inline = match scrutinee {
                    Node::Prim(op, _) => op.info().code != Code::OutOfLine,
                    _ => scrutinee.is_atom(),
                };
                self.all(if is_inline { 0 } else { 20 }, &[scrutinee])?;
                let per_alt = if alts.len() == 1 && binder.rep != Rep::Lifted { 1 } else { 10 };
                let (start, mut largest, mut result) = (self.size, 0, 0);
                for alt in alts {
                    let before = self.size;
                    self.add(per_alt)?;
                    result += self.expr(alt.rhs)?;
                    largest = largest.max(self.size - before);
                }
                self.discount(scrutinee, 20 + self.size - start - largest);
                return Some(result);
            }
        }
        Some(0)
    }
}
