//! Groups of value bindings and their signatures.

use crate::lookup::NO_BINDING;
use crate::pattern::Binder;
use crate::renamer::Renamer;
use crate::scope::Written;
use crate::suggest::nearest;
use crate::unused::Origin;
use rhc_span::{Diagnostic, Name, Namespace, Span, Symbol, components};
use rhc_syntax::ast::*;
use rustc_hash::{FxHashMap, FxHashSet};
use std::mem::discriminant;

/// Where a group of bindings is, which decides the signatures that it may have and what they name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    TopLevel,
    Local,
    /// With the class, unless it is not in scope.
    Class(Option<Name>),
    Instance(Option<Name>),
}

type Binders = FxHashMap<Symbol, Target>;

fn each_binding(bindings: &mut Bindings) -> impl Iterator<Item = &mut Binding> {
    bindings.groups.iter_mut().flat_map(|group| &mut group.bindings)
}

fn binders(bindings: &Bindings) -> Binders {
    let mut binders = Binders::default();
    for binding in bindings.iter() {
        binding.for_each_binder(&mut |name| {
            binders.insert(name.symbol, name.target);
            binders.entry(rhc_syntax::plain_spelling(name.symbol)).or_insert(name.target);
        });
    }
    binders
}

impl Renamer<'_> {
    /// Renames the bindings of a `let` or `where`, and leaves them in scope.
    pub(crate) fn local_bindings(&mut self, bindings: &mut Bindings) {
        let mut seen = FxHashMap::default();
        for ImplicitBinding { span, name, value } in &mut bindings.implicit_params {
            if let Some(earlier) = seen.insert(*name, *span) {
                self.conflict(earlier, &Ident::new(*span, *name));
            }
            self.expr(value);
        }
        self.declare_locals(bindings, self.locals.next_id());
        self.define_locals(bindings);
    }

    /// Brings the left sides into scope, with their fixities.
    pub(crate) fn declare_locals(&mut self, bindings: &mut Bindings, first: LocalId) {
        self.left_sides(bindings, Binder::Local(first));
        bindings.iter().for_each(|binding| binding.for_each_binder(&mut |name| self.note_binder(name, Origin::Let)));
        for (name, fixity) in take_fixities(&mut bindings.signatures) {
            match self.locals.get(Namespace::Value, name.symbol).filter(|&id| id >= first) {
                Some(id) if self.fixities.insert(id, fixity).is_some() => self.repeated_fixity(&name),
                Some(id) if self.stage.is_quoted() => {
                    bindings.fixities.push((Ident::local(name.span, name.symbol, id), fixity))
                }
                Some(_) => {}
                None => self.no_binding(&name, "fixity declaration", std::iter::empty()),
            }
        }
    }

    pub(crate) fn repeated_fixity(&mut self, name: &Ident) {
        self.error(name.span, None, format!("`{name}` has more than one fixity declaration"));
    }

    pub(crate) fn define_locals(&mut self, bindings: &mut Bindings) {
        self.define_values(bindings, Place::Local);
    }

    fn define_values(&mut self, bindings: &mut Bindings, place: Place) {
        self.signatures(bindings, place);
        let unmentioned = self.usage.as_ref().map(|usage| usage.unmentioned(bindings));
        self.right_sides(bindings);
        if let Some((usage, unmentioned)) = self.usage.as_mut().zip(unmentioned) {
            usage.defer(bindings, &unmentioned);
        }
        sort_by_dependency(bindings);
    }

    pub(crate) fn top_level_bindings(&mut self, bindings: &mut Bindings) {
        self.scoped(|renamer| renamer.left_sides(bindings, Binder::TopLevel));
        self.define_values(bindings, Place::TopLevel);
    }

    fn left_sides(&mut self, bindings: &mut Bindings, binder: Binder) {
        for Binding { kind, uses, .. } in each_binding(bindings) {
            match kind {
                BindingKind::Function { name, .. } => self.bind_variable(name, binder),
                BindingKind::Pattern(pattern, _) => {
                    *uses = self.collecting_uses(|renamer| renamer.pattern(pattern, binder))
                }
                BindingKind::Synonym(_) => {}
            }
        }
    }

    /// Resolves the names of the methods that a class or instance defines.
    pub(crate) fn method_names(&mut self, body: &mut Bindings, class: Option<Name>) {
        let mut seen = FxHashMap::default();
        for binding in each_binding(body) {
            let BindingKind::Function { name, .. } = &mut binding.kind else {
                self.error(binding.span, None, "a method cannot be defined by a pattern binding");
                continue;
            };
            self.check_unqualified(name);
            self.member(name, class, Namespace::Value);
            if let Some(earlier) = seen.insert(name.symbol, name.span) {
                self.conflict(earlier, name);
            }
        }
    }

    pub(crate) fn right_sides(&mut self, bindings: &mut Bindings) {
        let Bindings { groups, signatures, .. } = bindings;
        let mut types = FxHashMap::default();
        for signature in signatures.iter() {
            match &signature.kind {
                SignatureKind::Default(names, ty) => types.extend(names.iter().map(|name| (name.target, ty))),
                SignatureKind::Type(names, ty) | SignatureKind::Synonym(names, ty) => {
                    names.iter().for_each(|name| _ = types.entry(name.target).or_insert(ty));
                }
                _ => {}
            }
        }
        for Binding { span, kind, uses } in groups.iter_mut().flat_map(|group| &mut group.bindings) {
            let depth = self.locals.depth();
            let mut mentioned = self.collecting_uses(|renamer| match kind {
                BindingKind::Function { name, clauses } => {
                    types.get(&name.target).inspect(|ty| renamer.reveal_scoped_variables(ty));
                    renamer.clauses(format_args!("`{name}`"), *span, clauses);
                    clauses.iter().for_each(|clause| renamer.check_infix_clause(name, clause));
                }
                BindingKind::Pattern(pattern, rhs) => {
                    renamer.warn_of_idle_pattern(*span, pattern);
                    renamer.rhs(rhs);
                }
                BindingKind::Synonym(synonym) => {
                    types.get(&synonym.name.target).inspect(|ty| renamer.reveal_scoped_variables(ty));
                    renamer.pattern_synonym(*span, synonym);
                }
            });
            self.locals.leave(depth);
            uses.retain(|target| !mentioned.contains(target));
            uses.append(&mut mentioned);
            uses.retain(|target| !matches!(target, Target::Global(name) if name.namespace() == Namespace::Type));
        }
    }

    fn pattern_synonym(&mut self, span: Span, synonym: &mut PatternSynonym) {
        self.scoped(|renamer| {
            renamer.patterns(std::slice::from_mut(&mut synonym.pattern));
            for parameter in &mut synonym.parameters {
                match renamer.locals.get(Namespace::Value, parameter.symbol) {
                    Some(id) => {
                        parameter.target = Target::Local(id);
                        renamer.note_use(parameter.target, Written::Unqualified);
                    }
                    None => renamer.error(parameter.span, 76037, format!("the pattern does not bind `{parameter}`")),
                }
            }
        });
        if let Direction::Explicit(clauses) = &mut synonym.direction {
            self.ignoring_uses(|renamer| {
                let uses = renamer
                    .collecting_uses(|renamer| renamer.clauses(format_args!("`{}`", synonym.name), span, clauses));
                renamer.usage.iter_mut().for_each(|usage| usage.keep(&uses));
            });
        }
    }

    pub(crate) fn signatures(&mut self, bindings: &mut Bindings, place: Place) {
        if bindings.signatures.is_empty() {
            return;
        }
        let binders = binders(bindings);
        let mut seen = FxHashSet::default();
        for Signature { span, kind } in &mut bindings.signatures {
            if !is_allowed(kind, place) {
                self.error(*span, None, format!("a {} is not allowed here", describe(kind)));
                continue;
            }
            let (what, sort) = (describe(kind), discriminant(kind));
            let may_repeat = matches!(kind, SignatureKind::Specialise { .. });
            let declares = matches!(kind, SignatureKind::Type(..) | SignatureKind::Default(..));
            for name in self.signature_contents(kind, place) {
                match place {
                    Place::Class(class) if declares => self.member(name, class, Namespace::Value),
                    _ => self.signature_subject(name, what, &binders, place, declares),
                }
                if !seen.insert((sort, name.symbol)) && !may_repeat && !matches!(place, Place::Class(_)) {
                    self.error(name.span, None, format!("`{name}` has more than one {what}"));
                }
            }
        }
    }

    fn signature_subject(&mut self, name: &mut Ident, what: &str, binders: &Binders, place: Place, declares: bool) {
        match (binders.get(&name.symbol).filter(|_| name.qualifier.is_none()), place) {
            (Some(&target), _) => name.target = target,
            (None, Place::TopLevel) if declares && self.is_boot => self.bind_variable(name, Binder::TopLevel),
            // Imported functions may be specialised, and pragmas may name foreign imports and selectors.
            (None, Place::TopLevel) if !declares && (what == SPECIALISE || self.defines_function(name.symbol)) => {
                self.global(name, Namespace::Value);
            }
            _ => self.no_binding(name, what, binders.keys().map(|symbol| symbol.as_str())),
        }
    }

    pub(crate) fn no_binding<'a>(&mut self, name: &Ident, what: &str, binders: impl Iterator<Item = &'a str>) {
        let error = Diagnostic::error(name.span, format!("the {what} for `{name}` has no definition beside it"));
        self.diagnostics
            .push(nearest(name.symbol.as_str(), binders).into_iter().fold(error.code(NO_BINDING), Diagnostic::hint));
    }

    /// Renames all but the names that the signature is about, and gives those.
    fn signature_contents<'a>(&mut self, kind: &'a mut SignatureKind, place: Place) -> &'a mut [Ident] {
        match kind {
            SignatureKind::Type(names, ty) => {
                match place {
                    Place::TopLevel | Place::Local => self.partial_signature(ty),
                    _ => self.scoped(|renamer| renamer.signature(ty)),
                }
                names
            }
            SignatureKind::Default(names, ty) | SignatureKind::Synonym(names, ty) => {
                self.scoped(|renamer| renamer.signature(ty));
                names
            }
            SignatureKind::Inline(name, _) | SignatureKind::CostCentre(name, _) => std::slice::from_mut(name),
            SignatureKind::Specialise { name, types, .. } => {
                types.iter_mut().for_each(|ty| self.scoped(|renamer| renamer.signature(ty)));
                std::slice::from_mut(name)
            }
            SignatureKind::SpecialiseInstance(ty) => {
                self.hiding_since(self.stage.floor, |renamer| renamer.signature(ty));
                self.check_instance_shape(ty);
                &mut []
            }
            SignatureKind::Minimal(formula) => {
                if let Place::Class(class) = place {
                    self.formula(formula, class);
                }
                &mut []
            }
            SignatureKind::Complete(constructors, ty) => {
                constructors.iter_mut().for_each(|name| self.global(name, Namespace::Constructor));
                ty.iter_mut().for_each(|name| self.global(name, Namespace::Type));
                &mut []
            }
            SignatureKind::Fixity(..) => &mut [],
        }
    }

    fn formula(&mut self, formula: &mut Formula, class: Option<Name>) {
        rhc_span::with_stack(|| match formula {
            Formula::Method(name) => self.member(name, class, Namespace::Value),
            Formula::All(parts) | Formula::Any(parts) => parts.iter_mut().for_each(|part| self.formula(part, class)),
        });
    }
}

