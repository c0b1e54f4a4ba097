//! Bidirectional checking of terms: it emits constraints and builds the elaborated tree.

mod application;
mod applicative;
mod arrow;
mod binding;
mod binding_warnings;
mod breakpoint;
mod comprehension;
mod expression;
mod generalise;
mod inferred;
mod literal;
mod marks;
mod matches;
mod needless;
mod pattern;
mod quick_look;
mod quote;
mod range_warnings;
mod record;
mod statement;
mod subsumption;
mod usage;

pub(crate) use binding::{Annotations, var_of};
pub(crate) use breakpoint::Sites;
pub(crate) use generalise::{Generalisation, Policy};
pub(crate) use marks::Marks;
pub use marks::{AutoCentres, Marking};
pub(crate) use pattern::{PatternContext, finish_pattern};
pub(crate) use quote::{Quotes, tree_type};
pub(crate) use usage::Usages;

use crate::prelude::*;
use std::cell::OnceCell;

/// What the context knows of a type.
#[derive(Clone)]
pub(crate) enum Expected {
    Check(Type),
    /// Unlike a metavariable, this may be filled with a type of any rank.
    Infer(Rc<Slot>),
}

pub(crate) struct Slot {
    level: Level,
    ty: OnceCell<Type>,
}

/// Decisions that wait until every type is known.
#[derive(Default)]
pub(crate) struct Pending {
    pub reps: Vec<crate::representation::PendingRep>,
    literals: Vec<literal::Overloaded>,
    claims: Vec<(Span, range_warnings::Claim, Type)>,
    /// The variables of pattern bindings that have no bang.
    lazy_looking: Vec<(RepId, Span)>,
    /// Uses of `tagToEnum#`, with their result types. Each place holds the tag.
    enumerations: Vec<(ExprId, Type, Span)>,
    /// Bindings that would be illegal if they were unlifted, and why.
    lifted_bindings: Vec<(RepId, Span, binding::MustBeLifted)>,
    /// The `do` statements that drop their results, with the types of those and of the actions.
    discarded: Vec<(Span, Type, Type)>,
    /// The variables that the patterns of the current `let` have bound.
    let_binders: Vec<(ast::Ident, Type)>,
    /// The variables whose scope is being checked, for the suggestions of a typed hole.
    visible: Vec<ast::Ident>,
    /// The top-level variables with signatures, for the same.
    signed: Vec<ast::Ident>,
    /// Where view functions use the earlier variables of their own pattern binding.
    viewed: Vec<(Var, ExprId)>,
    /// The local variables that the current statement of an `ApplicativeDo` block has used.
    used: Option<Vec<Local>>,
    pub specialisations: Vec<crate::declare::Requested>,
    suspects: needless::Suspects,
    /// Whether a rule is being checked with everything that erasure removes left out.
    pub is_erasing: bool,
}

impl Pending {
    pub fn note_signed(&mut self, bindings: &ast::Bindings) {
        for signature in &bindings.signatures {
            if let ast::SignatureKind::Type(names, _) = &signature.kind {
                self.signed.extend(names);
            }
        }
    }
}

impl Checker<'_> {
    pub fn to_infer(&self) -> Expected {
        Expected::Infer(Rc::new(Slot { level: self.level, ty: OnceCell::new() }))
    }

    /// The expected type. If it was to be inferred and has not been yet, it becomes a monotype.
    pub fn type_of(&self, expected: &Expected) -> Type {
        match expected {
            Expected::Check(ty) => ty.clone(),
            Expected::Infer(slot) => slot.ty.get_or_init(|| self.open_meta_at(slot.level)).clone(),
        }
    }

    fn open_meta_at(&self, level: Level) -> Type {
        let rep = self.meta_at(level, Flavour::Monotype, self.anonymous, Type::constant(wired::runtime_rep()));
        self.meta_at(level, Flavour::Monotype, self.anonymous, wired::kind_with_rep(rep))
    }

    /// Tells the context the type that a term has.
    pub fn fulfil(&mut self, actual: &Type, expected: &Expected, span: Span) {
        match expected {
            Expected::Infer(slot) if slot.level == self.level && slot.ty.get().is_none() => {
                _ = slot.ty.set(actual.clone())
            }
            _ => self.unify(actual, &self.type_of(expected), span),
        }
    }

    pub fn finish_terms(&mut self) {
        self.finish_literals();
        self.warn_of_ranges();
        self.finish_enumerations();
        self.finish_reps();
        self.finish_lifted_bindings();
        self.warn_of_unbanged_patterns();
        self.warn_of_suspects();
        let discarded = std::mem::take(&mut self.pending.discarded);
        self.warn_of_discarded_results(discarded);
    }
}

impl Expected {
    fn known(&self) -> Option<&Type> {
        match self {
            Self::Check(ty) => Some(ty),
            Self::Infer(slot) => slot.ty.get(),
        }
    }
}
