//! The types that no source file can declare, and the kinds that `GHC.Prim` and `GHC.Types` need before they exist.

use crate::{Binder, Class, Role, TyCon, TyConBody, Type, Visibility};
pub use rhc_span::builtin::{cons, function, list, nil};
use rhc_span::{Module, Name, Namespace, builtin};

rhc_span::known_names! {
    "ghc-prim" "GHC.Prim" { type_constructor = Type "TYPE", constraint_constructor = Type "CONSTRAINT" }
    "ghc-prim" "GHC.Types" {
        runtime_rep = Type "RuntimeRep", levity = Type "Levity", multiplicity = Type "Multiplicity",
        symbol = Type "Symbol", coercible = Type "Coercible", equality = Type "~", heterogeneous_equality = Type "~~",
        boxed_rep = Constructor "BoxedRep", tuple_rep = Constructor "TupleRep", sum_rep = Constructor "SumRep",
        lifted = Constructor "Lifted", unlifted = Constructor "Unlifted",
        one_constructor = Constructor "One", many_constructor = Constructor "Many",
    }
    "ghc-prim" "GHC.Classes" { implicit_parameter = Type "IP" }
}

thread_local! {
    static LIFTED_REP: Type = Type::con(boxed_rep(), vec![Type::constant(lifted())]);
    static STAR: Type = Type::con(type_constructor(), vec![lifted_rep()]);
    static CONSTRAINT: Type = Type::con(constraint_constructor(), vec![lifted_rep()]);
    static MANY: Type = Type::constant(many_constructor());
}

pub fn lifted_rep() -> Type {
    LIFTED_REP.with(Type::clone)
}

/// The kind `Type`.
pub fn star() -> Type {
    STAR.with(Type::clone)
}

#[inline]
pub(crate) fn is_shared_star(ty: &Type) -> bool {
    STAR.with(|star| star.is_same_node(ty))
}

pub fn constraint() -> Type {
    CONSTRAINT.with(Type::clone)
}

pub fn many() -> Type {
    MANY.with(Type::clone)
}

pub fn one() -> Type {
    Type::constant(one_constructor())
}

/// `TYPE rep`
pub fn kind_with_rep(rep: Type) -> Type {
    Type::con(type_constructor(), vec![rep])
}

pub fn list_of(element: Type) -> Type {
    Type::con(list(), vec![element])
}

pub fn promoted_list(kind: &Type, elements: Vec<Type>) -> Type {
    let empty = Type::con(nil(), vec![kind.clone()]);
    elements.into_iter().rev().fold(empty, |rest, element| Type::con(cons(), vec![kind.clone(), element, rest]))
}

/// A type of `GHC.Prim`, such as `Int#`.
pub fn primitive(text: &str) -> Name {
    Name::new(builtin::prim_module(), Namespace::Type, text.into())
}

fn in_types(namespace: Namespace, text: &str) -> Name {
    Name::new(list().module(), namespace, text.into())
}

fn classes_module() -> Module {
    implicit_parameter().module()
}

/// The class whose superclasses are its `arity` parameters.
pub fn constraint_tuple(arity: usize) -> Name {
    let text = format!("(%{}%)", ",".repeat(arity.saturating_sub(1)));
    Name::new(classes_module(), Namespace::Type, text.as_str().into())
}

pub fn constraint_tuple_arity(name: Name) -> Option<usize> {
    let commas = name.symbol().as_str().strip_prefix("(%")?.len() - 2;
    Some(if commas == 0 { 0 } else { commas + 1 })
}

pub use rhc_span::builtin::unboxed_sum;

pub fn unboxed_sum_arity(name: Name) -> Option<usize> {
    Some(name.symbol().as_str().strip_prefix("(#|")?.len())
}

/// The constructors of `RuntimeRep` that take no argument.
const PLAIN_REPS: [&str; 13] = [
    "IntRep",
    "Int8Rep",
    "Int16Rep",
    "Int32Rep",
    "Int64Rep",
    "WordRep",
    "Word8Rep",
    "Word16Rep",
    "Word32Rep",
    "Word64Rep",
    "AddrRep",
    "FloatRep",
    "DoubleRep",
];

