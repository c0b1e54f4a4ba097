//! Types, and the implicit binding of their variables.

use crate::fixity::Link;
use crate::lookup::NOT_IN_SCOPE;
use crate::renamer::Renamer;
use crate::scope::Written;
use crate::suggest::nearest;
use rhc_span::{Diagnostic, Namespace, Span, Symbol, with_stack};
use rhc_syntax::Extension;
use rhc_syntax::ast::*;
use rustc_hash::FxHashSet;

rhc_span::known_names! { "ghc-prim" "GHC.Types" { equality = Type "~" } }

/// Collects the type variables that are not bound by a `forall`, in order of first occurrence.
#[derive(Default)]
pub(crate) struct FreeVariables {
    pub found: Vec<Ident>,
    /// The first occurrence that is not a variable's first.
    repeated: Option<Ident>,
    seen: FxHashSet<Symbol>,
    bound: Vec<Symbol>,
}

impl FreeVariables {
    pub fn of<'a>(types: impl IntoIterator<Item = &'a Type>) -> Self {
        let mut free = Self::default();
        types.into_iter().for_each(|ty| free.add(ty));
        free
    }

    pub fn add(&mut self, ty: &Type) {
        with_stack(|| match &ty.kind {
            TypeKind::Var(name) if self.bound.contains(&name.symbol) => {}
            TypeKind::Var(name) if self.seen.insert(name.symbol) => self.found.push(*name),
            TypeKind::Var(name) => _ = self.repeated.get_or_insert(*name),
            TypeKind::App(left, right) | TypeKind::KindApp(left, right) | TypeKind::Kinded(left, right) => {
                self.add(left);
                self.add(right);
            }
            TypeKind::Operators(items) => items.iter().for_each(|item| {
                if let ChainItem::Operand(operand) = item {
                    self.add(operand);
                }
            }),
            TypeKind::Function(argument, multiplicity, result) => {
                self.add(argument);
                self.add_multiplicity(multiplicity);
                self.add(result);
            }
            TypeKind::Forall { binders, body, .. } => {
                for binder in binders {
                    binder.kind.iter().for_each(|kind| self.add(kind));
                    self.bound.push(binder.name.symbol);
                }
                self.add(body);
                self.bound.truncate(self.bound.len() - binders.len());
            }
            TypeKind::Qualified(context, body) => context.iter().chain([&**body]).for_each(|ty| self.add(ty)),
            TypeKind::Tuple(_, parts)
            | TypeKind::Sum(parts)
            | TypeKind::PromotedList(parts)
            | TypeKind::PromotedTuple(parts) => {
                parts.iter().for_each(|part| self.add(part));
            }
            TypeKind::List(inner)
            | TypeKind::Paren(inner)
            | TypeKind::ImplicitParam(_, inner)
            | TypeKind::Annotated(_, inner) => {
                self.add(inner);
            }
            _ => {}
        });
    }

    pub fn add_multiplicity(&mut self, multiplicity: &Multiplicity) {
        if let Multiplicity::Explicit(ty) = multiplicity {
            self.add(ty);
        }
    }
}

/// The variables of a signature's outermost `forall`.
pub(crate) fn explicit_binders(signature: &SigType) -> Option<&[TypeBinder]> {
    match &signature.body.kind {
        TypeKind::Forall { binders, is_visible: false, .. } => Some(binders),
        _ => None,
    }
}