const SPECIALISE: &str = "`SPECIALISE` pragma";

fn describe(kind: &SignatureKind) -> &'static str {
    match kind {
        SignatureKind::Type(..) => "type signature",
        SignatureKind::Default(..) => "default signature",
        SignatureKind::Synonym(..) => "pattern signature",
        SignatureKind::Fixity(..) => "fixity declaration",
        SignatureKind::Inline(..) => "pragma about inlining",
        SignatureKind::Specialise { .. } | SignatureKind::SpecialiseInstance(_) => SPECIALISE,
        SignatureKind::Minimal(_) => "`MINIMAL` pragma",
        SignatureKind::Complete(..) => "`COMPLETE` pragma",
        SignatureKind::CostCentre(..) => "cost centre",
    }
}

fn is_allowed(kind: &SignatureKind, place: Place) -> bool {
    match kind {
        SignatureKind::Default(..) | SignatureKind::Minimal(_) => matches!(place, Place::Class(_)),
        SignatureKind::Synonym(..) | SignatureKind::Complete(..) => place == Place::TopLevel,
        SignatureKind::SpecialiseInstance(_) => matches!(place, Place::Instance(_)),
        // Those that are allowed have been taken out.
        SignatureKind::Fixity(..) => false,
        _ => true,
    }
}

pub(crate) fn take_fixities(signatures: &mut Vec<Signature>) -> Vec<(Ident, Fixity)> {
    let mut fixities = Vec::new();
    signatures.retain(|signature| {
        let SignatureKind::Fixity(names, fixity) = &signature.kind else { return true };
        fixities.extend(names.iter().map(|&name| (name, *fixity)));
        false
    });
    fixities
}

pub(crate) fn sort_by_dependency(bindings: &mut Bindings) {
    let Some(BindingGroup { bindings: all, .. }) = bindings.groups.pop() else { return };
    let mut owners = FxHashMap::default();
    for (index, binding) in all.iter().enumerate() {
        binding.for_each_binder(&mut |name| _ = owners.insert(name.target, index));
    }
    let order = components(all.len(), |index| all[index].uses.iter().filter_map(|target| owners.get(target).copied()));
    let mut unplaced: Vec<_> = all.into_iter().map(Some).collect();
    bindings.groups.extend(order.into_iter().map(|component| BindingGroup {
        is_recursive: component.is_cyclic,
        bindings: component.members.into_iter().filter_map(|index| unplaced[index].take()).collect(),
    }));
}