/// What `GHC.Prim` sees without an import, each with its parent.
pub fn names() -> Vec<(Name, Option<Name>)> {
    let primitives =
        rhc_prim::TYPE_NAMES.iter().copied().chain(rhc_prim::VECTOR_TYPES.map(|(name, _)| name)).map(primitive);
    let types = [type_constructor(), constraint_constructor(), function(), runtime_rep(), levity(), coercible()];
    let constructors = [(boxed_rep(), runtime_rep()), (lifted(), levity()), (unlifted(), levity())];
    let constructors = constructors.into_iter().map(|(name, parent)| (name, Some(parent)));
    primitives.chain(types).map(|name| (name, None)).chain(constructors).collect()
}

fn binder(name: &str, kind: Type, visibility: Visibility) -> Binder {
    Binder { name: name.into(), kind, visibility }
}

/// The kind of a type or promoted constructor of `GHC.Types` that is needed before that module has been checked.
pub fn early_kind(name: Name) -> Option<Type> {
    if name.module() != list().module() {
        return None;
    }
    let (rep, a) = (Type::constant(runtime_rep()), Type::bound(0));
    let plain = |text| Type::constant(in_types(Namespace::Type, text));
    let for_all = |name, body| Type::foralls(&[binder(name, star(), Visibility::Specified)], body);
    Some(match (name.namespace(), name.symbol().as_str()) {
        (Namespace::Type, "RuntimeRep" | "Levity" | "Multiplicity" | "Symbol" | "VecCount" | "VecElem") => star(),
        (Namespace::Type, "List") => Type::function(star(), star()),
        (Namespace::Type, "Coercible") => for_all("k", Type::functions([a.clone(), a], constraint())),
        (Namespace::Type, _) => return None,
        (_, "Lifted" | "Unlifted") => Type::constant(levity()),
        (_, "One" | "Many") => Type::constant(multiplicity()),
        (_, "BoxedRep") => Type::function(Type::constant(levity()), rep),
        (_, "TupleRep" | "SumRep") => Type::function(list_of(rep.clone()), rep),
        (_, "[]") => for_all("a", list_of(a)),
        (_, ":") => for_all("a", Type::functions([a.clone(), list_of(a.clone())], list_of(a))),
        (_, "VecRep") => Type::functions([plain("VecCount"), plain("VecElem")], rep),
        (_, "Vec2" | "Vec4" | "Vec8" | "Vec16") => plain("VecCount"),
        (_, text) if text.ends_with("ElemRep") => plain("VecElem"),
        (_, text) if PLAIN_REPS.contains(&text) => rep,
        _ => return None,
    })
}

/// Builds a type constructor from its invisible variables and the kinds of its visible parameters and result.
fn make(name: Name, invisible: Vec<Binder>, visible: Vec<(Type, Role)>, result: Type, body: TyConBody) -> TyCon {
    let kind = Type::foralls(&invisible, Type::functions(visible.iter().map(|(kind, _)| kind.clone()), result));
    let mut roles = vec![Role::Nominal; invisible.len()];
    let mut variables = invisible;
    for (position, (kind, role)) in visible.into_iter().enumerate() {
        variables.push(binder("a", kind.shifted(position as u32, 0), Visibility::Required));
        roles.push(role);
    }
    TyCon { name, kind, variables, roles, body }
}

fn aggregate(name: Name, arity: usize, rep_constructor: Name) -> TyCon {
    let rep = Type::constant(runtime_rep());
    let reps = Type::all_bound(arity);
    let parts = reps.iter().map(|rep| (kind_with_rep(rep.clone()), Role::Representational)).collect();
    let result = kind_with_rep(Type::con(rep_constructor, vec![promoted_list(&rep, reps)]));
    make(name, vec![binder("r", rep, Visibility::Inferred); arity], parts, result, TyConBody::Abstract)
}