impl Renamer<'_> {
    pub(crate) fn with_wildcards(&mut self, are_allowed: bool, rename: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.allows_wildcards, are_allowed);
        rename(self);
        self.allows_wildcards = outer;
    }

    /// Binds those of the variables that are not in scope, and gives them.
    pub(crate) fn bind_implicitly(&mut self, mut variables: Vec<Ident>) -> Vec<Ident> {
        variables.retain(|name| self.locals.get(Namespace::Type, name.symbol).is_none());
        variables.iter_mut().for_each(|name| self.locals.bind(Namespace::Type, name));
        variables
    }

    /// Renames a signature, and leaves its implicit variables in scope. With a `forall` in front, it has none.
    pub(crate) fn signature(&mut self, signature: &mut SigType) {
        if explicit_binders(signature).is_none() {
            signature.implicit = self.bind_implicitly(FreeVariables::of([&signature.body]).found);
        }
        self.ty(&mut signature.body);
    }

    /// Like `signature`, but leaves the variables of an outermost `forall` in scope too.
    pub(crate) fn scoping_signature(&mut self, signature: &mut SigType) {
        self.signature(signature);
        self.reveal_explicit_binders(signature);
    }

    fn reveal_explicit_binders(&mut self, signature: &SigType) {
        let binders = explicit_binders(signature).unwrap_or_default();
        binders.iter().for_each(|binder| self.locals.reveal(Namespace::Type, &binder.name));
    }

    fn bind_named_wildcards(&mut self, signature: &mut SigType) {
        if self.has(Extension::NamedWildCards) {
            let mut variables = FreeVariables::of([&signature.body]).found;
            variables.retain(|name| name.symbol.as_str().starts_with('_'));
            signature.named_wildcards = self.bind_implicitly(variables);
        }
    }

    /// The signature of a value or expression, which may hold wildcards. It leaves nothing in scope.
    pub(crate) fn partial_signature(&mut self, signature: &mut SigType) {
        self.scoped(|renamer| {
            renamer.bind_named_wildcards(signature);
            renamer.with_wildcards(true, |renamer| renamer.signature(signature));
        });
    }

    /// Brings into scope the variables that a renamed signature gives to its definition.
    pub(crate) fn reveal_scoped_variables(&mut self, signature: &SigType) {
        if self.has(Extension::ScopedTypeVariables) {
            signature.named_wildcards.iter().for_each(|name| self.locals.reveal(Namespace::Type, name));
            self.reveal_explicit_binders(signature);
        }
    }

    /// A signature in a pattern, which binds the variables that are not in scope.
    pub(crate) fn pattern_signature(&mut self, signature: &mut SigType) {
        self.bind_named_wildcards(signature);
        signature.implicit = self.bind_implicitly(FreeVariables::of([&signature.body]).found);
        self.with_wildcards(true, |renamer| renamer.ty(&mut signature.body));
    }

    /// The `t` of `Con @t`, all of whose variables must be new.
    pub(crate) fn type_pattern(&mut self, signature: &mut SigType) {
        let free = FreeVariables::of([&signature.body]);
        if let Some(name) = free.repeated {
            self.error(name.span, None, format!("this type pattern binds `{name}` twice"));
        }
        for name in free.found {
            if self.locals.get(Namespace::Type, name.symbol).is_some() {
                self.error(
                    name.span,
                    None,
                    format!("`{name}` is already in scope, and a type pattern must bind new variables"),
                );
            }
        }
        self.pattern_signature(signature);
    }

    /// Binds the variables in order, so each kind may use those before it.
    pub(crate) fn type_binders(&mut self, binders: &mut [TypeBinder]) {
        let first = self.locals.next_id();
        for binder in binders {
            self.types(&mut binder.kind);
            self.bind_distinct(Namespace::Type, &mut binder.name, first);
        }
    }

    pub(crate) fn types<'a>(&mut self, types: impl IntoIterator<Item = &'a mut Type>) {
        types.into_iter().for_each(|ty| self.ty(ty));
    }

    pub(crate) fn ty(&mut self, ty: &mut Type) {
        let span = ty.span;
        with_stack(|| match &mut ty.kind {
            TypeKind::Var(name) => self.type_variable(name),
            TypeKind::Con(name) => self.type_constructor(name),
            TypeKind::Promoted(name) => {
                self.global(name, Namespace::Constructor);
                if !self.is_kind_constructor(name.target) {
                    self.require(Extension::DataKinds, span, None, "a promoted constructor");
                }
                ty.kind = TypeKind::Con(*name);
            }
            TypeKind::Arrow | TypeKind::Star => {}
            TypeKind::Wildcard if self.allows_wildcards => {}
            TypeKind::Wildcard => self.error(span, 65507, "a wildcard is not allowed in this type"),
            TypeKind::App(left, right) | TypeKind::Kinded(left, right) => self.types([&mut **left, right]),
            TypeKind::KindApp(function, kind) => {
                self.require(Extension::TypeApplications, kind.span, None, "a kind application");
                self.types([&mut **function, kind]);
            }
            TypeKind::Operators(items) => *ty = self.type_operators(span, std::mem::take(items)),
            TypeKind::Function(argument, multiplicity, result) => {
                self.types([&mut **argument, result]);
                self.multiplicity(multiplicity);
            }
            TypeKind::Forall { binders, body, .. } => self.scoped(|renamer| {
                renamer.type_binders(binders);
                renamer.ty(body);
                renamer.warn_of_unused_quantifiers(binders);
            }),
            TypeKind::Qualified(context, body) => self.types(context.iter_mut().chain([&mut **body])),
            TypeKind::Tuple(_, parts) | TypeKind::Sum(parts) => self.types(parts),
            TypeKind::PromotedList(parts) | TypeKind::PromotedTuple(parts) => {
                self.require(Extension::DataKinds, span, None, "a promoted list or tuple");
                self.types(parts);
            }
            TypeKind::Natural(_) | TypeKind::String(_) | TypeKind::Char(_) => {
                self.require(Extension::DataKinds, span, None, "a literal in a type");
            }
            TypeKind::List(inner) | TypeKind::Paren(inner) | TypeKind::ImplicitParam(_, inner) => self.ty(inner),
            TypeKind::Splice(_) => self.type_splice(ty),
            TypeKind::Annotated(..) => {
                self.error(
                    span,
                    18932,
                    "a strictness or unpacking annotation can only be on a whole field of a constructor",
                );
            }
        });
    }

    /// Whether it is one of the constructors that describe representations, which need no `DataKinds`.
    fn is_kind_constructor(&self, target: Target) -> bool {
        let Target::Global(name) = target else { return false };
        self.scope.entity(name).and_then(|entity| entity.parent).is_some_and(|parent| {
            parent.module() == equality().module()
                && matches!(parent.symbol().as_str(), "RuntimeRep" | "Levity" | "Multiplicity" | "VecCount" | "VecElem")
        })
    }

    pub(crate) fn multiplicity(&mut self, multiplicity: &mut Multiplicity) {
        if let Multiplicity::Explicit(ty) = multiplicity {
            self.ty(ty);
        }
    }

    pub(crate) fn type_variable(&mut self, name: &mut Ident) {
        if let Some(id) = self.locals.resolve(Namespace::Type, name) {
            name.target = Target::Local(id);
            self.check_type_level(name);
            return self.note_use(name.target, Written::Unqualified);
        }
        let error =
            Diagnostic::error(name.span, format!("the type variable `{name}` is not in scope")).code(NOT_IN_SCOPE);
        let near = nearest(name.symbol.as_str(), self.locals.names(Namespace::Type).map(Symbol::as_str));
        self.diagnostics.push(near.into_iter().fold(error, Diagnostic::hint));
    }

    fn type_constructor(&mut self, name: &mut Ident) {
        let is_type = match name.target {
            Target::Global(built_in) => built_in.namespace() == Namespace::Type,
            _ => self.is_in_scope(name, Namespace::Type),
        };
        if is_type {
            self.global(name, Namespace::Type);
        } else if name.symbol == equality().symbol() && name.qualifier.is_none() {
            self.refer(name, equality(), None);
            self.warn(
                "type-equality-out-of-scope",
                12003,
                name.span,
                "`~` is not in scope: import it from Data.Type.Equality",
            );
        } else if name.target != Target::Unresolved {
            self.require(Extension::DataKinds, name.span, NOT_IN_SCOPE, "a promoted constructor");
        } else {
            let is_promoted = self.has(Extension::DataKinds) && self.is_in_scope(name, Namespace::Constructor);
            if is_promoted {
                self.warn(
                    "unticked-promoted-constructors",
                    49957,
                    name.span,
                    format_args!("write `'{name}`, as it is promoted"),
                );
            }
            self.global(name, if is_promoted { Namespace::Constructor } else { Namespace::Type });
        }
    }

    fn type_operators(&mut self, span: Span, items: Vec<ChainItem<Type>>) -> Type {
        let mut links = Vec::with_capacity(items.len());
        for (index, item) in items.into_iter().enumerate() {
            let ChainItem::Operand(mut ty) = item else { unreachable!("the operators of a type are operands") };
            self.ty(&mut ty);
            links.push(match ty.kind {
                TypeKind::Con(name) | TypeKind::Var(name) if index % 2 == 1 => {
                    if name.target != Target::Global(equality()) {
                        self.require(Extension::TypeOperators, name.span, 62547, "an operator in a type");
                    } else if !self.has(Extension::TypeOperators) {
                        self.warn(
                            "type-equality-requires-operators",
                            58520,
                            name.span,
                            "`~` will need the extension TypeOperators",
                        );
                    }
                    Link::Operator(ty, name)
                }
                _ => Link::Operand(ty),
            });
        }
        let apply = |function: Type, argument: Type| {
            Type::new(function.span.to(argument.span), TypeKind::App(Box::new(function), Box::new(argument)))
        };
        self.nest(span, links, |left, operator, right| apply(apply(operator, left), right), |_, _, operand| operand)
    }
}
