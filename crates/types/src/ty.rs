//! Types and kinds, in one datatype.

// Note [Bound variables are indices]
// A variable bound by a `forall` or by a declaration is a de Bruijn index: `forall a b. a -> b` holds
// `Bound(1) -> Bound(0)`. The checker opens a binder before it looks inside, by substituting a skolem or a
// metavariable. So substitution cannot capture, alpha-equivalent types are equal, an interface's bytes do not depend
// on any counter, and a subtree with no index in it is shared and never walked.

use crate::wired;
use dashu_int::UBig;
use rhc_span::{Name, Span, Symbol, with_stack};
use rustc_hash::FxHasher;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::cell::{Cell, OnceCell};
use std::hash::{Hash, Hasher};
use std::num::NonZeroU32;
use std::rc::Rc;

/// A type or a kind. Equality and hashing look through synonyms, casts and filled metavariables.
#[derive(Clone)]
pub struct Type(Rc<Node>);

struct Node {
    shape: Shape,
    flags: Flags,
    /// One more than the largest index that no binder inside this type binds.
    loose: u32,
    digest: Cell<Option<NonZeroU32>>,
}

#[derive(Serialize, Deserialize)]
pub enum Shape {
    /// See Note [Bound variables are indices].
    Bound(u32),
    /// A data type, class or promoted constructor, with its kind arguments and then as many others as it is given.
    Con(Name, Vec<Type>),
    /// A type family with exactly its arity in arguments.
    Family(Name, Vec<Type>),
    /// A synonym with exactly its arity in arguments. `Type::view` looks through it.
    Synonym(Name, Vec<Type>, Definition),
    /// An application whose head is not a constructor.
    App(Type, Type),
    /// The multiplicity, the argument and the result.
    Fun(Type, Type, Type),
    /// `constraint => body`.
    Qualified(Type, Type),
    Forall(Binder, Type),
    Literal(Literal),
    /// A type used at another kind, which a given equality makes equal to its own.
    Cast(Type, Type),
    #[serde(skip)]
    Skolem(Skolem),
    #[serde(skip)]
    Meta(Meta),
}

/// The right side of a synonym, under its parameters. It is expanded on demand, or nested synonyms would be exponential.
#[derive(Serialize, Deserialize)]
pub struct Definition {
    pub body: Type,
    #[serde(skip)]
    expansion: OnceCell<Type>,
}

impl Definition {
    pub fn new(body: Type) -> Self {
        Self { body, expansion: OnceCell::new() }
    }