/// A primitive type, an unboxed tuple or sum, or a tuple of constraints.
pub fn tycon(name: Name) -> Option<TyCon> {
    if name.module() == classes_module() {
        let arity = constraint_tuple_arity(name)?;
        let body = TyConBody::Class(Class { superclasses: Type::all_bound(arity), ..Class::default() });
        return Some(make(name, vec![], vec![(constraint(), Role::Nominal); arity], constraint(), body));
    }
    if name.module() != builtin::prim_module() || name.namespace() != Namespace::Type {
        return None;
    }
    if let Some(arity) = unboxed_sum_arity(name) {
        return Some(aggregate(name, arity, sum_rep()));
    }
    if let Some(arity) = builtin::unboxed_tuple_arity(name) {
        return Some(aggregate(name, arity, tuple_rep()));
    }
    if name == function() {
        return Some(function_tycon());
    }
    primitive_tycon(name)
}

/// `FUN :: forall (m :: Multiplicity) -> forall q r. TYPE q -> TYPE r -> Type`
fn function_tycon() -> TyCon {
    let rep = |name| binder(name, Type::constant(runtime_rep()), Visibility::Specified);
    let mut variables = vec![binder("m", Type::constant(multiplicity()), Visibility::Required), rep("q"), rep("r")];
    let kinds = Type::all_bound(2).into_iter().map(kind_with_rep);
    let kind = Type::foralls(&variables, Type::functions(kinds, star()));
    variables.extend(["a", "b"].map(|name| binder(name, kind_with_rep(Type::bound(1)), Visibility::Required)));
    let roles = [vec![Role::Nominal; 3], vec![Role::Representational; 2]].concat();
    TyCon { name: function(), kind, variables, roles, body: TyConBody::Abstract }
}

fn primitive_tycon(name: Name) -> Option<TyCon> {
    let plain = |text: &str| kind_with_rep(Type::constant(in_types(Namespace::Constructor, text)));
    let boxed = |levity| kind_with_rep(Type::con(boxed_rep(), vec![levity]));
    let pointer = boxed(Type::constant(unlifted()));
    let void = kind_with_rep(Type::con(tuple_rep(), vec![promoted_list(&Type::constant(runtime_rep()), vec![])]));
    let any_levity = vec![binder("l", Type::constant(levity()), Visibility::Inferred)];
    let (thread, element) = ((star(), Role::Nominal), (boxed(Type::bound(0)), Role::Representational));
    let (invisible, visible, result) = match name.symbol().as_str() {
        "TYPE" | "CONSTRAINT" => (vec![], vec![(Type::constant(runtime_rep()), Role::Nominal)], star()),
        "RealWorld" => (vec![], vec![], star()),
        "Char#" => (vec![], vec![], plain("WordRep")),
        "State#" => (vec![], vec![thread], void),
        "Proxy#" => (vec![binder("k", star(), Visibility::Specified)], vec![(Type::bound(0), Role::Phantom)], void),
        "ByteArray#" | "ThreadId#" | "Compact#" | "StackSnapshot#" => (vec![], vec![], pointer),
        "MutableByteArray#" => (vec![], vec![thread], pointer),
        "PromptTag#" => (vec![], vec![(star(), Role::Representational)], pointer),
        "StablePtr#" => (any_levity, vec![element], plain("AddrRep")),
        "StableName#" => (any_levity, vec![(element.0, Role::Phantom)], pointer),
        "Array#" | "SmallArray#" | "Weak#" => (any_levity, vec![element], pointer),
        "MutableArray#" | "SmallMutableArray#" | "MutVar#" | "MVar#" | "TVar#" | "IOPort#" => {
            (any_levity, vec![thread, element], pointer)
        }
        text if let Some((_, lane)) = rhc_prim::VECTOR_TYPES.iter().find(|(vector, _)| *vector == text) => {
            let promoted = |text: String| Type::constant(in_types(Namespace::Constructor, &text));
            let shape = vec![promoted(format!("Vec{}", lane.lanes())), promoted(format!("{lane:?}ElemRep"))];
            (vec![], vec![], kind_with_rep(Type::con(in_types(Namespace::Constructor, "VecRep"), shape)))
        }
        text => {
            let rep = format!("{}Rep", text.strip_suffix('#')?);
            (vec![], vec![], PLAIN_REPS.contains(&rep.as_str()).then(|| plain(&rep))?)
        }
    };
    Some(make(name, invisible, visible, result, TyConBody::Abstract))
}
