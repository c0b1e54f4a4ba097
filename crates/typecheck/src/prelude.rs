//! What nearly every file of the checker uses.

pub(crate) use crate::build::*;
pub(crate) use crate::checker::{Checker, Term, counted};
pub(crate) use crate::constraint::{Demand, Goal, Origin, Reason, Wanted, Wanteds};
pub(crate) use crate::evidence::{Evidence, Head, Proof};
pub(crate) use crate::known;
pub(crate) use crate::matching::instantiate_all;
pub(crate) use rhc_prim::{PrimOp, Rep};
pub(crate) use rhc_span::{Diagnostic, Name, Namespace, Span, Symbol, builtin, with_stack};
pub(crate) use rhc_syntax::Extension;
pub(crate) use rhc_syntax::ast::{self, IBig, LocalId, Target};
pub(crate) use rhc_types::elaborated::*;
pub(crate) use rhc_types::{
    Binder, DataCon, Declaration, Flags, Flavour, Level, Literal as TypeLiteral, Role, Shape, Telescope, TyCon,
    TyConBody, Type, Value, ValueSort, Variables, Visibility, wired,
};
pub(crate) use rustc_hash::{FxHashMap, FxHashSet};
pub(crate) use std::rc::Rc;