    pub fn expand(&self, arguments: &[Type]) -> &Type {
        self.expansion.get_or_init(|| self.body.instantiate(arguments))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Binder {
    pub name: Symbol,
    pub kind: Type,
    pub visibility: Visibility,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Visibility {
    /// `forall {a}.`: type application skips it.
    Inferred,
    /// `forall a.`
    Specified,
    /// `forall a ->`
    Required,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Literal {
    Natural(#[serde(with = "natural_bytes")] UBig),
    Symbol(Symbol),
    Char(u32),
}

/// How many implications enclose a place. A metavariable may only hold skolems of its own level or lower.
pub type Level = u32;

/// A rigid variable: an unknown type about which only the givens say anything.
pub struct Skolem {
    pub id: u32,
    pub name: Symbol,
    pub kind: Type,
    pub level: Level,
    /// Where it is bound.
    pub span: Span,
}

/// A type that inference has yet to find.
pub struct Meta {
    pub id: u32,
    pub name: Symbol,
    pub kind: Type,
    pub level: Cell<Level>,
    pub flavour: Cell<Flavour>,
    pub value: OnceCell<Type>,
}

/// What a metavariable may stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flavour {
    Monotype,
    /// Another variable only: a variable that the user wrote, before its declaration is generalised.
    Variable,
    /// Any type, while Quick Look examines the application that made it.
    Instantiation,
}

/// What a type contains, not counting what its metavariables have been filled with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Flags(u8);

impl Flags {
    pub const NONE: Self = Self(0);
    pub const META: Self = Self(1);
    pub const SKOLEM: Self = Self(2);
    pub const FAMILY: Self = Self(4);
    /// A `forall` or a `=>`.
    pub const POLYTYPE: Self = Self(8);
    pub const SYNONYM: Self = Self(16);
    pub const VARIABLE: Self = Self::META.or(Self::SKOLEM);

    pub const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Type {
    pub fn new(shape: Shape) -> Self {
        let (mut flags, mut loose) = match &shape {
            Shape::Bound(index) => (Flags::NONE, index + 1),
            Shape::Skolem(_) => (Flags::SKOLEM, 0),
            Shape::Meta(_) => (Flags::META, 0),
            Shape::Family(..) => (Flags::FAMILY, 0),
            Shape::Synonym(_, _, definition) => (Flags::SYNONYM.or(definition.body.0.flags), 0),
            Shape::Forall(..) | Shape::Qualified(..) => (Flags::POLYTYPE, 0),
            _ => (Flags::NONE, 0),
        };
        shape.for_each_child(|child, binders| {
            flags = flags.or(child.0.flags);
            loose = loose.max(child.0.loose.saturating_sub(binders));
        });
        Self(Rc::new(Node { shape, flags, loose, digest: Cell::new(None) }))
    }

    pub fn bound(index: usize) -> Self {
        Self::new(Shape::Bound(index as u32))
    }

    /// The variables of a telescope of this length, outermost first.
    pub fn all_bound(count: usize) -> Vec<Self> {
        (0..count).rev().map(Self::bound).collect()
    }

    /// A constructor's application. Each type has one form, so a saturated `FUN` becomes an arrow.
    pub fn con(name: Name, arguments: Vec<Type>) -> Self {
        match &arguments[..] {
            [multiplicity, _, _, argument, result] if name == wired::function() => {
                Self::new(Shape::Fun(multiplicity.clone(), argument.clone(), result.clone()))
            }
            _ => Self::new(Shape::Con(name, arguments)),
        }
    }

    pub fn constant(name: Name) -> Self {
        Self::new(Shape::Con(name, vec![]))
    }

    pub fn function(argument: Type, result: Type) -> Self {
        Self::new(Shape::Fun(wired::many(), argument, result))
    }

    pub fn functions(arguments: impl IntoIterator<Item = Type, IntoIter: DoubleEndedIterator>, result: Type) -> Self {
        arguments.into_iter().rev().fold(result, |result, argument| Self::function(argument, result))
    }

    pub fn qualified(context: &[Type], body: Type) -> Self {
        context.iter().rev().fold(body, |body, constraint| Self::new(Shape::Qualified(constraint.clone(), body)))
    }

    /// Puts a telescope around a body whose indices already refer to it.
    pub fn foralls(binders: &[Binder], body: Type) -> Self {
        binders.iter().rev().fold(body, |body, binder| Self::new(Shape::Forall(binder.clone(), body)))
    }

    pub fn symbol(text: Symbol) -> Self {
        Self::new(Shape::Literal(Literal::Symbol(text)))
    }

    pub fn apply(&self, argument: Type) -> Self {
        match self.view() {
            Shape::Con(name, arguments) => Self::con(*name, arguments.iter().cloned().chain([argument]).collect()),
            _ => Self::new(Shape::App(self.clone(), argument)),
        }
    }

    pub fn apply_all(&self, arguments: impl IntoIterator<Item = Type>) -> Self {
        arguments.into_iter().fold(self.clone(), |head, argument| head.apply(argument))
    }

    /// The outermost node exactly as it was built.
    #[inline]
    pub fn shape(&self) -> &Shape {
        &self.0.shape
    }

    /// This type, after following filled metavariables.
    #[inline]
    pub fn followed(&self) -> &Type {
        let mut ty = self;
        while let Shape::Meta(meta) = ty.shape()
            && let Some(value) = meta.value.get()
        {
            ty = value;
        }
        ty
    }

    /// This type, after looking through filled metavariables, synonyms and casts.
    #[inline]
    pub fn resolved(&self) -> &Type {
        let mut ty = self.followed();
        loop {
            ty = match ty.shape() {
                Shape::Synonym(_, arguments, definition) => definition.expand(arguments).followed(),
                Shape::Cast(inner, _) => inner.followed(),
                _ => return ty,
            }
        }
    }

    /// The outermost node that has a meaning. The head of an `App` may have become a constructor: see `head_normal`.
    #[inline]
    pub fn view(&self) -> &Shape {
        self.resolved().shape()
    }

    /// As `resolved`, but `m a` becomes a `Con` if `m` has been filled with one.
    pub fn head_normal(&self) -> Type {
        if let Shape::App(function, argument) = self.view() {
            let function = function.head_normal();
            if let Shape::Con(..) = function.shape() {
                return function.apply(argument.clone());
            }
        }
        self.resolved().clone()
    }

    pub fn as_con(&self) -> Option<(Name, &[Type])> {
        match self.view() {
            Shape::Con(name, arguments) => Some((*name, arguments)),
            _ => None,
        }
    }

    pub fn is_con(&self, name: Name) -> bool {
        self.as_con().is_some_and(|(found, _)| found == name)
    }

    /// The metavariable that this is, if it is still unfilled.
    pub fn as_meta(&self) -> Option<&Meta> {
        match self.view() {
            Shape::Meta(meta) => Some(meta),
            _ => None,
        }
    }

    pub fn as_skolem(&self) -> Option<&Skolem> {
        match self.view() {
            Shape::Skolem(skolem) => Some(skolem),
            _ => None,
        }
    }

    /// The identity of a skolem or an unfilled metavariable.
    pub fn variable_id(&self) -> Option<u32> {
        match self.view() {
            Shape::Skolem(Skolem { id, .. }) | Shape::Meta(Meta { id, .. }) => Some(*id),
            _ => None,
        }
    }

    /// The name and kind of a skolem or an unfilled metavariable.
    pub fn as_variable(&self) -> Option<(Symbol, &Type)> {
        match self.view() {
            Shape::Skolem(Skolem { name, kind, .. }) | Shape::Meta(Meta { name, kind, .. }) => Some((*name, kind)),
            _ => None,
        }
    }

    /// The head of a chain of `App`s, and its arguments.
    pub fn split_apps(&self) -> (&Type, Vec<Type>) {
        let (mut head, mut arguments) = (self.resolved(), vec![]);
        while let Shape::App(function, argument) = head.shape() {
            arguments.push(argument.clone());
            head = function.resolved();
        }
        arguments.reverse();
        (head, arguments)
    }

    /// Whether this starts with an invisible `forall` or a context.
    pub fn is_sigma(&self) -> bool {
        match self.view() {
            Shape::Forall(binder, _) => binder.visibility != Visibility::Required,
            shape => matches!(shape, Shape::Qualified(..)),
        }
    }

    /// Whether this is the kind `Type`.
    #[inline]
    pub fn is_star(&self) -> bool {
        let is =
            |ty: &Type, name| ty.as_con().filter(|(found, _)| *found == name).and_then(|(_, a)| a.first().cloned());
        wired::is_shared_star(self.resolved())
            || is(self, wired::type_constructor())
                .and_then(|rep| is(&rep, wired::boxed_rep()))
                .is_some_and(|levity| levity.is_con(wired::lifted()))
    }

    /// Whether the type may contain any of these, apart from inside filled metavariables.
    #[inline]
    pub fn has(&self, flags: Flags) -> bool {
        self.0.flags.0 & flags.0 != 0
    }

    /// How many enclosing binders this type may refer to.
    #[inline]
    pub fn loose(&self) -> u32 {
        self.0.loose
    }

    #[inline]
    pub fn is_same_node(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Shape {
    /// Visits each direct part, with the number of binders that this node puts around it.
    #[inline]
    pub fn for_each_child<'a>(&'a self, mut visit: impl FnMut(&'a Type, u32)) {
        match self {
            Self::Bound(_) | Self::Literal(_) | Self::Skolem(_) | Self::Meta(_) => {}
            Self::Con(_, arguments) | Self::Family(_, arguments) | Self::Synonym(_, arguments, _) => {
                arguments.iter().for_each(|part| visit(part, 0));
            }
            Self::App(a, b) | Self::Qualified(a, b) | Self::Cast(a, b) => [a, b].into_iter().for_each(|p| visit(p, 0)),
            Self::Fun(a, b, c) => [a, b, c].into_iter().for_each(|part| visit(part, 0)),
            Self::Forall(binder, body) => {
                visit(&binder.kind, 0);
                visit(body, 1);
            }
        }
    }
}

impl PartialEq for Type {
    fn eq(&self, other: &Self) -> bool {
        if let (Shape::Synonym(a, xs, _), Shape::Synonym(b, ys, _)) =
            (self.followed().shape(), other.followed().shape())
            && a == b
            && xs.iter().zip(ys).all(|(x, y)| x.followed().is_same_node(y.followed()))
        {
            return true;
        }
        let (left, right) = (self.resolved(), other.resolved());
        left.is_same_node(right)
            || with_stack(|| match (left.shape(), right.shape()) {
                (Shape::Bound(a), Shape::Bound(b)) => a == b,
                (Shape::Con(a, xs), Shape::Con(b, ys)) | (Shape::Family(a, xs), Shape::Family(b, ys)) => {
                    a == b && xs == ys
                }
                (Shape::App(a, x), Shape::App(b, y)) | (Shape::Qualified(a, x), Shape::Qualified(b, y)) => {
                    a == b && x == y
                }
                (Shape::App(..), Shape::Con(..) | Shape::Fun(..)) => {
                    let normal = left.head_normal();
                    !normal.is_same_node(left) && normal == *right
                }
                (Shape::Con(..) | Shape::Fun(..), Shape::App(..)) => right == left,
                (Shape::Fun(m, a, x), Shape::Fun(n, b, y)) => m == n && a == b && x == y,
                (Shape::Forall(a, x), Shape::Forall(b, y)) => {
                    (a.visibility == Visibility::Required) == (b.visibility == Visibility::Required)
                        && a.kind == b.kind
                        && x == y
                }
                (Shape::Literal(a), Shape::Literal(b)) => a == b,
                _ => false,
            })
    }
}

impl Eq for Type {}

/// Filling a metavariable changes the hash, so a table only finds what is unchanged since it was inserted.
impl Hash for Type {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u32(self.digest(&mut true));
    }
}

impl Type {
    /// Clears `is_final` if there is an unfilled metavariable. Otherwise the answer is kept, so that hashing each part
    /// of a large type in turn is linear.
    fn digest(&self, is_final: &mut bool) -> u32 {
        let node = &self.resolved().0;
        if let Some(known) = node.digest.get() {
            return known.get();
        }
        let (normal, mut state) = (self.head_normal(), FxHasher::default());
        match normal.shape() {
            Shape::Con(name, _) | Shape::Family(name, _) => name.hash(&mut state),
            Shape::Literal(literal) => literal.hash(&mut state),
            Shape::Bound(id) | Shape::Skolem(Skolem { id, .. }) | Shape::Meta(Meta { id, .. }) => id.hash(&mut state),
            _ => {}
        }
        let mut is_own_final = !matches!(normal.shape(), Shape::Meta(_));
        with_stack(|| normal.shape().for_each_child(|child, _| state.write_u32(child.digest(&mut is_own_final))));
        let digest = NonZeroU32::MIN | (state.finish() >> 16) as u32;
        node.digest.set(is_own_final.then_some(digest));
        *is_final &= is_own_final;
        digest.get()
    }
}

/// The two commonest types take one byte, and decode to shared nodes.
#[derive(Serialize, Deserialize)]
enum Stored<S> {
    Star,
    Many,
    Other(S),
}

impl Serialize for Type {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = match self.followed().shape() {
            Shape::Con(name, _) if *name == wired::many_constructor() => Stored::Many,
            _ if self.is_star() => Stored::Star,
            shape => Stored::Other(shape),
        };
        with_stack(|| stored.serialize(serializer))
    }
}

impl<'de> Deserialize<'de> for Type {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(match with_stack(|| Stored::deserialize(deserializer))? {
            Stored::Star => wired::star(),
            Stored::Many => wired::many(),
            Stored::Other(shape) => Self::new(shape),
        })
    }
}

mod natural_bytes {
    use super::{Deserialize, Deserializer, Serialize, Serializer, UBig};

    pub fn serialize<S: Serializer>(value: &UBig, serializer: S) -> Result<S::Ok, S::Error> {
        value.to_le_bytes().serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<UBig, D::Error> {
        Ok(UBig::from_le_bytes(&Vec::deserialize(deserializer)?))
    }
}
