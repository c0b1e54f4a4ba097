//! What callers get to know of a top-level binding.

use crate::globals::{Globals, is_atom_or_boxed_literal};
use crate::{size, term};
use rhc_core::{
    Activation, Demand, Expr, Guidance, InlineKind, Node, Outcome, PrimOp, ResultShape, Shape, Signature, TopBinding,
    Unfolding, ValueInfo,
};

/// A function with one call is moved there up to this size, beyond which a chain of them would be quadratic.
const USED_ONCE_LIMIT: u32 = 4000;
/// No larger function is specialised.
const TEMPLATE_LIMIT: u32 = 20_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Shared,
    /// Private, and mentioned once.
    UsedOnce,
    LoopBreaker,
}

/// Whether the right-hand side is worth keeping as it is before fusion: it is `INLINE`, or it can be specialised.
pub fn needs_template(binding: &TopBinding) -> bool {
    match binding.inline.kind {
        InlineKind::Always(_) => binding.template.is_none(),
        InlineKind::Default => {
            binding.rhs.lambdas().0.iter().any(|param| param.is_dictionary)
                && size::is_below(binding.rhs, TEMPLATE_LIMIT)
        }
        InlineKind::Wrapper | InlineKind::Opaque => false,
    }
}

/// The right-hand side must be occurrence-analysed, unless the binding is a loop breaker or a dictionary.
pub fn info<'a>(globals: &Globals<'a, '_>, binding: &TopBinding<'a>, role: Role) -> ValueInfo<'a> {
    let (params, body) = binding.rhs.lambdas();
    let is_hidden = binding.inline.kind == InlineKind::Opaque;
    let signature = binding.signature.or_else(|| diverges(globals, body).then(|| divergence(globals, params.len())));
    let never_returns = signature.is_some_and(|signature| signature.outcome == Outcome::Diverges);
    let unfolding = unfolding(globals, binding, role, never_returns);
    ValueInfo {
        params,
        is_value: binding.rhs.is_value() && (!params.is_empty() || !binding.is_dictionary),
        is_dictionary: binding.is_dictionary,
        is_stream_free: false,
        inline: binding.inline,
        unfolding: unfolding.filter(|_| !is_hidden && binding.inline.activation != Activation::Never),
        template: binding.template,
        signature,
    }
}

fn unfolding<'a>(
    globals: &Globals<'a, '_>,
    binding: &TopBinding<'a>,
    role: Role,
    never_returns: bool,
) -> Option<Unfolding<'a>> {
    let expr = binding.rhs;
    let (params, body) = expr.lambdas();
    let always = |arity: usize, if_boring| Guidance::Always { arity: arity as u16, if_boring };
    let guidance = match (*expr, binding.inline.kind) {
        _ if binding.is_dictionary => Guidance::Never,
        _ if role != Role::LoopBreaker && globals.is_trivial(expr) => always(0, true),
        (Node::Con(_, args), _) if args.iter().all(|arg| is_atom_or_boxed_literal(arg)) => Guidance::Never,
        _ if role == Role::LoopBreaker => return None,
        (_, InlineKind::Always(arity)) => {
            let expr = binding.template.unwrap_or(expr);
            let mut is_recursive = false;
            term::for_each_global(expr, |name| is_recursive |= name == binding.name);
            return (!is_recursive).then_some(Unfolding { expr, guidance: always(arity.into(), arity > 0) });
        }
        (Node::Lam(..), InlineKind::Wrapper) => always(params.len(), false),
        // Code that only fails is better out of line.
        (Node::Lam(..), _) if never_returns => return None,
        (Node::Lam(..), _) if role == Role::UsedOnce && size::is_below(body, USED_ONCE_LIMIT) => {
            always(params.len(), true)
        }
        (Node::Lam(..), _) => size::guidance(globals.arena, params, body)?,
        _ => return None,
    };
    Some(Unfolding { expr, guidance })
}

/// Whether `expr` plainly never returns. Demand analysis finds more, but only after most inlining is done.
pub fn diverges<'a>(globals: &Globals<'a, '_>, mut expr: Expr<'a>) -> bool {
    loop {
        expr = match (*expr, expr.spine()) {
            (Node::Let(_, body) | Node::LetRec(_, body), _) => body,
            (Node::Case(_, binder, []), _) => return !term::holds_state(binder.rep),
            (Node::Prim(op, _), _) => return op != PrimOp::RaiseIO && op.info().effect == rhc_prim::Effect::Throws,
            (_, (&Node::Global(name), args)) => {
                let is_certain = |it: &Signature| it.outcome == Outcome::Diverges && it.args.len() <= args.len();
                return globals.signature(name).is_some_and(is_certain);
            }
            _ => return false,
        };
    }
}

fn divergence<'a>(globals: &Globals<'a, '_>, arity: usize) -> &'a Signature<'a> {
    let args = globals.arena.collect((0..arity).map(|_| Demand { is_strict: false, shape: Shape::Any }));
    globals.arena.alloc(Signature { args, outcome: Outcome::Diverges, has_effects: false, result: ResultShape::None })
}
